"""A strong player that uses only the cards seen so far. It loads Numba when it is first asked."""

from collections import Counter
from collections.abc import Callable
from functools import cache, reduce
from itertools import pairwise

from play import solver
from play.engine.errors import InputError, gettext_noop
from play.engine.hint import hint
from play.engine.moves import DRAW, Move, play
from play.engine.position import Position
from play.engine.record import Record, positions, replay
from play.engine.rules import Rules

_CIRCLES = 3


def refuse_limit(rules: Rules) -> None:
    if rules.passes:
        raise InputError(
            gettext_noop(
                "With a limit on passes there is no best move or win chance: "
                "the expert plans by looking through the stock as often as it likes."
            )
        )


def best_line(position: Position) -> tuple[Move, ...]:
    """Moves up to the next new card, or to the win once all are known. Empty if it sees no way."""
    from .player import choose

    refuse_limit(position.rules)
    return choose(position)


def win_chance(position: Position) -> int:
    """How often the expert wins from here, in percent."""
    from .chance import estimate

    refuse_limit(position.rules)
    return estimate(position).chance


def play_out(position: Position) -> tuple[list[Move], Position]:
    """The expert's moves and the position that they leave."""
    from .player import moves_from

    refuse_limit(position.rules)
    moves = list(moves_from(position))
    return moves, reduce(play, moves, position)


def next_line(
    record: Record, ask: Callable[[Position], tuple[Move, ...]] = best_line
) -> tuple[Move, ...]:
    """The best line for a player who asks after every move. `ask` may fetch it from elsewhere.

    Two plans that score alike can each begin by undoing the other, for ever. If a move has been
    repeated with no progress, the hint is given instead, since following hints always ends.
    """
    refuse_limit(record.rules)
    repeats = Counter[Move]()
    for move, (before, after) in zip(record.moves, pairwise(positions(record)), strict=True):
        if before.hidden != after.hidden or move[:2] in before.waste:
            repeats.clear()
        elif move != DRAW:
            repeats[move] += 1
    position = replay(record)
    if max(repeats.values(), default=0) < _CIRCLES:
        return ask(position)
    return (found.move,) if (found := hint(position)) else ()


@cache
def warm_up() -> None:
    """Compile the expert and the solver, or load them from the cache."""
    solver.warm_up()
    play_out(replay(Record.numbered(2)))
