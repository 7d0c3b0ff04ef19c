from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import OperationalError
from django.utils import timezone

from guides.models import MissedSearch
from guides.search import misses
from play.stats.models import Tally
from solitaire.pagecache.purging import edition
from tests.guides.editing import add_guide, visit


def ask(client, *queries, **headers):
    for query in queries:
        assert client.get("/id/cari/", {"q": query}, headers=headers).status_code == 200


def kept():
    return list(MissedSearch.objects.values_list("words", "count"))


def test_only_searches_that_find_nothing_are_counted(client):
    ask(client, "Komodo  Flores?", "fondasi", "tapir", "komodo flores", "", "?!")
    assert kept() == [("komodo flores", 2), ("tapir", 1)]


@pytest.mark.parametrize(
    "query",
    ["anoa@tapir", "kasuari.org", "+62 899-555-888", "17/08/1990", "z" * 39 + " zzzz" * 9],
)
def test_what_may_point_to_a_person_is_left_out(client, query):
    assert not misses.find(query, "id")
    ask(client, query)
    assert not kept()


def test_global_privacy_control_is_honoured(client):
    ask(client, "komodo", **{"Sec-GPC": "1"})
    assert not kept()


def test_a_full_list_drops_the_least_asked(client, monkeypatch):
    monkeypatch.setattr(misses, "MAX_KEPT", 3)
    ask(client, "komodo", "komodo", "tapir", "anoa", "kasuari", "jerapah")
    assert kept() == [("komodo", 2), ("jerapah", 1), ("kasuari", 1)]


def test_a_flood_is_not_written(client, monkeypatch):
    monkeypatch.setattr(misses, "_PER_MINUTE", 2)
    ask(client, *["komodo"] * 4)
    assert kept() == [("komodo", 2)]


def test_old_searches_are_forgotten(client):
    ask(client, "komodo", "tapir")
    MissedSearch.objects.update(last_day=timezone.localdate() - timedelta(misses.DAYS_KEPT))
    ask(client, "tapir")
    call_command("clear_searches")
    assert kept() == [("tapir", 2)]


def test_a_search_that_editors_have_answered_is_no_longer_shown(client):
    ask(client, "komodo", "komodo", "tapir")
    add_guide("kadal", other_words="komodo")
    assert [row.words for row in misses.unanswered(5)] == ["tapir"]


def test_counting_leaves_the_page_cache_alone(client, committed):
    before = edition()
    with committed():
        ask(client, "komodo")
    assert kept()
    assert edition() == before


def test_the_reader_is_answered_when_the_disk_is_full(client, monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(MissedSearch, "save", fail)
    ask(client, "komodo")
    assert not kept()


def test_the_dashboard_shows_them_and_the_games_of_each_mode(client, editor):
    ask(client, "<tapir>", "tapir")
    for order, day in (("fixed", ""), ("alternating", "2026-03-01")):
        Tally.objects.create(draw=3, order=order, day=day, coached=False, played=5, won=2)
    Tally.objects.create(draw=3, order="fixed", passes=3, coached=False, played=7, won=1)
    dashboard = visit(editor, "/admin/")
    searches, games = (
        [cell.text for cell in dashboard.select(f"#{name}-section td")]
        for name in ("searches", "games")
    )
    assert searches[:3] == ["tapir", "ID", "2"]
    assert games[:9] == ["Draw 1", "0", "0", "Draw 2", "0", "0", "Draw 3", "10", "4"]
    assert games[9:] == ["Draw 3, three passes", "7", "1"]
