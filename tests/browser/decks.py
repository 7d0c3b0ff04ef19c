"""Games arranged so that a test has just the cards it needs."""

from play.engine.cards import DECK
from play.engine.position import dealt
from play.engine.record import Record
from play.engine.rules import Rules


def arranged(columns, stock="", draw=1, moves=""):
    """A game whose columns end with the given cards, and whose stock starts with the given ones."""
    places = dealt(tuple(range(52)), Rules(draw, "fixed"))
    chosen = dict(zip(places.stock, stock.split(), strict=False))
    for column, cards in zip(places.columns, columns, strict=True):
        chosen |= zip(reversed(column), reversed(cards.split()), strict=False)
    rest = (card for card in DECK if card not in chosen.values())
    deck = tuple(chosen.get(place) or next(rest) for place in range(52))
    return Record(deck, Rules(draw, "fixed"), tuple(moves.split()))


# The ace of hearts can go up or onto the 2 of spades, and hides another card that can move.
# The 6 of hearts fits on either black 7. The king can't move.
SMALL = arranged(["7S", "AS AH", "2S", "6H", "KD", "7C", "9D"], "AD AC 5S")

_RUN = "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
LONGEST_COLUMN = arranged(
    ["", "", "", "", "", "", "KS"], _RUN, moves=" ".join(f"d {card}-7" for card in _RUN.split())
)
