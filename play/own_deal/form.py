"""Reads the form, and gives its questions and its card picker what they need."""

import json
from collections.abc import Mapping

from django.utils.http import urlencode
from django.utils.translation import gettext, gettext_noop

from play.diagram.piles import Face
from play.diagram.speech import name
from play.engine.cards import RANKS, SUITS
from play.engine.errors import InputError, excerpt
from play.engine.record import replay
from play.reading.piles import TOKEN
from play.reading.records import parse_draw, parse_fields
from play.reading.spelling import RANK_WORDS, SUIT_WORDS

from .reading import Reading, read_deal
from .wording import how_read, written

# The picker gets the server's own pattern and words, so both count the same cards in a text.
SPELLING = json.dumps(
    {"token": TOKEN.replace("(?P<", "(?<"), "ranks": RANK_WORDS, "suits": SUIT_WORDS},
    ensure_ascii=False,
)


def read_form(form: Mapping[str, str]) -> Reading:
    if not form["deck"]:
        raise InputError(gettext_noop("Type or pick the 52 cards."))
    if (listed := form.get("listed", "")) not in ("", "deck", "columns"):
        template = gettext_noop("Choose where your cards are; “%(text)s” is not a choice.")
        raise InputError(template, text=excerpt(listed))
    fields = parse_fields(form.items())  # refuses a misspelt rule
    limit = {name: value for name, value in fields.items() if name in ("passes", "scoring")}
    draw = parse_draw(form["draw"]) if form.get("draw") else None
    return read_deal(form["deck"], listed, draw, form.get("chosen", ""), limit)


def option(text: str, reading: Reading) -> dict[str, str]:
    """A link that answers “Which do you mean?” with this reading of the text."""
    record, listing = reading
    listed = "columns" if listing and listing.way != "rows" else "deck"
    fields = {"deck": text, "listed": listed, **record.rules.as_dict(), "chosen": reading.key}
    mode = gettext("Draw %(draw)s") % {"draw": record.rules.draw}
    return {
        "query": urlencode(fields),
        "text": f"{mode}. {how_read(listing)}",
        "face_up": written(column[-1] for column in replay(record).columns),
    }


def picker_rows() -> dict[str, list[tuple[Face, str]]]:
    return {suit: [(Face(rank + suit), name(rank + suit)) for rank in RANKS] for suit in SUITS}
