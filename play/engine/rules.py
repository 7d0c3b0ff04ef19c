"""The rules that a game is played by, as one value. Every question about a mode is asked here."""

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .cards import Cards
from .errors import Translate, gettext_noop

if TYPE_CHECKING:
    from .position import Position

Order = Literal["alternating", "fixed"]

ORDERS: tuple[Order, ...] = ("alternating", "fixed")
DRAWS = (1, 2, 3)
POINTS = {
    "waste_to_foundation": 15,
    "column_to_foundation": 10,
    "waste_to_column": 5,
    "turn_up": 5,
    "turn_over_draw_3": -20,
}


class Rules(NamedTuple):
    draw: int = 1
    order: Order = "alternating"

    @property
    def order_matters(self) -> bool:
        """A packet of one card can't be reversed, so draw 1 is the same game in either order."""
        return self.draw > 1

    @property
    def reverses_packets(self) -> bool:
        return self.order_matters and self.order == "alternating"

    @property
    def shows_every_card(self) -> bool:
        """Whether every card of the stock comes on top of the waste sooner or later."""
        return self.draw == 1 or (self.draw == 2 and self.reverses_packets)

    @property
    def effective_draw(self) -> int:
        """The draw for a search to use: a stock that shows every card is as good as draw 1."""
        return 1 if self.shows_every_card else self.draw

    @property
    def canonical(self) -> "Rules":
        """One spelling for all rules that are the same game, to compare or store them by."""
        return self if self.order_matters else self._replace(order="fixed")

    @property
    def key(self) -> str:
        """The game's name in files and tables."""
        return f"draw-{self.draw}-{self.order}" if self.order_matters else f"draw-{self.draw}"

    def name(self, translate: Translate = gettext_noop) -> str:
        if not self.order_matters:
            name = gettext_noop("Draw %(draw)s")
        elif self.reverses_packets:
            name = gettext_noop("Draw %(draw)s, alternating")
        else:
            name = gettext_noop("Draw %(draw)s, fixed")
        return translate(name) % {"draw": self.draw}

    def as_dict(self) -> dict[str, Any]:
        """As a record's fields."""
        return self._asdict()

    def may_turn_over(self, position: "Position") -> bool:
        """Whether the waste can become the stock again, once the stock is empty."""
        return bool(position.waste)

    def turned_over(self, waste: Cards) -> Cards:
        """The stock that a waste becomes."""
        if not self.reverses_packets:
            return waste
        packets = (waste[start : start + self.draw] for start in range(0, len(waste), self.draw))
        return tuple(card for packet in packets for card in reversed(packet))

    def scored(self, score: int, action: str) -> int:
        """The score after `turn_over`, `turn_up` or a move such as `waste_to_column`."""
        if action == "turn_over" and self.draw == 3:
            return max(0, score + POINTS["turn_over_draw_3"])
        return score + POINTS.get(action, 0)


ALL_RULES = tuple(Rules(draw, order) for draw in DRAWS for order in ORDERS)
MODES = tuple(dict.fromkeys(rules.canonical for rules in ALL_RULES))  # each game once
