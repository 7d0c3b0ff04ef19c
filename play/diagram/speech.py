"""Positions and moves in words, for text alternatives, labels and announcements.

The live board says the same through its twin, `engine/words.js`.
"""

from collections.abc import Collection, Iterable, Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from play.engine.cards import SUITS, Card, Cards
from play.engine.errors import InputError
from play.engine.moves import DRAW, Move, column_of, split_move
from play.engine.names import SUIT_NAMES, card_name, worded
from play.engine.position import Position

from .scene import Scene

_MOVES = (
    gettext_noop("The %(card)s goes to its foundation."),
    gettext_noop("The %(card)s goes on the %(under)s."),
    gettext_noop("The %(card)s goes to the empty column."),
)


def name(card: Card) -> str:
    return card_name(card, _)


def names(cards: Iterable[Card]) -> str:
    return ", ".join(map(name, cards))


def pile_name(pile: str) -> str:
    kind, _dash, key = pile.partition("-")
    if kind == "column":
        return _("Column %(number)s") % {"number": key}
    return {"stock": _("Stock"), "waste": _("Waste")}.get(kind) or _("Foundations")


def _spoken_pile(pile: str) -> str:
    kind, _dash, key = pile.partition("-")
    if kind == "column":
        return _("column %(number)s") % {"number": key}
    if kind == "foundation":
        return _("%(suit)s foundation") % {"suit": _(SUIT_NAMES[SUITS.index(key)])}
    return _("stock") if kind == "stock" else _("waste")


def pile_label(pile: str, down: int) -> str:
    return ", ".join(filter(None, [_spoken_pile(pile), face_down(down)]))


def card_label(card: Card, pile: str, above: int) -> str:
    label = f"{name(card)}, {_spoken_pile(pile)}"
    return f"{label}, {_('covered by %(count)s') % {'count': above}}" if above else label


def describe(scene: Scene, highlight: Collection[str] = ()) -> str:
    piles = (f"{pile_name(pile)}: {text or _('empty')}." for pile, text in _contents(scene))
    return " ".join([*piles, *_highlighted(highlight)])


def describe_cards(cards: Cards, highlight: Collection[str] = ()) -> str:
    return " ".join([f"{names(cards)}.", *_highlighted(highlight)])


def face_down(count: int) -> str:
    return _("%(count)s face down") % {"count": count} if count else ""


def describe_move(before: Position, move: Move, after: Position) -> str:
    if move == DRAW:
        drawn = _("On top of the waste: %(card)s.") % {"card": name(after.waste[-1])}
        return drawn if before.stock else f"{_('The waste is turned over.')} {drawn}"
    card, said = move[:2], worded(before, move, _MOVES, _)
    source = column_of(before, card)
    if source is not None and after.hidden[source] < before.hidden[source]:
        said += " " + _("The %(card)s turns up.") % {"card": name(after.columns[source][-1])}
    elif card in before.waste and after.waste:
        said += " " + _("On top of the waste: %(card)s.") % {"card": name(after.waste[-1])}
    return said


def describe_refusal(scene: Scene, move: Move, error: InputError) -> str:
    """What was tried, then the rule that it breaks."""
    rule = error.explain(_)
    if move == DRAW or move[:2] not in scene.visible:
        return rule
    card, target = split_move(move)
    if target is None:
        tried = _("The %(card)s can't go to its foundation yet.") % {"card": name(card)}
    elif (column := scene.position.columns[target]) and card not in column:
        values = {"card": name(card), "under": name(column[-1])}
        tried = _("The %(card)s can't go on the %(under)s.") % values
    else:
        return rule
    return f"{tried} {rule}"


def _contents(scene: Scene) -> Iterator[tuple[str, str]]:
    position = scene.position
    if "stock" in scene.shown:
        yield "stock", face_down(len(position.stock))
        yield "waste", names(scene.waste_fan)
    if "foundations" in scene.shown:
        yield "foundations", names(scene.foundation_tops)
    for index in scene.columns:
        parts = (face_down(position.hidden[index]), names(scene.face_up(index)))
        yield f"column-{index + 1}", ", ".join(filter(None, parts))


def _highlighted(marks: Collection[str]) -> list[str]:
    spoken = ", ".join(name(mark) if len(mark) == 2 else pile_name(mark) for mark in marks)
    return [_("Highlighted: %(what)s.") % {"what": spoken}] if marks else []
