import re

from playwright.sync_api import expect

from play.engine.moves import finishing_moves
from play.engine.names import card_name
from play.engine.record import replay
from tests.browser.table import middle, target_pile, winning_game


def expect_whole_win(table, game):
    table.expect_won()
    whole = game.with_moves([*game.moves, *finishing_moves(replay(game))])
    table.expect_moves(whole.moves)
    expect(table.stat("score")).to_have_text(str(replay(whole).score))
    expect(table.stat("moves")).to_have_text(str(len(whole.moves)))
    expect(table.page.locator(".win")).to_be_visible()


def test_draw_1_is_won_by_dragging_with_a_mouse(table):
    game = winning_game(1)
    table.open(game.with_moves([])).play(*game.moves)
    expect_whole_win(table, game)


def test_draw_2_is_won_by_touch(phone_table):
    game = winning_game(2)
    table = phone_table.open(game.with_moves([]))
    for move in game.moves:
        if move == "d":
            table.touch(middle(table.pile("stock")))
        else:
            table.touch(middle(table.card(move[:2])), middle(table.pile(target_pile(move))))
    expect_whole_win(table, game)


def test_draw_3_is_won_by_keyboard_alone(table):
    game = winning_game(3, "fixed")
    keyboard = table.open(game.with_moves([])).page.keyboard

    def press_until(key, selector):
        for _ in range(30):
            if table.page.evaluate("s => !!document.activeElement.closest(s)", selector):
                return
            keyboard.press(key)
        raise AssertionError(f"{key} never reached {selector}")

    press_until("Tab", "[data-pile]")
    for move in game.moves:
        if move == "d":
            press_until("ArrowLeft", '[data-pile="stock"]')
        else:
            card = f'[data-card="{move[:2]}"]'
            press_until("ArrowRight", f"[data-pile]:has({card})")
            press_until("ArrowUp", card)
            keyboard.press("Enter")
            press_until("ArrowRight", f'[data-pile="{target_pile(move)}"]')
        keyboard.press("Enter")
    expect_whole_win(table, game)


def test_a_game_is_won_by_names_and_announcements_alone(table):
    """As a screen reader does it: find a button by its name, send a bare click, and listen."""
    game = winning_game(3)
    page = table.with_options(oneTap=False).open(game.with_moves([])).page
    heard = page.locator("[data-board] .notes")

    def activate(name):
        page.get_by_role("button", name=re.compile(name)).last.dispatch_event("click")

    for number, move in enumerate(game.moves, 1):
        if move == "d":
            activate("^stock, ")
            expect(heard).to_contain_text("On top of the waste: ")
            continue
        card = card_name(move[:2])
        activate(f"^{card}, ")
        expect(heard).to_contain_text(f"{card} picked.")
        pile = f"{card.split()[-1]} foundation" if move[3] == "f" else f"column {move[3]}"
        activate(f"{pile}(, empty)?$")
        last = number == len(game.moves)
        expect(heard).to_contain_text("You won!" if last else f"The {card} goes ")
    expect_whole_win(table, game)
