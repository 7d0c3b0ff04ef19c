"""The dashboard's charts of the games that ended on each day."""

from collections import Counter
from datetime import date, timedelta
from itertools import product
from typing import Any

from django.conf import settings
from django.utils import timezone

from play.engine.rules import DRAWS
from play.stats.models import DayTotal


def growth() -> dict[str, Any]:
    """A chart of all games, and one for each mode in each language, which share their scale."""
    today = timezone.localdate(timezone=timezone.get_default_timezone())
    days = [today - timedelta(ago) for ago in reversed(range(DayTotal.DAYS_KEPT))]
    totals = list(DayTotal.objects.filter(day__gte=days[0]))
    parts = []
    for draw, (code, name) in product(DRAWS, settings.LANGUAGES):
        own = [total for total in totals if (total.draw, total.language) == (draw, code)]
        parts.append({"draw": draw, "language": name, **_chart(own, days)})
    top = max(part["top"] for part in parts)
    return {"all": _chart(totals, days), "parts": parts, "top": top, "first": days[0]}


def _chart(totals: list[DayTotal], days: list[date]) -> dict[str, Any]:
    played, won = Counter[date](), Counter[date]()
    for total in totals:
        played[total.day] += total.played
        won[total.day] += total.won
    return {
        "played": played.total(),
        "won": won.total(),
        "top": max(played.values(), default=0),
        "days": [(day, played[day], won[day]) for day in days],
        "played_bars": _bars([played[day] for day in days]),
        "won_bars": _bars([won[day] for day in days]),
    }


def _bars(heights: list[int]) -> str:
    """An SVG path, with one unit across for a day and one up for a game."""
    return "".join(f"M{x} 0v-{height}h.8V0z" for x, height in enumerate(heights))
