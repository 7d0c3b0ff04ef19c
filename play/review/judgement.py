"""What can be said of a move by the cards seen before it."""

from typing import Literal, NamedTuple

from play.engine.cards import KING, rank_of
from play.engine.moves import DRAW, Move, column_of
from play.engine.position import Position, in_step


class Judgement(NamedTuple):
    grade: Literal["sound", "close", "mistake"] = "sound"
    better: tuple[Move, ...] = ()  # to play in its place, up to the next new card
    # Of so many layouts of the unseen cards, those that a search won after each.
    layouts: int = 0
    played_wins: int = 0
    better_wins: int = 0

    @property
    def loss(self) -> float:
        return (self.better_wins - self.played_wins) / (self.layouts or 1)


def commits(position: Position, move: Move) -> bool:
    """Whether other moves can't make up for this one. No game has more than a few hundred."""
    if move == DRAW:
        return not (in_step(position) or position.rules.shows_every_card)
    card = move[:2]
    if (source := column_of(position, card)) is None:
        return card in position.waste
    hidden = position.hidden[source]
    return position.columns[source][hidden] == card and (hidden > 0 or rank_of(card) < KING)
