"""Cards and moves as people say them."""

from collections.abc import Callable

from .cards import Card, rank_of, suit_of
from .errors import gettext_noop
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


def card_name(card: Card, translate: Callable[[str], str] = gettext_noop) -> str:
    """Such as “7 of hearts”, or “Ratu sekop” if `translate` gives Indonesian."""
    rank = rank_of(card)
    return translate(gettext_noop("%(rank)s of %(suit)s")) % {
        "rank": translate(_FACES[rank]) if rank in _FACES else rank,
        "suit": translate(SUIT_NAMES[suit_of(card)]),
    }


def instruction(
    move: Move, translate: Callable[[str], str] = gettext_noop, position: Position | None = None
) -> str:
    """A card's move as a sentence that tells the player to make it.

    Given the position, it names the card to go on, so that the player needn't count columns.
    """
    card, column = split_move(move)
    values: dict[str, object] = {"card": card_name(card, translate)}
    if column is None:
        sentence = gettext_noop("Move the %(card)s to its foundation.")
    elif position is None:
        values["number"] = column + 1
        sentence = gettext_noop("Move the %(card)s to column %(number)s.")
    elif under := position.columns[column]:
        values["under"] = card_name(under[-1], translate)
        sentence = gettext_noop("Move the %(card)s onto the %(under)s.")
    else:
        sentence = gettext_noop("Move the %(card)s to the empty column.")
    return translate(sentence) % values
