"""Which deal a text stands for. Where it could be more than one, the reader is asked."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from statistics import mode
from typing import NamedTuple

from django.utils.translation import gettext, gettext_noop

from play.diagram.scene import COLUMN_PILES
from play.engine.cards import Card, Cards
from play.engine.errors import InputError, excerpt
from play.engine.names import card_name
from play.engine.position import COLUMNS
from play.engine.record import Record
from play.reading.notation import check_deck
from play.reading.piles import SETTINGS, Line, Typed, labelled_lines, read_pile
from play.reading.records import parse_fields, parse_passes, parse_rules, pasted_record
from play.reading.spelling import plain

from .listings import IN_STOCK, LISTINGS, ON_TABLE, Listing

MOST_NAMED = 6  # missing cards, in a message

_SIZES = {"stock": IN_STOCK} | {pile: size for size, pile in enumerate(COLUMN_PILES, 1)}
_WHOLE_PARTS = ([ON_TABLE + IN_STOCK], [ON_TABLE, IN_STOCK], [IN_STOCK, ON_TABLE])
_UNKNOWN = re.compile(r"\?|##|\b[xX]{1,2}\b")
# XML, numbers alone, and JSON that is no record.
_OTHER_FORM = re.compile(
    r'\s*<.*(</|/>)|[\d\s,;.[\]-]+$|[\s[]*\{(?!.*\bde(al|ck)\b)|.*"tableau'
    r'|(?=.*"deck": *\[).*"(columns|piles|suit)"',
    re.I | re.DOTALL,
)


class Reading(NamedTuple):
    record: Record
    listing: Listing | None  # None for a link

    @property
    def key(self) -> str:
        """Its name among the readings of one text."""
        way, stock_first = self.listing or ("link", False)
        return f"{way}-{'stock-' * stock_first}{self.record.rules.draw}"


class Unclear(InputError):
    def __init__(self, readings: list[Reading], template: str, **values: object) -> None:
        super().__init__(template, **values)
        self.readings = readings


def read_deal(
    text: str, listed: str = "", draw: int | None = None, chosen: str = "",
    limit: Mapping[str, object] = {},
) -> Reading:  # fmt: skip
    """`listed`, `draw` and `limit` are the form's choices; `chosen` is an `Unclear` one's key."""
    if _OTHER_FORM.match(plain(text)):
        raise InputError(
            gettext_noop(
                "This form can't be read. Enter the 52 cards by name (AS 10H QD …), as a deck or a "
                "line for each column, or paste a PySol layout or a link or record from this site."
            )
        )
    doubt = None
    if record := pasted_record(text):
        settings = record.rules.as_dict()
        decks: dict[Listing | None, Cards] = {None: record.deck}
    else:
        lines = labelled_lines(text)
        settings = parse_fields((li.name, li.text) for li in lines if li.name in SETTINGS)
        cards, listings, doubt = _read([li for li in lines if li.name not in SETTINGS], listed)
        decks = {listing: listing.deck(cards) for listing in listings}
    rules = parse_rules(settings)
    if rules.passes and rules.passes != parse_passes(limit.get("passes", rules.passes)):
        template = gettext_noop("You entered a limit on passes of %(typed)s, but chose %(chosen)s.")
        raise InputError(template, typed=rules.passes, chosen=limit["passes"])
    draws = dict.fromkeys([rules.draw] * ("draw" in settings) + [draw or rules.draw])
    modes = [parse_rules({**settings, **limit, "draw": d}, "fixed") for d in draws]
    readings = [
        Reading(Record(deck, each._replace(order=each.canonical.order)), listing)
        for listing, deck in decks.items()
        for each in modes
    ]
    settled = [reading for reading in readings if reading.key == chosen] or readings
    if len(settled) == 1:
        return settled[0]
    if doubt:
        raise Unclear(readings, doubt.template, **doubt.values)
    template = gettext_noop("You entered a game of draw %(typed)s, but chose draw %(chosen)s.")
    raise Unclear(readings, template, typed=rules.draw, chosen=draw)


def _read(lines: list[Line], listed: str) -> tuple[Cards, list[Listing], InputError | None]:
    """The cards, the ways in which they may be listed, and why, if there are several."""
    _check_cards(lines)
    table, stock = _named_piles(lines)
    typed = read_pile("\n".join([*table, *stock]))
    cards, marked = tuple(t.card for t in typed), [t.face_down for t in typed]
    # Make like gaps equal: drop the spaces beside a sign, and count a tab as several spaces.
    gaps = [re.sub("[ \t]", "", t.gap) or t.gap.expandtabs()[:2] for t in typed]
    possible = [listing for listing in LISTINGS if not (stock and listing.stock_first)]
    # Brackets around all the cards, the stock or the table don't mean “face down”.
    if [len(list(run)) for _, run in groupby(marked)] in _WHOLE_PARTS:
        _check_first_cards(typed, gaps)
        return cards, *_by_groups(gaps, possible, listed, is_dealt=bool(stock))
    if agreeing := [listing for listing in possible if listing.has_face_down(marked)]:
        return cards, agreeing[:1], None
    raise InputError(
        gettext_noop(
            "Cards in brackets lie face down. Write each column from its deepest card, "
            "with all but the last in brackets, or use no brackets."
        )
    )


def _by_groups(
    gaps: list[str], possible: list[Listing], listed: str, is_dealt: bool
) -> tuple[list[Listing], InputError | None]:
    """The listings that fit how the cards are grouped. `gaps` has the text before each card."""
    deck, columns = Listing("rows"), Listing("columns")
    fitting = [listing for listing in possible if listing.has_groups(gaps)]
    if fitting and fitting[0].way == "columns":
        if is_dealt or listed != "deck":
            return fitting[:1], None
        cause = gettext_noop("You chose cards that are not yet dealt, but typed seven columns.")
        return [*fitting, deck], InputError(cause)
    if fitting:
        if fitting[0] == deck and listed != "columns":
            return [deck], None
        cause = gettext_noop("Groups of 7, 6, 5 … cards can be rows, or columns from the right.")
        return fitting, InputError(cause)
    stock_leads = not is_dealt and gaps[IN_STOCK] not in [*gaps[1:IN_STOCK], gaps[2 * IN_STOCK]]
    usual = mode(gaps)
    for sizes in _sizes([gap != usual for gap in gaps]), _sizes(["\n" in gap for gap in gaps]):
        if stock_leads or len({size for size in sizes if size <= COLUMNS}) >= COLUMNS - 2:
            cause = gettext_noop(
                "Your groups have %(sizes)s cards, but the columns have 1 to 7 and the stock 24. "
                "Mend the lines, or choose how to read the cards without them."
            )
            others = [Listing("columns", True), Listing("rows", True)] if stock_leads else []
            return [columns, deck, *others], InputError(cause, sizes=", ".join(map(str, sizes)))
    if (is_dealt or gaps[ON_TABLE] not in gaps[1:ON_TABLE]) and listed != "columns":
        cause = gettext_noop("The 28 cards besides the stock can be columns or rows.")
        return [columns, deck], InputError(cause)
    return [columns if listed == "columns" else deck], None


def _sizes(starts_group: list[bool]) -> list[int]:
    starts = [index for index, starts in enumerate(starts_group) if starts or not index]
    return [end - start for start, end in pairwise([*starts, len(starts_group)])]


def _check_first_cards(typed: list[Typed], gaps: list[str]) -> None:
    """Refuse columns whose first card is set apart by a sign or case: it may be the face-up one."""

    def stands_out(first: object, *rest: object) -> bool:
        return len(set(rest)) == 1 and first not in rest

    for listing in LISTINGS:
        long_columns = [listing.column(column) for column in range(3, COLUMNS)]
        if listing.way != "rows" and all(
            stands_out(*(gaps[i] for i in column[1:]))
            or stands_out(*(typed[i].text[-1].islower() for i in column))
            for column in long_columns
        ):
            first, *rest = (typed[i] for i in long_columns[0])
            template = gettext_noop(
                "Each column's first card is set apart, as in “%(text)s”. Write each column from "
                "its deepest card, with the face-up card last."
            )
            sample = first.text + "".join(t.gap + t.text for t in rest)
            raise InputError(template, text=excerpt(" ".join(sample.split())))


def _check_cards(lines: list[Line]) -> None:
    if any(_UNKNOWN.search(line.text) for line in lines):
        raise InputError(
            gettext_noop(
                "Every card must be known, even those face down. Look at them and enter them too."
            )
        )
    typed: list[Typed] = []
    for line in lines:
        pile = read_pile(line.text, len(typed))
        if pile and line.name in ("waste", "foundations"):
            template = gettext_noop("Enter the deal before any move, with no cards in “%(text)s”.")
            raise InputError(template, text=line.label)
        typed += pile
    check_deck(tuple(t.card for t in typed), _names)


def _names(cards: Sequence[Card]) -> str:
    names = [card_name(card, gettext) for card in cards[:MOST_NAMED]]
    return ", ".join(names + ["…"] * (len(cards) > MOST_NAMED))


def _named_piles(lines: list[Line]) -> tuple[list[str], list[str]]:
    """The table's lines and the stock's. If no line is labelled, all count as the table's."""
    piles, rest = _gathered(lines, _SIZES)
    counts = {name: len(read_pile(piles.get(name, ""))) for name in _SIZES}
    wrong = [name for name in COLUMN_PILES if counts[name] != _SIZES[name]]
    numbers = [line.label for line in lines if line.label.isdigit()]
    if wrong and numbers and numbers == [str(n + 1) for n in range(len(numbers))]:
        piles, rest = _gathered(lines, {"stock": IN_STOCK})  # the numbers only count the lines
    numbered = [li.label for li in lines if not li.name and li.label]  # such as “Row 2”
    for earlier, label in pairwise(numbered):
        if float(re.sub(r"\D", "", label)) <= float(re.sub(r"\D", "", earlier)):
            raise InputError(gettext_noop("“%(text)s” is out of order."), text=excerpt(label))
    stock = [piles.pop("stock")] if "stock" in piles else []
    if piles and wrong:
        template = gettext_noop(
            "Column %(number)s has the wrong number of cards: %(count)s instead of %(number)s."
        )
        raise InputError(template, number=_SIZES[wrong[0]], count=counts[wrong[0]])
    if stock and counts["stock"] != IN_STOCK:
        template = gettext_noop("The stock must have 24 cards, not %(count)s.")
        raise InputError(template, count=counts["stock"])
    if piles:
        return [piles[name].replace("\n", " ") for name in COLUMN_PILES], stock or rest
    return rest, stock


def _gathered(lines: list[Line], sizes: dict[str, int]) -> tuple[dict[str, str], list[str]]:
    """Each named pile's text, which runs on until the pile is full, and the other lines."""
    piles: dict[str, str] = {}
    rest, name = [], None
    for line in lines:
        if line.name in sizes:
            name = line.name
            piles[name] = line.text
        elif name and not line.label and len(read_pile(piles[name])) < sizes[name]:
            piles[name] += f"\n{line.text}"
        else:
            name = None
            rest.append(line.text)
    return piles, rest
