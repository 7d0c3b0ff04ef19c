"""How often the early Finish misses a win that the solver finds, and how long its search takes.

python -m benchmarks.finish [--deals 100]
"""

import argparse
import sys
from collections.abc import Iterator
from random import Random

from playwright.sync_api import sync_playwright

from play.engine.position import Position
from play.engine.record import Record, positions, replay
from play.engine.rules import Order
from play.solver import solve
from tests.browser.chromium import launch
from tests.browser.engine.probe import Probe, for_twin
from tests.play.engine.games import all_face_up

MODES: list[tuple[int, Order]] = [(2, "fixed"), (3, "fixed"), (3, "alternating")]
SLOWDOWN, MOST_MS, MOST_MISSED = 4, 100, 0.05


def played(deals: int, draw: int, order: Order) -> Iterator[Position]:
    """Where the solver's win of each deal turns the last column card up, if a stock is left."""
    for deal in range(1, deals + 1):
        record = Record.numbered(deal, draw, order)
        line = positions(record.with_moves(solve(replay(record), 0.1).moves))
        at = next((at for at in line if not any(at.hidden)), None)
        if at and (at.stock or at.waste):
            yield at


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100)
    deals, met = parser.parse_args().deals, True
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        twin = Probe(page)
        for mode in MODES:
            random = Random(1)
            built = [all_face_up(random, mode) for _ in range(deals * 3)]
            for name, cases in ("played", list(played(deals, *mode))), ("built", built):
                wins = twin.map("certainWin", [for_twin(at) for at in cases])
                rest = [at for at, win in zip(cases, wins, strict=True) if not win["moves"]]
                verdicts = [solve(at, 1).verdict for at in rest]
                found, missed = len(cases) - len(rest), verdicts.count("winnable")
                worst = max((win["ms"] for win in wins), default=0)
                print(
                    f"draw {mode[0]} {mode[1]}, {name}: missed {missed} of {found + missed} wins "
                    f"({verdicts.count('unwinnable')} lost, {verdicts.count('unknown')} unknown); "
                    f"worst {worst:.0f} ms with the CPU slowed {SLOWDOWN}×",
                    flush=True,
                )
                met &= missed <= (found + missed) * MOST_MISSED and worst < MOST_MS
    if not met:
        sys.exit("Target missed")


if __name__ == "__main__":
    main()
