import pytest
from playwright.sync_api import expect

from play.engine.record import Record
from tests.browser.coaching import hinted
from tests.browser.decks import SMALL, arranged
from tests.browser.table import Table, winning_game


def piles(table):
    return table.board.locator(".piles").aria_snapshot(), table.stat("score").inner_text()


def almost_finished():
    game = winning_game(1)
    return game.with_moves(game.moves[:-1]), game.moves[-1]


def test_undo_retraces_short_packets_and_turn_overs_back_to_the_deal(table):
    table.open(arranged([""] * 6 + ["AH"], "KH QH AD", draw=3))
    seen = []
    for move in ["AH-f", "d", "AD-f", *["d"] * 10]:
        seen.append(piles(table))
        table.play(move)
    end = piles(table)
    for earlier in reversed(seen):
        table.act("undo")
        assert piles(table) == earlier
    table.reload()
    for _ in seen:
        table.act("redo")
    assert piles(table) == end


def test_auto_finish_is_stored_before_it_is_shown(table):
    game, last = almost_finished()
    table.open(game)
    table.play(last)
    table.reload().expect_won()
    expect(table.page.locator(".win")).to_contain_text("You won!")


def test_auto_finish_waits_after_an_undo(table):
    game, last = almost_finished()
    table.open(game).play(last)
    whole = table.moves
    table.act("undo")
    table.act("undo")
    table.reload().play(whole[-2])
    assert table.moves == whole[:-1]
    expect(table.page.locator(".win")).to_have_count(0)
    table.act("finish")
    table.expect_won()


def test_auto_finish_can_ask_first(table):
    game, last = almost_finished()
    table.with_options(askFinish=True).open(game).play(last)
    assert table.moves == [*game.moves, last]
    table.act("finish")
    table.expect_won()


def test_with_no_hint_left_it_says_what_that_does_not_prove(table):
    table.open(hinted(23)).act("hint")
    expect(table.panel).to_contain_text("doesn't prove that the deal was unwinnable")


def test_the_stock_order_applies_to_the_next_deal(table):
    table.open("/en/play/?draw=3").act("options")
    table.page.get_by_role("radio", name="Fixed", exact=True).check()
    table.page.keyboard.press("Escape")
    assert table.stored("game:3")["record"]["order"] == "alternating"
    table.act("new")
    assert table.stored("game:3")["record"]["order"] == "fixed"


@pytest.mark.parametrize("typed", ["4711", " #4711 ", "4.711"])
def test_a_typed_deal_opens(table, typed):
    table.open().act("deal")
    table.page.get_by_label("Open a deal by its number").fill(typed)
    table.page.keyboard.press("Enter")
    assert table.stored("game:1")["record"]["deal"] == 4711
    expect(table.card(Record.numbered(4711).deck[0])).to_be_visible()


def test_a_wrong_deal_number_is_named_and_changes_nothing(table):
    table.open(SMALL).play("d")
    table.act("deal")
    for typed in ["0", "4294967296", "1.5", "<b>x</b>"]:
        table.page.get_by_label("Open a deal by its number").fill(typed)
        table.page.keyboard.press("Enter")
        expect(table.page.get_by_role("alert")).to_contain_text(f"“{typed}” is not a deal")
    table.page.get_by_label("Open a deal by its number").fill(" ")
    table.page.keyboard.press("Enter")
    expect(table.page.get_by_role("alert")).to_have_text(
        "Type a whole number from 1 to 4294967295."
    )
    assert table.moves == ["d"]


def test_copied_links_open_the_deal_and_the_position(new_page):
    table = Table(new_page(permissions=["clipboard-read", "clipboard-write"]))
    table.open(Record.numbered(7, 3, "fixed")).play("d", "d")
    table.act("deal")
    for what, moves in [("deal", []), ("position", ["d", "d"])]:
        table.page.get_by_role("button", name=f"Copy a link to this {what}").click()
        expect(table.page.get_by_text("Link copied.")).to_be_visible()
        friend = Table(new_page()).open(table.page.evaluate("navigator.clipboard.readText()"))
        record = Record.numbered(7, 3, "fixed").with_moves(moves)
        assert friend.stored("game:3")["record"] == record.as_dict()


def test_the_clock_counts_only_time_spent_playing(table):
    page, time = table.page, table.stat("time")
    page.clock.install(time=0)
    table.open(SMALL)
    page.clock.pause_at(3600)
    expect(time).to_have_text("0:00")
    table.play("d")
    page.clock.run_for(65_500)
    expect(time).to_have_text("1:05")

    def hide(hidden):
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    hide(True)
    page.clock.run_for(60_000)
    hide(False)
    table.act("pause")
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    page.clock.run_for(60_000)
    page.get_by_role("button", name="Continue").click()
    page.clock.run_for(2_000)
    expect(time).to_have_text("1:07")
    table.reload()
    expect(time).to_have_text("1:07")


def test_a_control_that_failed_to_load_says_so_and_works_later(table):
    table.page.route("**/features.*", lambda route: route.abort())
    table.open(SMALL).act("hint")
    expect(table.note).to_contain_text("has not loaded")
    table.play("AH-f")
    table.page.unroute("**/features.*")
    table.act("hint")
    expect(table.panel).to_contain_text("Move the")
