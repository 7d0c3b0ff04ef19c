import pytest
from playwright.sync_api import expect

from play.engine.record import Record, replay
from tests.browser.chromium import LANDSCAPE, PHONE
from tests.browser.coaching import CoachedTable, settled
from tests.browser.table import access_faults
from tests.browser.test_coach import COVERED
from tests.play.review.games import BAD_LUCK, MISTAKE
from tests.sites import wait_until

MISTAKE_AT = 75


@pytest.fixture
def table(page):
    return CoachedTable(page).with_options(reduceMotion=True)


def review(table, site, record, language="en"):
    """Give the game up, and take the offer of a review."""
    settled(site, record)
    table.open(record, language).act("new")
    table.note.get_by_role("button", name="Ulas" if language == "id" else "Review it").click()
    expect(table.panel.locator(".sight")).to_be_visible(timeout=60_000)


def test_a_game_lost_by_a_mistake_is_reviewed_and_won_from_try_again(table, site):
    review(table, site, MISTAKE)
    table.expect_said("your play cost you chances")
    fresh = table.stored("game:3")
    table.press("Show me")
    table.press(f"Move {MISTAKE_AT}")
    table.expect_said(f"Move {MISTAKE_AT}: a mistake.")
    table.expect_said("Didn't peek")
    expect(table.card(MISTAKE.moves[MISTAKE_AT - 1][:2])).to_contain_class("losing")
    table.press("Compare")
    table.expect_said("With strong play, the chance to win was")
    expect(table.board.locator(".hinted:not(.losing)")).to_have_count(1)
    table.play("d")
    assert table.stored("game:3") == fresh

    table.press("Try again from here")
    table.expect_moves(MISTAKE.moves[: MISTAKE_AT - 1])
    assert table.stored("game:3")["coached"]
    before = MISTAKE.with_moves(MISTAKE.moves[: MISTAKE_AT - 1])
    for move in settled(site, before)["moves"].split():
        if table.board.get_attribute("data-won") is None:
            table.play(move)
    expect(table.page.locator(".win")).to_contain_text("With the coach")


def test_a_game_lost_by_bad_luck_gets_no_blame_and_closing_shows_the_game_again(table, site):
    settled(site, BAD_LUCK)
    table.open(BAD_LUCK)
    table.expect_said("Dead end")
    cards = table.board.locator("[data-card]").count()
    table.press("Review the game")
    table.expect_said("You played well and were unlucky.")
    table.press("Show me")
    for words in ("Move 6: bad luck.", "This was a sound move.", "Saw the hidden cards"):
        table.expect_said(words)
    assert table.board.locator("[data-card]").count() < cards
    said = table.panel.locator("p > span > span").inner_text()
    table.press("Close")
    expect(table.board.locator("[data-card]")).to_have_count(cards)
    table.expect_moves(BAD_LUCK.moves)
    assert table.stored("game:3")["coached"]

    table.act("coach")
    table.press("Take me back")
    table.expect_said(said)


def test_the_best_move_is_followed_from_one_new_card_to_the_next(table, site):
    settled(site, MISTAKE)
    start = MISTAKE.with_moves(MISTAKE.moves[: MISTAKE_AT - 1])
    table.open(start).act("hint")
    table.note.get_by_role("button", name="Ask for the best move").click()
    while replay(start.with_moves(table.moves)).hidden == replay(start).hidden:
        table.expect_said("the card under the")
        expect(table.board.locator(".hinted")).to_have_count(1)
        table.press("Play this move")
    table.expect_said("Didn't peek")  # asked again, for the new card
    assert not table.stored("game:3")["coached"]
    assert not table.questions


def test_progress_busy_and_offline_are_said_and_the_game_goes_on(table):
    busy = '{"progress": 0.5}\n{"error": "The coach is busy."}\n'
    table.page.route("**/review/", lambda route: route.fulfill(body=busy))
    table.open(BAD_LUCK)
    table.press("Review the game")
    table.expect_said("The coach is busy.")
    table.page.route("**/review/", lambda route: route.fulfill(body='{"progress": 0.5}\n'))
    table.press("Try again")
    table.expect_said("can't be reached")
    table.play("d")
    table.expect_moves([*BAD_LUCK.moves, "d"])
    assert not table.stored("game:3")["coached"]


@pytest.mark.parametrize("screen", [PHONE, LANDSCAPE])
def test_a_moment_covers_no_card_and_is_accessible(new_page, site, screen):
    page = new_page(**screen, reduced_motion="reduce")
    table = CoachedTable(page)
    review(table, site, MISTAKE, "id")
    table.press("Tunjukkan")
    covered, _, too_wide = page.evaluate(COVERED)
    assert (covered, too_wide) == (0, False)
    assert access_faults(page) == []


def test_a_recent_game_of_another_mode_is_reviewed_and_tried_again_on_its_own_page(table, site):
    settled(site, BAD_LUCK.with_moves(BAD_LUCK.moves[:8]))
    table.open(BAD_LUCK.with_moves([]))
    table.play(*BAD_LUCK.moves[:8])
    table.act("new")
    table.open("/en/").act("stats")
    dialog = table.page.locator("dialog")
    dialog.get_by_text("Win rate and filters").click()
    dialog.locator("[name=draw]").select_option("3")
    dialog.get_by_role("button", name="Review it: Deal 3").click()
    expect(table.panel.locator(".sight")).to_be_visible(timeout=60_000)
    table.press("Show me")
    assert not table.stored("game:1")["coached"]
    table.press("Try again from here")
    table.expect_moves(BAD_LUCK.moves[:5])
    table.ready()
    wait_until(lambda: table.stored("game:3")["coached"], 20)


def test_a_game_brought_back_after_its_review_counts_as_coached(table):
    answer = {"outcome": "still_open", "summary": "Still open.", "moments": []}
    table.page.route("**/review/", lambda route: route.fulfill(json=answer))
    table.open(BAD_LUCK.with_moves(BAD_LUCK.moves[:12])).act("new")
    table.note.get_by_role("button", name="Review it").click()
    table.expect_said("Still open.")
    assert not table.stored("game:3")["coached"]
    table.act("deal")
    table.page.locator("dialog").get_by_role("button", name="Bring it back").click()
    table.expect_moves(BAD_LUCK.moves[:12])
    assert table.stored("game:3")["coached"]


def test_the_clock_waits_while_the_board_shows_another_games_moment(table, site):
    settled(site, BAD_LUCK.with_moves(BAD_LUCK.moves[:8]))
    table.page.clock.install()
    table.open(BAD_LUCK.with_moves([])).play(*BAD_LUCK.moves[:8])
    table.act("new")
    table.play("d")
    table.act("stats")
    table.page.get_by_text("Win rate and filters").click()
    table.page.locator("dialog").get_by_role("button", name="Review it").click()
    table.press("Show me")
    table.page.clock.fast_forward("10:00")
    table.press("Close")
    table.page.clock.fast_forward("02:00")
    table.play("d")
    assert table.stored("game:3")["ms"] // 60_000 == 2


def test_a_game_that_was_only_watched_is_not_offered_for_review(table):
    table.open(BAD_LUCK.with_moves(BAD_LUCK.moves[:12]))
    watched = table.stored("game:3") | {"coached": "watched"}
    table.page.goto("/robots.txt")
    table.page.evaluate(
        "(save) => localStorage['solitaire:game:3'] = JSON.stringify(save)", watched
    )
    table.open("/en/draw-3/").act("hint")
    expect(table.note).to_be_visible()  # the features have come
    table.act("new")
    expect(table.note.get_by_role("button", name="Bring it back")).to_be_visible()
    expect(table.note.get_by_role("button", name="Review it")).to_have_count(0)


def test_safe_cards_wait_while_the_best_move_is_followed(page):
    steps = [{"move": "d", "reason": reason} for reason in ("First.", "Second.", "Third.")]
    page.route("**/best-move/", lambda route: route.fulfill(json={"steps": steps}))
    table = CoachedTable(page).with_options(reduceMotion=True, sendSafe=True)
    table.open(Record.numbered(1, 1, "fixed")).act("hint")  # the ace of hearts could go up
    table.note.get_by_role("button", name="Ask for the best move").click()
    for words in ("Second.", "Third."):
        table.press("Play this move")
        page.evaluate("new Promise((end) => requestAnimationFrame(() => setTimeout(end, 50)))")
        table.expect_said(words)
    table.expect_moves(["d", "d"])
