"""How a shared result previews in a chat app. Anyone can write one, so only numbers are read."""

import re
from contextlib import suppress
from datetime import date

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django.utils.formats import date_format
from django.utils.translation import gettext

from .engine.record import MAX_MOVES, Record
from .session.board import format_time
from .survey.daily import is_daily

_RESULT = re.compile(r"([0-9]{1,6})-([0-9]{1,5})(?:-([0-9]{4}-[0-9]{2}-[0-9]{2}))?")
_FEWEST_MOVES = 52


def preview(
    request: HttpRequest, record: Record, fields: dict[str, str], location: str
) -> HttpResponse | None:
    """A page that names the result and leads on to the board, unless no win could have it."""
    match = _RESULT.fullmatch(fields.get("result", ""))
    if not match or record.moves:
        return None
    seconds, moves = int(match[1]), int(match[2])
    if (seconds, moves) != (0, 0) and not _FEWEST_MOVES <= moves <= MAX_MOVES:
        return None
    senders = fields.get("lang", "")
    language = senders if senders in dict(settings.LANGUAGES) else str(translation.get_language())
    with translation.override(language):
        rules = record.rules.name(gettext) + ", Vegas" * (record.rules.scoring == "vegas")
        context = {
            "title": f"{_deal_name(record, match[3])} · {rules}",
            "description": _challenge(seconds, moves),
            "location": location,
        }
        response = render(request, "play/shared_result.html", context)
    add_never_cache_headers(response)  # or made-up links could fill a cache
    response["Content-Language"] = language
    return response


def _deal_name(record: Record, claimed_day: str | None) -> str:
    with suppress(ValueError):
        day = date.fromisoformat(claimed_day or "")
        if is_daily(record, day):
            return gettext("Daily deal: %(date)s") % {"date": date_format(day, "j F Y")}
    if record.deal:
        return gettext("Deal %(number)s") % {"number": record.deal}
    return gettext("Own deck")


def _challenge(seconds: int, moves: int) -> str:
    if not moves:
        return gettext("I won this game of solitaire. Can you win with the same cards?")
    words = gettext("I won in %(time)s and %(moves)s moves. Can you beat that with the same cards?")
    return words % {"time": format_time(seconds), "moves": moves}
