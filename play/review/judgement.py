"""What can be said of a stretch by the cards seen before it. Chances are in percent."""

from typing import NamedTuple

from play.engine.cards import KING, rank_of
from play.engine.moves import DRAW, Move, column_of
from play.engine.position import Position, in_step

MISTAKE = 7  # points of chance that one move must cost


class Fall(NamedTuple):
    """A move that lowered the chance."""

    offset: int  # the moves before it in its stretch
    before: int
    after: int
    better: tuple[Move, ...]  # to play in its place, up to the next new card
    certain: bool  # whether the fall is far beyond the noise of the trials

    @property
    def cost(self) -> int:
        return self.before - self.after

    @property
    def is_mistake(self) -> bool:
        return self.certain and self.cost >= MISTAKE


class Judgement(NamedTuple):
    chance: int  # at the start, with the best line
    best: tuple[Move, ...]
    falls: tuple[Fall, ...] = ()

    @property
    def cost(self) -> int:
        return sum(fall.cost for fall in self.falls)


def commits(position: Position, move: Move) -> bool:
    """Whether other moves can't make up for this one. No game has more than a few hundred."""
    if move == DRAW:
        return not (in_step(position) or position.rules.shows_every_card)
    card = move[:2]
    if (source := column_of(position, card)) is None:
        return card in position.waste
    hidden = position.hidden[source]
    return position.columns[source][hidden] == card and (hidden > 0 or rank_of(card) < KING)
