"""Limited passes and Vegas scoring on the live board, and in what the browser stores."""

import json
import lzma
from datetime import date

import pytest
from playwright.sync_api import expect

from play.engine.hint import follow_hints
from play.engine.position import can_finish, is_won
from play.engine.record import positions, replay
from play.engine.rules import Rules
from play.survey.daily import daily_deal
from play.survey.tables import Grade, table_path
from tests.browser.coaching import CoachedTable, settled
from tests.browser.stats.player import FORMATS, Player, save
from tests.browser.table import access_faults
from tests.play.engine.games import numbered
from tests.play.survey.tables import read_table

VEGAS = (1, "fixed", 1, "vegas")
RULES_FOLD = "Limited passes and Vegas scoring"
LOOK = "(slot) => getComputedStyle(slot).backgroundImage"
SAMPLE = json.loads((FORMATS / "browser-limited-1.json").read_text())


@pytest.fixture
def player(new_page):
    return Player(new_page(reduced_motion="reduce"))


def choose(player, *labels):
    player.act("deal")
    player.unfold(RULES_FOLD)
    for label in labels:
        player.dialog.get_by_role("radio", name=label, exact=True).check()


def expect_total(player, total):
    player.show_statistics()
    expect(player.dialog.locator(".vegas-total b")).to_have_text(f"Vegas total: {total}")
    player.page.keyboard.press("Escape")


def test_the_stock_shows_its_passes_and_says_why_it_is_spent(player):
    player.open(numbered(1, (3, "fixed", 2)).with_moves("d" * 7))
    stock = player.pile("stock")
    expect(player.note).to_contain_text("Draw 3, two passes")
    expect(stock).to_have_attribute("data-passes", "2")
    player.play("d")
    expect(stock.get_by_role("button")).to_have_accessible_name(
        "stock, turn the waste over, passes left: 1"
    )
    can_turn_over = stock.locator(".slot").evaluate(LOOK)
    player.play(*"d" * 9)
    player.expect_moves("d" * 16)
    expect(player.note).to_contain_text("That was the last pass")
    expect(stock).to_have_attribute("data-passes", "0")
    assert stock.locator(".slot").evaluate(LOOK) not in (can_turn_over, "none")
    player.reload().act("undo")
    expect(stock).to_have_attribute("data-passes", "1")
    player.act("new")
    expect(stock).not_to_have_attribute("data-passes", "1")
    assert player.stored("limited:game:3") is None


def test_chosen_rules_hold_for_that_mode_but_not_for_its_daily_deal(player):
    player.page.clock.set_system_time("2026-12-25T12:00:00")
    choose(player.open("/en/draw-3/"), "Vegas", "Winnable")
    expect(player.dialog.get_by_role("radio", name="3", exact=True)).to_be_checked()
    assert access_faults(player.page) == []
    player.press("New Game")
    expect(player.stat("score")).to_have_text("-52")
    player.reload().act("new")
    dealt = player.stored("limited:game:3")
    grades = read_table(table_path(Rules(3, "fixed", 3)))
    assert dealt["kind"] == "winnable"
    assert grades[dealt["record"]["deal"]] >= Grade.HARD

    player.act("daily")
    player.dialog.locator(".today .button").click()
    expect(player.stat("score")).to_have_text("0")
    assert player.stored("game:3")["record"].keys() == {"deal", "draw", "order", "moves"}
    expect(player.open("/en/").stat("score")).to_have_text("0")

    choose(player.open("/en/draw-3/"), "2")
    expect(player.dialog.get_by_role("radio", name="Winnable")).to_be_hidden()
    player.press("New Game")
    expect(player.pile("stock")).to_have_attribute("data-passes", "2")
    assert player.stored("limited:game:3")["kind"] == "random"
    choose(player, "No limit")
    expect(player.dialog.get_by_role("radio", name="Standard")).to_be_checked()


def test_a_daily_deal_s_number_with_a_limit_is_not_the_daily_deal(player):
    player.page.clock.set_system_time("2026-12-25T12:00:00")
    deal = daily_deal(date(2026, 12, 25), 1)
    with player.page.expect_response("**/daily*.json"):
        player.open(numbered(deal, VEGAS))
    player.play("d")
    player.act("new")
    assert player.counted() == (0, 0)
    assert player.stored("limited:shelf")["games"][0]["kind"] == "chosen"


def test_the_guide_s_button_deals_a_game_whose_rules_can_be_kept(player):
    player.page.goto("/en/vegas-solitaire/")
    player.page.get_by_role("link", name="Play Vegas: draw 3").click()
    expect(player.ready().note).to_contain_text("Draw 3, three passes, Vegas")
    assert player.page.url.endswith("/en/draw-3/")
    player.note.get_by_role("button", name="Keep these rules").click()
    first = player.stored("limited:game:3")["id"]
    player.act("new")
    assert player.stored("limited:game:3")["id"] != first
    expect(player.stat("score")).to_have_text("-52")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("passes=4", "passes must be 1, 2 or 3"),
        ("scoring=casino", "scoring must be"),
        ("passes=2&draw=3&order=alternating", "need “fixed” order"),
        ("redeals=1", "did you mean “passes”"),
        ("max_passes=1", "did you mean “passes”"),
    ],
)
def test_an_unchecked_link_with_wrong_rules_is_refused(player, fields, cause):
    player.open(f"/en/{'draw-3/' * ('draw' in fields)}#deal=5&{fields}")
    player.page.get_by_text("See why").click()
    expect(player.page.get_by_text(cause)).to_be_visible()


def test_the_total_follows_the_results_as_they_stand(player):
    player.with_options(passes1="1", scoring1="vegas").open(numbered(1, VEGAS))
    player.play("AH-f", "d")
    player.act("restart")
    player.play("AH-f")
    expect_total(player, "0")
    player.act("new")
    expect(player.note).to_contain_text("Vegas total: −47")
    assert player.delivered() == [{"won": False}]
    assert player.reports[0].post_data_json["record"]["scoring"] == "vegas"
    player.note.get_by_role("button", name="Bring it back").click()
    expect_total(player, "0")
    player.open(numbered(2, VEGAS))  # which only sets it aside
    expect_total(player, "0")
    player.play("d")
    player.act("new")
    expect_total(player, "−52")

    player.show_statistics()
    player.press("Reset total")
    expect(player.dialog.locator(".vegas-total b")).to_have_text("Vegas total: 0")
    player.press("Undo")
    expect(player.dialog.locator(".vegas-total b")).to_have_text("Vegas total: −52")
    player.press("Reset total")
    expect_total(player.reload(), "0")
    assert player.counted() == (1, 0)


@pytest.mark.parametrize(("coached", "total"), [(False, "+208"), (True, "0")])
def test_a_win_counts_among_games_with_its_limit_alone(player, coached, total):
    games = (numbered(deal, VEGAS) for deal in range(1, 200))
    game = next(game for game in games if is_won(follow_hints(replay(game))[1]))
    moves = follow_hints(replay(game))[0]
    last = next(n for n, at in enumerate(positions(game.with_moves(moves))) if can_finish(at)) - 1
    begun = save(game.with_moves(moves[:last]).as_dict(), coached=coached)
    player.with_stored({"limited:game:1": begun, "stats": SAMPLE["stats"]}).open()
    player.play(moves[last])
    news = player.board.locator(".win")
    expect(news).to_contain_text(f"Vegas total: {total}")
    expect(news).not_to_contain_text("in a row")
    assert player.delivered() == [{"won": True}]
    assert player.figures()[0] == str(int(not coached))
    player.choose("mode", "1")
    assert player.figures()[:3] == ["1", "1", "4:00"]


def expect_sample(player):
    player.expect_moves(["AH-f", "d"])
    expect(player.stat("score")).to_have_text("-47")
    expect_total(player, "+181")
    assert player.counted() == (3, 1)
    player.act("deal")
    expect(player.dialog.locator(".earlier li")).to_contain_text(["13", "Draw 1, three passes"])
    player.page.keyboard.press("Escape")


def test_the_stored_sample_opens_and_moves_to_another_browser(player, new_page):
    expect_sample(player.with_stored(SAMPLE).open())
    exported = player.export()
    assert json.loads(exported)["v"] == 2
    for file in (exported, (FORMATS / "export-2.json").read_bytes()):
        other = Player(new_page()).open()
        assert "New results: 7. New saved games: 3." in other.import_(file)
        assert "New results: 0. New saved games: 0." in other.import_(file)
        expect_sample(other.reload())


def test_an_imported_game_takes_the_place_of_an_untouched_limited_one(player):
    file = (FORMATS / "export-1.json").read_bytes()
    filed = json.loads(file)["games"][0]["record"]
    player.open(numbered(1, (filed["draw"], "fixed", 1))).import_(file)
    player.reload().expect_moves(filed["moves"].split())


def test_an_import_does_not_bring_vegas_to_a_player_who_chose_no_limit(player):
    file = json.loads((FORMATS / "export-2.json").read_text())
    file["options"] |= {"passes1": "1", "scoring1": "vegas"}
    choose(player.open(), "2", "No limit")
    player.page.keyboard.press("Escape")
    player.import_(json.dumps(file).encode())
    player.reload().act("new")
    expect(player.stat("score")).to_have_text("0")


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_an_open_tab_of_an_earlier_release_neither_takes_nor_deletes_them(player, release):
    """The samples hold those releases' own game and storage modules, joined, behind `tab`."""
    exported = (FORMATS / "export-2.json").read_text()
    player.with_stored(SAMPLE).open()
    old = player.page.context.new_page()
    old.goto("/robots.txt")
    code = lzma.decompress((FORMATS / f"browser-code-{release}.js.xz").read_bytes()).decode()
    old.evaluate(f"() => {{ {code} }}")
    assert old.evaluate("tab.sync(), tab.game.line.length") == 0
    seen = old.evaluate("tab.deal(77), tab.exportText()")
    assert "vegas" not in seen
    assert [row[0] for row in json.loads(seen)["statistics"]["results"]] == ["10-10"]
    with pytest.raises(Exception, match="newer version"):
        old.evaluate("(text) => tab.importText(text)", exported)

    old.evaluate("tab.press(), tab.deal(78), tab.count(), tab.reset(), tab.press(), tab.press()")
    player.reload().expect_moves(["AH-f", "d"])
    expect_total(player, "+181")
    assert not [key for key in player.storage() if "unreadable" in key]
    # The game that the old tab played meanwhile is kept too.
    player.act("deal")
    rows = player.dialog.locator(".earlier li")
    expect(rows.filter(has_text="Draw 1, three passes")).to_have_count(1)
    rows.filter(has_text="Random deal 78").get_by_role("button").click()
    player.expect_moves(["d", "d"])

    # A limited game on the shelf outlasts any number of the old tab's games.
    shelved = player.stored("limited:shelf")
    assert [game["id"] for game in shelved["games"]] == ["1-1", "2-2"]
    player.page.goto("/robots.txt")
    old.evaluate("() => { for (let n = 1; n < 40; n++) tab.sync(), tab.deal(n), tab.press() }")
    assert player.stored("limited:shelf") == shelved


def test_help_says_only_what_is_certain(page, site):
    """Deal 3 can be won in one pass, but not once its third card has been drawn unprepared."""
    game = numbered(3, VEGAS).with_moves("d" * 12)
    settled(site, game)
    table = CoachedTable(page).with_options(reduceMotion=True).open(game)
    table.act("hint")
    expect(table.panel.get_by_role("button", name="Can I win?")).to_be_visible()
    expect(table.board.get_by_role("button", name="Best move")).to_have_count(0)
    table.press("Can I win?")
    table.expect_said("You could still win after move 2.")
    table.press("Review")
    table.expect_said("This deal could be won until move 3.")
    table.press("Move 3")
    certain = "Move 3: pressing the stock. No win was left after this move."
    expect(table.panel.locator(".words")).to_have_text(certain)
    table.press("Play on")
    table.expect_moves(["d", "d"])
