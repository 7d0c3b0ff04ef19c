"""What large pictures cost the server and its readers, uploaded and published. Needs Linux.

python -m benchmarks.photos [memory] [wait] [--scale 1]
"""

import argparse
import io
import math
import os
import random
import re
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image

from guides.pictures.normalise import BESIDE_SOLVER, MOST_MEGAPIXELS
from play.engine.record import Record
from tests.site.homes import Home, publish, signed_in
from tests.sites import Site, Visitor

from .coach import ask

MOST_MEGABYTES = 450
MOST_WAIT = 2  # times the longest wait while a page with no photo is published
ROUNDS = 3
IN_A_ROW = 4
# Each format in a costly form: its limit, mode and options.
LARGEST: list[tuple[str, str, str, dict[str, Any]]] = [
    ("JPEG", "jpeg", "RGB", {"quality": 85}),
    ("JPEG", "other", "CMYK", {"progressive": True}),
    ("PNG", "other", "RGBA", {"compress_level": 1}),
    ("HEIF", "other", "RGB", {"enc_params": {"preset": "ultrafast"}}),
    ("WEBP", "heavy", "RGBA", {"lossless": True, "method": 0, "quality": 0}),
    ("AVIF", "heavy", "RGBA", {"subsampling": "4:4:4", "speed": 10}),
]


def photo(megapixels: float, kind: str = "JPEG", mode: str = "RGB", **options: Any) -> bytes:
    """Grainy, so that its file is large, but within the limit."""
    height = math.isqrt(int(megapixels * 750_000))
    side = height // 4
    noise = Image.merge(mode, [Image.effect_noise((side, side), 25) for _ in mode])
    content = io.BytesIO()
    noise.resize((height * 4 // 3, height), Image.Resampling.NEAREST).save(content, kind, **options)
    return content.getvalue()


def publish_photo(editor: Visitor, slug: str, content: bytes) -> None:
    form = {"csrfmiddlewaretoken": editor.cookies["csrftoken"], "title": slug}
    files = {"files[]": (f"{slug}.jpg", content)}
    answer = editor.post("/admin/images/multiple/add/", data=form, files=files).json()
    image = answer.get("image_id") or sys.exit(answer["error_message"])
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


def megabytes(pid: int) -> float:
    """The PSS of a process and all below it."""
    with suppress(OSError, IndexError):  # it has just ended
        own = re.findall(r"Pss:\s*(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[0]
        below = " ".join(each.read_text() for each in Path(f"/proc/{pid}").glob("task/*/children"))
        return int(own) * 1.024 / 1000 + sum(megabytes(int(child)) for child in below.split())
    return 0


@contextmanager
def sampled(site: Site) -> Iterator[list[float]]:
    samples: list[float] = []
    done = threading.Event()

    def sample() -> None:
        while not done.wait(0.01):
            samples.append(megabytes(site.process.pid))

    threading.Thread(target=sample).start()
    try:
        yield samples
    finally:
        done.set()


def wait_for_solver(site: Site) -> None:
    while ask(site, Record.numbered(2))[0].status_code == 503:
        time.sleep(2)


def memory(home: Home, scale: float) -> bool:
    """Each kind at its limit, and at the costliest size that is read beside a running solver."""
    smaller = {name: most * BESIDE_SOLVER for name, most in MOST_MEGAPIXELS.items()}
    smaller["jpeg"] = 42  # a little larger, and it is read at a quarter of its width, not half
    uploads = {
        f"{kind} in {mode}, {size:g} megapixels": photo(size * scale, kind, mode, **options)
        for kind, limit, mode, options in LARGEST
        for size in (MOST_MEGAPIXELS[limit], smaller[limit])
    }
    peaks = {}
    cold = str(home.data_dir / "numba")
    variables = {"NUMBA_CACHE_DIR": cold, "SOLITAIRE_TRUSTED_PROXIES": "127.0.0.1"}
    with home.serving(**variables) as site, sampled(site) as samples:
        site.get("/id/").raise_for_status()
        home.add_editor()
        editor = signed_in(site)
        publish_photo(editor, "first", next(iter(uploads.values())))
        wait_for_solver(site)
        peaks["A first start, with an upload at once"] = max(samples)
        for number, (name, content) in enumerate(uploads.items()):
            samples.clear()
            editor.headers["X-Forwarded-For"] = f"10.0.0.{number}"  # to stay within the rate limit
            for turn in range(IN_A_ROW):
                publish_photo(editor, f"foto-{number}-{turn}", content)
            wait_for_solver(site)
            peaks[f"{name}, {len(content) / 1e6:.0f} MB"] = max(samples)
        peaks["At rest afterwards"] = samples[-1]
    for name, peak in peaks.items():
        print(f"{peak:4.0f} MB  {name}")
    return max(peaks.values()) < MOST_MEGABYTES


def wait(home: Home, scale: float) -> bool:
    content = photo(50 * scale, quality=90)
    home.do("setup")
    home.add_editor()
    with home.serving(SOLITAIRE_TRUSTED_PROXIES="127.0.0.1") as site:
        editor = signed_in(site)
        wait_for_solver(site)
        longest_wait(site, publish, editor, "warm")
        plain = median(longest_wait(site, publish, editor, f"teks-{n}") for n in range(ROUNDS))
        waited = median(
            longest_wait(site, publish_photo, editor, f"foto-{n}", content) for n in range(ROUNDS)
        )
    print(f"Longest wait {waited:.2f} s, {plain:.2f} s with no photo: {waited / plain:.2f}×")
    return waited / plain <= MOST_WAIT


def main() -> None:
    parts = {"memory": memory, "wait": wait}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; all unless given")
    parser.add_argument("--scale", type=float, default=1, help="the pictures' share of their size")
    args = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])  # two cores get one solver
    missed = []
    for name in args.parts or parts:
        with tempfile.TemporaryDirectory() as folder:
            if not parts[name](Home(folder), args.scale):
                missed.append(name)
    sys.exit(f"Missed the target: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
