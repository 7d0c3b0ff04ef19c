"""Where every card lies. Positions are values: a move makes a new one."""

from typing import Literal, NamedTuple

from .cards import KING, Cards

Order = Literal["alternating", "fixed"]

ORDERS: tuple[Order, ...] = ("alternating", "fixed")
DRAWS = (1, 2, 3)
COLUMNS = 7


class Position(NamedTuple):
    draw: int
    order: Order
    stock: Cards  # next card first
    waste: Cards  # top card last
    foundations: tuple[int, ...]  # the rank reached, in the order of SUITS
    columns: tuple[Cards, ...]  # top card last
    hidden: tuple[int, ...]  # how many of each column's cards lie face down
    score: int = 0
    passes: int = 0  # turn-overs so far: after the first, the player has seen the whole stock


def order_matters(draw: int) -> bool:
    """A packet of one card can't be reversed, so draw 1 is the same game in either order."""
    return draw > 1


def compared_order(draw: int, order: Order) -> Order:
    """The order that a mode is in effect played in: equal for modes that are the same game."""
    return order if order_matters(draw) else "fixed"


def dealt(deck: Cards, draw: int, order: Order) -> Position:
    """Deal in rows: a card to each of columns 1–7, then to 2–7, and so on."""
    columns: list[Cards] = [()] * COLUMNS
    cards = iter(deck)
    for row in range(COLUMNS):
        for column in range(row, COLUMNS):
            columns[column] += (next(cards),)
    return Position(
        draw, order, tuple(cards), (), (0, 0, 0, 0), tuple(columns), tuple(range(COLUMNS))
    )


def is_won(position: Position) -> bool:
    return min(position.foundations) == KING


def can_finish(position: Position) -> bool:
    """Whether auto-finish is possible: nothing is left to draw or to turn up."""
    return not (position.stock or position.waste or any(position.hidden) or is_won(position))
