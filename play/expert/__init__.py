"""A strong player that uses only the cards seen so far. It loads Numba when it is first asked."""

from collections import Counter
from functools import cache
from itertools import accumulate, pairwise

from play import solver
from play.engine.hint import hint
from play.engine.position import Position
from play.engine.record import Record, positions, replay
from play.engine.rules import DRAW, Move, play

_CIRCLES = 3


def best_line(position: Position) -> tuple[Move, ...]:
    """Moves up to the next new card, or to the win once all are known. Empty if it sees no way."""
    from .player import choose

    return choose(position)


def play_out(position: Position) -> tuple[list[Move], Position]:
    """The expert's moves and the position that they leave. Each line shows a card, so this ends."""
    moves: list[Move] = []
    while line := best_line(position):
        moves += line
        *_, position = accumulate(line, play, initial=position)
    return moves, position


def next_line(record: Record) -> tuple[Move, ...]:
    """`best_line`, for one who asks again after every move.

    Of two plans that score alike, each may begin by undoing the other's first move. So once a card
    has gone to and fro with no progress, the hints lead on, as they always end.
    """
    repeats = Counter[Move]()
    for move, (before, after) in zip(record.moves, pairwise(positions(record)), strict=True):
        if before.hidden != after.hidden or move[:2] in before.waste:
            repeats.clear()
        elif move != DRAW:
            repeats[move] += 1
    position = replay(record)
    if max(repeats.values(), default=0) < _CIRCLES:
        return best_line(position)
    return (found.move,) if (found := hint(position)) else ()


@cache
def warm_up() -> None:
    """Compile the expert and the solver, or load them from the cache."""
    solver.warm_up()
    play_out(replay(Record.numbered(2)))
