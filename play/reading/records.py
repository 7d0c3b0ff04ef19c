"""Reads a record from JSON, a link or a form."""

import json
import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from urllib.parse import parse_qsl

from play.engine.deal import MAX_DEAL, shuffled
from play.engine.errors import InputError, excerpt, gettext_noop
from play.engine.record import Record
from play.engine.rules import DRAWS, ORDERS, PASSES, SCORINGS, Order, Rules, Scoring

from .notation import parse_deck, parse_moves, words
from .spelling import plain

FIELDS = ("deal", "deck", *Rules._fields, "moves")
# What people call the fields. Ignoring one of these, even misspelt, would open another game.
_OTHER_NAMES = {
    "draw": "mode gamemode drawmode drawcount drawsize drawcards cardsperdraw numdraw turn flip "
    "pengambilan ambil",
    "order": "stockorder draworder deckorder urutan",
    "moves": "movelist movesplayed history langkah",
    "passes": "pass passlimit passcount cycles rounds limit redeals recycles",
    "scoring": "scoringmode vegas",
}
_MEANT = {name: field for field, names in _OTHER_NAMES.items() for name in [field, *names.split()]}
_AFTER_A_LINK = " .,;:!?…)]}>\"'”’»*_~。"
# Finds where a query starts, if it has one of a record's fields.
_QUERY = re.compile(r"(?<![\w&;%+=.-])[\w&;%+=.-]*?\b(deal|deck|draw|order|moves)=", re.IGNORECASE)

Pairs = Iterable[tuple[str, object]]


def pasted_record(text: str) -> Record | None:
    """The game in a shared link, a page's address or a JSON record; None for other text."""
    if plain(text).lstrip().startswith("{"):
        return record_from_json(text)
    if "solve-my-deal/?" in text:  # its `deck` need not be in the order dealt
        raise InputError(
            gettext_noop("This link leads to Solve my deal, not to a game. Open it instead.")
        )
    if start := _QUERY.search(text):
        return record_from_query(text[start.start() :].partition("#")[0].strip())
    return None


def record_from_json(text: str) -> Record:
    bare = text.strip().lstrip("\ufeff").lstrip()
    try:
        # Objects become tuples of pairs, so that a field given twice can be noticed.
        pairs = json.loads(bare, object_pairs_hook=tuple, strict=False)
    except (ValueError, RecursionError) as error:
        pairs, bare = None, bare[getattr(error, "pos", 0) :] or bare
    if not isinstance(pairs, tuple):
        template = gettext_noop(
            'not a record at “%(text)s”; write one JSON object a line, such as {"deal": 4711}'
        )
        raise InputError(template, text=excerpt(bare))
    return parse_record(pairs)


def record_from_query(query: str) -> Record:
    return parse_record(link_pairs(query))


def link_pairs(query: str) -> list[tuple[str, str]]:
    """A link's fields, without the punctuation of the sentence that the link ended."""
    pairs = parse_qsl(query, keep_blank_values=True)
    return pairs[:-1] + [(name, value.rstrip(_AFTER_A_LINK)) for name, value in pairs[-1:]]


def parse_record(pairs: Pairs) -> Record:
    """Check the spelling of a record's fields. Only `replay` finds an illegal move."""
    fields = parse_fields(pairs)
    rules = parse_rules(fields)
    moves = parse_moves(_text("moves", fields.get("moves", "")))
    deal = parse_deal(fields["deal"]) if "deal" in fields else None
    if "deck" in fields:
        deck = parse_deck(_text("deck", fields["deck"]))
        if deal and deck != shuffled(deal):
            raise InputError(gettext_noop("give either “deal” or “deck”, not both"))
    elif deal:
        deck = shuffled(deal)
    else:
        raise InputError(gettext_noop("a game needs a “deal” number or a “deck” of 52 cards"))
    return Record(deck, rules, moves, deal)


def parse_fields(pairs: Pairs) -> dict[str, object]:
    """A record's own fields. Others are ignored, as apps add theirs to links; typos are not."""
    fields: dict[str, object] = {}
    lookalikes: dict[str, str] = {}
    for key, value in pairs:
        if value is None or (isinstance(value, str) and not value.strip()):
            continue
        name = key.strip().lower().removeprefix("amp;")  # a link copied from HTML source
        if name in FIELDS:
            if name in fields and fields[name] != value:
                raise InputError(gettext_noop("“%(field)s” is given twice"), field=name)
            fields[name] = value
        elif meant := _field_meant(name, value):
            lookalikes.setdefault(meant, key)
    for meant, key in lookalikes.items():
        if meant not in fields:  # if the real field is there too, this one is harmless
            template = gettext_noop("there is no field “%(text)s”; did you mean “%(field)s”?")
            raise InputError(template, text=excerpt(key), field=meant)
    return fields


def _field_meant(name: str, value: object) -> str | None:
    if str(value).lower() in ORDERS:
        return "order"
    if str(value).lower() == "vegas":
        return "scoring"
    if isinstance(value, tuple):  # a JSON object, as in {"rules": {"passes": 1}}
        for key, _ in value:
            if (inner := _field_meant(key.lower(), "")) in Rules._fields:
                return inner
    letters = re.sub("[^a-z]", "", name[:30])
    if re.search("passes|redeal|recycle|putaran", letters):
        return "passes"
    if letters == "mode" and not re.search(r"(?i)\d|draw", str(value)):  # such as “dark”
        return None
    # A typo usually keeps the first letter and about the length; “border” is no “order”.
    alike = [n for n in _MEANT if n[0] == letters[:1] and abs(len(n) - len(letters)) <= 1]
    return next((_MEANT[n] for n in get_close_matches(letters, alike, cutoff=0.75)), None)


def parse_rules(fields: Mapping[str, object], usual_order: Order = "alternating") -> Rules:
    draw = parse_draw(fields.get("draw", 1))
    scoring = parse_scoring(fields.get("scoring", "standard"))
    limit = fields.get("passes", draw if scoring == "vegas" else None)
    if limit is None:
        return Rules(draw, parse_order(fields.get("order", usual_order)))
    passes = parse_passes(limit)
    if Rules(draw, parse_order(fields.get("order", "fixed"))).reverses_packets:
        raise InputError(
            gettext_noop("limited passes and Vegas scoring need “fixed” order, not “alternating”")
        )
    return Rules(draw, "fixed", passes, scoring)


def parse_deal(value: object) -> int:
    if 1 <= (deal := _whole_number(value)) <= MAX_DEAL:
        return deal
    template = gettext_noop("a deal is a whole number from 1 to 4294967295, not “%(text)s”")
    raise InputError(template, text=excerpt(value))


def parse_draw(value: object) -> int:
    if (draw := _whole_number(value)) in DRAWS:
        return draw
    raise InputError(gettext_noop("draw must be 1, 2 or 3, not “%(text)s”"), text=excerpt(value))


def parse_order(value: object) -> Order:
    for order, indonesian in zip(ORDERS, ("bergantian", "tetap"), strict=True):
        if isinstance(value, str) and words(value.lower()) in ([order], [indonesian]):
            return order
    template = gettext_noop("order must be “alternating” or “fixed”, not “%(text)s”")
    raise InputError(template, text=excerpt(value))


def parse_passes(value: object) -> int:
    if (passes := _whole_number(value)) in PASSES:
        return passes
    template = gettext_noop("passes must be 1, 2 or 3, not “%(text)s”; leave it out for no limit")
    raise InputError(template, text=excerpt(value))


def parse_scoring(value: object) -> Scoring:
    for scoring, indonesian in zip(SCORINGS, ("standar", "vegas"), strict=True):
        if isinstance(value, str) and words(value.lower()) in ([scoring], [indonesian]):
            return scoring
    template = gettext_noop("scoring must be “standard” or “vegas”, not “%(text)s”")
    raise InputError(template, text=excerpt(value))


def _whole_number(value: object) -> int:
    """The number meant, or 0. Spreadsheets write 3 as 3.0; “4.000” could be either 4 or 4000."""
    text = " ".join(words(str(value))) if isinstance(value, str | int | float) else ""
    match = re.fullmatch(r"([0-9]{1,20})(\.0)?", text)
    return int(match[1]) if match else 0


def _text(field: str, value: object) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return " ".join(value)
    if isinstance(value, str):
        return value
    raise InputError(gettext_noop("“%(field)s” must be text"), field=field)
