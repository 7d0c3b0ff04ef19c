"""Sketches: a line per pile, with only the cards that matter. See docs/server-boards.md."""

from collections import Counter
from itertools import pairwise

from django.utils.translation import gettext_noop

from play.engine.cards import ACE, DECK, KING, Card, Cards, card_of, rank_of, suit_of
from play.engine.deal import shuffled
from play.engine.errors import InputError, excerpt
from play.engine.moves import fits_column
from play.engine.position import COLUMNS, Position
from play.reading.notation import parse_cards
from play.reading.piles import ANY, HEADING, SETTINGS, labelled_lines, read_pile
from play.reading.records import parse_fields, parse_rules

from .scene import ALL_PILES, COLUMN_PILES, Scene

MOST_FACE_DOWN = COLUMNS - 1
MOST_IN_STOCK = 24


def parse_sketch(text: str) -> Scene:
    lines = _labelled_lines(text)
    rules = parse_rules(parse_fields([(name, lines.pop(name, None)) for name in SETTINGS]))
    if not lines:
        raise InputError(gettext_noop("Give at least one pile, such as “1: 8S 7H”."))
    if "stock" in lines or "waste" in lines:
        lines = {"stock": "", "waste": ""} | lines

    foundations = [0, 0, 0, 0]
    for card in sorted(parse_cards(lines.get("foundations", "")), key=rank_of):
        foundations[suit_of(card)] = rank_of(card)
    stock, waste = _cards(lines.get("stock", "")), _cards(lines.get("waste", ""))
    if len(stock) + len(waste) > MOST_IN_STOCK:
        raise InputError(gettext_noop("The stock and the waste hold at most 24 cards together."))
    columns = [_column(n, lines.get(pile, "")) for n, pile in enumerate(COLUMN_PILES, 1)]
    stock, waste, *filled = _fill_in([stock, waste, *(c for c, _ in columns)], foundations)
    hidden = tuple(count for _, count in columns)
    position = Position(rules, stock, waste, tuple(foundations), tuple(filled), hidden)
    return Scene(position, tuple(pile for pile in ALL_PILES if pile in lines))


def write_sketch(scene: Scene) -> str:
    position = scene.position
    piles = {"stock": position.stock, "waste": position.waste, "foundations": scene.foundation_tops}
    for index in scene.columns:
        down = position.columns[index][: position.hidden[index]]
        piles[COLUMN_PILES[index]] = (*(f"({card})" for card in down), *scene.face_up(index))
    lines = position.rules.as_dict() | {pile: " ".join(piles[pile]) for pile in scene.shown}
    return "\n".join(f"{label}: {text}" for label, text in lines.items())


def _labelled_lines(text: str) -> dict[str, str]:
    lines: dict[str, str] = {}
    for line in labelled_lines(text):
        if line.name and line.name != HEADING:
            lines[line.name] = line.text
        elif typed := f"{line.label} {line.text}".strip():
            template = gettext_noop(
                "“%(text)s” names no pile. Start each line with stock:, waste:, foundations: "
                "or a column's number, 1: to 7:."
            )
            raise InputError(template, text=excerpt(typed))
    return lines


def _cards(text: str) -> Cards:
    return tuple(typed.card for typed in read_pile(text))


def _column(number: int, text: str) -> tuple[Cards, int]:
    """A column's cards, and how many of them lie face down."""
    pile = read_pile(text)
    cards, hidden = tuple(typed.card for typed in pile), sum(typed.face_down for typed in pile)
    if any(typed.face_down for typed in pile[hidden:]):
        template = gettext_noop("In column %(number)s, face-down cards must come first.")
        raise InputError(template, number=number)
    if hidden > MOST_FACE_DOWN:
        template = gettext_noop("Column %(number)s has more than six face-down cards.")
        raise InputError(template, number=number)
    if cards and hidden == len(cards):
        template = gettext_noop("Column %(number)s must end with a face-up card.")
        raise InputError(template, number=number)
    for under, card in pairwise(cards[hidden:]):
        if not fits_column((under,), card):
            template = gettext_noop(
                "In column %(number)s, %(card)s can't lie on %(under)s: "
                "face-up cards go down by one rank, in alternating colours."
            )
            raise InputError(template, number=number, card=card, under=under)
    return cards, hidden


def _fill_in(piles: list[Cards], foundations: list[int]) -> list[Cards]:
    """Check that no card is used twice, and give each `?` a card that is left over."""
    named = [card for pile in piles for card in pile if card != ANY]
    up = {card_of(rank + 1, suit) for suit, top in enumerate(foundations) for rank in range(top)}
    for card, times in Counter(named).items():
        if card in up:
            template = gettext_noop("%(card)s is on its foundation, so it can't also be in a pile.")
            raise InputError(template, card=card)
        if times > 1:
            raise InputError(gettext_noop("%(card)s appears more than once."), card=card)
    if sum(map(len, piles)) + len(up) > len(DECK):
        raise InputError(gettext_noop("This position has more than 52 cards."))

    def distracts(card: Card) -> bool:
        """Whether it could be played once it shows, and so lead a reader off the lesson."""
        fits = any(fits_column((a,), card) or fits_column((card,), a) for a in named)
        return fits or rank_of(card) in (ACE, KING, foundations[suit_of(card)] + 1)

    spare = iter(sorted((c for c in shuffled(1) if c not in {*named, *up}), key=distracts))
    return [tuple(next(spare) if card == ANY else card for card in pile) for pile in piles]
