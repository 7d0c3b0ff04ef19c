from django import template
from django.conf import settings
from django.utils.html import format_html, json_script
from django.utils.safestring import SafeString

from play.engine.cards import SUITS
from play.engine.position import COLUMNS
from play.engine.rules import DRAWS
from play.links import mode_url
from play.survey.daily import calendar_of

register = template.Library()

_PILES = [
    ("stock", "stock"),
    ("waste", "waste"),
    *((f"foundation-{suit}", f"foundation {suit}") for suit in SUITS),
    *((f"column-{number}", "column") for number in range(1, COLUMNS + 1)),
]
_ICONS = {
    "new": "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2m5 6v6m-3-3h6",
    "restart": "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6",
    "options": "M4 6h16M4 12h16M4 18h16M9 4v4m7 2v4m-8 2v4",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
    "undo": "M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-3",
    "redo": "m15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3",
    "pause": "M8 4v16m8-16v16",
    "daily": "M4 5h16v16H4zm0 5h16M8 3v4m8-4v4",
    "stats": "M5 20v-7m7 7V4m7 16V9",
}


@register.inclusion_tag("play/board.html")
def board(draw: int) -> dict[str, object]:
    """The live board of one draw mode. Its script deals the cards."""
    return {
        "draw": draw,
        "order": settings.PLAY_STOCK_ORDER,
        "origin": settings.PUBLIC_URL,
        "languages": " ".join(code for code, _ in settings.LANGUAGES),
        "modes": [(mode, mode_url(mode)) for mode in DRAWS],
        "piles": _PILES,
    }


@register.inclusion_tag("play/puzzles.html")
def puzzle_board() -> dict[str, object]:
    return {"piles": _PILES}


@register.simple_tag
def daily_deals() -> SafeString:
    """What `daily-page.js` needs to find today's deal in draw 1."""
    return json_script(calendar_of(1) | {"order": settings.PLAY_STOCK_ORDER}, "daily-deals")


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', _ICONS[name]
    )
