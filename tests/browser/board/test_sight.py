import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from play.engine.record import Record, replay
from tests.browser.chromium import PHONE
from tests.browser.decks import LONGEST_COLUMN, SMALL, arranged
from tests.browser.table import Table, middle

SCREENS = [(320, 568), (360, 560), (360, 640), (640, 280), (640, 360), (768, 1024), (1920, 1080)]


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_longest_column_and_every_control_fit_each_screen(phone_table, left_handed):
    table = phone_table.with_options(leftHanded=left_handed).open(LONGEST_COLUMN, "id")
    for width, height in SCREENS:
        table.resize(width, height)
        boxes = table.board.locator("[data-card]:visible, button:visible, a").evaluate_all(
            "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
        )
        for box in boxes:
            assert 0 <= box["left"] < box["right"] <= width + 0.5, (width, height, box)
            assert 0 <= box["top"] < box["bottom"] <= height + 0.5, (width, height, box)
        felt, last = table.board.locator(".piles").bounding_box(), table.card("AS").bounding_box()
        assert last["y"] + last["height"] <= felt["y"] + felt["height"]
        size = table.card("TH").locator(".face").evaluate("f => getComputedStyle(f).fontSize")
        assert float(size[:-2]) >= (21 if width == 360 else 17), (width, height)
        assert table.card("TH").bounding_box()["height"] >= 0.89 * float(size[:-2])


def test_rank_and_suit_both_show_in_a_covered_cards_strip(phone_table):
    table = phone_table.open(LONGEST_COLUMN)
    strip = Image.open(io.BytesIO(table.card("TH").screenshot())).convert("RGB")
    inked = [
        x
        for x in range(strip.width)
        for red, green, _ in (strip.getpixel((x, y)) for y in range(19))
        if red > 150 and green < 90
    ]
    assert sum(x < 24 for x in inked) > 60
    assert sum(x > 27 for x in inked) > 60


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_forced_dark_mode_leaves_card_faces_alone(new_page, theme):
    table = Table(new_page(**PHONE, color_scheme="dark")).with_options(theme=theme).open(SMALL)
    table.card("AH").locator(".face").evaluate("(face) => (face.style.colorScheme = 'light')")

    def faces():
        pictures = [Image.open(io.BytesIO(table.card(card).screenshot())) for card in ("7S", "AH")]
        return [picture.crop((3, 3, 42, 60)).tobytes() for picture in pictures]

    guarded, unguarded = faces()
    session = table.page.context.new_cdp_session(table.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert faces()[0] == guarded
    assert faces()[1] != unguarded


def test_a_light_contrast_mode_leaves_felt_under_the_piles(new_page):
    table = Table(new_page(**PHONE, forced_colors="active")).open(SMALL)
    picture = Image.open(io.BytesIO(table.pile("waste").screenshot())).convert("L")
    assert picture.getpixel((20, 20)) < 100


def test_face_down_cards_are_not_in_the_markup(table):
    game = Record.numbered(4711, 3).with_moves(["d"] * 9)  # all were seen, and turned down again
    table.open(game)
    position = replay(game)
    face_up = {*position.waste, *(column[-1] for column in position.columns)}
    cards = table.board.locator("[data-card]").evaluate_all(
        "(all) => all.map((c) => c.dataset.card)"
    )
    assert set(cards) == face_up
    backs = table.board.locator(".card.down").evaluate_all("(all) => all.map((c) => c.outerHTML)")
    assert len(backs) == 52 - len(face_up)
    assert len({re.sub(r' data-buried=""| style="[^"]*"', "", back) for back in backs}) == 1
    assert not re.search(r'style="(?!width: [\d.]+px; height: [\d.]+px;")', "".join(backs))


def test_a_screen_reader_hears_where_a_card_lies_and_what_turns_up(table):
    table.open(arranged(["7S", "KD 6H", "", "", "", "", ""]), "id").play("6H-1")
    expect(table.card("7S")).to_have_accessible_name("7 sekop, kolom 1, 1 kartu di atasnya")
    heard = table.board.locator(".notes")
    expect(heard).to_have_text("6 hati pindah ke atas 7 sekop. Raja wajik terbuka.")


def test_the_looks_options_apply_at_once_and_after_a_reload(phone_table):
    table = phone_table.open(SMALL)
    table.show_all_options()
    for label in ["Four-colour suits", "Left-handed layout", "Hide score and time", "Dark"]:
        table.page.get_by_label(label, exact=True).check()
    for _ in range(2):
        expect(table.card("7C").locator(".face")).to_have_css("color", "rgb(11, 79, 168)")
        assert middle(table.pile("stock"))[0] > middle(table.pile("foundation-S"))[0]
        expect(table.stat("score")).to_be_hidden()
        expect(table.stat("time")).to_be_hidden()
        expect(table.stat("moves")).to_be_hidden()
        expect(table.page.locator("body")).to_have_css("background-color", "rgb(19, 24, 22)")
        table.reload()


@pytest.mark.parametrize(
    ("system", "option", "moves"),
    [("no-preference", False, True), ("reduce", False, False), ("no-preference", True, False)],
)
def test_motion_is_reduced_by_the_system_or_the_option(new_page, system, option, moves):
    table = Table(new_page(**PHONE, reduced_motion=system)).with_options(reduceMotion=option)
    table.open(SMALL).page.evaluate(
        """() => {
          const { animate } = Element.prototype;
          Element.prototype.animate = function (...all) {
            window.moved = true;
            return animate.apply(this, all);
          };
        }"""
    )
    table.card("AH").tap()
    assert table.page.evaluate("!!window.moved") == moves
