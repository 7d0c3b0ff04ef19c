"""The rules that a game is played by, as one value. Every question about a mode is asked here."""

from math import inf
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .cards import Cards
from .errors import Translate, gettext_noop

if TYPE_CHECKING:
    from .position import Position

Order = Literal["alternating", "fixed"]
Scoring = Literal["standard", "vegas"]

ORDERS: tuple[Order, ...] = ("alternating", "fixed")
SCORINGS: tuple[Scoring, ...] = ("standard", "vegas")
DRAWS = PASSES = (1, 2, 3)
POINTS = {
    "waste_to_foundation": 15,
    "column_to_foundation": 10,
    "waste_to_column": 5,
    "turn_up": 5,
    "turn_over_draw_3": -20,
}
VEGAS_START, VEGAS_CARD = -52, 5
_LIMIT_NAMES = {
    1: gettext_noop("Draw %(draw)s, one pass"),
    2: gettext_noop("Draw %(draw)s, two passes"),
    3: gettext_noop("Draw %(draw)s, three passes"),
}


class Rules(NamedTuple):
    draw: int = 1
    order: Order = "alternating"
    passes: int | None = None  # the limit, if any; such a game is in fixed order
    scoring: Scoring = "standard"  # Vegas always has a limit

    @property
    def order_matters(self) -> bool:
        """A packet of one card can't be reversed, so draw 1 is the same game in either order."""
        return self.draw > 1

    @property
    def reverses_packets(self) -> bool:
        return self.order_matters and self.order == "alternating"

    @property
    def shows_every_card(self) -> bool:
        """Whether every card of the stock comes on top of the waste, again and again."""
        return not self.passes and (self.draw == 1 or (self.draw == 2 and self.reverses_packets))

    @property
    def effective_draw(self) -> int:
        """The draw for a search to use: a stock that shows every card is as good as draw 1."""
        return 1 if self.shows_every_card else self.draw

    @property
    def canonical(self) -> "Rules":
        """One spelling for all rules that the same moves win, to compare or store them by."""
        return Rules(self.draw, self.order if self.order_matters else "fixed", self.passes)

    @property
    def first_score(self) -> int:
        return VEGAS_START if self.scoring == "vegas" else 0

    @property
    def key(self) -> str:
        """The game's name in files and tables."""
        if self.passes:
            return f"draw-{self.draw}-passes-{self.passes}"
        return f"draw-{self.draw}-{self.order}" if self.order_matters else f"draw-{self.draw}"

    def name(self, translate: Translate = gettext_noop) -> str:
        if self.passes:
            name = _LIMIT_NAMES[self.passes]
        elif not self.order_matters:
            name = gettext_noop("Draw %(draw)s")
        elif self.reverses_packets:
            name = gettext_noop("Draw %(draw)s, alternating")
        else:
            name = gettext_noop("Draw %(draw)s, fixed")
        return translate(name) % self._asdict()

    def as_dict(self) -> dict[str, Any]:
        """As a record's fields: `passes` and `scoring` only where they are not the default."""
        usual = {"passes": self.draw if self.scoring == "vegas" else None, "scoring": "standard"}
        return {name: value for name, value in self._asdict().items() if value != usual.get(name)}

    def turn_overs_left(self, position: "Position") -> float:
        return self.passes - 1 - position.turn_overs if self.passes else inf

    def may_turn_over(self, position: "Position") -> bool:
        """Whether the waste can become the stock again, once the stock is empty."""
        return bool(position.waste) and self.turn_overs_left(position) > 0

    def turned_over(self, waste: Cards) -> Cards:
        """The stock that a waste becomes."""
        if not self.reverses_packets:
            return waste
        packets = (waste[start : start + self.draw] for start in range(0, len(waste), self.draw))
        return tuple(card for packet in packets for card in reversed(packet))

    def scored(self, score: int, action: str) -> int:
        """The score after `turn_over`, `turn_up` or a move such as `waste_to_column`."""
        if self.scoring == "vegas":
            cards_up = action.endswith("to_foundation") - action.startswith("foundation")
            return score + VEGAS_CARD * cards_up
        if action == "turn_over" and self.draw == 3:
            return max(0, score + POINTS["turn_over_draw_3"])
        return score + POINTS.get(action, 0)


ALL_RULES = tuple(Rules(draw, order) for draw in DRAWS for order in ORDERS)  # with no limit
MODES = tuple(dict.fromkeys(rules.canonical for rules in ALL_RULES))  # each game once
