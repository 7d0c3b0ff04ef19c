"""A position together with the piles of it that are on show."""

from typing import NamedTuple

from play.engine.cards import Cards, card_of
from play.engine.position import COLUMNS, Position

COLUMN_PILES = tuple(f"column-{number}" for number in range(1, COLUMNS + 1))
ALL_PILES = ("stock", "waste", "foundations", *COLUMN_PILES)


class Scene(NamedTuple):
    position: Position
    shown: tuple[str, ...] = ALL_PILES

    def at(self, position: Position) -> "Scene":
        return self._replace(position=position)

    @property
    def columns(self) -> list[int]:
        """The columns on show, counted from 0."""
        return [index for index, pile in enumerate(COLUMN_PILES) if pile in self.shown]

    @property
    def waste_fan(self) -> Cards:
        return self.position.waste[-self.position.rules.draw :]

    @property
    def foundation_tops(self) -> Cards:
        ranks = enumerate(self.position.foundations)
        return tuple(card_of(rank, suit) for suit, rank in ranks if rank)

    def face_up(self, column: int) -> Cards:
        return self.position.columns[column][self.position.hidden[column] :]

    @property
    def visible(self) -> Cards:
        """Every card whose face the reader sees."""
        in_columns = (card for column in self.columns for card in self.face_up(column))
        return (*self.waste_fan, *self.foundation_tops, *in_columns)
