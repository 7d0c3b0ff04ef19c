"""Reads a browser's report of an ended game. Only its moves decide whether it was won."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from play.engine.errors import InputError, excerpt, gettext_noop
from play.engine.position import is_won
from play.engine.record import replay
from play.engine.rules import Rules
from play.reading.records import parse_record
from play.survey.daily import is_daily

VERSION = 1
KINDS = ("random", "winnable", "easy", "hard", "chosen", "daily", "continued")

# A game can be reported for this long after its first move. Then its receipt can go.
REPORTABLE_FOR = timedelta(days=60)
_CLOCK_SLACK = timedelta(days=1)  # somewhere it is already tomorrow


class TooOld(InputError):
    """The game's receipt may be gone, so counting it now could count it twice."""


@dataclass(frozen=True)
class Report:
    token: str
    begun: date
    rules: Rules
    kind: str
    day: str  # a daily deal's date, else empty
    coached: bool
    seconds: int
    won: bool


@dataclass(frozen=True)
class Withdrawal:
    """A game that was reported lost is being played again."""

    token: str


def today() -> date:
    return datetime.now(UTC).date()


def read_report(body: bytes) -> Report | Withdrawal:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError(gettext_noop("a report must be a JSON object"))
    _field(fields, "v", int, lambda version: version == VERSION)
    token = _field(fields, "token", str, re.compile("[0-9A-Za-z-]{3,64}").fullmatch)
    if fields.get("withdrawn") is True:
        return Withdrawal(token)
    seconds = _field(fields, "seconds", int, lambda seconds: seconds >= 0)
    coached, begun = _field(fields, "coached", bool), _date(fields, "begun")
    kind = _field(fields, "kind", str, lambda kind: kind in KINDS)
    if begun < today() - REPORTABLE_FOR:
        template = gettext_noop("this game began more than %(days)s days ago")
        raise TooOld(template, days=REPORTABLE_FOR.days)

    record = parse_record(_field(fields, "record", dict).items())
    if not record.moves:
        raise InputError(gettext_noop("a game counts only from its first move"))
    day = _date(fields, "day") if kind == "daily" else None
    if day and not is_daily(record, day):
        raise InputError(gettext_noop("this is not the daily deal of %(day)s"), day=day)
    won = is_won(replay(record))
    return Report(
        token=token,
        begun=begun,
        rules=record.rules.canonical,
        kind=kind,
        day=day.isoformat() if day else "",
        coached=coached and won,  # pages of earlier releases also report losses as coached
        seconds=seconds,
        won=won,
    )


def _field(
    fields: dict[str, Any], name: str, kind: type, check: Callable[[Any], object] = lambda _: True
) -> Any:
    if name not in fields:
        raise InputError(gettext_noop("the report has no “%(field)s”"), field=name)
    with suppress(ValueError):
        if type(value := fields[name]) is kind and check(value):
            return value
    template = gettext_noop("the report's “%(field)s” can't be “%(text)s”")
    text = "…" if isinstance(value, list | dict) else excerpt(value)
    raise InputError(template, field=name, text=text)


def _date(fields: dict[str, Any], name: str) -> date:
    def is_possible(text: str) -> bool:
        return date(2000, 1, 1) <= date.fromisoformat(text) <= today() + _CLOCK_SLACK

    return date.fromisoformat(_field(fields, name, str, is_possible))
