import pytest
from playwright.sync_api import expect

from tests.browser.decks import SMALL, arranged
from tests.browser.table import middle, winning_game


def test_a_tap_prefers_the_foundation_then_a_column(table):
    table.open(SMALL)
    table.card("AH").click()
    table.card("6H").click()
    table.expect_moves(["AH-f", "6H-6"])


def test_a_card_with_no_move_says_so(table):
    table.open(SMALL, "id").card("KD").click()
    expect(table.note).to_have_text("Belum ada tempat untuk Raja wajik.")
    assert table.moves == []


def test_with_one_tap_off_a_card_waits_for_its_target(table):
    table.open(SMALL, "id").act("options")
    table.page.get_by_label("Pindah sekali ketuk").uncheck()
    table.reload().card("AH").click()
    assert table.moves == []
    table.card("2S").click()
    table.expect_moves(["AH-3"])


def test_an_illegal_move_is_refused_with_its_reason_and_the_reason_goes(table):
    table.page.clock.install()
    table.open(SMALL).play("7S-6")
    expect(table.note).to_have_text("A card must go on one that is exactly one rank higher.")
    assert table.moves == []
    table.page.clock.fast_forward(10_000)
    expect(table.note).to_have_count(0)


@pytest.mark.parametrize("one_tap", [True, False])
def test_a_double_click_moves_one_card(table, one_tap):
    table.with_options(oneTap=one_tap).open(SMALL)
    table.card("AH").dblclick()
    table.pile("stock").dblclick()
    table.card("AC").dblclick()
    table.card("6H").dblclick()
    table.expect_moves(["AH-f", "d", "d", "AC-f", "6H-6"])


@pytest.mark.parametrize("one_tap", [True, False])
def test_a_double_tap_moves_one_card_and_does_not_zoom(phone_table, one_tap):
    table = phone_table.with_options(oneTap=one_tap).open(SMALL)
    table.touch(middle(table.card("AH")), times=2)
    assert table.moves == ["AH-f"]
    assert table.page.evaluate("visualViewport.scale") == 1


def test_a_tap_with_a_wobble_is_a_tap(phone_table):
    table = phone_table.open(SMALL)
    x, y = middle(table.card("AH"))
    table.touch((x, y), (x + 6, y + 5), (x + 13, y + 11))
    assert table.moves == ["AH-f"]


def test_a_drop_goes_to_the_legal_pile_it_overlaps(phone_table):
    table = phone_table.open(SMALL)
    x, y = middle(table.card("KD"))
    table.touch(middle(table.card("6H")), (x + 15, y + 200))  # mostly on the king's column
    table.touch(middle(table.card("AH")), middle(table.pile("foundation-S")))
    assert table.moves == ["6H-6", "AH-f"]


def test_a_drop_between_two_legal_piles_goes_to_the_one_it_covers_more(phone_table):
    table = phone_table.open(arranged(["7S", "7C", "2S", "2C", "KD", "KH", "6H"]))
    x, y = middle(table.card("7C"))
    table.touch(middle(table.card("6H")), (x - 20, y))
    assert table.moves == ["6H-2"]


def test_any_touch_on_the_fan_takes_its_top_card(phone_table):
    table = phone_table.open(arranged([""] * 7, "KH QH AD", draw=3, moves="d"))
    table.touch(middle(table.card("KH")))
    assert table.moves == ["d", "AD-f"]


def test_cards_hold_a_touch_but_the_felt_scrolls_and_fingers_zoom(phone_table):
    table = phone_table.open(SMALL)
    x, y = middle(table.card("9D"))
    table.touch(*[(x, y - step * 10) for step in range(12)])
    assert table.page.evaluate("scrollY") == 0
    table.touch(*[(180, 480 - step * 20) for step in range(10)])
    table.page.wait_for_function("() => scrollY > 0")
    assert "user-scalable" not in table.page.locator("[name=viewport]").get_attribute("content")
    assert table.card("9D").evaluate("card => getComputedStyle(card).touchAction") == "pinch-zoom"


@pytest.mark.parametrize("interruption", ["cancel", "rotation"])
def test_an_interrupted_drag_puts_the_card_back(phone_table, interruption):
    table = phone_table.open(SMALL)
    points = middle(table.card("6H")), middle(table.card("7S"))
    table.touch(*points, end="touchCancel" if interruption == "cancel" else None)
    if interruption == "rotation":
        table.page.set_viewport_size({"width": 640, "height": 360})
    expect(table.card("6H")).to_have_css("transform", "none")
    assert middle(table.card("6H"))[0] == pytest.approx(middle(table.pile("column-4"))[0])
    assert table.moves == []


def test_fast_input_during_a_deal_leaves_no_card_adrift(table):
    table.open()
    new, stock = middle(table.board.locator("[data-action=new]")), middle(table.pile("stock"))
    for point in [new, stock, stock, new, new, stock, stock, stock]:
        table.page.mouse.click(*point)
    assert table.moves == ["d", "d", "d"]
    table.page.wait_for_function(
        """() => [...document.querySelectorAll("[data-board] .face")].every((face) => {
          const [a, b] = [face, face.parentNode].map((part) => part.getBoundingClientRect());
          return a.x === b.x && a.y === b.y;
        })"""
    )
    expect(table.board.locator(".card")).to_have_count(52)


def test_escape_ends_a_drag_that_has_come_back_to_its_card(table):
    x, y = middle(table.open(SMALL).card("AH"))
    mouse = table.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 90, y + 90)
    mouse.move(x, y)
    table.page.keyboard.press("Escape")
    mouse.up()
    table.card("6H").click()
    table.expect_moves(["6H-6"])


def test_escape_puts_a_card_back_and_the_focus_follows_a_move(table):
    keyboard = table.open(SMALL).page.keyboard
    for key in ["4", "Enter", "Escape", "1", "Enter", "Escape"]:
        keyboard.press(key)
    assert table.moves == []
    for key in ["4", "Enter", "1", "Enter"]:
        keyboard.press(key)
    assert table.moves == ["6H-1"]
    expect(table.card("6H")).to_be_focused()
    expect(table.board.locator('.piles [tabindex="0"]')).to_have_count(1)


def test_shortcuts(table):
    keyboard = table.open(SMALL).page.keyboard
    for key, moves in [
        ("d", "d"),
        ("D", "d d"),
        ("u", "d"),
        ("Control+z", ""),
        ("r", "d"),
        ("Control+y", "d d"),
        ("2", "d d"),
        ("f", "d d AH-f"),
    ]:
        keyboard.press(key)
        assert table.moves == moves.split(), key
    keyboard.press("h")
    expect(table.panel).to_contain_text("Move the")
    expect(table.board.locator(".hinted")).to_have_count(1)


def test_letter_shortcuts_can_be_turned_off(table):
    table.with_options(letterKeys=False).open(SMALL).page.keyboard.press("d")
    assert table.moves == []


def test_the_board_is_inert_behind_a_dialog(table):
    stock = middle(table.open(SMALL).pile("stock"))
    table.act("options")
    expect(table.page.get_by_role("dialog")).to_be_visible()
    table.page.keyboard.press("d")
    table.page.mouse.click(*stock)
    assert table.moves == []


def test_a_dropped_card_slides_from_where_it_was_let_go(table):
    table.open(SMALL).page.evaluate(
        """() => {
          const { animate } = Element.prototype;
          Element.prototype.animate = function (frames, timing) {
            if (this.parentNode.dataset.card === "6H") window.start = frames.transform[0];
            return animate.call(this, frames, timing);
          };
        }"""
    )
    table.play("6H-1")
    sideways = table.page.evaluate("new DOMMatrix(start).e")
    assert sideways == pytest.approx(0, abs=2)  # it was let go over the middle of its column


def test_a_slow_press_with_a_wobble_is_a_tap_but_a_drag_that_returns_is_not(table):
    mouse, (x, y) = table.page.mouse, middle(table.open(SMALL).card("AH"))
    for reach, moves in [(150, []), (9, ["AH-f"])]:
        mouse.move(x, y)
        mouse.down()
        mouse.move(x, y + reach)
        table.page.wait_for_timeout(600)
        mouse.move(x, y + 5)
        mouse.up()
        assert table.moves == moves


def test_a_won_game_takes_no_more_moves(table):
    table.open(winning_game(1)).act("finish")
    won = table.moves
    table.card("KS").click()
    assert table.moves == won


def test_arrows_lead_from_a_control_back_to_the_piles(table):
    table.open(SMALL).act("hint")
    table.page.keyboard.press("ArrowRight")
    expect(table.board.locator(".piles :focus")).to_have_count(1)


def test_a_button_takes_the_tap_after_a_flick(phone_table):
    table = phone_table.open(SMALL)
    table.touch(middle(table.card("AH")), (180, 300), middle(table.pile("foundation-H")))
    table.expect_moves(["AH-f"])
    table.page.wait_for_timeout(100)
    table.board.locator("[data-action=undo]").tap()
    table.expect_moves([])
