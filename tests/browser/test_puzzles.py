"""The puzzles page, and the progress that reviews and puzzles leave."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from play.engine.record import replay
from play.review.puzzles import read_puzzles
from tests.browser.board.test_screen import SCREENS
from tests.browser.chromium import LANDSCAPE, PHONE
from tests.browser.coaching import CoachedTable, settled
from tests.browser.stats.player import FORMATS, Player
from tests.browser.table import access_faults, middle
from tests.browser.test_coach import COVERED
from tests.play.review.games import MISTAKE, puzzle_record

PUZZLES = sorted(read_puzzles(), key=lambda puzzle: (puzzle["level"], len(puzzle["moves"])))
FIRST, SECOND, THIRD = PUZZLES[:3]
SAMPLE = json.loads((FORMATS / "browser-training-1.json").read_text(encoding="utf-8"))
PASSED = "That is as good as the best line."
FAILED = "There was a better way"


class Learner(Player):
    def __init__(self, page):
        super().__init__(page)
        self.coach = CoachedTable(page)
        self.groups = self.board.get_by_role("combobox")
        self.with_options(reduceMotion=True)

    def expect_position(self, record):
        position = replay(record)
        for number, (cards, hidden) in enumerate(
            zip(position.columns, position.hidden, strict=True), 1
        ):
            shown = self.pile(f"column-{number}").locator("[data-card]")
            expect(shown).to_have_count(len(cards) - hidden)
            assert {card.get_attribute("data-card") for card in shown.all()} == set(cards[hidden:])

    def expect_puzzle(self, puzzle):
        expect(self.board).to_contain_text(f"Draw {puzzle['draw']} ·")
        self.expect_position(puzzle_record(puzzle))

    def answer(self, line, verdict):
        self.play(*line.split())
        expect(self.coach.panel).to_contain_text(verdict, timeout=120_000)

    def review(self):
        self.act("review")
        expect(self.page.get_by_role("slider")).to_be_attached(timeout=60_000)

    def costs(self):
        self.show_statistics()
        self.unfold("Your progress")
        return [
            int(bar.split(": ")[1]) for bar in self.dialog.locator(".costs li").all_text_contents()
        ]


@pytest.fixture
def learner(page):
    return Learner(page)


def reviewed(deal, cost, *topics, draw=3, moves="d d d"):
    faults = [{"move": n, "kind": "slip", "topic": topic} for n, topic in enumerate(topics, 1)]
    record = {"deal": deal, "draw": draw, "order": "fixed", "moves": moves}
    return {"at": 1_790_000_000_000 + deal, "record": record, "cost": cost, "faults": faults}


def training(*reviews, tries=()):
    return {"v": 1, "reviews": list(reviews), "tries": list(tries)}


def test_a_solved_puzzle_is_kept_and_touches_no_game_or_result(learner):
    learner.open("/en/play/?draw=3").play("d")
    learner.page.get_by_role("link", name="Puzzles").first.click()
    learner.page.wait_for_url("**/en/puzzles/")
    before = learner.ready().storage()
    assert "solitaire:game:1" not in before
    learner.expect_puzzle(FIRST)
    expect(learner.board.get_by_role("img", name="Each packet's top card").first).to_be_visible()
    learner.answer(FIRST["best"], PASSED)
    expect(learner.board).to_contain_text(f"Solved: 1 of {len(PUZZLES)}")
    learner.coach.press("Next puzzle")
    learner.expect_puzzle(SECOND)
    learner.reload().expect_puzzle(SECOND)
    after = learner.storage()
    assert after.pop("solitaire:training")
    assert (after, learner.reports) == (before, [])
    learner.page.locator("[data-back-to-game]").click()
    learner.expect_moves(["d"])


def test_a_missed_or_shown_puzzle_comes_back_on_a_later_day(learner):
    today = datetime(2027, 3, 1, 12)
    learner.page.clock.set_fixed_time(today)
    learner.open("/en/puzzles/").answer(FIRST["tempting"], FAILED)
    learner.coach.press("Try again")
    learner.answer(FIRST["best"], PASSED)
    learner.coach.press("Next puzzle")
    learner.coach.press("I'm stuck")
    learner.coach.press("Next puzzle")
    learner.reload().expect_puzzle(THIRD)
    expect(learner.board).to_contain_text("0 of")

    learner.page.clock.set_fixed_time(today + timedelta(days=1))
    learner.reload().expect_puzzle(FIRST)
    learner.coach.expect_said("missed this one last time")
    learner.answer(FIRST["best"], PASSED)
    expect(learner.board).to_contain_text("1 of")
    learner.coach.press("Next puzzle")
    learner.expect_puzzle(SECOND)
    learner.coach.press("Skip")
    learner.expect_puzzle(THIRD)


def test_links_and_the_list_choose_a_topic_or_a_level(learner):
    page = learner.page
    page.goto("/en/strategy/")
    page.locator('a[href$="#topic=shifted-packet"]').click()
    shifted = next(puzzle for puzzle in PUZZLES if puzzle["topic"] == "shifted-packet")
    learner.expect_puzzle(shifted)
    learner.groups.select_option(label="Hard")
    hard = next(puzzle for puzzle in PUZZLES if puzzle["level"] == 3)
    learner.expect_puzzle(hard)
    learner.reload().expect_puzzle(hard)
    page.goto("/en/puzzles/#topic=nonsense")
    expect(learner.note).to_contain_text("That link names no topic")
    learner.expect_puzzle(FIRST)
    learner.groups.select_option(label="My own mistakes")
    learner.coach.expect_said("No such puzzles yet")
    learner.coach.press("All puzzles")
    learner.expect_puzzle(FIRST)


def test_wrong_input_a_lost_connection_and_full_storage_are_said(learner):
    page = learner.page
    page.route("**/puzzles*.json", lambda route: route.abort(), times=1)
    learner.open("/en/puzzles/").coach.expect_said("The puzzles have not loaded")
    learner.coach.press("Try again")
    learner.expect_puzzle(FIRST)
    learner.play(f"{FIRST['best'].split()[-1][:2]}-f")
    expect(learner.note).to_contain_text("foundation")
    learner.expect_puzzle(FIRST)

    page.route("**/attempt/*", lambda route: route.abort(), times=1)
    learner.answer(FIRST["best"], "The coach can't be reached")
    assert learner.stored("training") is None
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    learner.coach.press("Try again")
    expect(learner.coach.panel).to_contain_text(PASSED, timeout=120_000)
    expect(learner.note).to_contain_text("can't save")
    learner.coach.press("Next puzzle")
    learner.expect_puzzle(SECOND)


def test_the_keyboard_alone_solves_a_puzzle_and_each_move_is_spoken(learner):
    keyboard = learner.open("/en/puzzles/").page.keyboard
    learner.groups.focus()
    keyboard.press("ArrowDown")
    keyboard.press("ArrowDown")
    expect(learner.groups).to_have_value("level=1")
    keyboard.press("Tab")
    expect(learner.coach.panel.locator(".primary")).to_have_count(0)
    keyboard.press("d")
    keyboard.press("u")
    expect(learner.board.locator(".narrator")).to_have_text("Move undone.")
    for move in FIRST["best"].split():
        if move == "d":
            keyboard.press("d")
            continue
        learner.card(move[:2]).press("Enter")
        keyboard.press(move[3])
        keyboard.press("Enter")
    expect(learner.coach.panel).to_contain_text(PASSED, timeout=120_000)
    keyboard.press("Enter")
    learner.expect_puzzle(SECOND)
    expect(learner.board.locator(".piles :focus")).to_have_count(1)


@pytest.mark.parametrize(
    ("screen", "address"), [(PHONE, "/id/teka-teki/"), (LANDSCAPE, "/en/puzzles/")]
)
def test_a_finger_plays_no_card_is_covered_and_axe_finds_nothing(new_page, screen, address):
    learner = Learner(new_page(**screen)).open(address)
    assert access_faults(learner.page) == []
    for move in FIRST["tempting"].split():
        target = f"foundation-{move[1]}" if move.endswith("f") else f"column-{move[-1]}"
        learner.touch(middle(learner.card(move[:2])), middle(learner.pile(target)))
    expect(learner.board.locator(".failed")).to_be_visible(timeout=120_000)
    assert learner.page.evaluate(COVERED) == [0, False, False]
    assert access_faults(learner.page) == []


def test_the_list_of_groups_can_be_read_on_every_screen(learner):
    learner.open("/id/teka-teki/")
    for screen in SCREENS:
        learner.resize(*screen)
        assert learner.groups.bounding_box()["width"] >= 100, screen


def test_a_review_counts_once_and_its_mistakes_become_puzzles(learner, site):
    settled(site, MISTAKE)
    learner.open(MISTAKE).act("new")
    learner.review()
    findings = learner.page.evaluate("history.state.review.findings")
    learner.act("leave-review")
    learner.page.evaluate(
        "(review) => history.pushState({review}, '')", {"record": MISTAKE.as_dict()}
    )
    learner.reload()
    learner.page.get_by_role("link", name="Practise your mistakes").click()
    mistakes = [moment for moment in findings["moments"] if moment["kind"] == "mistake"]
    expect(learner.board).to_contain_text("Your game")
    learner.expect_position(MISTAKE.with_moves(MISTAKE.moves[: mistakes[0]["move"] - 1]))
    learner.answer(mistakes[0]["better"], PASSED)
    expect(learner.board).to_contain_text(f"Solved: 1 of {len(mistakes)}")
    assert learner.open("/en/play/?draw=3").costs() == [round(100 * findings["cost"])]


def test_a_game_that_the_coach_moved_in_leaves_no_progress(learner):
    findings = {"summary": "Lost.", "moments": [], "first_lost": None, "cost": 0.3}
    learner.page.route("**/review/", lambda route: route.fulfill(json=findings))
    save = learner.open(MISTAKE).stored("game:3")
    learner.with_stored({"game:3": save | {"coachMove": 5, "started": 1}})
    learner.open("/en/play/?draw=3").act("new")
    learner.review()
    assert learner.stored("training") is None


def test_statistics_shows_the_mode_s_costs_and_leads_from_the_commonest_cause(learner):
    early = [reviewed(deal, 40, "wrong-king") for deal in range(1, 11)]
    late = [reviewed(deal, deal, "shifted-packet", "shifted-packet") for deal in range(11, 21)]
    other_mode = reviewed(21, 99, "plan-ahead", draw=1)
    learner.with_stored({"training": training(*early, *late, other_mode)})
    learner.open("/en/play/?draw=3").show_statistics()
    expect(learner.dialog.locator(".costs")).to_be_hidden()
    assert learner.costs() == list(range(11, 21))
    for words in "Average: 16.", "10 games before: 40.", "Shift the packets", "20 of your last 30":
        expect(learner.dialog).to_contain_text(words)
    assert access_faults(learner.page) == []
    learner.dialog.get_by_role("link", name="Read the lesson").click()
    learner.page.wait_for_url("**/en/strategy/#shifted-packet")
    learner.open("/en/play/?draw=3").costs()
    learner.dialog.get_by_role("link", name="Puzzles").click()
    expect(learner.groups).to_have_value("topic=shifted-packet")


def test_a_mode_with_limited_passes_shows_no_progress(learner):
    learner.with_stored({"training": training(reviewed(1, 30))})
    learner.open("/en/play/?deal=1&draw=3&passes=3").show_statistics()
    expect(learner.dialog.get_by_text("Your progress")).to_be_hidden()


def test_the_first_format_is_exported_merged_and_reset(new_page):
    first = Learner(new_page()).with_stored({"training": SAMPLE}).open("/en/puzzles/")
    first.coach.expect_said("missed this one last time")
    file = first.open("/en/play/?draw=3").export()
    assert json.loads(file)["training"] == SAMPLE

    (filed,), (missed, solved) = SAMPLE["reviews"], SAMPLE["tries"]
    shorter = filed | {"at": 5, "record": filed["record"] | {"moves": ""}, "cost": 0, "faults": []}
    since_solved = missed | {"at": solved["at"] + 1, "solved": True}
    mine = training(shorter, reviewed(9, 7), tries=[since_solved])
    second = Learner(new_page()).with_stored({"training": mine}).open("/en/play/?draw=3")
    for _ in range(2):
        second.import_(file)
        assert second.costs() == [filed["cost"], 7]
        assert sorted(second.stored("training")["tries"], key=lambda t: t["at"]) == [
            solved,
            since_solved,
        ]
    second.press("Reset statistics")
    second.press("Delete them")
    assert second.costs() == []
    assert second.stored("training") == training()


def test_a_second_try_at_a_deal_does_not_replace_its_first_review(learner):
    again = reviewed(1, 0, moves="d") | {"at": 1_800_000_000_000}
    learner.with_stored({"training": training(reviewed(1, 30), again)})
    assert learner.open("/en/play/?draw=3").costs() == [30]


def test_damaged_progress_is_refused_in_a_file_and_set_aside_in_storage(learner):
    file = json.loads(learner.open().export())
    before = learner.storage()
    illegal = training(reviewed(1, 5, moves="KS-f"))
    late_fault = training(reviewed(1, 5, "turn-cards", moves=""))
    for damaged in illegal, late_fault, training(tries=[{}]), SAMPLE | {"v": 2}, None:
        said = learner.import_(json.dumps(file | {"training": damaged}).encode())
        assert "damaged: the reviews and puzzles" in said
    assert learner.storage() == before
    learner.with_stored({"training": illegal}).open("/en/puzzles/").expect_puzzle(FIRST)
    assert any("unreadable:training" in key for key in learner.storage())
