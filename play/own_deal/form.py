"""The form, its questions, and what its card picker needs."""

import json
from typing import Any, NamedTuple

from django import forms
from django.utils.http import urlencode
from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy

from play.engine.cards import ACE, KING, SUITS, card_of
from play.engine.errors import InputError
from play.engine.names import card_name
from play.engine.record import replay
from play.reading.piles import TOKEN
from play.reading.records import parse_draw, parse_fields
from play.reading.spelling import RANK_WORDS, SUIT_WORDS

from .reading import Reading, Unclear, read_deal
from .wording import how_read, written


class Option(NamedTuple):
    """An answer to the form's question."""

    query: str
    text: str
    face_up: str


class DealForm(forms.Form):
    deck = forms.Field(error_messages={"required": gettext_lazy("Type or pick the 52 cards.")})
    draw = forms.Field(required=False)
    listed = forms.ChoiceField(required=False, choices=[("deck", ""), ("columns", "")])
    chosen = forms.Field(required=False)

    reading: Reading
    options: tuple[Option, ...] = ()

    def clean_draw(self) -> int | None:
        try:
            return parse_draw(draw) if (draw := self.cleaned_data["draw"]) else None
        except InputError as error:
            raise _shown(error) from error

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            text, *choices = (self.cleaned_data[f] for f in ("deck", "listed", "draw", "chosen"))
            try:
                parse_fields(self.data.items())  # refuses a rule that the form has no field for
                self.reading = read_deal(text, *choices)
            except InputError as error:
                if isinstance(error, Unclear):
                    self.options = tuple(map(self._option, error.readings))
                self.add_error("deck", _shown(error))
        return self.cleaned_data

    def _option(self, reading: Reading) -> Option:
        record, listing = reading
        listed = "columns" if listing and listing.way != "rows" else "deck"
        fields = {"deck": self.data["deck"], "listed": listed, "draw": record.rules.draw}
        mode = gettext("Draw %(draw)s") % {"draw": record.rules.draw}
        return Option(
            urlencode(fields | {"chosen": reading.key}),
            f"{mode}. {how_read(listing)}",
            written(column[-1] for column in replay(record).columns),
        )


def _shown(error: InputError) -> forms.ValidationError:
    return forms.ValidationError(f"{str(capfirst(error.explain(gettext))).removesuffix('.')}.")


def picker_rows() -> list[list[dict[str, str]]]:
    rows = ([card_of(rank, suit) for rank in range(ACE, KING + 1)] for suit in range(len(SUITS)))
    return [
        [
            {"code": card, "rank": card[0].replace("T", "10"), "name": card_name(card, gettext)}
            for card in row
        ]
        for row in rows
    ]


def picker_spelling() -> str:
    """The reader's own pattern and words, so that the picker counts what the server will read."""
    spelling = {"token": TOKEN.replace("(?P<", "(?<"), "ranks": RANK_WORDS, "suits": SUIT_WORDS}
    return json.dumps(spelling, ensure_ascii=False)
