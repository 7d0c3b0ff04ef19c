"""The dashboard's games by day, from reports as browsers send them."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from guides.editing.growth import growth
from play.models import DayTotal
from tests.guides.editing import visit
from tests.play.stats.reports import lost, send, won, won_record


def by_day():
    """Days ago → games ended and won."""
    days = reversed(growth()["all"]["days"])
    return {ago: (played, wins) for ago, (_, played, wins) in enumerate(days) if played or wins}


def days_pass(days):
    for total in DayTotal.objects.order_by("day"):
        total.day -= timedelta(days)
        total.save()


def test_games_are_shown_by_mode_and_language(client, editor):
    for report in (won(), won(coached=True), lost()):
        send(client, report)
    send(client, lost(record=won_record() | {"draw": 3, "moves": "d"}), "/id/play/reports/")
    panel = visit(editor, "/admin/").select_one("#growth-section")
    rows = [[cell.text for cell in row.select("td")[:3]] for row in panel.select("tbody tr")]
    assert [row for row in rows if row[1] != "0"] == [
        ["Draw 1 · English", "3", "2"],
        ["Draw 3 · Bahasa Indonesia", "1", "0"],
    ]
    assert panel.select("title")[-1].text.endswith(": 4 ended, 2 won")
    ended, wins = panel.select("svg[viewbox] > path")[:2]
    assert ended["d"].endswith("M89 0v-4h.8V0z")
    assert wins["d"].endswith("M89 0v-2h.8V0z")


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ("ll", {2: (1, 0)}),
        ("xx", {}),
        ("xl", {0: (1, 0)}),
        ("xwwxl", {0: (1, 1)}),
        ("wwxl", {2: (1, 1)}),
    ],
)
def test_a_loss_that_is_repeated_withdrawn_or_won_later_counts_once(client, later, expected):
    withdrawal = {"v": 1, "token": "game", "withdrawn": True}
    reports = {"l": lost(token="game"), "w": won(token="game"), "x": withdrawal}
    send(client, reports["l"])
    days_pass(2)
    for letter in later:
        send(client, reports[letter], "/id/play/reports/")
    assert by_day() == expected


def test_the_chart_spans_90_days_of_the_site_s_time_zone(client, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, 1, 18, tzinfo=UTC))
    send(client, lost())
    assert str(DayTotal.objects.get().day) == "2026-03-02"
    days_pass(89)
    assert by_day() == {89: (1, 0)}
    days_pass(1)
    assert growth()["all"]["played"] == 0
