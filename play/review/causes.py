"""Why a better line was better, where the engine can show a plain cause."""

from collections.abc import Iterator
from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from play.engine.cards import KING, Card, rank_of
from play.engine.errors import gettext_noop
from play.engine.lookahead import is_safe
from play.engine.moves import DRAW, Move, column_of, legal_moves, play, split_move
from play.engine.position import Position
from play.strategy.topics import Topic

from .judgement import commits

Line = tuple[Move, ...]

_PRESSES = 36  # three passes of draw 2 show all that pressing ever will
_LONG_LINE = 4  # card moves, which take planning to find


class Cause(Enum):
    LOOK_FIRST = gettext_noop(
        "It was too early to decide: the stock still held cards that you hadn't seen."
    )
    CHOSE_EARLY = gettext_noop(
        "The %(card)s and the %(other)s could both go there. See the rest of the stock before "
        "you choose."
    )
    PASSED_CARD = gettext_noop(
        "You drew past the %(card)s, and drawing alone doesn't bring it on top again."
    )
    NEEDED_CARD = gettext_noop("The %(card)s was still needed in a column, to hold the %(other)s.")
    UNSAFE_CARD = gettext_noop(
        "The %(card)s went up before it was safe, while a column might still need it."
    )
    WRONG_KING = gettext_noop("The %(card)s took the empty column that the %(other)s needed.")
    TOOK_PLACE = gettext_noop("The %(card)s took the place that the %(other)s needed.")
    SHIFTED_PACKET = gettext_noop(
        "Taking the %(card)s shifted the stock's packets, so the %(other)s no longer came on top."
    )
    TOO_EARLY = gettext_noop(
        "Taking the %(card)s shifted the stock's packets. The %(other)s should have come out first."
    )
    TURN_FIRST = gettext_noop(
        "Moving the %(other)s would have turned a card up. The %(card)s could wait."
    )
    MISSED_SERIES = gettext_noop(
        "A series of moves could have freed the card under the %(other)s, without the %(card)s."
    )
    NEEDLESS_CARD = gettext_noop(
        "The card under the %(other)s could be turned up without taking the %(card)s."
    )
    DEEPER_COLUMN = gettext_noop(
        "The column of the %(other)s had more cards face down, and could be opened first."
    )
    PREPARE_FIRST = gettext_noop("The %(card)s could wait until you had played the %(other)s.")
    QUICK_MOVE = gettext_noop(
        "A series of moves could have freed the card under the %(other)s. That was worth more "
        "than moving the %(card)s at once."
    )


TOPICS: dict[Cause, Topic] = {
    Cause.LOOK_FIRST: "look-first",
    Cause.CHOSE_EARLY: "look-first",
    Cause.PASSED_CARD: "passed-card",
    Cause.NEEDED_CARD: "needed-card",
    Cause.UNSAFE_CARD: "needed-card",
    Cause.WRONG_KING: "wrong-king",
    Cause.TOOK_PLACE: "passed-card",
    Cause.SHIFTED_PACKET: "shifted-packet",
    Cause.TOO_EARLY: "shifted-packet",
    Cause.TURN_FIRST: "turn-cards",
    Cause.MISSED_SERIES: "plan-ahead",
    Cause.NEEDLESS_CARD: "passed-card",
    Cause.DEEPER_COLUMN: "turn-cards",
    Cause.PREPARE_FIRST: "plan-ahead",
    Cause.QUICK_MOVE: "plan-ahead",
}
IN_STOCK = {Cause.PASSED_CARD, Cause.SHIFTED_PACKET, Cause.TOO_EARLY}


class Why(NamedTuple):
    cause: Cause
    card: Card | None = None
    other: Card | None = None


def why(position: Position, move: Move, better: Line) -> Why | None:
    """The first cause that holds. Those that show harm done come before rules of thumb."""
    if move == DRAW:
        top = position.waste[-1]
        passed = top in _cards(better) and top not in _in_reach(play(position, move))
        return Why(Cause.PASSED_CARD, top) if passed else None
    if better[-1] == DRAW and move[:2] not in _cards(better):
        rival = _rival(position, move)
        return Why(Cause.CHOSE_EARLY, move[:2], rival) if rival else Why(Cause.LOOK_FIRST)
    other_causes = _of_stock_card if move[:2] in position.waste else _of_column_card
    return _blocked_place(position, move, better) or other_causes(position, move, better)


def _rival(position: Position, move: Move) -> Card | None:
    """Another card that would gain something by going to the same column."""
    if split_move(move)[1] is None:
        return None
    rivals = [m for m in legal_moves(position) if m[2:] == move[2:] and m != move]
    return next((rival[:2] for rival in rivals if commits(position, rival)), None)


def _blocked_place(position: Position, move: Move, better: Line) -> Why | None:
    """The move took away a place in a column that the better line uses."""
    card, column = split_move(move)
    place = (card,) if column is None else position.columns[column][-1:]
    users = (other for other, host in _placings(position, better) if host == place)
    if not (other := next(users, "")) or other == card:
        return None
    if column is None:
        return Why(Cause.NEEDED_CARD, card, other)
    if rank_of(card) == KING:
        return Why(Cause.WRONG_KING, card, other) if all(play(position, move).columns) else None
    return Why(Cause.TOOK_PLACE, card, other) if card in position.waste else None


def _of_stock_card(position: Position, move: Move, better: Line) -> Why | None:
    if better[-1] == DRAW:
        return None
    card, freed, taken = move[:2], better[-1][:2], _from_stock(position, better)
    gone = _in_reach(position) - _in_reach(play(position, move)) - {card}
    if other := next((needed for needed in taken if needed in gone), ""):
        return Why(Cause.SHIFTED_PACKET, card, other)
    if card in taken:
        shifts = card != taken[0] and not position.rules.shows_every_card
        return Why(Cause.TOO_EARLY, card, taken[0]) if shifts else None
    if not _face_down_under(position, freed):
        return None
    if len(better) == 1:
        return Why(Cause.TURN_FIRST, card, freed)
    if split_move(move)[1] is None and not is_safe(position, card):
        return Why(Cause.UNSAFE_CARD, card)
    in_plain_sight = taken and len(_cards(better)) < _LONG_LINE
    return Why(Cause.NEEDLESS_CARD if in_plain_sight else Cause.MISSED_SERIES, card, freed)


def _of_column_card(position: Position, move: Move, better: Line) -> Why | None:
    card, cards = move[:2], _cards(better)
    if _face_down_under(position, cards[-1]) > _face_down_under(position, card):
        return Why(Cause.DEEPER_COLUMN, card, cards[-1])
    if card in cards[1:]:
        return Why(Cause.PREPARE_FIRST, card, cards[0])
    if split_move(move)[1] is None and not is_safe(position, card):
        return Why(Cause.UNSAFE_CARD, card)
    is_series = len(cards) > 1 and _face_down_under(position, cards[-1])
    return Why(Cause.QUICK_MOVE, card, cards[-1]) if is_series else None


def _cards(line: Line) -> list[Card]:
    return [move[:2] for move in line if move != DRAW]


def _from_stock(position: Position, line: Line) -> list[Card]:
    return [card for card in _cards(line) if card in position.waste + position.stock]


def _face_down_under(position: Position, card: Card) -> int:
    column = column_of(position, card)
    return 0 if column is None else position.hidden[column]


def _placings(position: Position, line: Line) -> Iterator[tuple[Card, tuple[Card, ...]]]:
    """Each card that the line puts in a column, with the card that it lands on, if any."""
    for move, at in zip(line, accumulate(line, play, initial=position), strict=False):
        if move != DRAW and (column := split_move(move)[1]) is not None:
            yield move[:2], at.columns[column][-1:]


def _in_reach(position: Position) -> set[Card]:
    """The cards that pressing alone brings on top of the waste."""
    presses = [DRAW] * _PRESSES if position.stock or position.waste else []
    return {card for at in accumulate(presses, play, initial=position) for card in at.waste[-1:]}
