"""Why a better line was better, where the engine can show a plain cause."""

from collections.abc import Iterator
from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from play.engine.cards import KING, Card, rank_of
from play.engine.errors import gettext_noop
from play.engine.moves import DRAW, Move, may_draw, play, split_move
from play.engine.position import Position, knows_stock
from play.strategy.topics import Topic


class Cause(Enum):
    NEEDED_CARD = gettext_noop("The %(card)s was still needed in a column, to hold the %(other)s.")
    WRONG_KING = gettext_noop("The %(card)s took the empty column that the %(other)s needed.")
    TOOK_PLACE = gettext_noop("The %(card)s took the place that the %(other)s needed.")
    SHIFTED_PACKET = gettext_noop(
        "Taking the %(card)s shifted the stock's packets, so the %(other)s no longer came on top."
    )
    PASSED_CARD = gettext_noop(
        "You drew past the %(card)s, and drawing alone doesn't bring it on top again."
    )
    LOOK_FIRST = gettext_noop(
        "It was too early to decide: the stock still held cards that you hadn't seen."
    )


TOPICS: dict[Cause, Topic] = {
    Cause.NEEDED_CARD: "needed-card",
    Cause.WRONG_KING: "wrong-king",
    Cause.SHIFTED_PACKET: "shifted-packet",
    Cause.PASSED_CARD: "passed-card",
    Cause.LOOK_FIRST: "look-first",
}
_PRESSES = 36  # three passes of draw 2 show all that pressing ever will


class Why(NamedTuple):
    cause: Cause
    card: Card | None = None
    other: Card | None = None


def why(position: Position, move: Move, better: tuple[Move, ...]) -> Why | None:
    after = play(position, move)
    if better == (DRAW,):
        return Why(Cause.LOOK_FIRST)
    if move == DRAW:
        top = position.waste[-1]
        known = knows_stock(position)
        return Why(Cause.PASSED_CARD, top) if known and top not in _in_reach(after) else None

    card, column = split_move(move)
    placings = list(_placings(position, better))
    if column is None:
        for other, host in placings:
            if host == (card,):
                return Why(Cause.NEEDED_CARD, card, other)
    else:
        place = position.columns[column][-1:]
        for other, host in placings:
            if other != card and host == place and (place or all(after.columns)):
                return Why(
                    Cause.WRONG_KING if rank_of(card) == KING else Cause.TOOK_PLACE, card, other
                )
    if card in position.waste and knows_stock(position):
        gone = _in_reach(position) - _in_reach(after) - {card}
        if other := next((step[:2] for step in better if step[:2] in gone), ""):
            return Why(Cause.SHIFTED_PACKET, card, other)
    return None


def _placings(
    position: Position, line: tuple[Move, ...]
) -> Iterator[tuple[Card, tuple[Card, ...]]]:
    """Each card that the line puts in a column, with the card that it lands on, if any."""
    for move, at in zip(line, accumulate(line, play, initial=position), strict=False):
        if move != DRAW and (column := split_move(move)[1]) is not None:
            yield move[:2], at.columns[column][-1:]


def _in_reach(position: Position) -> set[Card]:
    presses = [DRAW] * _PRESSES if may_draw(position) else []
    return {card for at in accumulate(presses, play, initial=position) for card in at.waste[-1:]}
