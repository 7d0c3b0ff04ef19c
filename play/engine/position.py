"""Where every card lies. Positions are values: a move makes a new one."""

from typing import NamedTuple

from .cards import KING, Cards
from .rules import Rules

COLUMNS = 7


class Position(NamedTuple):
    rules: Rules
    stock: Cards  # next card first
    waste: Cards  # top card last
    foundations: tuple[int, ...]  # the rank reached, in the order of SUITS
    columns: tuple[Cards, ...]  # top card last
    hidden: tuple[int, ...]  # how many of each column's cards lie face down
    score: int = 0
    turn_overs: int = 0  # of the waste, so far


def dealt(deck: Cards, rules: Rules) -> Position:
    """Deal in rows: a card to each of columns 1–7, then to 2–7, and so on."""
    columns: list[Cards] = [()] * COLUMNS
    cards = iter(deck)
    for row in range(COLUMNS):
        for column in range(row, COLUMNS):
            columns[column] += (next(cards),)
    hidden = tuple(range(COLUMNS))
    return Position(rules, tuple(cards), (), (0,) * 4, tuple(columns), hidden, rules.first_score)


def is_won(position: Position) -> bool:
    return min(position.foundations) == KING


def can_finish(position: Position) -> bool:
    """Whether auto-finish is possible: nothing is left to draw or to turn up."""
    return not (position.stock or position.waste or any(position.hidden) or is_won(position))


def knows_stock(position: Position) -> bool:
    """Whether the player has been through the whole stock."""
    return position.turn_overs > 0 or not position.stock


def in_step(position: Position) -> bool:
    """Whether the waste holds whole packets, so a card skipped now shows again in a later pass."""
    return not position.stock or len(position.waste) % position.rules.draw == 0


def essentials(position: Position, *, with_memory: bool = False) -> Position:
    """The position without its score and other history, for telling whether two are the same.

    `with_memory` keeps whether the stock is known, which matters to a player who doesn't peek.
    """
    if position.rules.passes:
        return position._replace(score=0)
    return position._replace(score=0, turn_overs=int(with_memory and knows_stock(position)))
