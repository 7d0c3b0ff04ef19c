"""axe-core on every public page, dialog and game state, and nothing overflows."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE
from tests.browser.decks import LONGEST_COLUMN, SMALL
from tests.browser.table import Table, access_faults, winning_game

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
DIALOGS = ["options", "deal", "pause", "daily", "stats"]
UNFOLD = "(folds) => folds.forEach((fold) => (fold.open = true))"
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(
    ".dialog-body, .status, .toolbar, .site-header, .win")]
  .filter((box) => box.scrollWidth > Math.min(box.clientWidth, 320) + 1)
  .map((box) => `${box.tagName}.${box.className}: ${box.scrollWidth}`)"""

languages = pytest.mark.parametrize("language", ["id", "en"])
themes = pytest.mark.parametrize("theme", ["light", "dark"])


def public_pages(page, language):
    listed = page.request.get(f"/{language}/offline.json").json()["pages"]
    return [*listed, f"/{language}/play/?deal=x", f"/{language}/no-such-page/"]


def screen_for(language, theme):
    """Each language and each theme meets both layouts, at half the cost of every pairing."""
    return PHONE if (language == "id") == (theme == "light") else DESKTOP


@languages
@themes
def test_axe_finds_nothing_on_any_page(new_page, language, theme):
    page = new_page(**screen_for(language, theme), color_scheme=theme)
    for address in public_pages(page, language):
        page.goto(address)
        assert access_faults(page) == [], address


@languages
@themes
def test_axe_finds_nothing_in_any_dialog_or_game_state(new_page, language, theme):
    page = new_page(**screen_for(language, theme), color_scheme=theme, reduced_motion="reduce")
    table = Table(page).with_options(oneTap=False, askFinish=True).open(LONGEST_COLUMN, language)
    # The article is checked with its page.
    page.add_init_script(
        """addEventListener("load", () =>
          document.querySelector("article").replaceChildren(document.querySelector("h1")))"""
    )
    table.reload()
    assert access_faults(page) == [], "a squeezed column"
    table.open(SMALL, language).card("6H").click()
    assert access_faults(page) == [], "a picked card, and a note with buttons"
    table.act("hint")
    expect(table.board.locator(".hinted")).to_be_visible()
    assert access_faults(page) == [], "a hint"
    for name in DIALOGS:
        table.act(name)
        expect(page.get_by_role("dialog")).to_be_visible()
        page.locator("dialog[open] details").evaluate_all(UNFOLD)
        assert access_faults(page) == [], name
        page.keyboard.press("Escape")
    table.open(winning_game(3), language)
    assert access_faults(page) == [], "ready to finish"
    table.act("finish")
    expect(page.locator(".win")).to_be_visible()
    assert access_faults(page) == [], "won"


@languages
@pytest.mark.parametrize("text_size", [16, 32])
def test_nothing_overflows_a_narrow_phone(new_page, language, text_size):
    page = new_page(**NARROW)
    sizes = {"fontSizes": {"standard": text_size, "fixed": text_size}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    for address in public_pages(page, language):
        page.goto(address)
        expect(page.locator("html")).to_have_css("font-size", f"{text_size}px")
        assert page.evaluate(OVERFLOWING) == [], address
    table = Table(page).open(f"/{language}/play/?deal=4294967295&moves=d")
    for name in DIALOGS:
        table.act(name)
        expect(page.get_by_role("dialog")).to_be_visible()
        page.locator("dialog[open] details").evaluate_all(UNFOLD)
        assert page.evaluate(OVERFLOWING) == [], name
        page.keyboard.press("Escape")
