"""How the cards were read and how to win with them, in sentences."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from django.utils.translation import gettext, gettext_noop, ngettext

from play.engine.cards import Card, suit_of
from play.engine.moves import DRAW, Move, play
from play.engine.names import card_name, worded
from play.engine.position import Position

from .listings import Listing

_TO_COLUMN = gettext_noop("Move the %(card)s to column %(number)s.")
_MOVES = (gettext_noop("Move the %(card)s to its foundation."), _TO_COLUMN, _TO_COLUMN)


def how_read(listing: Listing | None) -> str:
    if listing is None:
        return gettext("The deal of your link, before any move.")
    way = {
        "rows": gettext("As a deck from the top, dealt in rows."),
        "columns": gettext("As columns 1 to 7, each from its deepest card."),
        "leftwards": gettext("As columns 7 to 1, each from its deepest card."),
    }[listing.way]
    return f"{gettext('The first 24 cards are the stock.')} {way}" if listing.stock_first else way


def written(cards: Iterable[Card]) -> str:
    """Such as “10♥ Q♠”."""
    return " ".join(card[0].replace("T", "10") + "♠♣♥♦"[suit_of(card)] for card in cards)


def written_piles(position: Position) -> list[tuple[str, str]]:
    """Each pile's name and cards, as the form would read them back."""
    columns = [
        (
            gettext("Column %(number)s") % {"number": number},
            f"({written(down)}) " * bool(down) + written([up]),
        )
        for number, (*down, up) in enumerate(position.columns, 1)
    ]
    return [*columns, (gettext("Stock"), written(position.stock))]


def instructions(position: Position, moves: Sequence[Move]) -> list[str]:
    """A sentence for each card move, and one for each series of draws."""
    sentences = []
    for drawing, series in groupby(moves, lambda move: move == DRAW):
        played = list(series)
        for move in played:
            position = play(position, move)
        if drawing:
            sentences.append(_drawing(len(played), position))
        else:
            sentences += (worded(position, move, _MOVES, gettext) for move in played)
    return sentences


def _drawing(times: int, reached: Position) -> str:
    return ngettext(
        "Draw %(times)s time: the %(card)s is on top.",
        "Draw %(times)s times: the %(card)s is on top.",
        times,
    ) % {"times": times, "card": card_name(reached.waste[-1], gettext)}
