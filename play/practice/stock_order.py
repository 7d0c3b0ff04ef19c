"""A step-through of both stock orders. The engine plays every step ahead; CSS shows one."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from play.diagram.piles import Face
from play.diagram.speech import name, names
from play.engine.cards import Cards, card_of
from play.engine.moves import DRAW, play
from play.engine.position import COLUMNS, Position
from play.engine.rules import ORDERS, Order, Rules

from .placing import number_on_page

PASSES = 2  # a third pass repeats the first, in either order


@dataclass(frozen=True)
class StockOrder:
    draw: int = 3

    @property
    def cards(self) -> Cards:
        """Two whole packets and a short one, counting up so that any change of order shows."""
        return tuple(card_of(rank, 0) for rank in range(1, 2 * self.draw + 2))

    def positions(self, order: Order) -> list[Position]:
        rules, no_columns = Rules(self.draw, order), ((),) * COLUMNS
        path = [Position(rules, self.cards, (), (0,) * 4, no_columns, (0,) * COLUMNS)]
        while path[-1].stock or path[-1].turn_overs < PASSES - 1:
            path.append(play(path[-1], DRAW))
        return path

    def render(self, request: HttpRequest | None) -> SafeString:
        number = number_on_page(request, "stock-order")
        paths = [self.positions(order) for order in ORDERS]
        steps = [[_frame(path[: step + 1]) for path in paths] for step in range(len(paths[0]))]
        context = {"id": f"stock-order-{number}", "first": number == 1, "steps": steps}
        return render_to_string("play/practice/stock_order.html", context)


def _frame(path: list[Position]) -> dict[str, object]:
    now = path[-1]
    if len(path) == 1:
        said = _("The stock is shown face up, next card first.")
    else:
        values = {"number": now.turn_overs + 1, "card": name(now.waste[-1])}
        said = _("Pass %(number)s: %(card)s is on top.") % values
        if not path[-2].stock:
            said = f"{_('The waste is turned over.')} {said}"
    return {
        "order": now.rules.order,
        "said": said,
        "rows": [
            (_("Stock"), names(now.stock), [Face(card) for card in now.stock]),
            (_("Waste"), names(now.waste), [Face(c, marked=c == now.waste[-1]) for c in now.waste]),
        ],
        "tops": [
            ", ".join(Face(p.waste[-1]).rank for p in path[1:] if p.turn_overs == number)
            for number in range(PASSES)
        ],
    }
