"""How often following hints wins, and how long the browser takes over one on a slow phone.

python -m benchmarks.hints [wins] [speed] [--deals 2000]
"""

import argparse
import sys
from statistics import median

from playwright.sync_api import sync_playwright

from play.engine.hint import follow_hints
from play.engine.position import is_won
from play.engine.record import Record, replay
from play.engine.rules import Order
from play.survey.interval import wilson
from tests.browser.chromium import launch
from tests.browser.engine.probe import Probe

LEAST_WINS = {1: 0.55, 3: 0.20}  # by draw, in the fixed order
TIMED_MODES: list[tuple[int, Order]] = [
    (1, "fixed"),
    (2, "fixed"),
    (3, "fixed"),
    (3, "alternating"),
]
TIMED_DEALS, SLOWDOWN, MOST_MS = 25, 4, 100


def wins(deals: int) -> bool:
    met = True
    for draw, least in LEAST_WINS.items():
        starts = (replay(Record.numbered(deal, draw, "fixed")) for deal in range(1, deals + 1))
        won = sum(is_won(follow_hints(start)[1]) for start in starts)
        low, high = wilson(won, deals)
        share = f"{won / deals:.1%} (95%: {low:.1%} to {high:.1%})"
        print(f"draw {draw} fixed: hints win {won} of {deals}, {share}", flush=True)
        met &= won / deals >= least
    return met


def speed(deals: int) -> bool:
    met = True
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for draw, order in TIMED_MODES:
            page = browser.new_page()  # a fresh one, so that the first, cold calls count too
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            numbers = range(1, min(deals, TIMED_DEALS) + 1)
            records = [Record.numbered(deal, draw, order).as_dict() for deal in numbers]
            games = Probe(page).map("followHints", records)
            page.close()
            for name, field in ("hint", "hintMs"), ("dead-end check", "deadEndMs"):
                times = [ms for game in games for ms in game[field]]
                print(
                    f"draw {draw} {order}, CPU slowed {SLOWDOWN}×, {name}: "
                    f"median {median(times):.1f} ms, worst {max(times):.0f} ms of {len(times)}"
                )
                met &= max(times) < MOST_MS
    return met


def main() -> None:
    parts = {"wins": wins, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="wins, speed or both (the default)")
    parser.add_argument("--deals", type=int, default=2000)
    options = parser.parse_args()
    if options.deals < 1 or not parts.keys() >= set(options.parts):
        parser.error("the parts are wins and speed, and --deals is at least 1")
    if missed := [name for name in options.parts or parts if not parts[name](options.deals)]:
        sys.exit(f"Target missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
