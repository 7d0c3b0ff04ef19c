"""Can this game still be won, and if not, where was it lost?"""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from play.engine.position import Position
from play.review.hindsight import Hindsight
from play.solver import Solution

from .pool import Busy

Solver = Callable[[Position, float], Solution]

VERDICT_SECONDS = 0.9
ANSWER_SECONDS = 1.25  # with the rewind
# Most positions are settled at a glance, so the hard ones wait until they are all that is left.
REWIND_SECONDS = (0.02, 0.1, 0.5)


def look_back(game: Sequence[Position], solve: Solver, seconds: float | None = None) -> Hindsight:
    """Judge the last of a game's positions. Raises `Busy` if it can't be judged."""
    deadline = time.monotonic() + (seconds or ANSWER_SECONDS)
    solution = solve(game[-1], VERDICT_SECONDS)
    hindsight = Hindsight(solution.verdict)
    _note(hindsight, len(game) - 1, solution)
    if solution.verdict == "unwinnable":
        with suppress(Busy):
            _rewind(hindsight, game, solve, deadline)
    return hindsight


def _rewind(hindsight: Hindsight, game: Sequence[Position], solve: Solver, deadline: float) -> None:
    """Bisect: all that precedes a winnable position is winnable, and a lost game stays lost."""
    for seconds in REWIND_SECONDS:
        unknown: list[int] = []
        while (index := _next_to_try(hindsight, unknown)) is not None:
            if (left := deadline - time.monotonic()) <= 0:
                return
            solution = solve(game[index], min(seconds, left))
            _note(hindsight, index, solution)
            if solution.verdict == "unknown":
                unknown.append(index)


def _next_to_try(hindsight: Hindsight, unknown: list[int]) -> int | None:
    """The middle of the wider stretch between a proved position and the nearest unknown one."""
    won = -1 if hindsight.last_winnable is None else hindsight.last_winnable
    lost = hindsight.first_lost or 0
    between = [index for index in unknown if won < index < lost]
    stretches = (
        range(won + 1, min(between, default=lost)),
        range(max(between, default=won) + 1, lost),
    )
    widest = max(stretches, key=len)
    return widest[len(widest) // 2] if widest else None


def _note(hindsight: Hindsight, index: int, solution: Solution) -> None:
    if solution.verdict == "winnable":
        hindsight.last_winnable, hindsight.moves = index, solution.moves
    elif solution.verdict == "unwinnable":
        hindsight.first_lost = index
