"""Which deal a text stands for. Where it could be more than one, the reader is asked."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext, gettext_noop

from play.diagram.fields import pasted_record
from play.diagram.reader import Line, Typed, labelled_lines, read_pile
from play.diagram.scene import COLUMN_PILES
from play.engine.cards import Card, Cards
from play.engine.errors import InputError
from play.engine.names import card_name
from play.engine.notation import check_deck
from play.engine.position import COLUMNS, compared_order
from play.engine.record import Record, parse_draw, parse_order

from .layouts import IN_STOCK, LAYOUTS, ON_TABLE, Layout, groupings

MOST_NAMED = 6  # missing cards, in a message

_SIZES = {"stock": IN_STOCK} | {pile: size for size, pile in enumerate(COLUMN_PILES, 1)}
_UNKNOWN = re.compile(r"\?|##|\b[xX]{1,2}\b")


class Reading(NamedTuple):
    record: Record
    layout: Layout | None  # None for a link

    @property
    def key(self) -> str:
        """What tells it from the other readings of its text."""
        way, stock_first = self.layout or ("link", False)
        return f"{way}-{'stock-' * stock_first}{self.record.draw}"


class Unclear(InputError):
    def __init__(self, readings: list[Reading], template: str, **values: object) -> None:
        super().__init__(template, **values)
        self.readings = readings


def read_deal(text: str, listed: str = "", draw: int | None = None, chosen: str = "") -> Reading:
    """`listed` and `draw` are the form's choices, and `chosen` the key of an `Unclear` reading."""
    doubt = None
    if record := pasted_record(text):
        said_draw: int | None = record.draw
        order = record.order
        decks: dict[Layout | None, Cards] = {None: record.deck}
    else:
        lines = labelled_lines(text)
        settings = {line.name: line.text for line in lines if line.name in ("draw", "order")}
        said_draw = parse_draw(settings["draw"]) if "draw" in settings else None
        order = parse_order(settings.get("order", "fixed"))
        cards, layouts, doubt = _read([li for li in lines if li.name not in settings], listed)
        decks = {layout: layout.deck(cards) for layout in layouts}
    draws = list(dict.fromkeys(filter(None, (said_draw, draw)))) or [1]
    readings = [
        Reading(Record(deck, d, compared_order(d, order)), layout)
        for layout, deck in decks.items()
        for d in draws
    ]
    settled = [reading for reading in readings if reading.key == chosen] or readings
    if len(settled) == 1:
        return settled[0]
    if doubt:
        raise Unclear(readings, doubt.template, **doubt.values)
    template = gettext_noop("You entered a game of draw %(typed)s, but chose draw %(chosen)s.")
    raise Unclear(readings, template, typed=said_draw, chosen=draw)


def _read(lines: list[Line], listed: str) -> tuple[Cards, list[Layout], InputError | None]:
    """The cards, the layouts that they may be in, and why, if there are several."""
    face_down = _check_cards(lines)
    table, stock = _named_piles(lines)
    text = "\n".join([*table, *stock])
    cards = tuple(typed.card for typed in read_pile(text))
    possible = [layout for layout in LAYOUTS if not (stock and layout.stock_first)]
    # Brackets round everything, or round the stock or the table, only group the cards.
    if len(face_down) not in (0, IN_STOCK, ON_TABLE, len(cards)):
        marked = [layout for layout in possible if layout.agrees_with(cards, face_down)]
        if not marked:
            raise InputError(
                gettext_noop(
                    "Cards in brackets lie face down. Write each column from its deepest card, "
                    "with all but the last in brackets, or use no brackets."
                )
            )
        return cards, marked[:1], None
    return cards, *_by_shape(groupings(text), possible, listed, is_dealt=bool(stock))


def _by_shape(
    groups: list[list[int]], possible: list[Layout], listed: str, is_dealt: bool
) -> tuple[list[Layout], InputError | None]:
    deck, columns = Layout("rows"), Layout("columns")
    drawn = next(filter(None, ([x for x in possible if x.is_drawn_by(g)] for g in groups)), [])
    if drawn and drawn[0].way == "columns":
        if is_dealt or listed != "deck":
            return drawn, None
        cause = gettext_noop("You chose cards that are not yet dealt, but typed seven columns.")
        return [*drawn, deck], InputError(cause)
    if drawn:
        if drawn[0] == deck and listed != "columns":
            return [deck], None
        cause = gettext_noop("Groups of 7, 6, 5 … cards can be rows, or columns from the right.")
        return drawn, InputError(cause)
    for sizes in groups:
        stock_leads = not is_dealt and sizes[0] == IN_STOCK and sizes[1] != IN_STOCK
        if stock_leads or len({size for size in sizes if size <= COLUMNS}) >= COLUMNS - 2:
            cause = gettext_noop(
                "Your groups have %(sizes)s cards, but the columns have 1 to 7 and the stock 24. "
                "Mend the lines, or choose how to read the cards without them."
            )
            others = [Layout("columns", True), Layout("rows", True)] if stock_leads else []
            return [columns, deck, *others], InputError(cause, sizes=", ".join(map(str, sizes)))
    is_dealt |= any(sizes == [ON_TABLE, IN_STOCK] for sizes in groups)
    if is_dealt and listed != "columns":
        cause = gettext_noop("The 28 cards besides the stock can be columns or rows.")
        return [columns, deck], InputError(cause)
    return [columns if listed == "columns" else deck], None


def _check_cards(lines: list[Line]) -> set[Card]:
    """Check that the lines hold a whole deck, and give the cards that are marked face down."""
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
    check_deck(tuple(card for card, _ in typed), _names)
    return {card for card, face_down in typed if face_down}


def _names(cards: Sequence[Card]) -> str:
    names = [card_name(card, gettext) for card in cards[:MOST_NAMED]]
    return ", ".join(names + ["…"] * (len(cards) > MOST_NAMED))


def _named_piles(lines: list[Line]) -> tuple[list[str], list[str]]:
    """The texts of the table and of the stock. Without labels, it is all table."""
    piles, rest = _gathered(lines, _SIZES)
    counts = {name: len(read_pile(piles.get(name, ""))) for name in _SIZES}
    wrong = [name for name in COLUMN_PILES if counts[name] != _SIZES[name]]
    numbers = [line.label for line in lines if line.label.isdigit()]
    if wrong and numbers and numbers == [str(n + 1) for n in range(len(numbers))]:
        piles, rest = _gathered(lines, {"stock": IN_STOCK})  # the numbers only count the lines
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
