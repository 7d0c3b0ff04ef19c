"""The orders in which a deal's 52 cards can be written down."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from play.engine.cards import Cards
from play.engine.position import COLUMNS

ON_TABLE, IN_STOCK = 28, 24

Way = Literal["rows", "columns", "leftwards"]

_DEALT = [(row, column) for row in range(COLUMNS) for column in range(row, COLUMNS)]
_PLACES: dict[Way, list[tuple[int, int]]] = {
    "rows": _DEALT,
    "columns": sorted(_DEALT, key=lambda place: place[1]),
    "leftwards": sorted(_DEALT, key=lambda place: -place[1]),
}


class Listing(NamedTuple):
    way: Way
    stock_first: bool = False

    @property
    def table(self) -> dict[tuple[int, int], int]:
        """For each row and column, where its card comes in the list."""
        places = enumerate(_PLACES[self.way], IN_STOCK if self.stock_first else 0)
        return {place: index for index, place in places}

    def column(self, column: int) -> list[int]:
        return [self.table[row, column] for row in range(column + 1)]

    def deck(self, cards: Cards) -> Cards:
        """The deck that deals the cards which were listed like this."""
        stock = cards[:IN_STOCK] if self.stock_first else cards[ON_TABLE:]
        return (*(cards[self.table[place]] for place in _DEALT), *stock)

    def has_face_down(self, marked: Sequence[bool]) -> bool:
        """Whether, of the cards on the table, just the marked ones lie face down."""
        return all(marked[index] == (row < column) for (row, column), index in self.table.items())

    def has_groups(self, gaps: Sequence[str]) -> bool:
        """Whether the gaps between its columns or rows differ from all the gaps within them."""
        between, within = set[str](), set[str]()
        for (row, column), index in list(self.table.items())[1:]:
            starts = row == (column if self.way == "rows" else 0)
            (between if starts else within).add(gaps[index])
        return between.isdisjoint(within)


LISTINGS = [Listing(way, stock_first) for stock_first in (False, True) for way in _PLACES]
