import json

import pytest
from django.test import Client

from play import limits
from play.coach import reviews
from play.coach.pool import Busy, solvers
from play.diagram.scene import Scene
from play.engine.errors import InputError
from play.engine.hint import follow_hints
from play.engine.moves import legal_moves
from play.engine.record import Record, positions, replay
from play.management.commands.hint import next_expert_move, play_out_as_expert
from play.management.commands.review import reviewed
from play.reading.records import parse_record
from solitaire.labels import live
from solitaire.labels.messages import players_messages
from solitaire.labels.wording import PLACEHOLDER
from tests.play.review.games import BAD_LUCK, MISTAKE

pytestmark = pytest.mark.django_db

WINNABLE_IN_ONE_PASS = 14
client = Client(enforce_csrf_checks=True)


@pytest.fixture(autouse=True)
def tasks(monkeypatch):
    """Runs the pool's tasks in this process, and lists them."""
    done = []
    monkeypatch.setattr(
        solvers, "run", lambda seconds, task, *args: done.append(task) or task(*args)
    )
    monkeypatch.setattr("play.coach.rewind.ANSWER_SECONDS", 60)
    return done


def ask(path, record, language="en"):
    return client.post(f"/{language}/play/coach/{path}", record.as_dict(), "application/json")


def lines(response):
    return [json.loads(line) for line in response.streaming_content]


def test_progress_comes_first_and_then_the_review_in_the_reader_s_language(tasks):
    response = ask("review/", MISTAKE, "id")
    ask("best-move/", MISTAKE)  # the lines are written later, whatever language is then in use
    *progress, answer = lines(response)
    shares = [line["progress"] for line in progress]
    assert shares == sorted(set(shares))
    assert (len(shares) > 1, shares[-1]) == (True, 1)
    assert answer["summary"].startswith("Pembagian ini bisa dimenangkan")
    assert all(moment["you"].startswith("Pilihan Anda") for moment in answer["moments"])
    assert not response.cookies
    tasks.clear()
    assert lines(ask("review/", MISTAKE, "id"))[-1] == answer
    assert not tasks


def test_take_me_back_has_the_review_s_words():
    assert [ask("", BAD_LUCK).json()["moment"]] == lines(ask("review/", BAD_LUCK))[-1]["moments"]


def test_the_best_move_asks_for_no_verdict(tasks):
    answer = ask("best-move/", Record.numbered(3, 3), "id").json()
    (step,) = answer["steps"]
    assert (step["move"], step["draw_for"]) == ("AD-f", None)
    assert "As wajik" in step["reason"]
    assert [task.__name__ for task in tasks] == ["best_line", "win_chance"]
    assert [0, answer["chance"]] == lines(ask("review/", MISTAKE))[-1]["chances"][0]


def attempt(moves, language="en", start=89):
    record = MISTAKE.with_moves([*MISTAKE.moves[:89], *moves.split()])
    return ask(f"attempt/?start={start}", record, language)


def test_a_retry_of_a_mistake_gets_a_verdict_with_the_review_s_figures():
    moment = lines(ask("review/", MISTAKE))[-1]["moments"][-1]
    again = attempt(moment["played"]).json()
    assert (again["verdict"], again["moment"]) == ("failed", moment)
    assert (again["best_chance"], again["chance"]) == (moment["before"], moment["after"])
    better = attempt(f"{moment['better']} d", "id").json()
    assert (better["verdict"], better["chance"]) == ("passed", moment["before"])
    assert better["best_in_words"].startswith("Pindahkan 9 sekop")
    assert attempt("").json()["verdict"] == "unfinished"


@pytest.mark.parametrize("start", ["", "-1", "90", "two"])
def test_an_attempt_must_say_where_it_starts(start):
    response = attempt("", start=start)
    assert (response.status_code, "“start”" in response.json()["error"]) == (400, True)


def test_the_best_move_stops_going_in_circles_as_on_the_command_line(tasks):
    moves = follow_hints(replay(game := Record.numbered(2)))[0]
    played, down = next(
        (played, move)
        for played, at in enumerate(positions(game.with_moves(moves)))
        for move in legal_moves(at)
        if move[:2] in Scene(at).foundation_tops
    )
    circling = game.with_moves([*moves[:played], *[down, f"{down[:2]}-f"] * 3])
    (step,) = ask("best-move/", circling).json()["steps"]
    assert step.items() < next_expert_move(circling).items()
    assert [task.__name__ for task in tasks] == ["win_chance"]


def test_an_editor_s_percent_signs_stay_text_in_the_coach_s_words(monkeypatch):
    words = "90% of games, 100% sure"
    labels = {
        key: " ".join([words, *PLACEHOLDER.findall(message.originals["en"])])
        for key, message in players_messages().items()
        if "en" in message.originals
    }
    monkeypatch.setattr(live.copy, "labels", {"en": labels})
    for game in Record.numbered(5), Record.numbered(5).with_moves(["d"] * 24):
        steps = ask("best-move/", game).json()["steps"]
        assert {step["reason"][: len(words)] for step in steps} == {words}
    assert ask("", BAD_LUCK).json()["moment"]["you"].startswith(f"{words} {words}")
    review = lines(ask("review/", BAD_LUCK))[-1]
    assert {review["summary"][: len(words)], review["moments"][0]["why"]} == {words}
    assert ask("", Record.numbered(5).with_moves(["KS-f"])).json()["error"].startswith(words)


def busy(*args):
    raise Busy


def test_busy_at_once_is_a_503_and_part_way_it_is_the_last_line(monkeypatch):
    begun = ask("review/", MISTAKE, "id")
    monkeypatch.setattr(solvers, "run", busy)
    assert "sibuk" in lines(begun)[-1]["error"]
    assert ask("review/", BAD_LUCK).status_code == ask("best-move/", BAD_LUCK).status_code == 503


def test_few_reviews_run_at_once_and_one_that_is_left_frees_its_place():
    begun = [ask("review/", BAD_LUCK) for _ in range(solvers.size + 1)]
    assert ask("review/", BAD_LUCK).status_code == 503
    assert ask("best-move/", BAD_LUCK).status_code == 200
    for response in begun:
        response.close()
    assert "summary" in lines(ask("review/", BAD_LUCK))[-1]


def test_a_review_that_takes_too_long_ends_as_busy(monkeypatch):
    monkeypatch.setattr(reviews, "LONGEST_SECONDS", -1)
    assert "busy" in lines(ask("review/", MISTAKE))[-1]["error"]


def test_all_questions_share_one_limit_and_refuse_a_wrong_record(lower_limit):
    lower_limit(limits.COACH, 3)
    wrong = BAD_LUCK.with_moves(["KH-f"])
    statuses = [ask(path, wrong).status_code for path in ("", "review/", "best-move/", "review/")]
    assert statuses == [400, 400, 400, 429]


def limited(deal, moves):
    return parse_record({"deal": deal, "scoring": "vegas", "moves": moves}.items())


@pytest.mark.slow
def test_with_a_limit_the_review_says_only_what_is_certain():
    wasted = limited(WINNABLE_IN_ONE_PASS, "d " * 24)
    (answer,) = lines(ask("review/", wasted))
    assert answer.keys() == {"outcome", "summary", "last_winnable", "first_lost", "moments"}
    assert (answer["outcome"], answer["moments"]) == ("lost", [])
    assert f"could be won until move {answer['last_winnable'] + 1}." in answer["summary"]
    assert reviewed(wasted) == answer

    back = ask("", wasted).json()
    assert (back["first_lost"], "moment" in back) == (answer["first_lost"], False)
    won = wasted.with_moves([*wasted.moves[: back["last_winnable"]], *back["moves"].split()])
    assert reviewed(won)["summary"] == "You won."
    assert reviewed(limited(1, "d"))["outcome"] == "unwinnable"


def test_with_a_limit_the_expert_refuses():
    for path in ("best-move/", "attempt/?start=0"):
        response = ask(path, limited(2, "d"))
        assert response.status_code == 400
        assert response.json()["error"].startswith("With a limit on passes")
    for command in (next_expert_move, play_out_as_expert):
        with pytest.raises(InputError, match="With a limit on passes"):
            command(limited(2, "d"))
