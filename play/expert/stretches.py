"""A game cut at each new card. Within a stretch the player learns nothing, so it is all skill."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from play.engine.moves import Move, play
from play.engine.position import Position, is_won

from .seen import unseen_count


class Stretch(NamedTuple):
    position: Position  # at its start
    moves: tuple[Move, ...]
    finished: bool  # whether it ends with a new card or the win


def stretches(position: Position, moves: Iterable[Move]) -> Iterator[Stretch]:
    """The last has the moves after the last new card, which may be none."""
    line: list[Move] = []
    at = position
    for move in moves:
        line.append(move)
        at = play(at, move)
        if unseen_count(at) < unseen_count(position):
            yield Stretch(position, tuple(line), finished=True)
            position, line = at, []
    yield Stretch(position, tuple(line), finished=is_won(at))
