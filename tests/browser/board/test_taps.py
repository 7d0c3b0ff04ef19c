"""A gesture does one thing, and the thing that was meant."""

import pytest
from playwright.sync_api import expect

from play.engine.hint import hint
from play.engine.record import Record, replay
from tests.browser.coaching import CoachedTable, hinted, settled
from tests.browser.decks import SMALL, arranged
from tests.browser.table import middle

OPENING = "4C-3 QD-5 KH-1 AC-f 2H-6 AD-f 3S-4 2D-f QS-1 KS-2"
TWO_PLACES = Record.numbered(57).with_moves([*OPENING.split(), *"d" * 10])


@pytest.mark.parametrize("one_tap", [True, False])
def test_a_tap_on_a_marked_card_makes_the_marked_move(table, one_tap):
    move = hint(replay(TWO_PLACES)).move
    table.with_options(oneTap=one_tap).open(TWO_PLACES).card(move[:2]).dblclick()
    assert table.moves[-1] != move
    table.act("undo")
    table.act("hint")
    table.board.locator(".hinted").dblclick()
    table.expect_moves([*TWO_PLACES.moves, move])


@pytest.mark.parametrize("one_tap", [True, False])
def test_three_quick_presses_move_one_card(table, phone_table, one_tap):
    game = arranged([""] * 7, "AS AD AC", moves="d d d")
    table.with_options(oneTap=one_tap).open(game).card("AC").click(click_count=3)
    phone_table.with_options(oneTap=one_tap).open(game)
    phone_table.touch(middle(phone_table.card("AC")), times=4)
    assert table.moves == phone_table.moves == [*game.moves, "AC-f"]


def test_dragging_the_stock_to_the_waste_draws_once(phone_table):
    table = phone_table.open(SMALL)
    table.touch(middle(table.pile("stock")), middle(table.pile("waste")))
    table.touch(middle(table.pile("stock")), middle(table.pile("column-5")))
    assert table.moves == ["d"]


def test_a_tap_that_just_misses_a_card_takes_it(phone_table):
    table = phone_table.open(SMALL)
    box = table.card("AH").bounding_box()
    table.touch((box["x"] - 1, box["y"] + 30))
    assert table.moves == ["AH-f"]


def test_a_second_tap_leaves_the_dialog_that_the_first_opened_alone(phone_table):
    table = phone_table.open(SMALL)
    table.page.locator(".panel").wait_for(state="attached")
    table.touch(middle(table.board.locator("[data-action=options]")), times=2)
    expect(table.page.get_by_role("dialog")).to_be_visible()
    assert table.stored("options") is None


def test_a_second_click_leaves_the_dialog_that_the_first_opened_alone(table):
    table.open(SMALL).page.locator(".panel").wait_for(state="attached")
    table.board.locator("[data-action=options]").dblclick()
    expect(table.page.get_by_role("dialog")).to_be_visible()
    assert table.stored("options") is None


def test_a_second_tap_does_not_press_the_button_that_took_the_firsts_place(phone, site):
    lost = next(g for g in map(hinted, range(1, 40)) if settled(site, g)["first_lost"])
    table = CoachedTable(phone).open(lost)
    table.act("coach")
    for label, said in [("Take me back", "you can still win"), ("Play it out", "playing the win")]:
        table.touch(middle(table.panel.get_by_role("button", name=label)), times=2)
        table.expect_said(said)
        phone.wait_for_timeout(400)


def test_quick_taps_on_one_control_all_count(phone_table):
    table = phone_table.open(SMALL.with_moves("ddd"))
    table.touch(middle(table.board.locator("[data-action=undo]")), times=3)
    table.expect_moves([])
