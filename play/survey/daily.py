"""The daily deal. Players compare results on it, so `daily.json` can never change.

For each draw it lists 5,000 deal numbers that are winnable in both stock orders, as one digit for
each gap between them. `features/daily/deal-of-day.js` is this module's twin in the browser.
"""

import json
from datetime import date
from functools import cache
from itertools import accumulate
from typing import Any

from play.engine.deal import shuffled
from play.engine.record import Record

from .tables import DEALS_DIR

DAILY_FILE = DEALS_DIR / "daily.json"


def daily_deal(day: date, draw: int) -> int:
    """The deal number for a date. The list repeats before its first day and after its last."""
    first_day, deals = _calendar(draw)
    return deals[(day.toordinal() - first_day.toordinal()) % len(deals)]


@cache
def calendar_of(draw: int) -> dict[str, Any]:
    """The stored calendar, with only one mode's deals."""
    stored = json.loads(DAILY_FILE.read_bytes())
    return {"first_day": stored["first_day"], "draws": {draw: stored["draws"][str(draw)]}}


def is_daily(record: Record, day: date) -> bool:
    """The day's cards with a limit on passes are another game."""
    return not record.rules.passes and record.deck == shuffled(daily_deal(day, record.rules.draw))


@cache
def _calendar(draw: int) -> tuple[date, list[int]]:
    stored = calendar_of(draw)
    mode = stored["draws"][draw]
    deals = accumulate(map(int, mode["gaps"]), initial=mode["first_deal"])
    return date.fromisoformat(stored["first_day"]), list(deals)
