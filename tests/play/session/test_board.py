import json
import random
import time

import pytest
from bs4 import BeautifulSoup
from django.contrib.sessions.models import Session
from django.test import Client

from play import limits
from play.engine import record as records
from play.engine.moves import legal_moves
from play.engine.record import Record, replay
from play.session import allowance, turn
from play.session.store import load
from tests.play.session.games import won_by_hints
from tests.sites import ROOT

pytestmark = pytest.mark.django_db
URL = "/en/play/session/1/"


class Tab:
    """A browser tab with no script: it sends the form of the page that it last saw."""

    def __init__(self, client, query="?deal=4711", url=URL):
        self.client, self.url = client, url
        self.see(client.get(url + query, follow=True))

    def see(self, response):
        assert response.status_code == 200
        self.response, self.page = response, BeautifulSoup(response.content, "html.parser")
        self.form = {i["name"]: i["value"] for i in self.page.select(".playable [type=hidden]")}
        self.moves = self.page.select_one("[data-board]")["data-moves"]
        self.note = self.page.select_one(".words").text.strip()
        return self

    def press(self, do="", **fields):
        return self.see(self.client.post(self.url, self.form | {"do": do} | fields, follow=True))

    def play(self, move):
        return self.press("draw") if move == "d" else self.press(card=move[:2], to=move[3])

    def stat(self, name):
        return self.page.select_one(f"[data-stat={name}]").text

    @property
    def cards(self):
        return [card["data-card"] for card in self.page.select("[data-card]")]


def test_the_session_starts_at_the_first_move(client):
    tab = Tab(client, "")
    cards = tab.cards
    assert tab.press("hint").press("undo").press(card="KS", to="f").press("restart").cards == cards
    assert tab.press("new").cards != cards
    assert not client.cookies
    assert not Session.objects.exists()
    cards = tab.play("d").cards
    assert list(client.cookies) == ["sessionid"]
    assert Tab(client, "").cards == cards


def test_the_page_is_unlisted_uncached_and_keeps_face_down_cards_secret(client):
    tab = Tab(client)
    assert "no-store" in tab.response["Cache-Control"]
    assert tab.page.select_one("meta[name=robots]")["content"] == "noindex"
    assert len(tab.page.select("[data-board][data-ready] [data-pile]")) == 13
    assert tab.cards == [column[-1] for column in replay(Record.numbered(4711)).columns]
    assert {down.get_text() + str(down.attrs) for down in tab.page.select(".down")} == {
        "{'class': ['card', 'down']}"
    }


def test_each_mode_keeps_its_own_game(client):
    Tab(client).play("d")
    Tab(client, url="/en/play/session/3/").play("d").play("d")
    kept = [Tab(client, "", f"/id/play/session/{draw}/").moves for draw in (1, 2, 3)]
    assert kept == ["d", "", "d d"]
    assert client.get("/en/play/session/4/").status_code == 404


@pytest.mark.parametrize("do", ["draw", "undo", "new", "restart"])
def test_a_doubled_request_acts_once(client, do):
    tab = Tab(client).play("d").play("d")
    form = tab.form
    after = tab.press(do).moves, tab.cards
    tab.form = form
    assert (tab.press(do).moves, tab.cards) == after
    assert "already moved on" in tab.note


def test_a_doubled_first_move_plays_once(client):
    first, second = Tab(client), Tab(client)
    assert first.play("d").moves == second.play("d").moves == "d"


def test_a_request_from_before_an_undo_is_stale(client):
    tab = Tab(client).play("d")
    behind = Tab(client, "")
    tab.play("d").press("undo")
    assert behind.play("d").moves == "d"


def test_a_wrong_move_is_explained(client):
    tab = Tab(client)
    card = next(card for card in tab.cards if card[0] != "A")
    assert tab.play(f"{card}-f").note.endswith("A foundation starts with an ace.")


@pytest.mark.slow
def test_the_saved_position_is_always_that_of_its_record(client):
    chance, tab = random.Random(3), Tab(client, url="/en/play/session/3/").play("d")
    for _ in range(50):
        game = load(client.session, 3).game
        assert game.position == replay(game.record)
        assert tab.stat("score") == str(game.position.score)
        if chance.random() < 0.3:
            tab.press(chance.choice(["undo", "redo"]))
        else:
            tab.play(chance.choice(legal_moves(game.position)))


def test_undo_and_redo(client):
    tab = Tab(client).play("d").play("d")
    assert [tab.press(do).moves for do in ["undo"] * 3 + ["redo"] * 3] == [
        *("d", "", ""),
        *("d", "d d", "d d"),
    ]


def test_a_move_in_a_long_game_replays_nothing(client, monkeypatch):
    tab = Tab(client, "?deal=4711&moves=" + "d+" * 2000).play("d")
    monkeypatch.setattr(records, "play", None)
    assert tab.play("d").stat("moves") == "2002"


def test_a_game_ends_at_the_longest_record(client):
    tab = Tab(client, "?deal=4711&moves=" + "d+" * 20_000).play("d")
    assert (tab.stat("moves"), tab.note) == ("20000", "A game can't go past 20,000 moves.")


def test_a_hint_marks_its_card_and_where_it_goes(client):
    record = won_by_hints()
    at = next(index for index, move in enumerate(record.moves) if move != "d")
    tab = Tab(client, "?" + record.with_moves(record.moves[:at]).as_query()).press("hint")
    assert tab.note.startswith("Move the ")
    assert len(tab.page.select(".hinted")) == 2
    assert tab.page.select(f".hinted[data-card='{record.moves[at][:2]}']")


def test_auto_finish_wins_and_only_when_possible(client):
    assert Tab(client).press("finish").moves == ""
    tab = Tab(client, "?" + won_by_hints().as_query())
    assert tab.page.select("[data-action=finish]")
    assert tab.press("finish").page.select("[data-won]")
    assert not tab.press("undo").page.select("[data-won]")


def test_finish_is_offered_before_the_stock_is_empty(client):
    game = won_by_hints()
    turned = next(n for n, at in enumerate(records.positions(game)) if not any(at.hidden))
    early = game.with_moves(game.moves[:turned])
    assert replay(early).stock or replay(early).waste
    tab = Tab(client, "?" + early.as_query())
    assert tab.page.select("[data-action=finish]")
    assert tab.press("finish").page.select("[data-won]")


@pytest.mark.parametrize("do", ["new", "restart"])
def test_a_replaced_game_can_be_brought_back(client, do):
    tab = Tab(client).play("d")
    cards = tab.cards
    assert tab.press(do).press(do).moves == ""
    assert tab.page.select("button[value=back]")
    assert (tab.press("back").moves, tab.cards) == ("d", cards)


def test_a_link_replaces_the_saved_game_only_at_a_move(client):
    Tab(client).play("d")
    linked = Tab(client, "?deal=5&moves=d+d+d+d+d")
    assert "replaces your saved game" in linked.note
    assert Tab(client, "").moves == "d"
    assert linked.play("d").moves == Tab(client, "").moves == "d d d d d d"
    assert linked.page.select("button[value=back]")
    assert linked.press("back").moves == "d"


def test_a_pasted_link_opens_in_its_own_mode(client):
    link = "https://example.org/id/draw-3/#deal=5&draw=3&moves=d"
    assert client.get(URL, {"link": link})["Location"] == (
        "/en/play/session/3/?deal=5&draw=3&order=alternating&moves=d"
    )


@pytest.mark.parametrize(
    ("query", "cause"),
    [("link=hello", "not a game"), ("deal=0", "whole number"), ("deal=1&moves=KS-f", "move 1")],
)
def test_a_bad_link_names_its_cause(client, query, cause):
    response = client.get(f"{URL}?{query}")
    assert response.status_code == 400
    assert cause in response.text


def test_time_runs_from_the_first_move_and_not_through_a_break(client, monkeypatch):
    tab, times = Tab(client), []
    for now in (1000, 1007, 90_000):
        monkeypatch.setattr(turn, "now", lambda now=now: now)
        times.append(tab.play("d").stat("time"))
    assert times == ["0:00", "0:07", "2:07"]
    assert tab.press("restart").stat("time") == "0:00"


def test_a_refused_cookie_is_explained(client):
    address = client.post(URL, Tab(client).form | {"do": "draw"})["Location"]
    client.cookies.clear()
    assert "refuses the site's cookie" in Tab(client, "", address).note


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Origin": "https://example.org"}, 403),
        ({"Origin": "null"}, 403),
        ({"Referer": "https://example.org/testserver"}, 403),
        ({"Sec-Fetch-Site": "same-origin"}, 303),
        ({"Origin": "http://testserver"}, 303),
    ],
)
def test_only_this_sites_pages_may_move(client, headers, status):
    response = client.post(URL, {"do": "draw"}, headers=headers)
    assert (response.status_code, bool(response.cookies)) == (status, status == 303)


def test_requests_are_limited(client, lower_limit):
    lower_limit(limits.SESSION_BOARD, 1)
    assert [client.get(URL).status_code for _ in range(2)] == [200, 429]


def save_in(client, data):
    session = client.session
    session.update(data)
    session.save()


def test_a_session_from_the_first_release_opens(client):
    save_in(client, json.loads((ROOT / "tests/formats/session-1.json").read_text()))
    tab = Tab(client, "", "/en/play/session/3/")
    assert tab.moves == "d d"
    assert tab.press("redo").moves == "d d d"
    assert tab.press("back").moves == "d"


@pytest.mark.parametrize("unreadable", [{"version": 3}, {"version": 1, "game": 3}, "rubbish"])
def test_an_unreadable_save_is_set_aside(client, unreadable):
    save_in(client, {"game-1": unreadable})
    assert Tab(client).play("d").moves == "d"
    assert client.session["game-1-set-aside"] == unreadable


def test_the_saved_game_is_offered_beside_a_link(client):
    Tab(client).play("d")
    linked = Tab(client, "?deal=5")
    assert linked.page.select("[value=back]")
    assert linked.press("back").moves == "d"


def test_a_note_is_not_shown_in_another_language(client):
    tab = Tab(client).play("d").press("hint")
    assert tab.note
    query = tab.response.request["QUERY_STRING"]
    assert Tab(client, f"?{query}", "/id/play/session/1/").note == ""


def stranger(address="192.0.2.1", start="deal=1&moves=d"):
    """Posts with no cookie, and says whether the site has kept the game."""
    form = {"start": start, "do": "undo"}
    return bool(Client().post(URL, form, REMOTE_ADDR=address).cookies)


def test_one_address_can_add_only_so_many_games_a_day(monkeypatch):
    monkeypatch.setattr(allowance, "FROM_ONE_ADDRESS", 3)
    assert [stranger() for _ in range(5)] == [True] * 3 + [False] * 2
    assert Session.objects.count() == 3
    assert stranger("192.0.2.2")
    tomorrow = time.time() + allowance.DAY + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert stranger()


def test_many_addresses_share_an_allowance_that_one_cannot_spend(monkeypatch):
    monkeypatch.setattr(allowance, "FROM_ONE_ADDRESS", 1)
    monkeypatch.setattr(allowance, "FROM_EVERYONE", 3)
    assert sum(stranger() for _ in range(5)) == 1
    assert [stranger(f"2001:db8:{n}::1") for n in range(3)] == [True, True, False]


def test_a_long_game_counts_as_several(monkeypatch):
    monkeypatch.setattr(allowance, "FROM_ONE_ADDRESS", 3)
    assert stranger(start="deal=1&moves=" + "d+" * 2 * allowance.MOVES_PER_GAME)
    assert not stranger()


def test_past_the_allowance_a_new_player_plays_on_unsaved(client, monkeypatch):
    monkeypatch.setattr(allowance, "FROM_ONE_ADDRESS", 0)
    tab = Tab(client).play("d").play("d").play("d").press("undo")
    assert tab.moves == "d d"
    assert "keep this page's address" in tab.note
    assert Tab(client, "?" + tab.response.request["QUERY_STRING"]).moves == "d d"
    assert not Session.objects.exists()


def test_past_the_allowance_a_saved_game_stays_saved(client, monkeypatch):
    tab = Tab(client).play("d")
    monkeypatch.setattr(allowance, "FROM_ONE_ADDRESS", 0)
    tab.play("d")
    assert Tab(client, "?deal=5&moves=d+d+d").play("d").play("d").moves == "d d d d d"
    assert Tab(client, "").moves == "d d"


@pytest.mark.parametrize("language", ["id", "en"])
def test_back_to_the_game_with_no_script_leads_to_the_last_game_played(client, language):
    guide = BeautifulSoup(client.get(f"/{language}/no-such-page/").content, "html.parser")
    back = guide.select_one("[data-back-to-game]")["href"]
    assert "Cookie" not in client.get(back).get("Vary", "")
    assert client.get(back)["Location"] == f"/{language}/"
    for draw in (1, 3, 2):
        Tab(client, url=f"/en/play/session/{draw}/").play("d")
        assert client.get(back)["Location"] == f"/{language}/play/session/{draw}/"
    assert Tab(client, "", back).moves == "d"
    assert client.get(f"{back}?draw=1")["Location"] == f"/{language}/"


def test_a_limit_holds_for_the_game_and_the_next(client):
    tab = Tab(client, "?passes=1&scoring=vegas", "/en/play/session/3/")
    for _ in range(8):
        tab.play("d")
    assert (tab.note, tab.stat("score")) == ("Pass 1 of 1", "-52")
    assert "That was the last pass" in tab.play("d").note
    assert len(tab.moves.split()) == 8
    assert tab.press("new").play("d").note == "Pass 1 of 1"
    assert Tab(client, "?passes=&scoring=standard", tab.url).play("d").stat("score") == "0"


def test_a_saved_game_with_a_limit_opens(client):
    save_in(client, json.loads((ROOT / "tests/formats/session-2.json").read_text()))
    tab = Tab(client, "", "/en/play/session/3/")
    assert (tab.note, tab.stat("score")) == ("Pass 2 of 3", "-47")
    assert tab.press("undo").note == "Pass 1 of 3"
