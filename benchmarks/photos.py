"""What a 50-megapixel photo costs the server and its readers, uploaded and published. Needs Linux.

python -m benchmarks.photos [--width 8160]
"""

import argparse
import io
import random
import re
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from PIL import Image

from tests.site.homes import Home, publish, signed_in
from tests.sites import Site, Visitor

MOST_MEGABYTES = 300
MOST_WAIT = 2  # times the longest wait while a page with no photo is published
ROUNDS = 3


def photo(width: int) -> bytes:
    """Grainy, so that it is as large and as slow to read as a phone's."""
    size = width, width * 3 // 4
    bands = [Image.effect_noise((width // 3, width // 4), 25).resize(size) for _ in "RGB"]
    content = io.BytesIO()
    Image.merge("RGB", bands).save(content, "JPEG", quality=90)
    return content.getvalue()


def publish_photo(editor: Visitor, slug: str, content: bytes) -> None:
    form = {"csrfmiddlewaretoken": editor.cookies["csrftoken"], "title": slug}
    files = {"files[]": (f"{slug}.jpg", content)}
    image = editor.post("/admin/images/multiple/add/", data=form, files=files).json()["image_id"]
    block = {"type": "image", "order": 0, "deleted": "", "value-image": image, "value-alt": "A"}
    publish(editor, slug, **{"body-count": 1} | {f"body-0-{k}": v for k, v in block.items()})
    if "<img src" not in editor.get(f"/id/{slug}/").text:
        sys.exit("The photo is not on its page.")


def longest_wait(site: Site, edit: Callable[..., None], *args: object) -> float:
    """Of readers who report a game, which needs the write lock, and open a page meanwhile."""
    done, waits = threading.Event(), []

    def read() -> None:
        while not done.wait(0.02):
            reader = Visitor(site)
            reader.headers["X-Forwarded-For"] = f"10.0.0.{random.randrange(256)}"
            started = time.perf_counter()
            reader.report(f"{random.getrandbits(96):x}").raise_for_status()
            reader.get("/id/").raise_for_status()
            waits.append(time.perf_counter() - started)

    with ThreadPoolExecutor() as threads:
        reading = threads.submit(read)
        try:
            edit(*args)
            time.sleep(0.3)
        finally:
            done.set()
        reading.result()
    return max(waits)


def megabytes(site: Site, field: str) -> float:
    status = Path(f"/proc/{site.process.pid}/status").read_text()
    return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1.024 / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--width", type=int, default=8160)
    content = photo(parser.parse_args().width)
    with tempfile.TemporaryDirectory() as folder:
        home = Home(folder)
        home.do("setup")
        home.add_editor()
        with home.serving(SOLITAIRE_TRUSTED_PROXIES="127.0.0.1") as site:
            editor = signed_in(site)
            longest_wait(site, publish, editor, "warm")
            plain = median(longest_wait(site, publish, editor, f"teks-{n}") for n in range(ROUNDS))
            Path(f"/proc/{site.process.pid}/clear_refs").write_text("5")  # forgets the peak
            before = megabytes(site, "VmRSS")
            wait = median(
                longest_wait(site, publish_photo, editor, f"foto-{n}", content)
                for n in range(ROUNDS)
            )
            more = megabytes(site, "VmHWM") - before
    print(f"A photo of {len(content) / 1e6:.0f} MB took {more:.0f} MB more memory at the peak")
    print(
        f"Longest wait {wait * 1000:.0f} ms, {plain * 1000:.0f} ms with none: {wait / plain:.2f}×"
    )
    sys.exit("Missed the target" if more > MOST_MEGABYTES or wait / plain > MOST_WAIT else 0)


if __name__ == "__main__":
    main()
