"""The expert's CPU time, and whether the review's verdicts are true.

python -m benchmarks.expert [time] [noise] [truth] [--games N]

`time` plays 50 deals in each mode. `noise` reviews the expert's own games. `truth` takes the worst
mistake of each careless game, and lets the expert play on after it and after the better moves, over
fresh layouts. Only `time` needs an idle machine. `solitaire expert_rates` counts the wins.
"""

import argparse
import random
import sys
import time
from collections.abc import Iterator
from math import sqrt
from statistics import mean, stdev

from play.engine.position import is_won
from play.engine.record import Record, replay
from play.expert import play_out, warm_up
from play.review import judge_moves
from play.review.moments import Moment
from play.review.review import Review
from play.solver import solve
from tests.play.review.games import MODES, careless, expertly, reshuffled

FIRST_DEAL = 200_001  # nothing was tuned on these
LAYOUTS = 4


def deals(games: int) -> Iterator[Record]:
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        yield from (Record.numbered(deal, *mode) for mode in MODES)


def mistakes(record: Record) -> list[Moment]:
    review = Review.of(record)
    for _ in review.judge_moves(judge_moves):
        pass
    return [moment for moment in review.judged if moment.kind == "mistake"]


def cpu_time(games: int) -> bool:
    spent = dict.fromkeys(MODES, 0.0)
    for record in deals(games):
        started = time.process_time()
        expertly(record)
        spent[record.rules] += (time.process_time() - started) / games
    for (draw, order), seconds in spent.items():
        print(f"Draw {draw}, {order}: {seconds:.2f} s a game")
    return max(spent.values()) <= 1


def noise(games: int) -> bool:
    blamed = [bool(mistakes(expertly(record))) for record in deals(games)]
    print(f"The expert's games with a mistake: {sum(blamed)} of {len(blamed)}")
    return mean(blamed) <= 1 / 20


def truth(games: int) -> bool:
    """The review's own search has no part in this count."""
    rng, found = random.Random(1), []
    for record in map(careless, deals(games)):
        if worst := max(mistakes(record), key=lambda moment: moment.judgement.loss, default=None):
            before = record.with_moves(record.moves[: worst.number - 1])
            layouts = [reshuffled(before, rng) for _ in range(LAYOUTS)]
            lines = (worst.move,), worst.judgement.better
            found.append([_shares_won(layouts, line) for line in lines])
    print(f"Careless games with a mistake: {len(found)} of {games * len(MODES)}")
    clear = True
    for index, player in enumerate(["Won by the expert", "Winnable"]):
        played, better = ([pair[side][index] for pair in found] for side in (0, 1))
        gains = [b - p for p, b in zip(played, better, strict=True)]
        margin = 1.96 * stdev(gains) / sqrt(len(gains))
        print(
            f"{player}: {mean(played):.1%} after the mistake, {mean(better):.1%} after the better "
            f"moves; a gain of {100 * mean(gains):.1f} ± {100 * margin:.1f} points"
        )
        clear &= mean(gains) > margin
    return clear


def _shares_won(layouts: list[Record], line: tuple[str, ...]) -> tuple[float, float]:
    ends = [replay(layout.with_moves(layout.moves + line)) for layout in layouts]
    return (
        mean(is_won(play_out(end)[1]) for end in ends),
        mean(solve(end, 1).verdict == "winnable" for end in ends),
    )


def main() -> None:
    parts = {"time": cpu_time, "noise": noise, "truth": truth}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="time, noise or truth; all unless given")
    parser.add_argument("--games", type=int, default=50, help="for each mode")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    warm_up()
    missed = [name for name in args.parts or parts if not parts[name](args.games)]
    sys.exit(f"Missed the target: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
