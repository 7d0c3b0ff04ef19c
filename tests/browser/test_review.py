import re

import pytest
from playwright.sync_api import expect

from play.engine.moves import legal_moves
from play.engine.names import card_name
from play.engine.record import Record, replay
from tests.browser.chromium import LANDSCAPE, PHONE
from tests.browser.coaching import CoachedTable, settled
from tests.browser.table import access_faults, middle
from tests.browser.test_coach import COVERED
from tests.play.review.games import BAD_LUCK, MISTAKE, careless
from tests.sites import wait_until

SHORT = BAD_LUCK.with_moves(BAD_LUCK.moves[:12])
ALREADY_LOST = "the deal is already lost here"
# What a game with a limit on passes gets: no chances, and no blame.
BARE = {"outcome": "still_open", "summary": "Still open.", "moments": [], "first_lost": None}


@pytest.fixture
def table(page):
    return CoachedTable(page).with_options(reduceMotion=True)


def review(table, site, record, language="en"):
    """Give the game up, take the offer of a review, and return the server's answer."""
    settled(site, record)
    table.open(record, language).act("new")
    table.act("review")
    expect(table.page.get_by_role("slider")).to_be_attached(timeout=60_000)
    return table.page.evaluate("history.state.review.findings")


def stand_in(table, answer):
    table.page.route("**/review/", lambda route: route.fulfill(json=answer))


def reload_into_review(table, record):
    table.page.evaluate("(review) => history.pushState({review}, '')", {"record": record.as_dict()})
    return table.reload()


def cards(table):
    return table.board.locator("[data-card]").evaluate_all(
        "(cards) => cards.map((card) => card.parentNode.dataset.pile + card.dataset.card)"
    )


def percent(chance):
    return f"{round(100 * chance)}%"


def test_a_review_shows_only_its_own_game_and_has_one_way_out(table):
    stand_in(table, BARE)
    ended = cards(table.open(SHORT))
    table.act("new")
    fresh, save = cards(table), table.stored("game:3")
    table.act("review")
    table.expect_said("Still open.")
    expect(table.board.get_by_role("heading")).to_contain_text("Review · Draw 3 Deal 3")
    assert cards(table) == ended
    expect(table.board.locator("[data-action]:visible, [data-stat]:visible")).to_have_count(1)
    table.play("d")
    for key in ("d", "u", "h", "Escape"):
        table.page.keyboard.press(key)
    table.expect_said("Still open.")
    assert (cards(table), table.stored("game:3")) == (ended, save)

    table.act("leave-review")
    table.expect_silence()
    expect(table.note).to_have_count(0)
    assert cards(table) == fresh
    table.page.wait_for_function("() => !history.state")
    table.reload().play("d")
    table.expect_moves(["d"])


def test_a_card_taken_too_early_is_drawn_in_the_pass_that_it_shifted(table, site):
    game = careless(Record.numbered(7304, 3, "fixed"))
    moment = next(m for m in review(table, site, game)["moments"] if "come out first" in m["why"])
    table.press(f"Move {moment['move']}")
    expect(table.panel.locator(".packets small")).to_have_text(
        ["Next pass, before your move", "Next pass, after your move"]
    )
    expect(table.panel.locator("mark.H")).to_have_text("3")


def test_a_review_outlasts_a_lesson_a_reload_and_another_tab_and_back_leaves_it(table, site):
    page = table.page
    moment = next(m for m in review(table, site, MISTAKE)["moments"] if "lesson" in m)
    page.route("**/review/", lambda route: route.abort())
    table.press(f"Move {moment['move']}")
    shown = cards(table)
    page.get_by_role("link", name="Read the lesson").click()
    page.wait_for_url(f"**{moment['lesson']}")
    for come_back in (page.go_back, page.reload):
        come_back()
        table.expect_said(moment["why"])
        assert cards(table) == shown

    CoachedTable(page.context.new_page()).open("/en/draw-3/").play("d")
    table.expect_moves(["d"])
    assert cards(table) == shown
    page.go_back()
    table.expect_silence()
    table.play("d")
    table.expect_moves(["d", "d"])


def test_the_clock_waits_during_a_review(table):
    stand_in(table, BARE)
    table.page.clock.install()
    table.open(SHORT).play("d")
    reload_into_review(table, SHORT).expect_said("Still open.")
    table.page.clock.fast_forward("10:00")
    table.act("leave-review")
    table.page.clock.fast_forward("02:00")
    table.play("d")
    assert table.stored("game:3")["ms"] // 60_000 == 2


def test_the_graph_shows_the_position_that_a_finger_or_a_key_picks(phone, site):
    table = CoachedTable(phone).with_options(reduceMotion=True)
    answer = review(table, site, MISTAKE)
    table.expect_said(answer["summary"])
    expect(phone.locator(".plot .play")).to_have_count(len(answer["costs"]))
    moment, slider = answer["moments"][0], phone.get_by_role("slider")
    x, y = middle(phone.locator(".plot circle").first)
    table.touch((x + 3, y))
    table.expect_said(moment["why"])
    expect(table.card(moment["played"][:2])).to_contain_class("losing")
    bars = [percent(moment["before"]), percent(moment["after"])]
    expect(phone.locator(".chance-bars b")).to_have_text(bars)
    expect(slider).to_have_attribute("aria-valuetext", f"Move {moment['move']}: {bars[0]}")

    slider.press("Home")
    expect(phone.locator(".graph b")).to_have_text(
        f"Win chance: {percent(answer['chances'][0][1])}"
    )
    assert len(cards(table)) == 7
    slider.press("ArrowRight")
    table.expect_said("Move 2: ")
    expect(slider).to_be_focused()

    named = [moment["move"] for moment in answer["moments"]]
    slip = next(move for move, _ in answer["costs"] if move not in named)
    slider.fill(str(slip - 1))
    table.expect_said("It lowered the chance to")
    table.press("Try it yourself")
    table.expect_said("Find the best way")


def test_a_game_with_no_chances_has_no_graph_and_leads_to_the_move_that_lost_it(table):
    stand_in(table, BARE | {"outcome": "lost", "last_winnable": 4, "first_lost": 5})
    reload_into_review(table.open(SHORT), SHORT).press("Move 5")
    table.expect_said("No win was left after this move.")
    expect(table.page.get_by_role("slider")).to_have_attribute("aria-valuetext", "Move 5")
    expect(table.board.locator(".plot")).to_have_count(0)
    assert "%" not in table.board.inner_text()


def test_a_retry_is_judged_outlasts_a_lost_connection_and_can_be_played_on(table, site):
    answer = review(table, site, MISTAKE)
    moment = max(answer["moments"], key=lambda m: m.get("before", 0) - m.get("after", 0))
    before, fresh = list(MISTAKE.moves[: moment["move"] - 1]), table.stored("game:3")
    table.press(f"Move {moment['move']}")
    table.press("Try it yourself")
    table.expect_said("Find the best way")
    said = table.panel.inner_text()
    assert (ALREADY_LOST in said) is (len(before) >= answer["first_lost"])
    start = cards(table)
    table.play("d")
    table.page.keyboard.press("Control+z")
    assert cards(table) == start

    table.play(moment["played"])
    table.press("I'm stuck")
    table.expect_said("There was a better way.")
    table.press("Try again")
    table.page.route("**/attempt/*", lambda route: route.abort())
    table.play(*moment["better"].split())
    table.expect_said("can't be reached")
    table.page.unroute("**/attempt/*")
    table.press("Try again")
    table.expect_said("That is as good as the best line.")
    assert table.stored("game:3") == fresh

    table.press("Play on")
    table.expect_moves([*before, *moment["better"].split()])
    assert table.stored("game:3")["coached"]


def test_a_cause_in_the_stock_is_drawn_before_and_after_with_no_unseen_card(table):
    """The stock begins a b c, and the player takes c in the first pass."""
    record = next(
        game.with_moves(["d", move])
        for game in (Record.numbered(deal, 3, "fixed") for deal in range(1, 99))
        for move in legal_moves(replay(game.with_moves(["d"])))
        if move[:2] == game.deck[30]
    )
    a, b, c = (card_name(card, str) for card in record.deck[28:31])
    moment = {"move": 2, "kind": "mistake", "played": record.moves[1], "you": "", "why": "Why."}
    moment |= {"better": "d", "before": 0.5, "after": 0.25, "stock_card": record.deck[29]}
    stand_in(table, BARE | {"moments": [moment]})
    reload_into_review(table.open(record), record).press("Move 2")
    rows, rest = table.panel.get_by_role("img"), "(unseen; 20|21) unseen$"
    expect(rows.first).to_have_accessible_name(re.compile(f": {a}, {b}, {c}; {rest}"))
    expect(rows.last).to_have_accessible_name(re.compile(f": {a}, {b}, {rest}"))


def test_bad_luck_gets_no_blame_and_the_same_words_from_the_rewind(table, site):
    settled(site, BAD_LUCK)
    table.open(BAD_LUCK).press("Review")
    expect(table.page.get_by_role("slider")).to_be_attached(timeout=60_000)
    moments = table.page.evaluate("history.state.review.findings.moments")
    moment = next(moment for moment in moments if moment["kind"] == "bad_luck")
    table.press(f"Move {moment['move']}")
    table.expect_said(f"Move {moment['move']}: bad luck.")
    expect(table.panel.locator(".chance-bars, .cost")).to_have_count(0)
    said = table.panel.locator(".words").text_content()
    table.page.get_by_role("slider").press("ArrowRight")
    expect(table.panel.locator(".cost")).to_contain_text(ALREADY_LOST)
    table.act("leave-review")
    table.expect_moves(BAD_LUCK.moves)
    assert table.stored("game:3")["coached"]

    table.act("coach")
    table.press("Take me back")
    table.expect_said(said)


def test_busy_and_offline_are_said_and_cost_nothing(table):
    busy = '{"progress": 0.5}\n{"error": "The coach is busy."}\n'
    table.page.route("**/review/", lambda route: route.fulfill(body=busy))
    table.open(BAD_LUCK).press("Review")
    table.expect_said("The coach is busy.")
    table.page.route("**/review/", lambda route: route.fulfill(body='{"progress": 0.5}\n'))
    table.press("Try again")
    table.expect_said("can't be reached")
    table.act("leave-review")
    table.play("d")
    table.expect_moves([*BAD_LUCK.moves, "d"])
    assert not table.stored("game:3")["coached"]


@pytest.mark.parametrize("screen", [PHONE, LANDSCAPE])
def test_a_review_covers_no_card_and_is_accessible(new_page, site, screen):
    page = new_page(**screen, reduced_motion="reduce")
    table = CoachedTable(page)
    review(table, site, MISTAKE, "id")
    for _ in ("summary", "moment", "task"):
        covered, _, too_wide = page.evaluate(COVERED)
        assert (covered, too_wide) == (0, False)
        assert access_faults(page) == []
        table.expect_buttons_in_sight()
        table.panel.get_by_role("button").first.click()


def test_a_recent_game_of_another_mode_is_played_on_at_its_own_page(table):
    stand_in(table, BARE)
    table.open(SHORT.with_moves([])).play(*SHORT.moves[:8])
    table.act("new")
    table.open("/en/").act("stats")
    table.unfold("Filter and compare")
    table.page.locator("dialog[open] [name=mode]").select_option(label="Draw 3")
    table.unfold("Recent games")
    table.page.locator("dialog[open] [data-action=review]").click()
    table.expect_said("Still open.")
    assert not table.stored("game:1")["coached"]
    table.press("Play on")
    table.expect_moves(SHORT.moves[:8])
    wait_until(lambda: table.stored("game:3")["coached"], 20)


def test_a_game_brought_back_after_its_review_counts_as_coached(table):
    stand_in(table, BARE)
    table.open(SHORT).act("new")
    table.act("review")
    table.expect_said("Still open.")
    table.act("leave-review")
    assert not table.stored("game:3")["coached"]
    table.act("deal")
    table.page.locator("dialog[open]").get_by_role("button", name="Bring it back").click()
    table.expect_moves(SHORT.moves)
    assert table.stored("game:3")["coached"]


def test_a_game_that_was_only_watched_is_not_offered_for_review(table):
    watched = table.open(SHORT).stored("game:3") | {"coached": "watched"}
    table.page.goto("/robots.txt")
    table.page.evaluate(
        "(save) => localStorage['solitaire:game:3'] = JSON.stringify(save)", watched
    )
    table.open("/en/draw-3/").act("new")
    expect(table.note.get_by_role("button", name="Bring it back")).to_be_visible()
    expect(table.note.locator("[data-action=review]")).to_have_count(0)
