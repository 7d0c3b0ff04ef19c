"""The daily deals' calendar, the run of days and the mark for today."""

import json
from datetime import date, timedelta
from functools import cache

import pytest
from playwright.sync_api import expect

from play.engine.hint import follow_hints
from play.engine.position import can_finish, is_won
from play.engine.record import Record, positions, replay
from play.solver import solve
from play.survey.daily import daily_deal
from tests.browser.chromium import PHONE
from tests.browser.stats.player import FORMATS, Player, history, row
from tests.browser.table import access_faults

TODAY = date(2026, 12, 25)


@pytest.fixture
def player(new_page):
    page = new_page(timezone_id="Asia/Jakarta", reduced_motion="reduce")
    page.clock.set_system_time("2026-12-24T18:30:00Z")  # the 25th, in Jakarta
    return Player(page)


def open_day(player, name):
    before = player.stored("game:1")["id"]
    player.act("daily")
    player.dialog.get_by_role("button", name=name).click()
    player.page.wait_for_function(
        "(id) => JSON.parse(localStorage['solitaire:game:1']).id !== id", arg=before
    )
    return player.stored("game:1")


@cache
def line_to_finish(day):
    record = Record.numbered(daily_deal(day, 1))
    moves, end = follow_hints(replay(record))
    moves = moves if is_won(end) else solve(replay(record), 60).moves
    line = positions(record.with_moves(moves))
    return moves[: next(n for n, at in enumerate(line) if can_finish(at) or is_won(at))]


def win(player, save):
    """Skip to the last move of a daily deal, and play it."""
    *moves, last = line_to_finish(date.fromisoformat(save["day"]))
    save["record"]["moves"] = " ".join(moves)
    player.page.evaluate("text => localStorage['solitaire:game:1'] = text", json.dumps(save))
    player.reload().play(last)
    player.expect_won()


def marked(player, kind="won"):
    player.act("daily")
    expect(player.dialog.locator(".month")).to_be_visible()
    days = player.dialog.locator(f".month .{kind}").all_inner_texts()
    player.page.keyboard.press("Escape")
    return [int(day) for day in days]


def test_any_day_so_far_can_be_played_and_one_in_progress_resumes(player):
    player.open().play("d")
    today = open_day(player, "Play: Today")
    assert (today["kind"], today["day"]) == ("daily", "2026-12-25")
    assert today["record"]["deal"] == daily_deal(TODAY, 1)
    player.play("d", "d")
    assert open_day(player, "December 15")["day"] == "2026-12-15"
    assert marked(player, "begun") == [25]
    assert open_day(player, "Continue: Friday, December 25")["id"] == today["id"]

    player.act("daily")
    expect(player.dialog.locator(".month button")).to_have_count(25)
    player.dialog.get_by_label("Next month").click(force=True)
    expect(player.dialog.locator(".months b")).to_have_text("December 2026")
    for _ in range(12):
        player.dialog.get_by_label("Previous month").click(force=True)
    expect(player.dialog.locator(".months b")).to_have_text("January 2026")
    player.press("Play: Thursday, January 1")
    player.expect_moves([])
    assert player.stored("game:1")["record"]["deal"] == daily_deal(date(2026, 1, 1), 1)


def test_days_in_a_row_with_the_mark_and_the_way_back(player):
    page, daily = player.page, player.board.locator('[data-action="daily"]')
    player.open().play("d")
    for number, day in enumerate([TODAY, TODAY + timedelta(1)]):
        page.clock.set_system_time(f"{day}T03:00:00Z")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(daily).to_have_attribute("title", "You haven't played today's deal")
        save = open_day(player, "Play: Today")
        player.play("d")
        expect(daily).not_to_have_attribute("title", "You haven't played today's deal")
        win(player, save)
        assert marked(player) == [25, 26][: number + 1]
    expect(page.locator(".win")).to_contain_text("2 days in a row")
    page.locator(".win").get_by_role("button", name="Back to: Random deal").click()
    player.expect_moves(["d"])

    for day, runs in (("2026-12-27", True), ("2026-12-28", False)):
        page.clock.set_system_time(f"{day}T03:00:00Z")
        player.act("daily")
        expect(player.dialog.locator(".today strong")).to_have_text("2 days in a row" * runs)
        page.keyboard.press("Escape")

    player.show_data_tools()
    player.press("Reset statistics")
    player.press("Delete them")
    assert marked(player.reload()) == []


def test_released_days_won_stay_and_a_coached_day_stands_apart(player):
    days = json.loads((FORMATS / "daily-1.json").read_bytes())
    rows = [[*row(n, True, kind="daily", coached=n == 23), f"2026-12-{n}"] for n in (21, 23)]
    player.with_stored({"daily": days, "stats": history(rows)}).open()
    assert (marked(player), marked(player, "coached")) == ([21, 22], [23])
    assert marked(player.open("/en/play/?draw=3")) == [20]


def test_unreadable_days_are_set_aside(player):
    assert marked(player.with_stored({"daily": {"v": 2}}).open()) == []
    assert any("unreadable:daily" in key for key in player.storage())


@pytest.mark.parametrize(("language", "scheme"), [("id", "light"), ("en", "dark")])
def test_the_calendar_is_accessible(new_page, language, scheme):
    page = new_page(**PHONE, color_scheme=scheme)
    page.clock.set_system_time("2026-12-24T12:00:00Z")
    days = json.loads((FORMATS / "daily-1.json").read_bytes())
    Player(page).with_stored({"daily": days}).open(f"/{language}/").act("daily")
    expect(page.locator(".month .won")).to_have_count(1)
    assert access_faults(page) == []


def days_won(*months, but=()):
    days = [date(2026, 1, 1) + timedelta(n) for n in range(359)]
    won = [f"{day}/1" for day in days if day.month in months and day.day not in but]
    return {"daily": {"v": 1, "since": 0, "won": won}}


def win_today(player):
    open_day(player, "Play: Today")
    player.play("d")
    win(player, player.stored("game:1"))
    return player.page.locator(".win")


def test_a_full_month_has_a_star_and_this_one_shows_its_progress(player):
    player.with_stored(days_won(2, 12)).open().act("daily")
    expect(player.dialog.locator(".stars li")).to_have_text(["★ Feb 2026"])
    expect(player.dialog.locator(".goal")).to_have_text("December: 25 of 31 days won")


def test_the_win_offers_the_next_day_not_yet_won(player):
    news = win_today(player.with_stored(days_won(12, but=(3, 9, 25))).open())
    expect(news).to_contain_text("December: 23 of 31 days won")
    news.get_by_role("button", name="Next: Dec 9").click()
    player.expect_moves([])
    assert player.stored("game:1")["day"] == "2026-12-09"


def test_with_no_day_left_the_win_says_when_the_next_comes(player):
    news = win_today(player.with_stored(days_won(12, but=(25,))).open())
    expect(news).to_contain_text("comes at midnight.")


def test_a_daily_deal_given_as_52_cards_is_recognised(player):
    player.open(f"/en/play/?deck={''.join(Record.numbered(daily_deal(TODAY, 1)).deck)}")
    player.page.wait_for_function("() => JSON.parse(localStorage['solitaire:game:1']).day")
    assert player.stored("game:1")["day"] == "2026-12-25"


def test_the_daily_page_opens_on_today_s_deal_and_keeps_the_game_in_play(player):
    page = player.page
    player.open().play("d")
    player.open("/en/daily/")
    expect(player.note.locator("b")).to_have_text(["Daily deal: Dec 25, 2026"])
    assert player.stored("game:1")["record"]["deal"] == daily_deal(TODAY, 1)
    assert [game["left"] for game in player.stored("shelf")["games"]] == ["set-aside"]
    player.play("d", "d")
    page.locator("daily-calendar").get_by_role("button", name="December 15").click()
    expect(player.note.locator("b")).to_have_text(["Daily deal: Dec 15, 2026"])
    player.expect_moves([])
    player.play("d")
    assert player.open("/id/harian/").moves == ["d", "d"]
    expect(page.locator("daily-calendar .month .begun")).to_have_text(["15", "25"])
    assert access_faults(page) == []


def test_after_a_look_at_the_daily_page_the_way_back_is_in_sight(player):
    player.open().play("d")
    expect(player.open("/en/daily/").note).to_contain_text("2026Your earlier game is kept.")
    expect(player.open().board.locator("[data-action=daily]")).to_have_attribute(
        "aria-current", "true"
    )
    player.board.get_by_role("button", name="Back to the game set aside").click()
    player.expect_moves(["d"])


def test_reloading_the_daily_page_keeps_a_game_chosen_on_it(page):
    player = Player(page).open("/en/daily/")
    player.act("new")
    player.play("d")
    assert player.reload().moves == ["d"]


def test_a_link_to_a_section_of_the_daily_page_deals_today_s_cards_too(player):
    player.open("/en/daily/#others")
    expect(player.page.locator("#others")).to_be_in_viewport()
    assert player.stored("game:1")["record"]["deal"] == daily_deal(TODAY, 1)
