import json
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client

from play import limits
from play.management.commands import clear_receipts
from play.models import DayTotal, Receipt, Tally
from play.stats import report as reading
from play.stats import totals
from play.stats.report import today
from play.survey.daily import daily_deal
from tests.play.stats.reports import URL, lost, send, won, won_record
from tests.sites import Visitor, script, serving

pytestmark = pytest.mark.django_db


def counted(**where):
    total = totals.total_of(Tally.objects.filter(**where))
    return total.played, total.won


def days_ago(days):
    return (today() - timedelta(days)).isoformat()


def daily(day, **changes):
    record = {"deal": daily_deal(day, 3), "draw": 3, "order": "fixed", "moves": "d"}
    return lost(kind="daily", day=day.isoformat(), record=record) | changes


def test_a_report_needs_no_cookie_and_gets_none():
    response = send(Client(enforce_csrf_checks=True), won())
    assert (response.status_code, response.json()) == (200, {"won": True})
    assert not response.cookies
    assert counted() == (1, 1)


@pytest.mark.parametrize(("make", "wins"), [(won, 1), (lost, 0)])
def test_a_retried_report_counts_once(client, make, wins):
    report = make()
    assert [send(client, report).status_code for _ in range(3)] == [200] * 3
    assert counted() == (1, wins)


@pytest.mark.parametrize("coached", [False, True])
@pytest.mark.parametrize("arrival", ["lw", "wl", "lwlw", "llww"])
def test_a_game_given_up_and_then_won_is_one_win(client, arrival, coached):
    reports = {"l": lost(token="game"), "w": won(token="game", coached=coached)}
    for letter in arrival:
        send(client, reports[letter])
    assert counted() == counted(coached=coached) == (1, 1)
    assert totals.total_of(Tally.objects.all()).minutes == 5


def test_a_claimed_win_counts_only_if_its_moves_win(client):
    almost = won_record()["moves"].rsplit(" ", 1)[0]
    response = send(client, won(won=True, record=won_record() | {"moves": almost}))
    assert response.json() == {"won": False}
    assert counted() == (1, 0)


@pytest.mark.parametrize("forgery", [{"deal": 4711}, {"draw": 3}, {"moves": "KS-f"}])
def test_moves_that_cannot_be_played_count_for_nothing(client, forgery):
    response = send(client, won(record=won_record() | forgery))
    assert response.status_code == 400
    assert response.json()["error"].startswith("move ")
    assert counted() == (0, 0)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"v": 2}, "“v” can't be “2”"),
        ({"token": "a b"}, "“token” can't be “a b”"),
        ({"seconds": -1}, "“seconds” can't be “-1”"),
        ({"seconds": True}, "“seconds” can't be “True”"),
        ({"coached": "no"}, "“coached” can't be “no”"),
        ({"kind": "lucky"}, "“kind” can't be “lucky”"),
        ({"begun": "2999-01-01"}, "“begun” can't be “2999-01-01”"),
        ({"kind": "daily"}, "has no “day”"),
        ({"record": {"deal": 1}}, "only from its first move"),
        ({"record": {"deal": 1, "moves": "d " * 20_001}}, "20"),
    ],
)
def test_a_wrong_report_is_refused_with_its_cause(client, changes, cause):
    response = send(client, lost(**changes))
    assert response.status_code == 400
    assert cause in response.json()["error"]
    assert not Tally.objects.exists()


def test_the_cause_is_in_the_addressed_language(client):
    assert "objek JSON" in send(client, "[", "/id/play/reports/").json()["error"]


def test_a_form_on_another_site_cannot_report(client):
    assert client.post(URL, json.dumps(won()), content_type="text/plain").status_code == 415


def test_size_and_rate_are_limited(client, lower_limit):
    assert send(client, lost(padding="x" * 250_000)).status_code == 413
    lower_limit(limits.REPORTS, 2)
    assert [send(client, lost()).status_code for _ in range(3)] == [200, 200, 429]
    assert counted() == (2, 0)


def test_draw_1_is_one_game_in_either_order(client):
    for order in ("fixed", "alternating"):
        send(client, won(record=won_record() | {"order": order}))
    assert Tally.objects.get().won == 2


def test_the_usual_time_is_the_median_win(client):
    for seconds in (0, 200, 250, 900, 10**30):
        send(client, won(seconds=seconds))
    send(client, lost(seconds=5))
    assert totals.total_of(Tally.objects.all()) == totals.Total(played=6, won=5, minutes=4)


def test_a_daily_deal_has_totals_of_its_own(client):
    yesterday = today() - timedelta(1)
    for day in (today(), today(), yesterday):
        assert send(client, daily(day)).status_code == 200
    figures = client.get(f"/en/play/figures/daily/{today()}/3/fixed/").json()
    assert figures == {"played": 2, "won": 0, "minutes": None}
    assert client.get(f"/en/play/figures/daily/{today()}/3/alternating/").json()["played"] == 0
    assert counted(day="") == (0, 0)


@pytest.mark.parametrize(("wins", "shown"), [([0, 9, 20], None), ([0, 10, 20], [0, 10, 20])])
def test_a_daily_deal_s_times_are_given_only_with_thirty_winners(client, wins, shown):
    send(client, daily(today()))
    Tally.objects.update(played=99, won=sum(wins), minutes=wins)
    figures = client.get(f"/en/play/figures/daily/{today()}/3/fixed/").json()
    assert figures.get("wins_by_minute") == shown


def test_a_loss_is_among_a_daily_deal_s_players_whatever_was_asked(client):
    send(client, daily(today(), coached=True))
    assert client.get(f"/en/play/figures/daily/{today()}/3/fixed/").json()["played"] == 1
    Tally.objects.update(coached=True)
    assert client.get(f"/en/play/figures/daily/{today()}/3/fixed/").json()["played"] == 0


def test_a_loss_can_be_withdrawn_once_and_a_win_never(client):
    loss, win = lost(), won()
    for report in (loss, win, lost()):
        send(client, report)
    for token in (loss["token"], loss["token"], win["token"], "never-seen"):
        assert send(client, {"v": 1, "token": token, "withdrawn": True}).status_code == 200
    assert counted() == (2, 1)
    send(client, loss)
    assert counted() == (3, 1)


def test_a_daily_report_must_be_of_that_day_s_deal(client):
    response = send(client, daily(today()) | {"day": days_ago(1)})
    assert response.json() == {"error": f"this is not the daily deal of {days_ago(1)}"}
    assert send(client, daily(today() + timedelta(2))).status_code == 400
    assert counted() == (0, 0)


def test_a_receipt_outlives_every_chance_to_report_its_game_again(client, monkeypatch):
    report, answers = won(), []
    first_day = today()
    for days in (0, 60, 61, 62, 400):
        for module in (reading, clear_receipts):
            monkeypatch.setattr(module, "today", lambda days=days: first_day + timedelta(days))
        call_command("clear_receipts")
        answers.append((send(client, report).status_code, Receipt.objects.count()))
    assert answers == [(200, 1), (200, 1), (410, 1), (410, 0), (410, 0)]
    assert counted() == (1, 1)


def test_nothing_kept_tells_the_deal_the_moves_or_the_sender(client):
    send(client, won(token="abc", seconds=61))
    tally = {"day": "", "draw": 1, "order": "fixed", "kind": "random", "coached": False}
    key = Tally.objects.get().pk
    assert Tally.objects.values().get() == tally | {
        "id": key,
        "passes": 0,
        "played": 1,
        "won": 1,
        "minutes": [0, 1],
    }
    receipt = {"token": "abc", "begun": today(), "tally_id": key, "won": True}
    day = DayTotal.objects.values().get()
    assert Receipt.objects.values().get() == receipt | {"day_total_id": day["id"]}
    assert day.keys() == {"id", "day", "draw", "language", "played", "won"}


def test_fuzzed_reports_are_counted_or_refused(client, lower_limit):
    lower_limit(limits.REPORTS, 10_000)
    rng = random.Random(6)
    odd = [None, True, -1, 1e308, float("nan"), 10**400, "", "\0", "\ud800", "0000-00-00", [], {}]
    odd += ["9999-12-31", "2026-W01-1", "daily", [["deal"]], {"deal": {}}, "x" * 5000]
    bodies = [b"[" * 100_000, b"9" * 5000, b"\xff\xfe{"]
    for _ in range(250):
        report = daily(today())
        target = rng.choice([report, report["record"]])
        target[rng.choice([*target, "deck"])] = rng.choice(odd)
        bodies.append(json.dumps(report).encode())
        body = bytearray(json.dumps(lost(token=f"{rng.getrandbits(64)}")).encode())
        body[rng.randrange(len(body))] = rng.randrange(256)
        bodies.append(bytes(body))
    answers = [client.generic("POST", URL, body, "application/json") for body in bodies]
    assert {answer.status_code for answer in answers} <= {200, 400, 410}
    assert all(answer.json()["error"] for answer in answers if answer.status_code != 200)
    assert counted()[0] == Receipt.objects.count() > 0


def test_reports_sent_at_the_same_time_count_once_each(data_dir):
    reports = [make(token=f"game-{n}") for n in range(10) for make in (lost, won, won, lost)]
    with serving(data_dir) as site, ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda r: Visitor(site).post(URL, json=r).status_code, reports)
        assert set(statuses) == {200}
    code = "from play.models import Tally; print(Tally.objects.values_list('played', 'won').get())"
    assert script(data_dir, code) == "(10, 10)"


def test_games_with_a_limit_are_counted_apart_and_are_never_the_daily_deal(client):
    for rules in ({}, {"passes": 3}, {"scoring": "vegas"}):
        send(client, lost(record={"deal": 1, "draw": 3, "order": "fixed", "moves": "d"} | rules))
    assert (counted(passes=0), counted(passes=3)) == ((1, 0), (2, 0))
    page = client.get("/en/play/figures/players/").text
    assert "so far: 2 of" in page.partition("Draw 3, three passes")[2]
    report = daily(today())
    report["record"]["passes"] = 3
    assert "not the daily deal" in send(client, report).json()["error"]
