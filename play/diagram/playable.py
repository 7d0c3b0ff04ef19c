"""The markup of a board that takes moves, and the moves that its form sends.

Cards are radio buttons and piles are submit buttons, so picking a card needs neither a script
nor a request.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from play.engine.errors import InputError
from play.engine.moves import DRAW, Move, fits_foundation
from play.reading.notation import parse_move

from .piles import Face, Pile, piles_of
from .scene import Scene
from .speech import card_label, name, pile_label


class Note(NamedTuple):
    """The board's answer to a request."""

    text: str = ""
    tone: str = "plain"  # or "wrong", "help", "success"; the session board only speaks a plain one
    focus: str = ""  # a card, "stock" or a control; else the board itself
    marked: Collection[str] = ()


def requested_move(form: Mapping[str, object]) -> Move:
    if form.get("do") == "draw":
        return DRAW
    if not form.get("card"):
        raise InputError(gettext_noop("Pick a card first."))
    return parse_move(f"{form['card']}-{form.get('to')}")


def focus_after(move: Move) -> str:
    return "stock" if move == DRAW else move[:2]


def playable_piles(scene: Scene, marked: Collection[str] = ()) -> list[dict[str, object]]:
    return [
        {
            "pile": pile,
            "label": _pile_label(scene, pile),
            "to": {"column": pile.key, "foundation": "f"}.get(pile.kind),
            "action": _action_label(scene, pile),
            "cards": [_card(scene, pile, face) for face in pile.faces],
        }
        for pile in piles_of(scene, marked)
    ]


def _card(scene: Scene, pile: Pile, face: Face) -> dict[str, object]:
    if not face.card:
        return {"face": face}
    above = len(pile.faces) - 1 - pile.faces.index(face)
    goes_up = not above and fits_foundation(scene.position, face.card)
    return {"face": face, "label": card_label(face.card, pile.name, above), "goes_up": goes_up}


def _pile_label(scene: Scene, pile: Pile) -> str:
    down = scene.position.hidden[int(pile.key) - 1] if pile.kind == "column" else 0
    label = pile_label(pile.name, down)
    return label if pile.faces else f"{label}, {_('empty')}"


def _action_label(scene: Scene, pile: Pile) -> str:
    if pile.spent:
        return _("Turn the waste over")
    if pile.kind == "stock":
        return _("Draw from the stock, %(count)s left") % {"count": len(scene.position.stock)}
    if pile.kind != "column":
        return _("Move to its foundation")
    if not pile.faces:
        return _("Move to column %(number)s, empty") % {"number": pile.key}
    values = {"number": pile.key, "card": name(pile.faces[-1].card)}
    return _("Move to column %(number)s, on %(card)s") % values
