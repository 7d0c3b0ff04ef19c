"""Each way in which a game could be counted twice, or not at all."""

import json

import pytest
from playwright.sync_api import expect

from play.stats.report import today
from play.survey.daily import daily_deal
from tests.browser.stats.player import FORMATS, Player, history, nearly_won, row, save
from tests.browser.table import winning_game

WON, LOST = {"won": True}, {"won": False}


def about_to_win(page, **facts):
    return Player(page).with_stored({"game:1": nearly_won(**facts)}).open()


def test_a_game_counts_from_its_first_move_and_is_lost_only_for_a_new_deal(page):
    player = Player(page).open()
    player.act("new")
    player.play("d")
    player.reload()
    player.open("/en/play/?deal=7")
    player.play("d")
    player.act("restart")
    assert player.counted() == (0, 0)
    player.act("new")
    assert player.counted() == (1, 0)
    assert player.delivered() == [LOST]


def test_a_win_counts_once_through_undo_reload_restart_and_a_new_deal(page):
    player = about_to_win(page)
    player.win()
    player.act("undo")
    player.act("redo")
    assert player.counted() == (1, 1)
    player.delivered()
    player.reload()
    player.act("restart")
    player.play("d")
    player.act("new")
    assert player.counted() == (1, 1)
    assert len(player.reports) == 1


def test_two_tabs_count_one_game(page):
    first = about_to_win(page)
    second = Player(page.context.new_page()).open()
    assert second.counted() == (0, 0)
    first.win()
    second.expect_won()
    second.act("new")
    assert first.counted() == second.counted() == (1, 1)
    assert len({r.post_data_json["token"] for r in first.reports + second.reports}) == 1


def test_games_that_ended_before_the_script_came_count_in_their_order(page):
    player = Player(page).with_stored({"game:1": nearly_won()})
    page.route("**/features.*.js", lambda route: route.abort())
    player.open().act("new")
    player.play("d")
    player.act("new")
    page.evaluate("(s) => localStorage['solitaire:game:1'] = s", json.dumps(nearly_won()))
    player.reload().win()
    player.act("restart")
    page.unroute("**/features.*.js")
    played, won, _, streak, _ = player.reload().figures()
    assert (played, won, streak) == ("3", "1", "1")
    assert player.delivered() == [WON, LOST, LOST]


def test_a_game_brought_back_is_not_counted_until_it_ends(page):
    player = about_to_win(page)
    player.act("new")
    assert player.counted() == (1, 0)
    player.delivered()
    player.note.get_by_role("button", name="Bring it back").click()
    assert player.counted() == (0, 0)
    assert player.delivered() == [LOST, {"withdrawn": True}]
    player.win()
    assert player.counted() == (1, 1)
    assert player.delivered()[2:] == [WON]
    assert len({report.post_data_json["token"] for report in player.reports}) == 1


def coach_knows_the_win(page, made):
    answer = {"verdict": "winnable", "last_winnable": made, "first_lost": None}
    answer["moves"] = " ".join(winning_game(1).moves[made:])
    page.route("**/coach/", lambda route: route.fulfill(json=answer))


@pytest.mark.parametrize("to_the_end", [True, False])
def test_watching_is_not_playing(page, to_the_end):
    game = winning_game(1)
    coach_knows_the_win(page, 0)
    page.clock.install()
    deck = "+".join(game.deck)
    player = Player(page).with_stored({"stats": history([row(1, True)])})
    player.open(f"/en/?watch={''.join(game.deck)}#deck={deck}&draw=1")
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    page.clock.run_for(500 * len(game.moves) if to_the_end else 1000)
    assert player.moves
    if to_the_end:
        expect(page.locator(".win")).to_contain_text("The coach played this win")
    player.act("new")
    assert player.counted() == (1, 1)
    assert player.delivered() == []


def test_a_daily_deal_that_the_coach_played_out_is_nobody_s_win(page):
    coach_knows_the_win(page, len(winning_game(1).moves) - 1)
    player = about_to_win(page, kind="daily", day=today().isoformat())
    player.act("coach")
    page.get_by_role("button", name="Play it out").click()
    expect(page.locator(".win")).to_contain_text("The coach played this win")
    assert json.loads(player.export())["daily"]["won"] == []
    assert player.counted() == (0, 0)
    assert player.delivered() == []


def test_a_coached_win_stands_apart(page):
    player = about_to_win(page, kind="daily", day="2026-12-01", coached=True)
    player.win()
    assert json.loads(player.export())["daily"]["won"] == []
    assert player.figures()[:2] == ["0", "0"]
    player.choose("games", "coached")
    assert player.figures()[:2] == ["1", "1"]


def test_a_game_continued_from_a_link_is_kept_apart_and_has_no_time(page):
    game = winning_game(1)
    player = Player(page).open(game.with_moves(game.moves[:-1]))
    player.win()
    assert player.figures() == ["0", "0", "–", "0", "0"]
    player.choose("games", "continued")
    assert player.figures()[:3] == ["1", "1", "–"]
    player.delivered()
    assert player.reports[0].post_data_json["kind"] == "continued"


def test_a_report_holds_what_the_privacy_page_says_and_no_cookie_or_referrer(page, site):
    page.context.add_cookies([{"name": "sessionid", "value": "x", "url": site.url}])
    player = about_to_win(page)
    player.win()
    player.counted()
    assert player.delivered() == [WON]
    assert not {"cookie", "referer"} & player.reports[0].all_headers().keys()
    fields = {"v", "token", "begun", "record", "seconds", "kind", "coached"}
    assert player.reports[0].post_data_json.keys() == fields


def test_a_report_made_offline_is_sent_later(page):
    player = about_to_win(page)
    player.counted()
    page.context.set_offline(True)
    player.win()
    assert player.counted() == (1, 1)
    assert len(player.stored("reports")["reports"]) == 1
    page.context.set_offline(False)
    assert player.delivered() == [WON]


def test_a_report_waits_while_the_server_is_busy(page):
    page.route("**/reports/", lambda route: route.fulfill(status=429))
    player = about_to_win(page)
    with page.expect_response("**/reports/"):
        player.act("new")
    assert player.counted() == (1, 0)
    assert len(player.stored("reports")["reports"]) == 1


def test_the_first_outbox_format_is_still_sent(page):
    outbox = json.loads((FORMATS / "browser-reports-1.json").read_bytes())
    outbox["reports"][0]["begun"] = today().isoformat()
    player = Player(page).with_stored({"reports": outbox}).open()
    assert player.delivered() == [LOST]


def test_the_option_stops_reports(page):
    player = about_to_win(page)
    player.show_all_options()
    page.get_by_label("Report my ended games").uncheck()
    page.keyboard.press("Escape")
    player.win()
    assert player.counted() == (1, 1)
    assert player.delivered() == []


def test_global_privacy_control_stops_reports(page):
    page.add_init_script("navigator.globalPrivacyControl = true")
    player = about_to_win(page)
    player.win()
    assert player.counted() == (1, 1)
    assert player.delivered() == []
    player.show_all_options()
    expect(page.get_by_label("Report my ended games")).not_to_be_checked()


def test_replaying_a_deal_shows_the_earlier_result(page):
    player = about_to_win(page)
    player.win()
    player.show_recent_games()
    player.dialog.get_by_role("link", name="Replay").click()
    player.expect_moves([])
    assert player.stored("game:1")["record"]["deal"] == winning_game(1).deal
    expect(player.note).to_contain_text("Your last game on this deal")
    expect(player.note).to_contain_text("Won, Moves:")


def test_after_the_daily_deal_the_player_sees_how_others_did(new_page):
    day = today().replace(year=2020, day=1)  # which no other test plays
    record = {"deal": daily_deal(day, 2), "draw": 2, "order": "fixed", "moves": "d"}
    for _ in range(2):
        game = save(record, kind="daily", day=day.isoformat())
        player = Player(new_page()).with_stored({"game:2": game}).open("/en/play/?draw=2")
        player.counted()
        player.act("new")
        player.counted()
        assert player.delivered() == [LOST]
    player.page.clock.set_system_time(f"{day}T12:00:00")
    player.act("daily")
    expect(player.dialog).to_contain_text("Players won 0 of 2 games so far.")


@pytest.mark.parametrize(("agent", "asked"), [("Safari/605", True), ("Firefox/140", False)])
def test_lasting_storage_is_asked_for_where_that_shows_no_prompt(new_page, agent, asked):
    page = new_page(user_agent=agent)
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    Player(page).open().counted()
    assert page.evaluate("!!window.asked") is asked


def test_a_won_daily_deal_shows_the_rate_with_its_interval(page):
    totals = {"played": 263, "won": 81, "minutes": 6}
    page.route("**/figures/daily/2027-01-31/1/*/", lambda route: route.fulfill(json=totals))
    about_to_win(page, kind="daily", day="2027-01-31").win()
    expect(page.locator(".win")).to_contain_text("81 of 263 games: 30.8% (95% interval 25.5–36.6%)")


@pytest.mark.parametrize(
    ("wins", "words"),
    [([0, 10, 0, 15, 5], "At least 20 of 30 winners were slower"), ([0, 30], "won 30 of 50")],
)
def test_a_daily_win_counts_as_slower_only_the_winners_of_later_minutes(page, wins, words):
    totals = {"played": 50, "won": 30, "minutes": 3, "wins_by_minute": wins}
    page.route("**/figures/daily/**", lambda route: route.fulfill(json=totals))
    about_to_win(page, kind="daily", day="2027-01-31").win()
    expect(page.locator(".win")).to_contain_text(words)
