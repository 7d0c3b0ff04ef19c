"""Turns a scene into piles of cards for the templates. Face-down cards lose their identity here."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from play.engine.cards import SUITS, Card, card_of, rank_of

from .scene import COLUMN_PILES, Scene


@dataclass
class Face:
    """One drawn card. Without a `card` it lies face down."""

    card: Card = ""
    fanned: bool = False
    marked: bool = False

    @property
    def rank(self) -> str:
        return self.card[:1].replace("T", "10")

    @property
    def classes(self) -> str:
        look = f"{self.card[1]} r{rank_of(self.card)}" if self.card else "down"
        return f"card {look}{' fan' * self.fanned}{' hinted' * self.marked}"


@dataclass
class Pile:
    name: str  # stock, waste, foundation-S … or column-1 …
    faces: list[Face]
    marked: bool = False
    spent: bool = False  # an empty stock whose waste can be turned over

    @property
    def kind(self) -> str:
        return self.name.partition("-")[0]

    @property
    def key(self) -> str:
        """A foundation's suit or a column's number."""
        return self.name.partition("-")[2]

    @property
    def classes(self) -> str:
        suit = f" {self.key}" if self.kind == "foundation" else ""
        return f"pile {self.kind}{suit}{' spent' * self.spent}"

    @property
    def part(self) -> str:
        """The name of the part of the board that this pile belongs to."""
        parts = {"stock": _("Stock"), "waste": _("Waste"), "foundation": _("Foundations")}
        return parts.get(self.kind) or _("Columns")


def piles_of(scene: Scene, marked: Collection[str] = ()) -> list[Pile]:
    """The piles on show, in reading order. `marked` holds cards and names of piles."""
    position, piles = scene.position, []
    if "stock" in scene.shown:
        fan = scene.waste_fan
        spent = not position.stock and position.rules.may_turn_over(position)
        piles.append(Pile("stock", [Face()] if position.stock else [], spent=spent))
        piles.append(Pile("waste", [Face(card, fanned=card != fan[-1]) for card in fan]))
    if "foundations" in scene.shown:
        for suit, rank in enumerate(position.foundations):
            top = [Face(card_of(rank, suit))] if rank else []
            piles.append(Pile(f"foundation-{SUITS[suit]}", top))
    for index in scene.columns:
        down = [Face() for _ in range(position.hidden[index])]
        piles.append(Pile(COLUMN_PILES[index], [*down, *map(Face, scene.face_up(index))]))
    for pile in piles:
        pile.marked = pile.name in marked or f"{pile.kind}s" in marked
        for face in pile.faces:
            face.marked = pile.marked or face.card in marked
    return piles


def slots_of(scene: Scene) -> int:
    """How many cards wide the scene is. Fewer slots make larger cards."""
    top = 3 * ("stock" in scene.shown) + 4 * ("foundations" in scene.shown)
    return max(top, len(scene.columns))
