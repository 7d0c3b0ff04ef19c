"""Reads piles of cards as people write them down, for sketches and for Solve my deal."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from play.engine.cards import Card
from play.engine.errors import InputError, excerpt, gettext_noop

from .spelling import CARD, FLAGS, STRAY, card_in, not_a_card, plain

ANY = "?"
HEADING = "heading"  # a label such as “Cards:”, which names no pile
# Redeals are one fewer than passes, so that line is read only to be refused by its name.
SETTINGS = ("draw", "order", "passes", "scoring", "redeals")

_LABELS = {  # a label of two words comes before its first word alone
    "stock": "stock pile,draw pile,sisa kartu,stockpile,stock,stok,talon,sisa,cangkulan",
    "waste": "waste,buangan",
    "foundations": "foundations,foundation,fondasi",
    "draw": "draw,pengambilan,ambil",
    "order": "order,urutan",
    HEADING: "cards,kartu,deck,dek,tableau,columns",
}
_NAMES = {word: name for name, spellings in _LABELS.items() for word in spellings.split(",")}
_NAMES |= {name: name for name in SETTINGS}
_COLUMN = r"(?:column|kolom|col|kol|pile|tumpukan|tableau|[ck])\.?[ -]?(?:ke-|#)?"
# What may follow a label: “(24 cards)”, a colon, the stars of bold text. In “2: -6D” the dash
# belongs to the card.
_TAIL = r"(?: ?\(\d+ (?:cards?|kartu)\))?(?:[:.)]?\*+(?![^\s:])|[.-])?(?:[ :)=]|[.-]+(?!\S))*"
_WORDED = rf"(?:(?![ck]\d+(?!:)|[ck]\W){_COLUMN}|row ?|baris ?)\d+|{'|'.join(_NAMES)}"
# A card is tried before a number, so that the 7 of “7 hati” isn't taken for a column.
TOKEN = (
    rf"(?P<label>{_WORDED})\b{_TAIL}|{CARD}"
    rf"|(?P<number>^\d+(?=[\s:.)=-]|$)|\d+(?= ?:|\. )){_TAIL}|{STRAY}"
)
_TOKEN = re.compile(TOKEN, FLAGS)
_IN_PILE = re.compile(rf"{CARD}|\?|{STRAY}", FLAGS)
_BULLET = re.compile(rf"^[ \t•:]*(?:[*-]++(?!{CARD}))?[ \t]*", FLAGS)
# A sign that touches only the next card, as in “6D -2S”. Some programs mark face-down cards so.
_MARK = re.compile(r"(?<=[\s,;(<[])[-./>]+\Z|(?<= )[|•]+\Z")
# A quote is such a sign too, if one opens while another is still open.
_QUOTES = "'\"‘’“”"
_UNCLOSED = re.compile(rf"\s[{_QUOTES}](?=\S)[^{_QUOTES}]++(?<=\s)(.)({CARD})", FLAGS)


class Line(NamedTuple):
    label: str  # as typed; empty if it has none
    text: str

    @property
    def name(self) -> str | None:
        return pile_named(self.label)


class Typed(NamedTuple):
    card: Card  # or ANY
    face_down: bool
    text: str  # as typed
    gap: str  # all that stands between it and the card before


def pile_named(label: str) -> str | None:
    """The pile or setting that a word such as `Stok`, `column 3` or `3` stands for."""
    if match := re.fullmatch(f"(?:{_COLUMN})?([1-7])", label, FLAGS):
        return f"column-{match[1]}"
    return _NAMES.get(label.lower())


def labelled_lines(text: str) -> list[Line]:
    """The text's lines, blank ones too. A label in the middle of one starts another."""
    lines = [part for line in plain(text).split("\n") for part in _parts(_BULLET.sub("", line))]
    seen: set[str | None] = set()
    for line in lines:
        if line.name in seen - {None, HEADING}:
            raise InputError(gettext_noop("“%(text)s” has two lines."), text=line.label)
        seen.add(line.name)
    return lines


def read_pile(text: str, before: int = 0) -> list[Typed]:
    """A card in brackets lies face down, as does `?`. `before` cards precede these."""
    pile: list[Typed] = []
    text, bracketed, end = f"\n{text}", False, 0
    if quote := _UNCLOSED.search(text):
        raise _unknown_mark(quote[1], quote[2])
    for number, match in enumerate(_IN_PILE.finditer(text), before + 1):
        gap, end = text[end : match.start()], match.end()
        if not (card := ANY if match[0] == ANY else card_in(match)):
            raise not_a_card(match, number)
        if mark := _MARK.search(gap):
            raise _unknown_mark(mark[0], match[0])
        if brackets := re.findall(r"[()<>[\]]", gap):
            bracketed = brackets[-1] in "(<["
        pile.append(Typed(card, bracketed or card == ANY, match[0], gap))
    return pile


def _unknown_mark(mark: str, card: str) -> InputError:
    template = gettext_noop(
        "The mark “%(mark)s” before %(card)s has no meaning here. Write a column from its "
        "deepest card, and put face-down cards in brackets."
    )
    return InputError(template, mark=excerpt(mark), card=excerpt(card))


def _parts(line: str) -> Iterator[Line]:
    labels = [match for match in _TOKEN.finditer(line) if match["label"] or match["number"]]
    if not labels or labels[0].start():
        yield Line("", line[: labels[0].start()] if labels else line)
    ends = [*(label.start() for label in labels[1:]), len(line)]
    for label, end in zip(labels, ends, strict=False):
        text = line[label.end() : end]
        yield Line(label["label"] or label["number"], text.rstrip(" \t,;."))
