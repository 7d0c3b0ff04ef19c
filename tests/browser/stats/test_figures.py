"""What the dialog and the statistics page show."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.stats.player import FORMATS, Player, history, row
from tests.browser.table import access_faults

PAGES = {"en": "/en/win-statistics/", "id": "/id/statistik-kemenangan/"}
SOME_GAMES = history([row(n, won=n < 81) for n in range(263)])


def test_the_first_statistics_format_opens(page):
    sample = json.loads((FORMATS / "browser-statistics-1.json").read_bytes())
    player = Player(page).with_stored({"stats": sample}).open()
    assert player.figures() == ["2", "1", "4:07", "0", "1"]


def test_unreadable_statistics_are_set_aside_not_deleted(page):
    player = Player(page).with_stored({"stats": {"v": 2}}).open()
    expect(player.note).to_contain_text("Your statistics could not be read")
    assert [text for key, text in player.storage().items() if "stats" in key] == ['{"v": 2}']


def test_with_storage_blocked_the_dialog_says_so_and_the_game_can_be_exported(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    player = Player(page).open()
    player.play("d")
    assert json.loads(player.export())["games"][0]["record"]["moves"] == "d"
    expect(player.dialog).to_contain_text("This browser can't save new results.")


def test_it_opens_on_own_games_with_figures_alone_and_names_its_filters(page):
    rows = [row(n, n % 4 == 0 or n > 36, seconds=300 - n) for n in range(40)]
    rows += [row(41, True, coached=True, seconds=5), row(42, True, kind="continued", seconds=5)]
    player = Player(page).with_stored({"stats": history(rows)}).open()
    player.show_statistics()
    shown = player.dialog.locator(".results > div dd")
    expect(shown).to_have_text(["40", "13", "33%", "4", "4", "4:21", "120", "4:36"])
    expect(player.dialog.get_by_text("counted apart: 2.")).to_be_visible()
    expect(player.dialog.locator(":is(button, select, a):visible")).to_have_text(["✕"])
    expect(player.dialog.get_by_text("95% interval")).to_be_hidden()
    player.unfold("Recent games")
    expect(player.dialog.locator(".trend")).to_have_text("Last 20 games: 8 won. The 20 before: 5.")
    player.choose("games", "coached")
    expect(shown).to_have_text(["1", "1", "100%", "1", "1", "–", "–", "0:05"])
    expect(player.dialog.locator(".results > div > b")).to_have_text("Draw 1 · Coached wins")


def test_one_loss_in_many_is_not_rounded_away(page):
    games = history([row(n, won=n > 0) for n in range(250)])
    player = Player(page).with_stored({"stats": games}).open()
    player.show_statistics()
    expect(player.dialog.locator("dd").nth(2)).to_have_text("99.6%")


def test_the_filter_sets_apart_what_does_not_compare(page):
    rows = [
        row(1, True, 3, seconds=100),
        row(2, True, 3, kind="easy", seconds=200),
        row(3, True, 3, coached=True, seconds=900),
        row(4, False, 3, fixed=True),
        row(5, True, 3, seconds=140),
        row(6, True, 1),
    ]
    player = Player(page).with_stored({"stats": history(rows)}).open("/en/play/?draw=3")
    assert player.figures() == ["4", "3", "2:20", "1", "2"]
    for name, value, figures in [
        ("mode", "3 alternating", ["3", "3", "2:20", "3", "3"]),
        ("games", "coached", ["1", "1", "15:00", "1", "1"]),
        ("games", "", ["3", "3", "2:20", "3", "3"]),
        ("games", "winnable", ["1", "1", "3:20", "1", "1"]),
        ("mode", "2", ["0", "0", "–", "0", "0"]),
    ]:
        player.choose(name, value)
        assert player.figures() == figures


def test_ten_thousand_games_take_a_small_part_of_the_quota_and_a_move_never_reads_them(page):
    games = history([row(n, n % 3 > 0) for n in range(10_000)])
    player = Player(page).with_stored({"stats": games}).open()
    player.play("d")
    player.act("new")
    assert player.figures()[:2] == ["10,001", "6,666"]
    assert len(player.storage()["solitaire:stats"]) < 750_000  # browsers allow five million
    page.keyboard.press("Escape")
    page.evaluate("""() => {
      const { getItem } = Storage.prototype;
      window.keysRead = [];
      Storage.prototype.getItem = (key) => (keysRead.push(key), getItem.call(localStorage, key));
    }""")
    player.play("d", "d")
    player.expect_moves(["d", "d"])
    assert set(page.evaluate("keysRead")) == {"solitaire:game:1", "solitaire:limited:game:1"}


def test_the_page_places_the_reader_among_the_three_measures(page):
    Player(page).with_stored({"stats": SOME_GAMES})
    page.goto(PAGES["id"])
    panel = page.locator(".measures .rates").first
    expect(panel.locator(".players")).to_contain_text("permainan")
    expect(panel.locator(".yours .share")).to_have_text("30,8%")
    expect(panel.locator(".yours")).to_contain_text("25,5–36,6%")
    expect(page.locator("[data-your-results]")).to_contain_text("81 dari 263 permainan")
    titles = page.locator(".measures caption:visible")
    expect(titles.last).to_have_text("Pengambilan 3, bergantian")
    page.locator(".measures").get_by_label("Tetap").check()
    expect(titles).to_have_text(["Pengambilan 1", "Pengambilan 2, tetap", "Pengambilan 3, tetap"])


@pytest.mark.parametrize(
    ("language", "theme", "width"),
    [("en", "light", 320), ("id", "dark", 320), ("en", "dark", 1280), ("id", "light", 1280)],
)
def test_the_dialog_and_the_blocks_are_accessible_and_fit(new_page, language, theme, width):
    page = new_page(viewport={"width": width, "height": 640}, color_scheme=theme)
    player = Player(page).with_stored({"stats": SOME_GAMES}).open(f"/{language}/")

    def overflows_at_double_size(selector):
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        return page.locator(selector).evaluate_all(
            "(all) => all.filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.className)"
        )

    player.show_statistics()
    for summary in player.dialog.locator("summary").all():
        summary.click()
    assert access_faults(page) == []
    assert overflows_at_double_size(".dialog-body, .results div") == []
    page.goto(PAGES[language])
    expect(page.locator(".figures a[href$='/figures/']")).to_have_count(0)
    for summary in page.locator(".figures summary").all():
        summary.click()
    assert access_faults(page) == []
    assert overflows_at_double_size(".figures, .rates, .results div") == []


def test_the_dialog_leads_to_the_statistics_guide(page):
    player = Player(page).open("/en/")
    player.show_statistics()
    player.unfold("Filter and compare")
    link = player.dialog.get_by_role("link", name="Compare with")
    expect(link).to_have_attribute("href", "/en/win-statistics/")


def test_side_by_side_no_row_of_a_panel_is_printed_over_another(page):
    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(PAGES["en"])
    expect(page.locator(".measures .players").first).to_contain_text("games")
    panels = page.locator(".rates:visible").evaluate_all(
        "(all) => all.map((panel) => [...panel.rows].map((row) => row.getBoundingClientRect()))"
    )
    assert max(map(len, panels)) >= 6
    for rows in panels:
        assert all(upper["bottom"] <= lower["top"] + 1 for upper, lower in pairwise(rows))
