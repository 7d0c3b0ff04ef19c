"""Winnable deals and the daily deal."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from play.engine.hint import follow_hints
from play.engine.position import can_finish, is_won
from play.engine.record import Record, parse_record, positions, replay
from play.solver import solve
from play.survey.daily import daily_deal
from tests.browser.chromium import PHONE
from tests.browser.coaching import WINNABLE, CoachedTable
from tests.browser.table import access_faults
from tests.sites import ROOT

NOW = "2026-12-24T18:30:00Z"  # the 25th, in Jakarta


@pytest.fixture
def table(new_page):
    page = new_page(timezone_id="Asia/Jakarta", reduced_motion="reduce")
    page.clock.set_system_time(NOW)
    return CoachedTable(page)


def next_game(table, start, draw=1):
    before = table.stored(f"game:{draw}")["id"]
    start()
    key = f"solitaire:game:{draw}"
    table.page.wait_for_function(f"() => JSON.parse(localStorage['{key}']).id !== '{before}'")
    return table.stored(f"game:{draw}")


@pytest.mark.parametrize("level", ["Winnable", "Easy", "Hard"])
def test_new_game_deals_the_level_chosen_even_offline(table, level):
    table.open(WINNABLE).page.wait_for_load_state("networkidle")
    table.page.context.set_offline(True)
    table.act("options")
    expect(table.page.get_by_label("Random", exact=True)).to_be_checked()
    table.page.get_by_label(level, exact=True).check()
    table.page.get_by_label("Fixed", exact=True).check()
    table.page.keyboard.press("Escape")
    save = next_game(table, lambda: table.act("new"), 3)
    assert (save["kind"], save["record"]["order"]) == (level.lower(), "fixed")
    position = replay(parse_record(save["record"].items()))
    assert solve(position, 60).verdict == "winnable"
    if level != "Winnable":
        assert is_won(follow_hints(position)[1]) == (level == "Easy")
    assert table.stored("options")["deals1"] == "random"


def test_without_its_table_it_says_so_and_passes_no_random_deal_off_as_winnable(table):
    table.page.route("**/draw-1.*.json", lambda route: route.abort())
    table.with_options(deals1="easy").open()
    table.play("d")
    table.act("new")
    expect(table.note).to_contain_text("has not loaded")
    table.expect_moves(["d"])
    save = next_game(table, table.page.get_by_text("Deal at random").click)
    assert save["kind"] == "random"


def open_day(table, name):
    table.act("daily")
    return next_game(table, table.page.get_by_role("button", name=name).click)


def test_the_past_week_has_its_own_deals_and_a_day_in_progress_resumes(table):
    table.open().play("d")
    today = open_day(table, "December 25")
    assert (today["kind"], today["day"]) == ("daily", "2026-12-25")
    assert today["record"]["deal"] == daily_deal(date(2026, 12, 25), 1)
    assert table.stored("shelf")["games"][0]["left"] == "set-aside"
    table.play("d", "d")

    oldest = open_day(table, "December 18")
    assert oldest["record"]["deal"] == daily_deal(date(2026, 12, 18), 1)
    assert open_day(table, "Continue: Friday, December 25")["id"] == today["id"]
    table.act("daily")
    expect(table.page.locator("dialog li")).to_have_count(8)
    table.page.get_by_role("button", name="Continue").click()
    table.expect_moves(["d", "d"])


def won_days(table):
    table.act("daily")
    rows = table.page.locator("dialog li")
    expect(rows).to_have_count(8)
    marked = [ago for ago, row in enumerate(rows.all_inner_texts()) if "✓" in row]
    table.page.keyboard.press("Escape")
    return marked


def test_a_day_won_is_marked_for_good_until_it_is_reset(table):
    record = Record.numbered(daily_deal(date(2026, 12, 24), 1))
    line = solve(replay(record), 60).moves
    game = positions(record.with_moves(line))
    last = next(n for n, at in enumerate(game) if can_finish(at) or is_won(at)) - 1
    save = open_day(table.open(), "December 24")
    save["record"]["moves"] = " ".join(line[:last])
    table.page.evaluate("text => localStorage['solitaire:game:1'] = text", json.dumps(save))
    assert won_days(table.reload()) == []
    table.play(line[last])
    table.expect_won()

    table.act("new")
    assert won_days(table.reload()) == [1]
    table.act("stats")
    for name in ("Reset statistics", "Delete them"):
        table.page.get_by_role("button", name=name).click()
    assert won_days(table.reload()) == []


def test_the_first_format_of_days_won_opens(table):
    sample = (ROOT / "tests/formats/daily-1.json").read_text()
    table.page.add_init_script(f"localStorage['solitaire:daily'] = {json.dumps(sample)}")
    assert won_days(table.open()) == [3]
    assert won_days(table.open(WINNABLE)) == [5]


def test_unreadable_days_are_set_aside(table):
    table.page.add_init_script("""localStorage['solitaire:daily'] = '{"v": 2}'""")
    assert won_days(table.open()) == []
    assert any(
        "unreadable:daily" in key for key in table.page.evaluate("Object.keys(localStorage)")
    )


@pytest.mark.parametrize(("language", "scheme"), [("id", "light"), ("en", "dark")])
def test_the_days_are_accessible(new_page, language, scheme):
    page = new_page(**PHONE, color_scheme=scheme)
    CoachedTable(page).open(f"/{language}/").act("daily")
    expect(page.locator("dialog li")).to_have_count(8)
    assert access_faults(page) == []
