"""Cards and moves as people say them."""

from .cards import Card, rank_of, suit_of
from .errors import Translate, gettext_noop
from .moves import Move, split_move
from .position import Position

_FACES = {
    1: gettext_noop("Ace"),
    11: gettext_noop("Jack"),
    12: gettext_noop("Queen"),
    13: gettext_noop("King"),
}
SUIT_NAMES = (
    gettext_noop("spades"),
    gettext_noop("clubs"),
    gettext_noop("hearts"),
    gettext_noop("diamonds"),
)
_INSTRUCTIONS = (
    gettext_noop("Move the %(card)s to its foundation."),
    gettext_noop("Move the %(card)s onto the %(under)s."),
    gettext_noop("Move the %(card)s to the empty column."),
)


def card_name(card: Card, translate: Translate = gettext_noop) -> str:
    """Such as “7 of hearts”, or “Ratu sekop” if `translate` gives Indonesian."""
    rank = rank_of(card)
    return translate(gettext_noop("%(rank)s of %(suit)s")) % {
        "rank": translate(_FACES[rank]) if rank in _FACES else rank,
        "suit": translate(SUIT_NAMES[suit_of(card)]),
    }


def worded(position: Position, move: Move, sentences: tuple[str, ...], translate: Translate) -> str:
    """A card's move in one of three `sentences`: to a foundation, onto a card, to an empty column.

    They can name the `card`, the card that it lands on (`under`) and the column's `number`.
    """
    to_foundation, onto_card, to_empty_column = sentences
    card, column = split_move(move)
    values = {"card": card_name(card, translate)}
    if column is None:
        return translate(to_foundation) % values
    values["number"] = str(column + 1)
    if not position.columns[column]:
        return translate(to_empty_column) % values
    values["under"] = card_name(position.columns[column][-1], translate)
    return translate(onto_card) % values


def instruction(move: Move, position: Position, translate: Translate = gettext_noop) -> str:
    """Tells the player to make a card's move."""
    return worded(position, move, _INSTRUCTIONS, translate)
