"""The expert's CPU time, and whether its win chance, reviews and puzzles are true.

python -m benchmarks.expert [PART ...] [--games N]

Each part plays N deals in each of the expert's four modes, or takes N puzzles of each mode. Without
`--games` it has the size that its target names.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import mean, quantiles, stdev

from play.engine.position import is_won
from play.engine.record import Record, replay
from play.engine.rules import Rules
from play.expert import play_out, warm_up
from play.expert.fit import EXPERT_MODES, read_fit
from play.parallel import parallel_map
from play.review import judge_all
from play.review.attempt import attempt_verdict
from play.review.causes import why
from play.review.moments import Moment
from play.review.puzzles import Puzzle, read_puzzles
from play.review.review import Review
from play.survey.calibration import bands, sample_game
from tests.play.review.games import (
    careless,
    expertly,
    expertly_with_other_seeds,
    hinted,
    puzzle_record,
    reshuffled,
)

FIRST_DEAL = 210_001  # nothing was fitted or tuned on these
LAYOUTS = 4  # fresh ones, to play on over after each of two lines
ROOT = Path(__file__).parents[1]
BASELINE = "0dc6c8a"  # release 1.1.0
TIMED_REVIEWS = """
import sys, time
from play.management.commands.review import reviewed
from play.management.records import answer_line
answer_line(reviewed, '{"deal": 1}')
for line in sys.stdin:
    started = time.perf_counter()
    assert "moments" in answer_line(reviewed, line)
    print(time.perf_counter() - started)
"""

Choice = tuple[Record, Iterable[str], Iterable[str]]  # a position, and two lines from it


def deals(mode: Rules, games: int) -> Iterator[Record]:
    return (Record.numbered(FIRST_DEAL + index, mode.draw, mode.order) for index in range(games))


def costly_moves(player: Callable[[Record], Record], deal: Record) -> list[Moment]:
    review = Review.of(player(deal))
    list(review.judge_moves(judge_all))
    return review.costly


def reviews_of(player: Callable[[Record], Record], mode: Rules, games: int) -> list[list[Moment]]:
    return list(parallel_map(partial(costly_moves, player), deals(mode, games)))


def cost(moments: list[Moment]) -> int:
    return sum(moment.cost for moment in moments)


def mistakes(moments: list[Moment]) -> list[Moment]:
    return [moment for moment in moments if moment.kind == "mistake"]


def some_puzzles(each: int) -> list[Puzzle]:
    by_mode: dict[Rules, list[Puzzle]] = {}
    for puzzle in read_puzzles():
        by_mode.setdefault(puzzle_record(puzzle).rules, []).append(puzzle)
    return [puzzle for found in by_mode.values() for puzzle in found[:each]]


def report(label: str, figure: str, met: bool) -> bool:
    print(f"{label}: {figure}{'' if met else '  MISSED'}", flush=True)
    return met


def cpu_time(games: int = 50) -> Iterator[bool]:
    for mode in EXPERT_MODES:
        started = time.process_time()
        for record in deals(mode, games):
            expertly(record)
        seconds = (time.process_time() - started) / games
        yield report(mode.name(), f"{seconds:.2f} s a game", seconds <= 1)


def calibration(games: int = 2000) -> Iterator[bool]:
    """Said against won: within 5 points, in each band that holds 300 positions."""
    for mode in EXPERT_MODES:
        numbers = range(FIRST_DEAL, FIRST_DEAL + games)
        for band in bands(read_fit(mode), list(parallel_map(partial(sample_game, mode), numbers))):
            figure = "said {said:.1%}, won {won:.1%} of {positions} positions".format(**band)
            close = abs(band["said"] - band["won"]) <= 0.05
            yield report(mode.name(), figure, close or band["positions"] < 300)


def noise(games: int = 100) -> Iterator[bool]:
    """Good play costs 3 points at most, and 1 game in 20 at most has a mistake."""
    for mode in EXPERT_MODES:
        own = [bool(mistakes(review)) for review in reviews_of(expertly, mode, games)]
        figure = f"{sum(own)} of the expert's {games} games have a mistake"
        yield report(mode.name(), figure, mean(own) <= 1 / 20)
        other = reviews_of(expertly_with_other_seeds, mode, games)
        points, blamed = mean(map(cost, other)), sum(bool(mistakes(game)) for game in other)
        figure = f"with other seeds its mean cost is {points:.1f}, and {blamed} have a mistake"
        yield report(mode.name(), figure, points <= 3)


def carelessness(games: int = 100) -> Iterator[bool]:
    """3 careless games in 4 cost 10 points, and 9 mistakes in 10 have a named cause."""
    for mode in EXPERT_MODES:
        reviews = reviews_of(careless, mode, games)
        share = mean(cost(review) >= 10 for review in reviews)
        has_target = mode.key in ("draw-1", "draw-3-fixed")
        figure = f"{share:.0%} of careless games cost 10 points"
        yield report(mode.name(), figure, share >= 0.75 or not has_target)
        reviews += reviews_of(hinted, mode, games // 3)
        found = [moment for review in reviews for moment in mistakes(review)]
        named = sum(bool(m.fall and why(m.position, m.move, m.fall.better)) for m in found)
        figure = f"{named} of {len(found)} mistakes have a cause"
        yield report(mode.name(), figure, named >= 0.9 * len(found))


def truth(games: int = 25) -> Iterator[bool]:
    """The expert wins more after the better moves than after a careless game's worst mistake."""
    choices = []
    for mode in EXPERT_MODES:
        for deal, review in zip(deals(mode, games), reviews_of(careless, mode, games), strict=True):
            worst = max(mistakes(review), key=lambda moment: moment.cost, default=None)
            if worst and worst.fall:
                before = deal.with_moves(careless(deal).moves[: worst.number - 1])
                choices.append((before, worst.fall.better, [worst.move]))
    points, margin = gain(choices)
    figure = f"the better moves win {points:.1f} ± {margin:.1f} points more"
    yield report(f"{len(choices)} mistakes", figure, points > margin)


def puzzles(games: int = 100) -> Iterator[bool]:
    """The expert wins 15 points more after the best line than after the tempting one."""
    choices = [
        (puzzle_record(puzzle), puzzle["best"].split(), puzzle["tempting"].split())
        for puzzle in some_puzzles(games)
    ]
    for mode in dict.fromkeys(record.rules for record, _, _ in choices):
        points, margin = gain(choice for choice in choices if choice[0].rules == mode)
        figure = f"the best lines win {points:.1f} ± {margin:.1f} points more"
        yield report(mode.name(), figure, points >= 15)


def gain(choices: Iterable[Choice]) -> tuple[float, float]:
    """The first line's wins less the second's, in points, and the 95% margin of that mean."""
    gains = list(parallel_map(gain_in, choices))
    return mean(gains), 1.96 * stdev(gains) / sqrt(len(gains))


def gain_in(choice: Choice) -> float:
    record, *lines = choice
    layouts = [reshuffled(record, random.Random(f"{record.deal} {n}")) for n in range(LAYOUTS)]
    first, second = (
        mean(is_won(play_out(replay(at.with_moves([*at.moves, *line])))[1]) for at in layouts)
        for line in lines
    )
    return 100 * (first - second)


def speed(games: int = 25) -> Iterator[bool]:
    """At the 95th percentile, a review is no slower than the baseline's, and a verdict 0.3 s."""
    records = [
        careless(record) if index % 4 else hinted(record)
        for mode in EXPERT_MODES
        for index, record in enumerate(deals(mode, games))
    ]
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", BASELINE, "play"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        then, now = (slow_end(review_times(tree, records)) for tree in (Path(folder), ROOT))
    yield report("A review", f"{now:.2f} s, against {then:.2f} s at {BASELINE}", now <= then)

    times = []
    for puzzle in some_puzzles(games):
        record = puzzle_record(puzzle)
        attempt = record.with_moves([*record.moves, *puzzle["tempting"].split()])
        started = time.perf_counter()
        attempt_verdict(attempt, len(record.moves), judge_all, str, lambda topic: None)
        times.append(time.perf_counter() - started)
    yield report(
        "The verdict on a wrong answer", f"{slow_end(times):.2f} s", slow_end(times) <= 0.3
    )


def review_times(tree: Path, records: list[Record]) -> list[float]:
    lines = "\n".join(json.dumps(record.as_dict()) for record in records)
    command, env = [sys.executable, "-c", TIMED_REVIEWS], os.environ | {"PYTHONPATH": str(tree)}
    output = subprocess.check_output(command, input=lines, text=True, cwd=tree, env=env)
    return [float(seconds) for seconds in output.split()]


def slow_end(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def main() -> None:
    parts = {part.__name__: part for part in (calibration, noise, carelessness, truth, puzzles)}
    parts |= {"time": cpu_time, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"{', '.join(parts)}; all unless given")
    parser.add_argument("--games", type=int, help="for each mode, at least 2")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    warm_up()
    size = [args.games] if args.games else []
    missed = [name for name in args.parts or parts if False in list(parts[name](*size))]
    sys.exit(f"Missed the target: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
