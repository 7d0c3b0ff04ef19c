"""What the privacy page says is what the code does."""

import re
import time
from datetime import timedelta

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.core.management import call_command
from django.utils import timezone

from guides.models import MissedSearch
from guides.starter.files import FOLDER
from guides.starter.install import find
from play import limits
from play.coach import verdicts
from play.models import DayTotal, Receipt
from tests.guides.editing import add_guide, heading, publish, stream, text, visit
from tests.play.stats.reports import lost

SPAN = re.compile(
    r"(?:\d+|\ba|\bone|\bsatu) (?:day|minute|hour|week|month|year|hari|menit|jam|bulan|tahun)"
    r"|\bse(?:hari|menit|jam|minggu|bulan|tahun)\b"
)
# Every span of time on the page, in order. Each has its test below.
STATED = {
    "en": ["60 day", "90 day", "90 day", "a day", "30 day", "one minute"],
    "id": ["60 hari", "90 hari", "90 hari", "sehari", "30 hari", "satu menit"],
}
REPORTS = heading("Reports", "reports"), text("<p>A token stays for 60 days.</p>")
SEARCHES = heading("Searches", "searches"), text("<p>A miss stays for 90 days.</p>")


def use(client, language="id"):
    """Miss a search and report a game. Gives how many of each the site now holds."""
    search = {"id": "/id/cari/", "en": "/en/search/"}[language]
    assert client.get(search, {"q": "komodo"}).status_code == 200
    answer = client.post(f"/{language}/play/reports/", lost(), content_type="application/json")
    assert answer.json() == {"won": False}
    return MissedSearch.objects.count(), Receipt.objects.count()


def an_hour_passes():
    for command in settings.HOURLY_COMMANDS:
        call_command(command)


@pytest.mark.parametrize("language", STATED)
def test_the_page_states_no_retention_that_is_not_tested(language):
    page = (FOLDER / language / "privacy.md").read_text(encoding="utf-8")
    assert SPAN.findall(page) == STATED[language]


@pytest.mark.parametrize(
    ("model", "field", "kept", "gone"),
    [(MissedSearch, "last_day", 88, 90), (Receipt, "begun", 60, 63), (DayTotal, "day", 89, 90)],
)
def test_the_hourly_job_deletes_searches_tokens_and_days(client, model, field, kept, gone):
    use(client)
    for age, left in [(kept, 1), (gone, 0)]:
        model.objects.update(**{field: timezone.localdate() - timedelta(age)})
        an_hour_passes()
        assert model.objects.count() == left


def test_the_hourly_job_deletes_the_basic_board_s_games(client, monkeypatch):
    session = client.session
    session["game"] = "d"
    session.save()
    now = timezone.now()
    for age, left in [(29, 1), (30, 0)]:
        monkeypatch.setattr(timezone, "now", lambda age=age: now + timedelta(age))
        an_hour_passes()
        assert Session.objects.count() == left


def test_the_cache_forgets_answers_and_addresses(rf, monkeypatch):
    monkeypatch.setattr(verdicts.solvers, "run", lambda *question: ("d",))
    cache.clear()
    limits.refusal(rf.get("/"), limits.SEARCH)
    verdicts._kept(len, "a position")
    lives = sorted(round(end - time.time(), -1) for end in cache._expire_info.values())
    assert lives == [60, 24 * 3600]


def test_the_starter_page_allows_everything(client, editor):
    assert use(client) == (1, 1)
    assert not visit(editor, "/admin/").select("[data-paused]")


@pytest.mark.parametrize("language", ["id", "en"])
@pytest.mark.parametrize(
    ("blocks", "held"),
    [
        ([*REPORTS, text("<p>Searches are not stored.</p>")], (0, 1)),
        ([*REPORTS, SEARCHES[0], text("<p>A miss stays for 7 days.</p>")], (0, 1)),
        (SEARCHES, (1, 0)),
        ([text("<p>We keep nothing at all.</p>")], (0, 0)),
    ],
)
def test_nothing_is_kept_that_any_language_s_page_leaves_out(client, language, blocks, held):
    publish(find("privacy", language), body=stream(*blocks))
    assert use(client) == held
    assert not DayTotal.objects.exists()
    assert not Receipt.objects.exclude(day_total=None).exists()


@pytest.mark.parametrize("removal", ["unpublish", "delete"])
def test_nothing_is_kept_of_readers_who_have_no_privacy_page(client, editor, removal):
    getattr(find("privacy", "en"), removal)()
    assert use(client, "en") == (0, 0)
    notices = visit(editor, "/admin/").select("[data-paused]")
    assert ["(EN)" in notice.text for notice in notices] == [True] * 3
    assert use(client, "id") == (1, 1)


def test_a_draft_allows_nothing_and_editors_own_new_page_does(client):
    publish(find("privacy", "id"), body=stream())
    draft = find("privacy", "id")
    draft.body = stream(*REPORTS, *SEARCHES)
    draft.save_revision()
    assert use(client) == (0, 0)
    draft.delete()
    add_guide("privasi", *REPORTS, *SEARCHES)
    assert use(client) == (1, 1)
