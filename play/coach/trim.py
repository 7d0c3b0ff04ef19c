"""Shortens a winning line for a player to follow.

The solver drops needless card moves, but it doesn't count presses of the stock. So its lines
often draw past a card and go round again for it.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from play.engine.moves import DRAW, Move, may_draw, move_of, play, refusal
from play.engine.position import Position, essentials, is_won
from play.solver import Solution, solve


def trimmed_solution(position: Position, seconds: float) -> Solution:
    solution = solve(position, seconds)
    return solution._replace(moves=trimmed(position, solution.moves))


def trimmed(position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    """Before each press, play whatever can be played early without making the win longer."""
    at, done, rest = position, list[Move](), list(moves)
    while rest:
        if rest[0] == DRAW:
            plans = _other_plans(at, rest, waste_only=done[-1:] == [DRAW])
            rest = next(filter(None, (_with_presses(at, plan, len(rest)) for plan in plans)), rest)
        done.append(rest.pop(0))
        at = play(at, done[-1])
    return _without_loops(position, done)


def _other_plans(position: Position, moves: list[Move], waste_only: bool) -> Iterator[list[Move]]:
    """The same card moves, but with one that is legal now brought to the front."""
    plan = [move for move in moves if move != DRAW]
    for card in position.waste[-1:] if waste_only else dict.fromkeys(move[:2] for move in plan):
        own = [index for index, move in enumerate(plan) if move[:2] == card]
        if not refusal(position, move_of(card)):
            yield [move_of(card), *(move for move in plan if move[:2] != card)]
        if len(own) > 1 and not refusal(position, plan[own[0]]):
            yield [plan[own[0]], *plan[: own[0]], *plan[own[0] + 1 :]]


def _with_presses(position: Position, plan: list[Move], longest: int) -> list[Move] | None:
    """Card moves with the presses that they need, if that wins in `longest` moves at most."""
    line: list[Move] = []
    spare = longest - len(plan)
    for move in plan:
        while move[:2] in position.stock or move[:2] in position.waste[:-1]:
            if (spare := spare - 1) < 0 or not may_draw(position):
                return None
            position = play(position, DRAW)
            line.append(DRAW)
        if refusal(position, move):
            return None
        position = play(position, move)
        line.append(move)
    return line if is_won(position) else None


def _without_loops(position: Position, moves: list[Move]) -> tuple[Move, ...]:
    passed = [essentials(at) for at in accumulate(moves, play, initial=position)]
    last_visit = {at: index for index, at in enumerate(passed)}
    line, index = [], last_visit[passed[0]]
    while index < len(moves):
        line.append(moves[index])
        index = last_visit[passed[index + 1]]
    return tuple(line)
