"""Whose game it is, as a player meets it: what help costs, and what it never excuses."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect

from play.engine.record import Record
from play.engine.rules import Rules
from play.survey.daily import daily_deal
from tests.browser.coaching import settled
from tests.browser.stats.player import FORMATS, Player, history, nearly_won, row, save
from tests.browser.stats.test_counting import LOST, about_to_win, coach_knows_the_win
from tests.browser.stats.test_daily import marked, win
from tests.browser.stats.test_transfer import changed
from tests.browser.stats.test_wins import SHARE_SHEET, shared_text
from tests.browser.table import winning_game

GAME = winning_game(1)
LAST = len(GAME.moves) - 1
COACHED = "With the coach, so it is counted apart."
MOMENT = {"move": LAST, "kind": "bad_luck", "played": GAME.moves[LAST - 1], "you": "", "why": ""}
DEAD_END = (
    "d 4H-7 d QH-3 d d d d d d d d d d AH-f d d 4S-2 d AC-f d d 7D-1 d 2H-f d d JC-3 TH-3 d 4C-4 "
    "d 9D-6 d d d 3H-f 4H-f d d d d 8S-6 d d d 2C-f d 3D-2"
)


@pytest.fixture
def page(new_page):
    page = new_page(reduced_motion="reduce")
    review = {"outcome": "lost", "summary": "Reviewed.", "first_lost": None, "moments": [MOMENT]}
    page.route("**/coach/review/", lambda route: route.fulfill(json=review))
    return page


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def win_anew(player):
    """Win another game of the same deal."""
    player.with_stored({"game:1": nearly_won()}).open().win()
    return player.page.locator(".win")


def test_a_reviewed_game_that_is_given_up_is_the_player_s_loss(page):
    lost = save({"deal": 5, "draw": 1, "order": "alternating", "moves": DEAD_END})
    player = Player(page).with_stored({"game:1": lost, "stats": history([row(1, True)])}).open()
    expect(page.locator(".panel .cost")).to_contain_text("counts as coached")
    press(page, "Review")
    expect(page.locator(".panel")).to_contain_text("Reviewed.")
    player.act("leave-review")
    player.act("new")
    assert player.counted() == (2, 1)
    assert player.delivered() == [LOST]
    assert player.reports[0].post_data_json["coached"] is False
    expect(win_anew(player)).not_to_contain_text("in a row")
    assert player.counted() == (3, 2)


@pytest.mark.parametrize("kind", ["random", "daily", "hard"])
def test_the_cost_of_asking_is_told_and_a_promised_yes_is_free(page, kind):
    coach_knows_the_win(page, 0)
    dealt = save(GAME.with_moves([]).as_dict(), kind=kind, started=0)
    player = Player(page).with_stored({"game:1": dealt}).open()
    player.counted()
    is_free = kind != "random"
    player.act("hint")
    expect(player.panel.locator("[data-action=coach]")).to_be_visible()
    expect(player.panel.locator(".cost")).to_have_count(int(not is_free))
    player.act("coach")
    expect(page.locator(".panel .cost")).to_contain_text("any win of this deal counts as coached")
    assert player.stored("game:1")["coached"] is not is_free
    assert player.stored("revealed") is None
    player.play("d")
    player.act("hint")
    expect(player.panel.locator("[data-action=coach] + .cost")).to_have_count(int(is_free))


@pytest.mark.parametrize("way_out", ["restart", "undo"])
def test_a_win_by_hand_after_the_coach_s_moves_are_gone_is_coached(page, way_out):
    coach_knows_the_win(page, LAST)
    player = about_to_win(page)
    player.act("coach")
    press(page, "Play it out")
    expect(page.locator(".win")).to_contain_text("The coach played this win")
    if way_out == "restart":
        player.act("restart")
        player.play(*GAME.moves[:LAST])
    while len(player.moves) > LAST:
        page.keyboard.press("Control+z")
    player.win()
    expect(page.locator(".win")).to_contain_text(COACHED)
    assert player.counted() == (0, 0)
    assert player.delivered() == [{"won": True}]
    assert player.reports[0].post_data_json["coached"] is True


def test_the_next_move_once_shown_makes_later_games_of_the_deal_coached(page):
    coach_knows_the_win(page, LAST)
    player = about_to_win(page)
    player.act("coach")
    press(page, "Show the next move")
    player.act("new")
    expect(win_anew(player)).to_contain_text(COACHED)
    assert player.counted() == (1, 0)


def test_solve_my_deal_costs_a_win_once_its_moves_are_opened(page, site):
    settled(site, Record(GAME.deck, Rules(1, "fixed")))
    player = Player(page)
    for is_opened in (False, True):
        page.goto(f"/en/play/solve-my-deal/?deck={'+'.join(GAME.deck)}&draw=1")
        expect(page.locator(".cost")).to_contain_text("counts as coached")
        if is_opened:
            page.get_by_text("The winning moves, to follow").click()
            page.wait_for_function("() => localStorage['solitaire:revealed']")
        expect(win_anew(player)).to_contain_text(COACHED if is_opened else "Your first win")
    assert player.counted() == (1, 1)


def test_a_review_leaves_the_game_alone_and_playing_on_from_it_is_a_coached_win(page):
    page.add_init_script(SHARE_SHEET)
    player = about_to_win(page)
    player.counted()
    player.act("new")
    expect(player.note.locator(".cost")).to_contain_text("After a review")
    player.play("d")
    player.show_recent_games()
    player.dialog.get_by_role("button", name="Review").click()
    press(page, f"Move {LAST}")
    for action in ("hint", "undo", "new"):
        expect(page.locator(f"[data-action={action}]")).to_be_hidden()
    page.keyboard.press("Control+z")
    assert (player.moves, player.stored("game:1")["coached"]) == (["d"], False)

    press(page, "Play on")
    player.play(*GAME.moves[LAST - 1 :])
    expect(page.locator(".win")).to_contain_text(COACHED)
    assert re.search(r"Time:\S* · with the coach\n", shared_text(page).replace("\xa0", ""))
    assert player.counted() == (1, 0)


def test_a_day_s_deal_is_the_daily_however_it_is_reached(page):
    page.clock.set_system_time("2026-12-25T12:00:00Z")
    given_up = [*row(1, False, kind="daily"), "2026-12-20"]
    given_up[2] = daily_deal(date(2026, 12, 20), 1)
    player = Player(page).with_stored({"stats": history([given_up])}).open()
    player.show_recent_games()
    player.dialog.get_by_role("link", name="Replay").click()
    page.wait_for_function("() => JSON.parse(localStorage['solitaire:game:1']).day")
    win(player, player.stored("game:1"))
    assert marked(player) == [20]
    player.open(Record.numbered(daily_deal(date(2026, 12, 27), 1)))
    assert marked(player) == [20]
    assert player.stored("game:1")["kind"] == "chosen"


def test_the_dot_comes_at_midnight(page):
    page.clock.install(time="2026-12-24T23:58:00")
    record = {"deal": 1, "draw": 1, "order": "fixed", "moves": "d"}
    player = Player(page).with_stored({"game:1": save(record, kind="daily", day="2026-12-24")})
    player.open().counted()
    expect(page.locator("[data-action=daily][title]")).to_have_count(0)
    page.clock.fast_forward("03:00")
    expect(page.locator("[data-action=daily][title]")).to_have_count(1)


def test_a_link_opened_again_resumes_and_the_way_back_leads_to_the_own_game(page):
    player = Player(page).open()
    player.play("d")
    for query, moves in (("deal=5&result=247-118", 0), ("deal=6", 0), ("deal=6", 2), ("deal=5", 2)):
        player.open(f"/en/play/?{query}").expect_moves(["d"] * moves)
        player.play("d", "d")
    press(page, "Back to the game set aside")
    player.expect_moves(["d"])


def test_a_tab_says_when_another_has_replaced_its_game(page):
    first = Player(page).open()
    first.play("d")
    first.counted()
    Player(page.context.new_page()).open("/en/play/?deal=5").play("d", "d")
    first.expect_moves(["d", "d"])
    expect(first.note).to_contain_text("Another tab")
    press(page, "Bring it back")
    first.expect_moves(["d"])


def test_a_win_has_one_time(page):
    page.add_init_script(SHARE_SHEET)
    page.clock.install()
    player = about_to_win(page)
    player.win()
    player.show_statistics()
    time = player.figures()[2]
    page.keyboard.press("Escape")
    player.act("undo")
    page.clock.fast_forward("00:30")
    player.act("redo")
    expect(page.locator(".win-figures b").first).to_have_text(time)
    expect(player.stat("time")).to_have_text(time)
    assert time in shared_text(page)


def test_an_import_undoes_no_choice_made_here(page):
    player = Player(page).with_options(largeText=True, leftHanded=True).open()
    player.show_all_options()
    for _ in range(2):
        page.get_by_label("Hide score and time").click()
    page.keyboard.press("Escape")
    player.import_(changed(options={"v": 1, "hideFigures": True, "felt": "plum"}))
    wanted = {"largeText": True, "leftHanded": True, "hideFigures": False, "felt": "plum"}
    assert wanted.items() <= player.stored("options").items()


def test_the_oldest_results_go_but_never_a_best_or_a_day_won(page):
    rows = [row(number, number % 2 == 0 or number < 15) for number in range(25_000)]
    rows[0] = row(0, True, seconds=30)
    rows[1] = row(1, False)
    rows[2] = [*row(2, True, kind="daily"), "2026-12-01"]
    rows[3] = row(3, False)
    player = Player(page).with_stored({"stats": history(rows)}).open()
    later = [row(25_000 + number, False) for number in range(50)]
    player.import_(changed(games=[], shelf=[], statistics=history(later)))
    assert player.figures()[::4] == ["25,000", "11"]
    expect(player.dialog.locator("dd").nth(5)).to_have_text("0:30")
    assert "2026-12-01/1" in json.loads(player.export())["daily"]["won"]


def test_the_first_format_of_revealed_deals_and_choices_opens(page):
    player = Player(page).with_stored(
        json.loads((FORMATS / "browser-revealed-1.json").read_bytes())
    )
    expect(win_anew(player)).to_contain_text(COACHED)
    player.import_(changed(options={"v": 1, "sound": True}))
    assert player.stored("options")["sound"] is False


def test_revealed_deals_and_the_coach_s_moves_come_in_and_go_out_whole(page):
    sample = (FORMATS / "export-1-revealed.json").read_bytes()
    player = Player(page).open()
    player.import_(sample)
    filed, exported = json.loads(sample), json.loads(player.export())
    assert exported["revealed"] == filed["revealed"]
    assert exported["games"][0] | {"ms": 42000} == filed["games"][0]
