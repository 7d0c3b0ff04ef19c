"""Large text, zoom and old browsers leave nothing out of reach."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.decks import LONGEST_COLUMN, SMALL
from tests.browser.table import Table

OUT_OF_REACH = """(all) => all.filter((one) => {
  one.scrollIntoView({ block: "center" });
  const { x, y, width, height, right } = one.getBoundingClientRect();
  const hit = one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  const cut = one.matches("button") && one.scrollWidth > one.clientWidth + 1;
  return !hit || cut || x < 0 || right > document.documentElement.clientWidth + 0.5;
}).map((one) => one.outerHTML)"""
# The width of "Kartu sendiri" in ems. Whatever font this machine has is spaced out to each.
FONT_WIDTHS = {"Roboto": 5.65, "Noto Sans": 6.04, "DejaVu Sans": 6.38}
AS_WIDE_AS = """(ems) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `100px ${getComputedStyle(document.body).fontFamily}`;
  const spacing = (ems - pen.measureText("Kartu sendiri").width / 100) / 13;
  for (const part of document.querySelectorAll(".status, .table button"))
    part.style.letterSpacing = `${spacing}em`;
}"""


def double_the_browsers_text(page):
    sizes = {"fontSizes": {"standard": 32, "fixed": 32}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    expect(page.locator("html")).to_have_css("font-size", "32px")


def size_of(part):
    return part.evaluate("(part) => parseFloat(getComputedStyle(part).fontSize)")


@pytest.mark.parametrize("text", ["usual", "option", "browser"])
def test_every_control_and_card_can_be_reached_at_any_zoom(phone_table, text):
    table = phone_table.with_options(largeText=text == "option").open(LONGEST_COLUMN, "id")
    if text == "browser":
        double_the_browsers_text(table.page)
    parts = table.board.locator("[data-card]:visible, button:visible, a, [data-stat]")
    tiny = [(240, 373), (373, 240), (180, 280), (280, 180)] * (text != "browser")
    for width, height in [(360, 640), (640, 360), (640, 400), *tiny]:
        table.resize(width, height)
        for font, ems in FONT_WIDTHS.items():
            table.page.evaluate(AS_WIDE_AS, ems)
            assert parts.evaluate_all(OUT_OF_REACH) == [], (width, height, font)
        rank = size_of(table.card("TH"))
        assert table.card("AS").bounding_box()["height"] >= 0.89 * rank >= 6


@pytest.mark.parametrize("label", ["Batalkan langkah", "Mempertanggungjawabkannya " * 3])
def test_a_label_that_an_editor_made_long_stays_in_its_button(phone_table, label):
    table = phone_table.open(SMALL, "id")
    table.board.locator("[data-action=undo]").evaluate(
        "(button, label) => { button.lastChild.textContent = label }", label
    )
    buttons = table.board.locator("button:visible")
    for width, height in [(360, 640), (640, 360)]:
        table.resize(width, height)
        assert buttons.evaluate_all(OUT_OF_REACH) == []


@pytest.mark.parametrize("how", ["option", "browser"])
def test_ranks_and_labels_grow(phone_table, how):
    table = phone_table.open(SMALL)
    parts = [table.card("7S"), table.board.locator("[data-action=hint]")]
    before = [size_of(part) for part in parts]
    if how == "option":
        table.act("options")
        table.page.get_by_label("Large ranks and labels").check()
    else:
        double_the_browsers_text(table.page)
    table.resize(360, 640)
    assert all(size_of(part) > 1.2 * old for part, old in zip(parts, before, strict=True))


@pytest.mark.parametrize("trouble", ["no script", "too old", "a crash"])
def test_a_board_that_cannot_start_shows_the_way_to_the_basic_one(browser, site, trouble):
    with browser.new_context(**PHONE, java_script_enabled=trouble != "no script") as context:
        page = context.new_page()
        missing = "HTMLDialogElement" if trouble == "too old" else "ResizeObserver"
        page.add_init_script(f"delete window.{missing}")
        page.goto(f"{site.url}/en/")
        link = page.get_by_role("link", name="Play on the basic board")
        expect(link).to_be_in_viewport(ratio=1)
        link.tap()
        expect(page.locator("[data-board][data-ready] [data-card]")).to_have_count(7)


def test_a_board_that_starts_does_not(page):
    Table(page).open()
    expect(page.get_by_text("needs JavaScript")).to_have_count(0)
