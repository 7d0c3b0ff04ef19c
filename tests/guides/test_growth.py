"""The dashboard's games by day, from reports as browsers send them."""

from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from guides.editing.growth import growth
from play.models import DayTotal, Tally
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
    parts = [list(part.stripped_strings) for part in panel.select("[data-part]")]
    assert [part for part in parts if part[1] != "0 ended, 0 won"] == [
        ["Draw 1 · English", "3 ended, 2 won"],
        ["Draw 3 · Bahasa Indonesia", "1 ended, 0 won"],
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


def test_the_dashboard_reads_as_much_for_a_million_games_as_for_ten(client, editor):
    def cost(games):
        with CaptureQueriesContext(connection) as captured:
            assert visit(editor, "/admin/").select_one("#growth-section b").text == games
        queries = [query["sql"] for query in captured if query["sql"].startswith("SELECT")]
        assert not any("play_receipt" in sql for sql in queries)  # the one table with a row a game
        with connection.cursor() as cursor:
            return [len((cursor.execute(sql), cursor.fetchall())[1]) for sql in queries]

    for _ in range(10):
        send(client, lost())
    assert (Tally.objects.count(), DayTotal.objects.count()) == (1, 1)
    visit(editor, "/admin/")  # fills Wagtail's caches
    few = cost("10")
    for totals in (Tally, DayTotal):
        totals.objects.update(played=1_000_000)
    assert cost("1,000,000") == few
