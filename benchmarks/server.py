"""The server's targets, each a ratio within one run on loopback. Needs Linux and `wrk`.

python -m benchmarks.server [cache] [growth] [strangers] [soak] [--minutes 10]
"""

import argparse
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import requests

from tests.site.homes import Home, publish, signed_in
from tests.sites import Site, Visitor

FILL = """
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from guides.models import GamePage, GuidePage
with transaction.atomic():
    home = GamePage.objects.get(depth=2, locale__language_code="en")
    for n in range({pages}):
        home.add_child(instance=GuidePage(title=f"Guide {{n}}", slug=f"guide-{{n}}"))
    for n in range({sessions}):
        session = SessionStore()
        session["filler"] = str(n) * 100
        session.create()
"""
GUIDE = "/en/how-to-play/"


class Player(Visitor):
    """Comes through a trusted proxy from one of many addresses, so the rate limits stay on."""

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.headers["X-Forwarded-For"] = f"10.0.{random.randrange(8)}.{random.randrange(256)}"


def after_an_edit(player: Player) -> requests.Response:
    (player.site.data_dir / "content-edition").touch()
    return player.get(GUIDE)


REQUESTS: dict[str, Callable[[Player], requests.Response]] = {
    "cached page": lambda player: player.get(f"/id/?from={random.random()}"),
    "uncached guide": after_an_edit,
    "shared link": lambda player: player.get(f"/play/?deal={random.randint(1, 10**9)}&moves=d+d"),
    "session board": lambda player: player.press_stock(),
    "report": lambda player: player.report(f"{random.getrandbits(96):x}"),
    "site's figures": lambda player: player.get("/en/play/figures/players/"),
    "search": lambda player: player.get("/en/search/?q=stock"),
}


@contextmanager
def new_site(starter: Path, scale: int = 0) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder:
        home = Home(shutil.copytree(starter, Path(folder, "data")))
        home.script(FILL.format(pages=50 * scale, sessions=2000 * scale))
        with home.serving(SOLITAIRE_TRUSTED_PROXIES="127.0.0.1") as site:
            for _ in range(500 * scale):
                REQUESTS["report"](Player(site)).raise_for_status()
            yield site


def rate(url: str, seconds: int) -> float:
    command = ["wrk", "-t1", "-c8", f"-d{seconds}s", "-H", "Accept-Encoding: gzip, br", url]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in output or "Socket errors" in output:
        sys.exit(output)
    return float(re.findall(r"Requests/sec:\s*([\d.]+)", output)[0])


def cache(starter: Path, minutes: float) -> bool:
    with new_site(starter) as site:
        built = site.data_dir / "build/static"
        smallest = min(built.glob("*.svg"), key=lambda file: file.stat().st_size)
        paths = ["/id/", f"/static/{smallest.name}"]
        for path in paths:
            site.get(path).raise_for_status()
        seconds = max(1, round(minutes / 2))
        rounds = [[rate(site.url + path, seconds) for path in paths] for _ in range(5)]
    page, file = map(median, zip(*rounds, strict=True))
    print(f"Cached home page {page:.0f}/s, WhiteNoise file {file:.0f}/s: {page / file:.2f}×")
    return bool(page / file >= 0.7)


def growth(starter: Path, minutes: float) -> bool:
    print("With 50 and 500 added pages, 2,000 and 20,000 sessions, 500 and 5,000 reports:")
    ratios = []
    with ExitStack() as stack:
        sites = [stack.enter_context(new_site(starter, scale)) for scale in (1, 10)]
        for name, send in REQUESTS.items():
            times: list[list[float]] = [[], []]
            for _ in range(max(5, round(minutes * 15))):
                for site, taken in zip(sites, times, strict=True):
                    started = time.perf_counter()
                    send(Player(site)).raise_for_status()
                    taken.append(1000 * (time.perf_counter() - started))
            small, large = map(median, times)
            ratios.append(large / small)
            print(f"  {name:15} {small:6.1f} ms {large:6.1f} ms  {large / small:.2f}×")
    return max(ratios) <= 1.15


def strangers(starter: Path, minutes: float) -> bool:
    """What one address can make the site do, and the same at ten times the size."""

    def ms(status: int, path: str, **options: Any) -> float:
        started = time.perf_counter()
        answer = stranger.request("POST" if "data" in options else "GET", path, **options)
        stranger.cookies.clear()
        if answer.status_code != status:
            sys.exit(f"{path} gave {answer.status_code}, not {status}")
        return 1000 * (time.perf_counter() - started)

    def header(semicolons: int) -> float:
        return ms(431, "/en/", headers={"Content-Type": 'a/b;"' + ";" * semicolons})

    def port(among: int) -> float:
        return ms(200, "/en/", headers={"Host": f"localhost:{random.randint(1, among)}"})

    def sessions_after(posts: int) -> int:
        # Each counts as ten games, so the allowance is reached within the rate limit.
        form = {"start": "deal=1&moves=" + "d " * 1800, "do": "draw"}
        for _ in range(posts):
            ms(303, "/en/play/session/1/", data=form)
        with closing(sqlite3.connect(site.data_dir / "solitaire.sqlite3")) as database:
            return int(database.execute("SELECT count(*) FROM django_session").fetchone()[0])

    tries = max(5, round(minutes * 25))
    with new_site(starter) as site, Visitor(site) as stranger:
        port(1)  # once the page is in the cache
        headers = [(header(5_000), header(50_000)) for _ in range(tries)]
        ports = [(port(100), port(1_000)) for _ in range(tries)]
        costs = {
            "ms for a header of 5 kB, 50 kB": map(median, zip(*headers, strict=True)),
            "ms for a page under 100, 1,000 ports": map(median, zip(*ports, strict=True)),
            f"sessions after {tries}, {10 * tries:,} games": map(
                sessions_after, [tries, 9 * tries]
            ),
        }
        pairs = {name: tuple(pair) for name, pair in costs.items()}
    for name, (small, large) in pairs.items():
        print(f"  {name:38} {small:7.1f} {large:7.1f}  {large / small:.2f}×")
    return all(large / small <= 1.5 for small, large in pairs.values())


def soak(starter: Path, minutes: float) -> bool:
    def visit(site: Site) -> Counter[int]:
        statuses: Counter[int] = Counter()
        while time.monotonic() < end:
            weights = [30 if name == "cached page" else 1 for name in REQUESTS]
            (send,) = random.choices(list(REQUESTS.values()), weights)
            with Player(site) as player:
                statuses[send(player).status_code] += 1
        return statuses

    with new_site(starter) as site, ThreadPoolExecutor(8) as threads:
        editor, memory = signed_in(site), []
        end = time.monotonic() + 60 * minutes
        visitors = threads.map(visit, [site] * 8)
        for step in range(20):
            publish(editor, f"halaman-{step}")
            time.sleep(max(0, (end - time.monotonic()) / (20 - step)))
            status = Path(f"/proc/{site.process.pid}/status").read_text()
            memory.append(int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1000)
        statuses = sum(visitors, Counter[int]())
        logged = site.log.read_text().count(" ERROR ")
    errors = logged + sum(count for status, count in statuses.items() if status >= 400)
    early, late = median(memory[4:8]), median(memory[-4:])
    print(f"{statuses.total():,} mixed requests in {minutes:g} minutes, {errors} errors")
    print(f"Memory {early:.0f} MB once warm, {late:.0f} MB at the end: {late / early:.2f}×")
    return not errors and late / early <= 1.1


def main() -> None:
    parts = {part.__name__: part for part in (cache, growth, strangers, soak)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all unless given")
    parser.add_argument("--minutes", type=float, default=10, help="of the soak; scales the rest")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        Home(folder).do("setup")
        Home(folder).add_editor()
        missed = [n for n in args.parts or parts if not parts[n](Path(folder), args.minutes)]
    sys.exit(f"Missed the target: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
