"""The orders in which a deal's 52 cards can be written down."""

import re
from itertools import accumulate
from typing import Literal, NamedTuple

from play.diagram.reader import read_pile
from play.engine.cards import Cards
from play.engine.position import COLUMNS, dealt

ON_TABLE, IN_STOCK = 28, 24

Way = Literal["rows", "columns", "leftwards"]

_DEALT = [(row, column) for row in range(COLUMNS) for column in range(row, COLUMNS)]
_PLACES: dict[Way, list[tuple[int, int]]] = {
    "rows": _DEALT,
    "columns": sorted(_DEALT, key=lambda place: place[1]),
    "leftwards": sorted(_DEALT, key=lambda place: -place[1]),
}
# What people put between piles, the strongest first.
_DIVIDERS = (r"\n\s*\n", r"\n", r"[\n;|/]", r"[\n,]", r"[\n.]", r"[\n)\]]", r"\n| - ", r"\n|\t|  ")


class Layout(NamedTuple):
    way: Way
    stock_first: bool = False

    def deck(self, cards: Cards) -> Cards:
        """The deck that deals the cards which were listed like this."""
        if self.stock_first:
            cards = cards[IN_STOCK:] + cards[:IN_STOCK]
        table = dict(zip(_PLACES[self.way], cards, strict=False))
        return (*(table[place] for place in _DEALT), *cards[ON_TABLE:])

    def agrees_with(self, cards: Cards, face_down: set[str]) -> bool:
        """Whether just these cards of the columns lie face down."""
        position = dealt(self.deck(cards), 1, "fixed")
        hidden = {card for column in position.columns for card in column[:-1]}
        return face_down.difference(position.stock) == hidden

    def is_drawn_by(self, sizes: list[int]) -> bool:
        """Whether groups of these sizes are its seven columns or rows. The stock's don't matter."""
        start = IN_STOCK if self.stock_first else 0
        ends = [end - start for end in accumulate(sizes) if start < end < start + ON_TABLE]
        lengths = range(1, COLUMNS) if self.way == "columns" else range(COLUMNS, 1, -1)
        return ends == list(accumulate(lengths))


LAYOUTS = [Layout(way, stock_first) for stock_first in (False, True) for way in _PLACES]


def groupings(text: str) -> list[list[int]]:
    """How many cards each group has, for each way to divide the text."""
    divided = (re.split(divider, text) for divider in _DIVIDERS)
    return [[size for part in parts if (size := len(read_pile(part)))] for parts in divided]


def deck_from_columns(cards: Cards) -> Cards:
    """The deck that deals these: each column from its deepest card, and then the stock."""
    return Layout("columns").deck(cards)
