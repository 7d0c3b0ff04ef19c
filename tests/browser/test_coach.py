import re

import pytest
from playwright.sync_api import expect

from play.engine.moves import legal_moves
from play.engine.record import Record, replay
from tests.browser.chromium import DESKTOP, LANDSCAPE, PHONE
from tests.browser.coaching import WINNABLE, CoachedTable, hinted, settled
from tests.browser.table import access_faults
from tests.play.review.games import MISTAKE

LOST = hinted(28)  # it never could be won
SPOILT = hinted(27)  # it could be, and the hints lead to a dead end


@pytest.fixture
def table(page):
    return CoachedTable(page).with_options(reduceMotion=True)


@pytest.mark.parametrize(
    ("record", "first"),
    [
        (MISTAKE.with_moves(MISTAKE.moves[:9]), "Best move"),
        (Record.numbered(2, 1), "Send safe cards up"),
        (hinted(23), "Best move"),
    ],
    ids=["a move", "safe cards", "no hint"],
)
def test_every_hint_leads_on_to_the_further_steps_which_need_the_network(table, record, first):
    table.open(record).page.wait_for_load_state("networkidle")
    table.page.context.set_offline(True)
    for step in ("Best move", "Can I win?"):
        table.act("hint")
        expect(table.panel.get_by_role("button").first).to_have_text(first)
        expect(table.panel.locator(".cost")).to_contain_text("After “Can I win?”, a win counts")
        table.press(step)
        table.expect_said("It needs a connection")
    assert not table.stored(f"game:{record.rules.draw}")["coached"]


def test_the_best_move_has_a_chance_and_is_followed_from_one_new_card_to_the_next(table, site):
    settled(site, WINNABLE)
    start = MISTAKE.with_moves(MISTAKE.moves[:74])
    table.open(start).act("hint")
    table.act("best-move")
    while replay(start.with_moves(table.moves)).hidden == replay(start).hidden:
        table.expect_said(re.compile(r"the card under the.*Win chance: \d+% with strong play"))
        expect(table.board.locator(".hinted")).to_have_count(1)
        table.press("Play this move")
    expect(table.panel.locator("[data-action=coach]")).to_be_visible()  # for the new card
    assert not table.stored("game:3")["coached"]
    assert not table.questions


def test_safe_cards_wait_while_the_best_move_is_followed(page):
    steps = [{"move": "d", "reason": reason} for reason in ("First.", "Second.", "Third.")]
    page.route("**/best-move/", lambda route: route.fulfill(json={"steps": steps, "chance": 0.5}))
    table = CoachedTable(page).with_options(reduceMotion=True, sendSafe=True)
    table.open(Record.numbered(1, 1, "fixed")).act("hint")  # the ace of hearts could go up
    table.act("best-move")
    for words in ("Second.", "Third."):
        table.press("Play this move")
        page.evaluate("new Promise((end) => requestAnimationFrame(() => setTimeout(end, 50)))")
        table.expect_said(words)
    table.expect_moves(["d", "d"])


def test_a_lost_game_is_taken_back_and_followed_to_a_win(table, site):
    advice = settled(site, SPOILT)
    won = advice["last_winnable"]
    table.open(SPOILT.with_moves([]))
    table.play(*SPOILT.moves)
    table.expect_said("Dead end")
    assert not table.questions
    assert not table.stored("game:3")["coached"]

    table.press("Can I win?")
    table.expect_said("No. The coach sees every card, even face down")
    assert table.stored("game:3")["coached"]
    table.press("Take me back")
    table.expect_moves(SPOILT.moves[:won])
    table.expect_said(f"Move {won + 1}: ")
    expect(table.board.locator(".hinted.losing")).to_have_count(1)
    assert table.stored("game:3")["redo"].split() == list(SPOILT.moves[won:])

    table.press("Show the next move")
    line = advice["moves"].split()
    for move in line[:6]:
        table.expect_said("Press the stock." if move == "d" else "Move the ")
        expect(table.board.locator(".hinted:not(.losing)")).to_have_count(1)
        table.play(move)
    table.panel.get_by_role("button", name="Play this move").focus()
    while table.board.get_attribute("data-won") is None:
        assert len(table.moves) < won + len(line)
        table.page.keyboard.press("Enter")
    assert table.moves[won : won + 30] == line[:30]
    assert len(table.questions) == 1
    table.expect_silence()


def test_the_win_is_played_out_and_can_be_stopped(table, site):
    line = settled(site, WINNABLE)["moves"].split()
    table.page.clock.install()
    table.open(WINNABLE).act("coach")
    table.expect_said("Yes, you can still win. The coach sees the face-down cards")
    expect(table.board.locator(".hinted")).to_have_count(0)  # the hint that led here
    table.press("Play it out")
    table.page.clock.run_for(2000)

    for interrupt in (lambda: table.press("Stop"), lambda: table.act("undo")):
        interrupt()
        played = table.moves
        table.page.clock.run_for(2000)
        assert table.moves == played == line[: len(played)] != []
        table.press("Play it out")

    table.act("pause")
    played = table.moves
    table.page.clock.run_for(2000)
    assert table.moves == played
    table.page.keyboard.press("Escape")
    table.page.clock.run_for(500 * len(line))
    table.expect_won()


def test_leaving_the_line_is_noticed_and_closing_ends_the_guidance(table, site):
    line = settled(site, WINNABLE)["moves"].split()
    stray = next(move for move in legal_moves(replay(WINNABLE)) if move != line[0])
    table.open(WINNABLE).act("coach")
    table.press("Show the next move")
    table.play(stray)
    table.expect_said("You have left the coach's line.")
    table.act("undo")
    table.expect_said(re.compile("Move the|Press the"))
    table.press("Close")
    table.play(line[0])
    table.expect_moves(line[:1])
    table.expect_silence()
    assert len(table.questions) == 1


def test_a_dead_end_off_the_coach_s_line_is_announced(table, site):
    won = settled(site, SPOILT)["last_winnable"]
    table.open(SPOILT.with_moves(SPOILT.moves[:won])).act("coach")
    table.press("Show the next move")
    table.play(*SPOILT.moves[won:])
    table.expect_said("Dead end")


def test_a_hint_or_escape_closes_the_coach_and_its_marks_go(table, site):
    settled(site, SPOILT)
    table.open(SPOILT).act("coach")
    table.press("Take me back")
    table.act("hint")
    expect(table.panel.get_by_text("Best move")).to_be_visible()
    expect(table.board.locator(".losing")).to_have_count(0)
    table.act("coach")
    table.expect_said("Yes")
    table.page.keyboard.press("Escape")
    table.expect_silence()
    expect(table.board.locator(".hinted")).to_have_count(0)


def test_a_deal_that_never_could_be_won(table, site):
    settled(site, LOST)
    table.open(LOST, "id").act("coach")
    table.expect_said("mustahil dimenangkan sejak awal")
    table.press("Game Baru")
    table.expect_moves([])
    table.expect_silence()


def test_where_unknowns_are_in_the_way_it_claims_only_what_was_proved(table):
    table.open(SPOILT.with_moves(SPOILT.moves[:12]))
    table.answer_with(verdict="unknown", last_winnable=None, first_lost=None, moves="")
    table.act("coach")
    table.expect_said("couldn't tell in time")

    table.answer_with(verdict="unwinnable", last_winnable=None, first_lost=9, moves="")
    table.act("coach")
    table.expect_said("lost by move 9. The coach couldn't tell in time whether")
    expect(table.panel.get_by_text("Take me back")).to_have_count(0)

    table.answer_with(verdict="unwinnable", last_winnable=4, first_lost=9, moves=SPOILT.moves[4])
    table.act("coach")
    table.press("Take me back")
    table.expect_moves(SPOILT.moves[:4])
    table.expect_said("One of moves 5 to 9 lost the game")
    expect(table.board.locator(".hinted")).to_have_count(0)


def test_busy_or_offline_the_game_and_its_hints_carry_on(table, site):
    settled(site, WINNABLE)
    table.open(WINNABLE)
    table.answer_with(503, error="The coach is busy. <b>Later</b>")
    table.act("coach")
    table.expect_said("The coach is busy. <b>Later</b>")
    table.page.unroute("**/coach/")
    table.page.wait_for_load_state("networkidle")
    table.page.context.set_offline(True)
    table.press("Try again")
    table.expect_said("can't be reached")
    table.play("d")
    table.act("hint")
    expect(table.board.locator(".hinted")).to_have_count(1)
    assert not table.stored("game:3")["coached"]


def test_a_coach_that_is_still_starting_answers_without_being_asked_again(table, site):
    settled(site, WINNABLE)
    table.open(WINNABLE)
    table.answer_with(503, error="Soon", starting=True)
    table.act("coach")
    table.expect_said("getting ready")
    table.page.unroute("**/coach/")
    table.expect_said("Yes")


def test_an_answer_about_an_earlier_position_is_not_shown(table):
    held = []
    table.page.route("**/coach/", lambda route: held.append(route))
    table.open(WINNABLE).act("coach")
    table.expect_said("looking at every card")
    table.play("d")
    # The page acts on an answer in the same task in which it parses it.
    table.page.evaluate("""() => {
      const parse = JSON.parse;
      JSON.parse = (text) => ((window.answered ||= /first_lost/.test(text)), parse(text));
    }""")
    held[0].fulfill(json={"verdict": "unknown", "last_winnable": None, "first_lost": None})
    table.page.wait_for_function("() => window.answered")
    table.expect_silence()


def test_a_dead_end_is_announced_once_with_the_ways_out(table):
    table.page.clock.install()
    table.open(SPOILT)
    table.expect_said("Dead end")
    labels = table.panel.locator(".buttons button").all_inner_texts()
    assert labels == ["Review", "Can I win?", "New Game"]
    expect(table.panel.locator(".cost")).to_contain_text("After a review or “Can I win?”, a win")
    table.press("Close")
    table.play("d", "d")
    table.page.clock.run_for(5000)  # runs the check that waits for a pause in play
    table.expect_silence()

    table.reload().expect_said("Dead end")
    table.press("New Game")
    table.expect_moves([])
    table.expect_silence()


def test_a_hint_that_beats_the_dead_end_s_announcement_says_it_and_stands_alone(table):
    table.page.clock.install(time=0)
    table.open(SPOILT.with_moves(SPOILT.moves[:12])).expect_said("Dead end")
    table.page.clock.pause_at(3600)
    table.act("restart")
    table.note.get_by_text("Bring it back").click()
    table.act("hint")
    table.page.clock.run_for(5000)
    table.expect_said("Dead end")
    expect(table.board.locator("[data-action=coach]")).to_have_count(1)
    expect(table.panel.get_by_role("button")).to_contain_text(["Review", "Can I win?", "New Game"])


def test_a_hint_goes_at_the_next_move(table):
    table.open(WINNABLE).act("hint")
    expect(table.panel.locator("[data-action=coach]")).to_be_visible()
    expect(table.panel.locator(".primary")).to_have_count(0)
    table.play("d")
    table.expect_silence()


COVERED = """() => {
  const panel = document.querySelector(".panel");
  const box = panel.getBoundingClientRect();
  const covered = [...document.querySelectorAll(".face")].filter((face) => {
    const { top, right, bottom, left } = face.getBoundingClientRect();
    return top < box.bottom && bottom > box.top + 1 && left < box.right && right > box.left + 1;
  });
  return [covered.length, panel.scrollHeight > panel.clientHeight, box.right > innerWidth];
}"""


@pytest.mark.parametrize(
    ("screen", "language", "scheme"),
    [(PHONE, "id", "light"), (LANDSCAPE, "id", "dark"), (DESKTOP, "en", "dark")],
)
def test_the_panel_covers_no_card_and_is_accessible(new_page, site, screen, language, scheme):
    settled(site, SPOILT)
    page = new_page(**screen, color_scheme=scheme, reduced_motion="reduce")
    table = CoachedTable(page).open(SPOILT, language)
    table.press("Bisa menang?" if language == "id" else "Can I win?")
    first = table.panel.locator(".primary")
    for _ in ("no", "taken back", "next move"):
        expect(first).to_be_visible()
        assert page.evaluate(COVERED) == [0, False, False]
        assert access_faults(page) == []
        first.click()
