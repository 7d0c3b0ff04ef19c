"""What a lesson can ask for.

Each goal is a measure of a position. The solution must raise it, and the reader succeeds by
raising it as far, by any legal moves.
"""

from collections.abc import Callable

from django.utils.translation import gettext_lazy as _

from play.engine.cards import KING, Card, rank_of
from play.engine.moves import DRAW, Move, column_of, split_move
from play.engine.position import Position

Measure = Callable[[Position], int]

GOALS = [
    ("last_move", _("Put the card where the solution's last move puts it")),
    ("turn_up", _("Turn up face-down cards")),
    ("foundation", _("Move cards to the foundations")),
    ("longer_run", _("Build a longer run in a column")),
    ("empty_column", _("Empty a column")),
    ("king", _("Put a king in an empty column")),
    ("waste", _("Play cards from the waste")),
    ("win", _("Move every card to the foundations")),
]

_MEASURES: dict[str, Measure] = {
    "turn_up": lambda p: -sum(p.hidden),
    "foundation": lambda p: sum(p.foundations),
    "longer_run": lambda p: max(len(c) - down for c, down in zip(p.columns, p.hidden, strict=True)),
    "empty_column": lambda p: p.columns.count(()),
    "king": lambda p: sum(
        rank_of(c[0]) == KING for c, down in zip(p.columns, p.hidden, strict=True) if c and not down
    ),
    "waste": lambda p: -len(p.stock) - len(p.waste),
    "win": lambda p: not (p.stock or p.waste or any(p.columns)),
}


def measure_of(goal: str, last_move: Move, end: Position) -> Measure:
    """`last_move` and `end` are the solution's."""
    if goal != "last_move":
        return _MEASURES[goal]
    if last_move == DRAW:
        return lambda position: position.waste[-1:] == end.waste[-1:]
    card = split_move(last_move)[0]
    return lambda position: _support(position, card) == _support(end, card)


def _support(position: Position, card: Card) -> str:
    """What a card lies on. One empty column is as good as another."""
    column = column_of(position, card)
    if column is None:
        return "stock" if card in position.stock + position.waste else "foundation"
    depth = position.columns[column].index(card)
    if depth < position.hidden[column]:
        return "hidden"
    return position.columns[column][depth - 1] if depth else "felt"
