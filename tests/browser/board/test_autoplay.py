"""Finishing early, safe cards, New Game's kinds, the stock's count, hints and the way back."""

import json
from functools import cache

import pytest
from playwright.sync_api import expect

from play.engine.autoplay import certain_win
from play.engine.hint import follow_hints
from play.engine.position import is_won
from play.engine.record import Record, positions, replay
from tests.browser.decks import SMALL, arranged
from tests.browser.table import Table, access_faults, middle
from tests.sites import ROOT

# A move of the 6 changes nothing else. Then two aces and a 2 are safe, and the red 3 is not.
COLUMNS = ["7S", "KH 6H", "KS AS AH", "KC 2H", "3H", "9C", "9D"]
ACES = arranged(COLUMNS, "QD QC 5S")
SAMPLE = ROOT / "tests/formats/browser-save-joined-1.json"
SWEPT = ["AH-f", "AS-f", "2H-f"]


@cache
def last_card_down(draw):
    """A game one move before its last column card turns up, with a stock left, and that move."""
    for deal in range(1, 100):
        record = Record.numbered(deal, draw, "fixed")
        moves, end = follow_hints(replay(record))
        line = list(positions(record.with_moves(moves)))
        turn = next((n for n, at in enumerate(line) if not any(at.hidden)), 0)
        if is_won(end) and len(line[turn].stock + line[turn].waste) > 3:
            return record.with_moves(moves[: turn - 1]), moves[turn - 1]
    raise AssertionError("no such deal")


def finish(table):
    return table.board.locator("[data-action=finish]")


def store(table, save):
    table.page.add_init_script(f"localStorage['solitaire:game:1'] ??= {json.dumps(save)!r}")


def with_features(table):
    table.page.wait_for_selector(".felt-way-back", state="attached")
    return table


def after_a_lull(table):
    table.page.evaluate("new Promise((end) => setTimeout(end, 400))")


def below(table, column):
    box = table.pile(column).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.7


@pytest.mark.parametrize("draw", [1, 2, 3])
def test_finish_is_offered_when_the_last_card_turns_up_and_is_the_players_win(table, draw):
    game, last = last_card_down(draw)
    with_features(table.open(game)).page.context.set_offline(True)
    expect(finish(table)).to_be_hidden()
    table.play(last)
    expect(finish(table)).to_be_visible()
    played = [*game.moves, last]
    assert table.moves == played, "it never starts by itself"
    table.act("undo")
    expect(finish(table)).to_be_hidden()
    table.act("redo")
    table.act("finish")
    table.expect_moves(played + certain_win(replay(game.with_moves(played))))
    table.expect_won()
    expect(finish(table)).to_be_hidden()
    save = table.stored(f"game:{draw}")
    assert save["won"]
    assert not save["coached"]


def test_the_offer_follows_a_reload_another_tab_and_a_restart(table):
    game, last = last_card_down(3)
    table.open(game.with_moves([*game.moves, last])).reload()
    expect(finish(table)).to_be_visible()
    other = Table(table.page.context.new_page()).open(table.page.url)
    expect(finish(other)).to_be_visible()
    other.act("restart")
    expect(finish(other)).to_be_hidden()
    expect(finish(table)).to_be_hidden()


def test_one_undo_takes_back_a_move_with_the_safe_cards_that_followed(table):
    with_features(table.with_options(sendSafe=True).open(ACES))
    after_a_lull(table)
    assert table.moves == [], "a deal alone begins no game"
    table.play("6H-1")
    table.expect_moves(["6H-1", *SWEPT])
    table.play("d")
    table.reload().act("undo")
    table.expect_moves(["6H-1", *SWEPT])
    other = Table(table.page.context.new_page()).open(table.page.url)
    other.act("undo")
    table.expect_moves([])
    other.page.close()
    table.reload().act("redo")
    table.expect_moves(["6H-1", *SWEPT])

    table.act("restart")
    with_features(table).page.evaluate(
        """localStorage["solitaire:options"] = '{"v":1}'; dispatchEvent(new Event("storage"))"""
    )
    table.play("6H-1", "AH-f")
    table.act("undo")
    table.expect_moves(["6H-1"])


def test_a_daily_deal_with_safe_cards_on_ends_as_the_players_own_win(table):
    game, last = last_card_down(1)
    save = json.loads(SAMPLE.read_text("utf-8"))
    save |= {"record": game.as_dict(), "kind": "daily", "day": "2026-12-01", "joined": []}
    store(table, save)
    with_features(table.with_options(sendSafe=True).open()).play(last)
    after_a_lull(table)
    assert not is_won(replay(game.with_moves(table.moves)))
    table.act("finish")
    expect(table.board.get_by_role("heading", name="You won!")).to_be_visible()
    assert is_won(replay(game.with_moves(table.moves)))
    table.page.wait_for_function("() => localStorage['solitaire:stats']?.includes('-12-01')")
    assert not table.stored("game:1")["coached"]


def test_a_card_brought_down_stays_down(table):
    game = arranged(["2S", "KH 6H", "KS AH", "KC 7C", "3H", "9C", "9D"], "QD", moves="AH-f")
    with_features(table.with_options(sendSafe=True).open(game)).play("AH-1")
    after_a_lull(table)
    assert table.moves == ["AH-f", "AH-1"]


def test_a_key_a_right_click_a_double_tap_and_the_hint_each_send_them_once(phone_table):
    table = with_features(phone_table.open(ACES))
    ways = [
        lambda: table.page.keyboard.press("s"),
        lambda: table.page.mouse.click(*middle(table.card("9D")), button="right"),
        lambda: table.touch(below(table, "column-1"), times=2),
        lambda: (table.act("hint"), table.panel.get_by_text("Send safe cards up").click()),
    ]
    for way in ways:
        way()
        table.expect_moves(SWEPT)
        table.act("undo")
        table.expect_moves([])
    table.play("6H-1")
    after_a_lull(table)
    assert table.moves == ["6H-1"], "the option is off by default"
    table.page.keyboard.press("s")
    table.page.keyboard.press("s")
    expect(table.note).to_have_text("No card can safely go up now.")
    table.act("undo")
    table.expect_moves(["6H-1"])


def test_safe_cards_wait_while_the_coach_leads(table):
    record = Record.numbered(1)
    with_features(table.with_options(sendSafe=True).open(record))
    answer = {"verdict": "winnable", "last_winnable": 0, "first_lost": None, "moves": "d d"}
    table.page.route("**/coach/", lambda route: route.fulfill(json=answer))
    table.act("coach")
    table.page.get_by_role("button", name="Show the next move").click()
    table.page.get_by_role("button", name="Play this move").click()
    after_a_lull(table)
    assert table.moves == ["d"]
    table.page.keyboard.press("Escape")
    table.play("d")
    table.expect_moves(["d", "d", "AH-f"])


def test_a_stored_save_with_joined_moves_opens(table):
    store(table, json.loads(SAMPLE.read_text("utf-8")))
    table.open().expect_moves(["d", "AH-f"])
    table.act("undo")
    table.expect_moves([])


def test_new_game_deals_at_once_and_says_only_what_became_of_the_game_left(phone_table):
    table = with_features(phone_table.open(SMALL))
    table.play("d")
    table.act("new")
    assert (table.moves, table.stored("game:1")["kind"]) == ([], "random")
    expect(table.note).to_contain_text("is kept. It counts as a loss, unless you go back")
    expect(table.note.get_by_role("button")).to_have_text(["Bring it back", "✕"])
    assert access_faults(table.page) == []
    table.note.get_by_role("button", name="Bring it back").click()
    table.expect_moves(["d"])


def test_an_untouched_game_is_no_loss(table):
    with_features(table.open())
    expect(table.note).to_have_count(0)
    table.act("new")
    after_a_lull(table)
    expect(table.note).to_have_count(0)


def test_the_stock_shows_how_many_cards_remain(table):
    def expect_count(text):
        shown = "getComputedStyle(document.querySelector('[data-pile=stock]'), '::after').content"
        table.page.wait_for_function(f"(text) => {shown}.startsWith(text)", arg=text)

    table.open(Record.numbered(1, 3))
    expect_count('"24"')
    table.play(*"ddddddd")
    expect_count('"3"')
    table.play("d")
    expect_count("none")
    table.act("undo")
    expect_count('"3"')


@pytest.mark.parametrize("still", [False, True])
def test_a_hint_moves_its_card_to_the_target_and_back(table, still):
    with_features(table.with_options(reduceMotion=still).open(SMALL))
    table.page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          Element.prototype.animate = function (...how) {
            window.trip = animate.apply(this, how);
            trip.pause();
            trip.currentTime = 700;
            return trip;
          };
        }"""
    )
    face, home = table.card("AH").locator(".face"), middle(table.card("AH").locator(".face"))
    table.act("hint")
    expect(table.panel).to_contain_text("foundation")
    after_a_lull(table)
    place = home if still else middle(table.pile("foundation-H"))
    assert middle(face) == pytest.approx(place, abs=1)
    table.page.mouse.click(*below(table, "column-1"))
    assert (middle(face), table.moves) == (home, [])


def test_the_board_keeps_a_way_back_from_a_linked_deal_and_earlier_games_are_named(phone_table):
    table = with_features(phone_table.open())
    back = table.board.get_by_role("button", name="Back to the game set aside")
    table.play("d", "d")
    deal = table.stored("game:1")["record"]["deal"]
    with_features(table.open(Record.numbered(7))).play("d")
    expect(back).to_be_visible()
    table.reload().act("deal")
    row = table.page.locator(".earlier li")
    expect(row).to_contain_text(f"Random deal {deal}Set aside")
    table.page.keyboard.press("Escape")
    back.click()
    table.expect_moves(["d", "d"])
    after_a_lull(table)
    expect(back).to_be_hidden()


def test_the_way_back_gives_way_to_finish(phone_table):
    record, move = last_card_down(1)
    table = with_features(phone_table.open())
    table.play("d")
    with_features(table.open(record)).play(move)
    expect(finish(table)).to_be_visible()
    after_a_lull(table)
    expect(table.board.locator(".felt-way-back")).to_be_hidden()


def test_with_large_text_the_notes_leave_the_cards_in_sight(phone_table):
    table = phone_table.with_options(largeText=True).open(Record.numbered(36), "id")
    with_features(table).play("d", "AS-f")
    for action, card in ("hint", ".hinted"), ("new", "[data-pile=column-1] [data-card]"):
        table.act(action)
        table.page.wait_for_selector(card)
        after_a_lull(table)
        message = table.board.locator(".message:visible")
        assert middle(table.board.locator(card))[1] < message.bounding_box()["y"]
