"""Reads piles of cards as people write them down, for sketches and for Solve my deal."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext_noop

from play.engine.cards import Card
from play.engine.errors import InputError
from play.engine.spelling import BETWEEN, CARD, FLAGS, card_in, not_a_card, plain

ANY = "?"
HEADING = "heading"  # a label that says nothing of the piles

_LABELS = {  # a label of two words comes before its first word alone
    "stock": "stock pile,draw pile,sisa kartu,stockpile,stock,stok,talon,sisa,cangkulan",
    "waste": "waste,buangan",
    "foundations": "foundations,foundation,fondasi",
    "draw": "draw,pengambilan,ambil",
    "order": "order,urutan",
    HEADING: "cards,kartu,deck,dek,tableau,columns",
}
_NAMES = {word: name for name, spellings in _LABELS.items() for word in spellings.split(",")}
_COLUMN = r"(?:column|kolom|col|kol|pile|tumpukan|tableau|[ck])\.?[ -]?(?:ke-|#)?"
_TAIL = r"(?: ?\(\d+ (?:cards?|kartu)\))?[ :.)=*-]*"
_WORDED = rf"(?:(?![ck]\d+(?!:)|[ck]\W){_COLUMN}|row ?|baris ?)\d+|{'|'.join(_NAMES)}"
# A number is a label only where it is no card's rank, so cards are tried before it.
TOKEN = (
    rf"(?P<label>{_WORDED})\b{_TAIL}|{CARD}"
    rf"|(?P<number>^\d+(?=[\s:.)=-]|$)|\d+(?= ?:|\. )){_TAIL}|[^{BETWEEN}]+"
)
_TOKEN = re.compile(TOKEN, FLAGS)
_IN_PILE = re.compile(rf"(?P<opens>[(<[])|(?P<closes>[)>\]])|{CARD}|[^{BETWEEN}]", FLAGS)


class Line(NamedTuple):
    label: str  # as typed; empty if it has none
    text: str

    @property
    def name(self) -> str | None:
        return pile_named(self.label)


class Typed(NamedTuple):
    card: Card  # or ANY
    face_down: bool


def pile_named(label: str) -> str | None:
    """The pile or setting that a word such as `Stok`, `column 3` or `3` stands for."""
    if match := re.fullmatch(f"(?:{_COLUMN})?([1-7])", label, FLAGS):
        return f"column-{match[1]}"
    return _NAMES.get(label.lower())


def labelled_lines(text: str) -> list[Line]:
    """The text's lines, blank ones too. A label in the middle of one starts another."""
    lines = [part for line in plain(text).split("\n") for part in _parts(line.lstrip(" \t•*:-"))]
    seen: set[str | None] = set()
    for line in lines:
        if line.name in seen - {None, HEADING}:
            raise InputError(gettext_noop("“%(text)s” has two lines."), text=line.label)
        seen.add(line.name)
    return lines


def read_pile(text: str, before: int = 0) -> list[Typed]:
    """A card in brackets lies face down, as does `?`. An error counts on from `before`."""
    pile: list[Typed] = []
    bracketed = False
    for match in _IN_PILE.finditer(text):
        if match["opens"] or match["closes"]:
            bracketed = bool(match["opens"])
        elif card := ANY if match[0] == ANY else card_in(match):
            pile.append(Typed(card, bracketed or card == ANY))
        else:
            raise not_a_card(match, before + len(pile) + 1)
    return pile


def _parts(line: str) -> Iterator[Line]:
    labels = [match for match in _TOKEN.finditer(line) if match["label"] or match["number"]]
    if not labels or labels[0].start():
        yield Line("", line[: labels[0].start()] if labels else line)
    ends = [*(label.start() for label in labels[1:]), len(line)]
    for label, end in zip(labels, ends, strict=False):
        text = line[label.end() : end]
        yield Line(label["label"] or label["number"], text.rstrip(" \t,;."))
