"""What the first turn-over in alternating order says."""

import json

import pytest
from playwright.sync_api import expect

from play.engine.record import Record
from tests.browser.stats.player import FORMATS, Player
from tests.browser.table import access_faults

WHY = "other cards come up"


def turn_over(player, draw=3, order="alternating"):
    player.open(Record.numbered(1, draw, order).with_moves(["d"] * (24 // draw)))
    player.counted()  # waits for the features
    player.play("d")
    player.expect_moves(["d"] * (24 // draw + 1))
    return player.board.get_by_text(WHY)


def test_it_outlasts_quick_presses_and_offers_the_real_order(phone):
    player = Player(phone)
    words = turn_over(player)
    player.play("d", "d")
    expect(words).to_be_visible()
    assert access_faults(phone) == []
    player.board.get_by_role("button", name="Use real-deck order").click()
    expect(words).to_have_count(0)
    expect(player.note).to_contain_text("from your next deal")
    assert player.stored("game:3")["record"]["order"] == "alternating"
    player.act("new")
    assert player.stored("game:3")["record"]["order"] == "fixed"


def test_it_is_not_said_again(page):
    player = Player(page)
    expect(turn_over(player, 2)).to_be_visible()
    assert (
        player.stored("told") == json.loads((FORMATS / "browser-told-1.json").read_bytes())["told"]
    )
    assert turn_over(player, 3).count() == 0


def test_it_is_saved_for_later_while_another_message_would_hide_it(page):
    player = Player(page).open(Record.numbered(1, 3).with_moves(["d"] * 8))
    steps = [{"move": "d", "reason": reason} for reason in ("First.", "Second.")]
    page.route("**/best-move/", lambda route: route.fulfill(json={"steps": steps, "chance": 0.5}))
    player.act("hint")
    player.act("best-move")
    expect(player.board.get_by_text("First.")).to_be_visible()
    player.play("d")
    expect(player.board.get_by_text("Second.")).to_be_visible()
    assert player.stored("told") is None


@pytest.mark.parametrize(("draw", "order"), [(1, "alternating"), (3, "fixed")])
def test_nothing_is_said_where_the_same_cards_come_round(page, draw, order):
    player = Player(page)
    assert (turn_over(player, draw, order).count(), player.stored("told")) == (0, None)
