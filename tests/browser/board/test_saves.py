import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from play.engine.moves import finishing_moves
from play.engine.record import Record, replay
from tests.browser.decks import SMALL
from tests.browser.table import Table, winning_game

SAMPLE = json.loads((Path(__file__).parents[2] / "formats/browser-save-1.json").read_text())
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage[`filler${n++}`] = "x".repeat(size); } catch { size >>= 1; }
  }
}"""


def set_aside(table):
    storage = table.page.evaluate("({ ...localStorage })")
    return [text for key, text in storage.items() if key.startswith("solitaire:unreadable:")]


def store(table, values):
    table.page.goto("/robots.txt")
    table.page.evaluate("(values) => Object.assign(localStorage, values)", values)


def test_each_mode_keeps_its_own_game_in_both_languages(table):
    table.open("/id/")
    deals = {}
    for draw in (1, 2, 3):
        table.board.get_by_role("link", name=f"Pengambilan {draw}").click()
        expect(table.ready().board).to_have_attribute("data-draw", str(draw))
        table.play(*["d"] * draw)
        deals[draw] = table.stored(f"game:{draw}")["record"]["deal"]
    for draw, deal in deals.items():
        assert table.open(f"/en/play/?draw={draw}").moves == ["d"] * draw
        assert table.stored(f"game:{draw}")["record"]["deal"] == deal


def test_a_guide_leads_back_to_the_mode_last_played(table):
    table.open(Record.numbered(5, 3)).play("d")
    table.page.goto("/en/how-to-play/")
    table.page.locator("[data-back-to-game]").first.click()
    expect(table.ready().board).to_have_attribute("data-draw", "3")
    table.play("d")
    table.page.go_back()
    table.page.go_back()
    table.ready().expect_moves(["d", "d"])


def test_a_link_is_applied_once(table):
    table.open(SMALL.with_moves(["AH-f"])).play("d")
    assert table.reload().moves == ["AH-f", "d"]


def test_a_bad_link_names_its_cause_and_leaves_the_game(table):
    table.open(SMALL).play("d")
    table.page.goto("/id/play/?deal=1&moves=d+KS-9")
    expect(table.page.get_by_role("alert")).to_contain_text("KS-9")
    table.open("/id/#deal=1&moves=KS-f")
    expect(table.note).to_contain_text("Tautan ini tidak bisa dibuka")
    assert table.moves == ["d"]


@pytest.mark.parametrize("how", ["new", "restart", "link"])
def test_a_replaced_game_can_be_brought_back(table, how):
    table.open(SMALL).play("AH-f", "d")
    table.open(Record.numbered(9)) if how == "link" else table.act(how)
    assert table.moves == []
    table.note.get_by_role("button", name="Bring it back").click()
    table.expect_moves(["AH-f", "d"])


def test_a_replaced_game_outlasts_more_deals_and_a_reload(table):
    table.open(SMALL).play("AH-f")
    for action in ["restart", "new", "new"]:
        table.act(action)
    table.reload().act("deal")
    table.page.get_by_role("button", name="Bring it back").click()
    table.expect_moves(["AH-f"])


def test_a_second_try_does_not_push_the_first_off_the_shelf(table):
    table.open(SMALL).play("AH-f", "d")
    for moves, action in [(["AH-f"], "restart"), (["d"], "restart"), (["d", "d"], "new")]:
        table.act("restart")
        table.play(*moves)
        table.act(action)
    kept = [game["record"]["moves"] for game in table.stored("shelf")["games"]]
    assert kept == ["d d", "AH-f", "AH-f d"]


def test_a_double_tap_on_new_game_still_offers_the_old_one(table):
    table.open(SMALL).play("AH-f")
    table.board.locator("[data-action=new]").dblclick()
    table.note.get_by_role("button", name="Bring it back").click()
    table.expect_moves(["AH-f"])


def test_restart_keeps_the_deal(table):
    table.open(SMALL).play("AH-f")
    table.act("restart")
    assert table.stored("game:1")["record"] == SMALL.as_dict()
    expect(table.stat("score")).to_have_text("0")


def test_a_tab_takes_up_the_newer_save_before_it_moves(table):
    table.open(SMALL)
    page = table.page.context.new_page()
    # As a frozen background tab does, this one misses the news.
    page.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    other = Table(page).open()
    table.play("AH-f")
    other.play("d")
    other.expect_moves(["AH-f", "d"])
    table.expect_moves(["AH-f", "d"])


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_the_game_plays_on_and_says_so_once(table, trouble):
    if trouble == "blocked":
        getter = "{ get() { throw new DOMException('', 'SecurityError'); } }"
        table.page.add_init_script(f"Object.defineProperty(window, 'localStorage', {getter})")
    else:
        table.page.goto("/robots.txt")
        table.page.evaluate(FILL_STORAGE)
    table.open(SMALL)
    expect(table.note).to_contain_text("can't save")
    expect(table.note.get_by_role("link", name="Play on the basic board")).to_be_visible()
    table.play("AH-f", "d")
    table.expect_moves(["AH-f", "d"])
    expect(table.note).to_have_count(0)


def test_without_storage_the_offer_leads_back_to_the_servers_game(table):
    table.page.add_init_script("Storage.prototype.setItem = () => { throw new Error(); }")
    for moves in (["d"], ["d", "d"]):
        table.open().note.get_by_role("link", name="Play on the basic board").click()
        table.page.locator("[name=do][value=draw]").click()
        table.expect_moves(moves)


@pytest.mark.parametrize("text", ["{oops", "null", json.dumps(SAMPLE["game:1"] | {"v": 2})])
def test_an_unreadable_or_newer_save_is_set_aside(table, text):
    store(table, {"solitaire:game:1": text})
    table.open()
    expect(table.note).to_contain_text("set aside")
    table.play("d")
    assert table.reload().moves == ["d"]
    assert set_aside(table) == [text]


def test_an_unreadable_save_is_not_overwritten_when_there_is_no_room_to_move_it(table):
    text = "?" * 5000
    store(table, {"solitaire:game:1": text})
    table.page.evaluate(FILL_STORAGE)
    table.open().play("d")
    assert table.page.evaluate("localStorage['solitaire:game:1']") == text


def test_damaged_storage_never_stops_the_board(table):
    chance = random.Random(1)
    junk = [None, -1, 1e300, "", "x", "d d KS-9", [], {}, True, [None], {"record": 1}]

    def damaged(value):
        if not isinstance(value, dict | list) or not value or chance.random() < 0.1:
            return chance.choice(junk)
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        copy[key] = damaged(value[key])
        return copy

    for _ in range(20):
        store(table, {f"solitaire:{key}": json.dumps(damaged(v)) for key, v in SAMPLE.items()})
        before = table.open().moves
        table.play("d")
        assert table.moves == [*before, "d"]
        table.act("deal")
        expect(table.page.get_by_role("dialog")).to_be_visible()


def test_the_first_format_opens(table):
    store(table, {f"solitaire:{key}": json.dumps(value) for key, value in SAMPLE.items()})
    table.open()
    assert table.moves == ["d", "d"]
    expect(table.stat("time")).to_contain_text("12:3")
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    table.act("redo")
    assert table.moves == ["d", "d", "d"]
    table.act("deal")
    table.page.get_by_role("button", name="Bring it back").click()
    assert table.stored("game:1")["record"]["deal"] == 12
    assert set_aside(table) == []


def test_a_game_that_was_won_and_then_restarted_can_be_brought_back(table):
    game = winning_game(1)
    table.open(game).act("finish")
    table.act("restart")
    table.play(*game.moves[:3])
    table.act("new")
    table.note.get_by_role("button", name="Bring it back").click()
    table.expect_moves(game.moves[:3])
    table.act("new")
    table.reload().act("deal")
    table.page.get_by_role("button", name="Bring it back").click()
    table.expect_moves(game.moves[:3])


def test_with_no_room_for_the_game_the_player_is_asked_first(table):
    table.open(SMALL).play("AH-f")
    table.page.evaluate(FILL_STORAGE)
    table.act("new")
    expect(table.note).to_contain_text("no room to keep this game")
    assert table.reload().moves == ["AH-f"]
    table.act("new")
    table.note.get_by_role("button", name="Go on").click()
    table.expect_moves([])
    expect(table.page.get_by_text("earlier game is kept")).to_have_count(0)


def test_a_link_to_a_win_is_shown_as_someone_elses(table):
    game = winning_game(1)
    table.open(SMALL).play("d")
    table.open(game.with_moves([*game.moves, *finishing_moves(replay(game))]))
    win = table.page.locator(".win")
    expect(win).to_contain_text("Someone sent you this win")
    expect(win).not_to_contain_text("0:00")
    expect(table.note).to_have_count(0)
    win.get_by_role("button", name="Back to my game").click()
    table.expect_moves(["d"])


def test_a_link_with_no_language_opens_in_the_one_last_used(new_page):
    table = Table(new_page(locale="en-GB"))
    for first, language in [("/robots.txt", "en"), ("/id/", "id")]:
        table.page.goto(first)
        table.open("/play/?deal=5&moves=d").expect_moves(["d"])
        assert table.page.url.endswith(f"/{language}/")
    assert table.open("/en/play/?deal=5").page.url.endswith("/en/")


def test_a_first_game_is_of_the_kind_that_the_options_ask_for(table):
    table.with_options(deals3="easy").open("/en/play/?draw=3")
    assert table.stored("game:3")["kind"] == "easy"
