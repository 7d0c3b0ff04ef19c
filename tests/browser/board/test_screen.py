"""The screen stays calm: few controls, no message over a card, and ranks that can be read."""

import io
import random

import pytest
from PIL import Image
from playwright.sync_api import expect

from play.engine.record import Record
from tests.browser.chromium import PHONE
from tests.browser.coaching import CoachedTable
from tests.browser.decks import LONGEST_COLUMN, SMALL, arranged
from tests.browser.table import Table, middle, winning_game

SCREENS = [(360, 640), (360, 560), (320, 568), (640, 300), (180, 320)]
TENS = arranged(["TH", "", "", "", "", "", ""], "TD 9S 8S", draw=3, moves="d")
HAS_WIDE_DIGITS = """(face) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `bold 100px ${getComputedStyle(face).fontFamily}`;
  return pen.measureText("0").width > 62;
}"""

# Plays the moves and finishes, asking for some hints. Returns what was wrong, and where.
PLAY_AND_WATCH = """async ([moves, asks]) => {
  const one = (selector) => document.querySelector(selector);
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const cards = () => boxes("#board [data-card][role=button], #board :is(.hinted, .target)");
  const places = () => JSON.stringify(boxes("#board [data-card]"));
  const until = async (selector) => {
    while (!one(selector)) await new Promise(requestAnimationFrame);
  };
  const faults = [];
  function check(when, least = 0) {
    const [area] = boxes(".messages");
    const covers = (card) =>
      Math.min(card.bottom, area.bottom) - Math.max(card.top, area.top) > 0.5 &&
      Math.min(card.right, area.right) - Math.max(card.left, area.left) > 0.5;
    if (cards().some(covers)) faults.push(`${when}: a card is covered`);
    if (area.height < least) faults.push(`${when}: only ${area.height} px for the message`);
    if (one(".messages").scrollWidth > area.width + 1) faults.push(`${when}: words are cut`);
  }
  for (const [index, move] of moves.entries()) {
    if (asks.includes(index)) {
      const before = places();
      one("[data-action=hint]").click();
      await Promise.resolve();
      await until("#board .hinted");
      check(`hint ${index}`, 44);
      if (places() !== before) faults.push(`hint ${index}: the cards moved`);
      one(".panel .close").click();
      if (places() !== before) faults.push(`hint ${index} closed: the cards moved`);
    }
    const pile = move[3] === "f" ? `foundation-${move[1]}` : `column-${move[3]}`;
    if (move !== "d") one(`[data-card="${move.slice(0, 2)}"]`).click();
    one(`[data-pile=${move === "d" ? "stock" : pile}]`).click();
    check(`move ${index}`);
  }
  await until("[data-action=finish]:not([hidden])");
  check("finish", 44);
  one("[data-action=finish]").click();
  await until(".win:not(.brief)");
  const [win] = boxes(".win");
  if (boxes(".win .figure").some(({ left, right }) => left < win.left || right > win.right))
    faults.push("the win's figures are cut");
  const time = one(".win .figure b");
  time.textContent = "1:12:48";
  if (time.scrollHeight > 1.5 * time.clientHeight) faults.push("a long time takes two lines");
  one("[data-action=restart]").click();
  return faults;
}"""


@pytest.mark.slow
@pytest.mark.parametrize("language", ["id", "en"])
@pytest.mark.parametrize("large", [False, True])
def test_no_message_covers_or_moves_a_card_in_a_whole_game(phone_table, language, large):
    game = winning_game(3 if large == (language == "id") else 1)
    options = {"largeText": large, "oneTap": False, "askFinish": True, "reduceMotion": True}
    table = phone_table.with_options(**options).open(game.with_moves([]), language)
    table.page.wait_for_selector(".panel", state="attached")
    chance = random.Random(1)
    for screen in SCREENS:
        table.resize(*screen)
        asks = chance.sample(range(len(game.moves)), 30)
        assert table.page.evaluate(PLAY_AND_WATCH, [list(game.moves), asks]) == [], screen


def test_a_phone_shows_15_controls_with_the_main_ones_in_one_row(phone_table):
    table = phone_table.open(Record.numbered(1))
    controls = table.page.locator(":is(header, #board) :is(a:not(.skip), button, summary):visible")
    expect(controls).to_have_count(15)
    rows = {button.bounding_box()["y"] for button in table.board.locator(".toolbar button").all()}
    assert len(rows) == 1


@pytest.mark.parametrize("large", [False, True])
def test_every_control_and_the_message_area_are_in_sight_on_every_screen(phone_table, large):
    table = phone_table.with_options(largeText=large).open(TENS, "id")
    table.act("hint")
    table.board.locator(".panel.message").wait_for()
    for width, height in SCREENS:
        table.resize(width, height)
        assert table.page.evaluate("document.documentElement.scrollWidth") == width
        for part in table.board.locator(".status, .messages, .toolbar").all():
            box = part.bounding_box()
            assert 0 <= box["y"] < box["y"] + box["height"] <= height + 0.5, (width, height)


@pytest.mark.parametrize("address", ["/en/daily/", "/en/puzzles/", "/en/play/session/1/"])
def test_on_a_low_screen_every_board_comes_before_the_header(phone_table, address):
    phone_table.resize(640, 300)
    assert phone_table.open(address).board.bounding_box()["y"] == 0


def test_a_cost_is_in_sight_whenever_its_button_is(phone_table):
    table = phone_table.open(LONGEST_COLUMN)
    table.resize(320, 568)
    table.act("hint")
    table.board.locator(".panel.message").wait_for()
    table.board.locator(".messages").evaluate(
        """(area) => area.scrollBy(0, area.querySelector("[data-action=coach]")
          .getBoundingClientRect().bottom - area.getBoundingClientRect().bottom)"""
    )
    expect(table.board.locator(".cost")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("language", ["id", "en"])
def test_the_longest_column_leaves_room_for_help_s_buttons(phone_table, language):
    table = CoachedTable(phone_table.page).open(LONGEST_COLUMN, language)
    table.answer_with(last_winnable=len(LONGEST_COLUMN.moves), first_lost=None, moves="d")
    table.act("coach")
    expect(table.panel.locator(".cost")).to_be_visible()
    first, second, cost = (
        part.bounding_box() for part in table.panel.locator(".buttons > *").all()
    )
    assert first["y"] == second["y"] >= cost["y"] + cost["height"]
    expect(table.panel.get_by_role("button").first).to_be_in_viewport(ratio=0.9)


def test_a_hint_leaves_finish_in_sight(phone_table):
    game = winning_game(1)
    table = phone_table.open(game.with_moves(game.moves[:132]))  # long columns, a certain win
    finish = table.board.locator("[data-action=finish]")
    finish.wait_for()
    table.act("hint")
    expect(table.panel).to_contain_text("2 of spades")
    for screen in SCREENS:
        table.resize(*screen)
        expect(finish).to_be_in_viewport(ratio=0.9)


def test_every_released_hook_can_be_reached(table):
    page = table.open(SMALL).page
    for name in ["new", "restart", "undo", "redo", "hint", "options", "pause", "daily", "stats"]:
        expect(table.board.locator(f"[data-action={name}]")).to_be_visible()
    expect(table.board.locator("[data-action=finish]")).to_be_attached()
    for first, then in [("hint", "coach"), ("options", "deal"), ("stats", "your-data")]:
        page.click(f"[data-action={first}]")
        expect(page.locator(f"[data-action={then}]")).to_be_visible()
        page.keyboard.press("Escape")


@pytest.mark.parametrize("language", ["id", "en"])
def test_options_and_statistics_open_on_one_screen_and_name_the_whole_deal(phone_table, language):
    table = phone_table.open(Record.numbered(4294967295, 3), language)
    for name in ("stats", "options"):
        table.page.keyboard.press("Escape")
        table.act(name)
        expect(table.page.locator("dialog[open] .fold > summary").last).to_be_in_viewport(ratio=1)
    door = table.page.locator("[data-action=deal]")
    expect(door).to_contain_text("4294967295")
    assert door.evaluate("(door) => door.scrollWidth <= door.clientWidth")


@pytest.mark.parametrize("address", ["/id/", "/id/play/session/1/"])
def test_on_a_large_screen_the_cards_are_whole_and_in_the_middle(table, address):
    table.open(address)
    for width, height in [(1024, 768), (1280, 800), (1366, 657), (1920, 950)]:
        table.resize(width, height)
        felt = table.board.locator(".piles").bounding_box()
        first, last = (table.pile(name).bounding_box() for name in ("column-1", "column-7"))
        assert first["x"] >= felt["x"], width
        assert first["x"] == pytest.approx(width - last["x"] - last["width"], abs=2), width


def test_large_labels_leave_the_cards_their_size(new_page):
    for large in (False, True):
        table = Table(new_page(**PHONE)).with_options(largeText=large).open(SMALL, "id")
        table.resize(360, 560)
        assert table.card("7S").bounding_box()["width"] == 46


def test_large_ranks_are_larger_on_every_screen(new_page):
    def ranks(large):
        table = Table(new_page(**PHONE)).with_options(largeText=large).open(TENS, "id")
        # In a wide font, a 10 already fills its room.
        is_wide = table.card("TH").locator(".face").evaluate(HAS_WIDE_DIGITS)
        growth = {"8S": 1.05, "TH": 0.99 if is_wide else 1.05}
        for screen in [*SCREENS, (768, 1024), (1366, 657)]:
            table.resize(*screen)
            for card, factor in growth.items():
                face = table.card(card).locator(".face")
                size = face.evaluate("(face) => parseFloat(getComputedStyle(face).fontSize)")
                yield size if large else factor * size

    for least, large in zip(list(ranks(False)), ranks(True), strict=True):
        assert large > least


@pytest.mark.parametrize("large", [False, True])
def test_a_ten_keeps_clear_of_its_suit_and_shows_whole_in_the_fan(new_page, large):
    table = Table(new_page(**PHONE, device_scale_factor=3)).with_options(largeText=large).open(TENS)

    def ink(card):
        """Across the top of the card's uncovered part, `#` wherever there is red."""
        picture = Image.open(io.BytesIO(table.card(card).screenshot())).convert("RGB")
        columns = ([picture.getpixel((x, y)) for y in range(66)] for x in range(picture.width))
        return "".join("#" if any(r - g > 90 for r, g, _ in c) else " " for c in columns)

    for font in ("Liberation Sans", "Noto Sans", "DejaVu Sans"):
        table.board.locator(".piles").evaluate("(all, font) => all.style.fontFamily = font", font)
        *rank, suit = ink("TH").split()
        assert len(suit) < len("".join(rank)), font
        assert ink("TD").endswith("  "), font


def test_a_contrast_mode_marks_the_draw_mode(new_page):
    table = Table(new_page(**PHONE, forced_colors="active", color_scheme="dark")).open(SMALL)
    chosen, other, _ = table.board.locator(".modes a").all()
    expect(chosen).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(other).not_to_have_css("background-color", "rgb(255, 255, 255)")
    table.page.emulate_media(color_scheme="light")
    expect(chosen).not_to_have_css("box-shadow", "none")


def test_a_drag_bares_the_next_waste_card_and_says_why_a_face_down_card_stays(table):
    mouse = table.open(TENS).page.mouse
    under = table.card("9S").locator(".face")
    corner_only = under.evaluate("(face) => getComputedStyle(face).backgroundSize")
    for card in (table.card("8S"), table.pile("column-7").locator(".down").first):
        expect(under).to_have_css("background-size", corner_only)
        x, y = middle(card)
        mouse.move(x, y)
        mouse.down()
        mouse.move(x, y + 30, steps=2)
        if card.get_attribute("data-card"):
            expect(under).not_to_have_css("background-size", corner_only)
        mouse.up()
    expect(table.note).to_have_text("A face-down card can't be moved.")


@pytest.mark.parametrize("address", ["/en/", "/en/how-to-play/", "/en/play/session/1/"])
def test_the_chosen_back_is_on_every_board(table, address):
    table.with_options(back="mega").page.goto(address)
    for back in (backs := table.page.locator(".down .face")).first, backs.last:
        expect(back).to_have_css("background-color", "rgb(140, 26, 39)")
