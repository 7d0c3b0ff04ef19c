from typing import Any

from django.db.models import Sum
from django.utils.translation import gettext as _
from wagtail.admin.ui.components import Component

from guides import privacy
from guides.addresses import languages
from guides.search.misses import unanswered
from play.engine.rules import DRAWS, Rules
from play.stats.models import Tally

from .growth import growth

MOST_SEARCHES = 20


class ReadersPanel(Component):
    """What readers play and what they look for in vain, as counts that point to nobody."""

    name = "readers"
    order = 400
    template_name = "guides/editing/readers_panel.html"

    def get_context_data(self, parent_context: Any) -> dict[str, Any]:
        uncoached = Tally.objects.filter(coached=False)
        totals = uncoached.values_list("draw", "passes").annotate(Sum("played"), Sum("won"))
        games = {(draw, 0): (0, 0) for draw in DRAWS} | {row[:2]: row[2:] for row in totals}
        return {
            "searches": unanswered(MOST_SEARCHES),
            "paused": {anchor: _pause(anchor) for anchor in privacy.DAYS_KEPT},
            "growth": growth(),
            "games": [(_mode_name(*mode), *games[mode]) for mode in sorted(games)],
        }


def _mode_name(draw: int, passes: int) -> str:
    return Rules(draw, "fixed", passes).name(_) if passes else _("Draw %(draw)s") % {"draw": draw}


def _pause(anchor: str) -> dict[str, Any]:
    said = privacy.is_said(anchor)
    silent = [code for code in languages() if not said.get(code)]
    return {"anchor": anchor, "days": privacy.DAYS_KEPT[anchor], "languages": silent}
