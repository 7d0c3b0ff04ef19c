"""A fair look back at a game: which moves were mistakes, and which only bad luck."""

from collections.abc import Iterable

from play.engine.moves import Move
from play.engine.position import Position

from .judgement import Judgement


def judge_moves(moves: Iterable[tuple[Position, Move]]) -> list[Judgement]:
    """Judge each move in the position before it. This loads Numba; the import doesn't."""
    from .judge import judge

    return [judge(position, move) for position, move in moves]
