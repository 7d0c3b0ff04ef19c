"""The board on a cheap phone, taking turns with a bare page so that both meet the same noise.

python -m benchmarks.board [--runs 5] [--options JSON] [--against URL] [--only PART]
"""

import argparse
import json
import signal
import tempfile
from statistics import median, quantiles

from playwright.sync_api import Browser, sync_playwright

from benchmarks.phone import Phone
from play.engine.record import Record
from tests.browser.chromium import launch
from tests.browser.decks import LONGEST_COLUMN
from tests.browser.table import Table, middle, target_pile, winning_game
from tests.sites import Site, serving

TAPS = 60
BOX = (300, 100)
BARE_PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<div data-pile style="height:200px;background:red;touch-action:none"
  onpointerup="textContent++"
  onpointermove="style.willChange='transform'; style.transform=`translate(${event.x-300}px)`">0"""


def visits(browser: Browser, site: Site) -> dict[str, float]:
    near_empty, phone = Phone(browser, site.url), Phone(browser, site.url)
    near_empty.slow_network()
    with near_empty.slowed():
        near_empty.page.goto("/robots.txt")
        empty = near_empty.seen("loaded")
    near_empty.page.context.close()

    phone.slow_network()
    with phone.slowed():
        phone.page.goto("/id/")
        first = phone.seen("ready")
        document = phone.page.evaluate("performance.getEntriesByType('navigation')[0].transferSize")
        kilobytes = (document + phone.seen("bytes")) / 1000
        phone.wait_until_kept()
        shift = phone.seen("shift")
        site.process.send_signal(signal.SIGSTOP)  # so that anything which waits for it never ends
        phone.page.goto("/id/")
        second = phone.seen("ready")
        site.process.send_signal(signal.SIGCONT)
    phone.page.context.close()
    return {
        "transferred until playable, kB": kilobytes,
        "playable, ms": first,
        "playable ÷ a near-empty file": first / empty,
        "layout shift": shift,
        "second visit with the server frozen, ms": second,
    }


class Bench:
    """The bare page, then this site's board, then any other's."""

    def __init__(self, browser: Browser, urls: dict[str, str], options: dict[str, object]) -> None:
        self.bare = Phone(browser, urls["ours"])
        self.bare.page.route(
            "/bare", lambda route: route.fulfill(body=BARE_PAGE, content_type="text/html")
        )
        self.bare.page.goto("/bare")
        self.phones = {name: Phone(browser, url) for name, url in urls.items()}
        for phone in self.phones.values():
            Table(phone.page).with_options(**options)

    def open(self, record: Record) -> None:
        for phone in self.phones.values():
            Table(phone.page).open(record, "id")
            phone.wait_until_kept()
            phone.page.wait_for_timeout(1500)

    def taps(self, title: str, start: Record, moves: tuple[str, ...]) -> None:
        self.open(start)
        times: dict[str, list[float]] = {name: [] for name in ("bare", *self.phones)}
        for move in moves:
            times["bare"].append(self.bare.tap(BOX))
            for name, phone in self.phones.items():
                table = Table(phone.page)
                point = middle(table.pile("stock") if move == "d" else table.card(move[:2]))
                times[name].append(phone.tap(point))
                if table.moves[-1] != move:  # the tap chose another place
                    table.act("undo")
                    table.touch(point, middle(table.pile(target_pile(move))))
                    phone.page.wait_for_timeout(400)
        for figure, of in (("median", median), ("95th", lambda ms: quantiles(ms, n=20)[-1])):
            ours = of(times["ours"])
            others = (
                f"{ours / of(ms):.2f}× {name}" for name, ms in times.items() if name != "ours"
            )
            print(f"{title}, {figure}: {ours:.0f} ms, {', '.join(others)}")

    def drags(self, runs: int) -> None:
        self.open(LONGEST_COLUMN)
        phone = self.phones["ours"]
        king = middle(Table(phone.page).card("KS"))
        bare, ours = zip(
            *((self.bare.drag(BOX), phone.drag(king)) for _ in range(runs)), strict=True
        )
        print(f"frames dropped in each drag: 13 cards {ours}, the bare box {bare}")

    def long_game(self, game: Record) -> None:
        """Whole passes of a draw-1 stock lead back to the same cards, so the moves stay legal."""
        self.open(Record(game.deck, moves=("d",) * 1008))
        phone = self.phones["ours"]
        table, resumes, hints = Table(phone.page), [], []
        for _ in range(5):
            with phone.slowed():
                table.reload()
                resumes.append(phone.seen("scripted") - phone.seen("resuming"))
        phone.page.wait_for_timeout(1500)
        for move in game.moves[:12]:
            hints.append(phone.tap(middle(table.board.locator("[data-action=hint]"))))
            table.play(move)
            phone.page.wait_for_timeout(400)
        print(
            f"from move 1,008: resuming {median(resumes):.0f} ms, slowest hint {max(hints):.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of loading and of dragging")
    parser.add_argument("--options", type=json.loads, default={}, help="the player's, as stored")
    parser.add_argument("--against", metavar="URL", help="another release, already being served")
    parser.add_argument("--only", choices=["load", "taps", "drag", "long"])
    args = parser.parse_args()
    game = winning_game(1)
    with tempfile.TemporaryDirectory() as data, serving(data) as site, sync_playwright() as driver:
        browser = launch(driver)
        site.get("/id/")  # fills the server's page cache
        if args.only in (None, "load"):
            results = [visits(browser, site) for _ in range(args.runs)]
            for name in results[0]:
                print(f"{name}: {median(result[name] for result in results):.2f}")
        urls = {"ours": site.url} | ({"the other": args.against} if args.against else {})
        bench = Bench(browser, urls, args.options)
        if args.only in (None, "taps"):
            bench.taps("stock presses", Record.numbered(2), ("d",) * TAPS)
            bench.taps("a game's moves", game.with_moves(()), game.moves[:TAPS])
        if args.only in (None, "drag"):
            bench.drags(args.runs)
        if args.only in (None, "long"):
            bench.long_game(game)


if __name__ == "__main__":
    main()
