"""Winnable deals."""

import pytest
from playwright.sync_api import expect

from play.engine.hint import follow_hints
from play.engine.position import is_won
from play.engine.record import replay
from play.reading.records import parse_record
from play.solver import solve
from tests.browser.coaching import WINNABLE, CoachedTable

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
    table.page.get_by_label("Fixed", exact=True).check()
    table.page.locator("dialog[open] [data-action=deal]").click()
    expect(table.page.get_by_label("Random", exact=True)).to_be_checked()
    table.page.get_by_label(level, exact=True).check()
    save = next_game(
        table, table.page.locator("dialog[open]").get_by_text("New Game", exact=True).click, 3
    )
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
