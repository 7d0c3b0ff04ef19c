"""Adds reports to the site's totals, and reads them back. Neither slows as games add up."""

from collections.abc import Iterable
from itertools import accumulate, zip_longest
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from .models import DayTotal, Receipt, Tally
from .report import Report

LONGEST_MINUTES = 60  # slower wins are counted with these


class Total(NamedTuple):
    played: int
    won: int
    minutes: int | None  # the median time of a win


@transaction.atomic
def count(report: Report, language: str | None) -> None:
    """Count a game once, and by day too if given its language. A loss may change to a win."""
    rules = report.rules
    tally, _ = Tally.objects.get_or_create(
        day=report.day, kind=report.kind, coached=report.coached,
        draw=rules.draw, order=rules.order, passes=rules.passes or 0,
    )  # fmt: skip
    receipt, is_new = Receipt.objects.select_for_update().get_or_create(
        token=report.token, defaults={"begun": report.begun, "tally": tally, "won": report.won}
    )
    if not is_new and (receipt.won or not report.won):
        return
    # Locked in the order of their keys, so that two reports never wait for each other.
    rows = Tally.objects.filter(pk__in=[tally.pk, receipt.tally_id]).order_by("pk")
    tallies = {row.pk: row for row in rows.select_for_update(no_key=True)}
    _add(tallies[tally.pk], report)
    if not is_new:
        tallies[receipt.tally_id].played -= 1  # another tally, if the win is coached
        receipt.tally, receipt.won = tally, True
    elif language:
        receipt.day_total, _ = DayTotal.objects.get_or_create(
            day=timezone.localdate(), draw=report.rules.draw, language=language
        )
    receipt.save()
    for row in tallies.values():
        row.save(update_fields=["played", "won", "minutes"])
    _add_to_day(receipt, played=is_new, won=report.won)


@transaction.atomic
def withdraw(token: str) -> None:
    """Take a loss back, so that the game counts anew when it ends. A win stays."""
    receipt = Receipt.objects.select_for_update().filter(token=token, won=False).first()
    if receipt:
        Tally.objects.filter(pk=receipt.tally_id).update(played=F("played") - 1)
        _add_to_day(receipt, played=-1, won=0)
        receipt.delete()


def _add_to_day(receipt: Receipt, played: int, won: int) -> None:
    day = DayTotal.objects.filter(pk__in=[receipt.day_total_id])
    day.update(played=F("played") + int(played), won=F("won") + int(won))


def _add(tally: Tally, report: Report) -> None:
    tally.played += 1
    if report.won:
        minutes = min(max(1, (report.seconds + 30) // 60), LONGEST_MINUTES)
        tally.won += 1
        tally.minutes += [0] * (minutes + 1 - len(tally.minutes))
        tally.minutes[minutes] += 1


def wins_by_minute(tallies: Iterable[Tally]) -> list[int]:
    return list(map(sum, zip_longest(*(row.minutes for row in tallies), fillvalue=0)))


def total_of(tallies: Iterable[Tally]) -> Total:
    rows = list(tallies)
    won = sum(row.won for row in rows)
    by_minute = wins_by_minute(rows)
    median = next((n for n, wins in enumerate(accumulate(by_minute)) if 2 * wins >= won), None)
    return Total(sum(row.played for row in rows), won, median)
