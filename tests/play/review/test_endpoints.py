import json

import pytest
from django.test import Client

from play import limits
from play.coach import reviews
from play.coach.pool import Busy, solvers
from play.engine.record import Record
from tests.play.review.games import BAD_LUCK, MISTAKE

pytestmark = pytest.mark.django_db

client = Client(enforce_csrf_checks=True)


@pytest.fixture(autouse=True)
def tasks(monkeypatch):
    """Runs the pool's tasks in this process, and lists them."""
    done = []
    monkeypatch.setattr(
        solvers, "run", lambda seconds, task, *args: done.append(task) or task(*args)
    )
    monkeypatch.setattr("play.coach.advice.ANSWER_SECONDS", 60)
    return done


def ask(path, record, language="en"):
    return client.post(f"/{language}/play/coach/{path}", record.as_dict(), "application/json")


def lines(response):
    return [json.loads(line) for line in response.streaming_content]


def test_progress_comes_first_and_then_the_review_in_the_reader_s_language(tasks):
    response = ask("review/", MISTAKE, "id")
    *progress, answer = lines(response)
    shares = [line["progress"] for line in progress]
    assert shares == sorted(set(shares))
    assert (len(shares) > 1, shares[-1]) == (True, 1)
    assert answer["summary"].startswith("Pembagian ini bisa dimenangkan")
    assert all(moment["you"].startswith("Langkah Anda") for moment in answer["moments"])
    assert not response.cookies
    tasks.clear()
    assert lines(ask("review/", MISTAKE, "id"))[-1] == answer
    assert not tasks


def test_take_me_back_has_the_review_s_words():
    assert [ask("", BAD_LUCK).json()["moment"]] == lines(ask("review/", BAD_LUCK))[-1]["moments"]


def test_the_best_move_asks_for_no_verdict(tasks):
    (step,) = ask("best-move/", Record.numbered(3, 3), "id").json()["steps"]
    assert (step["move"], step["draw_for"]) == ("AD-f", None)
    assert "As wajik" in step["reason"]
    assert [task.__name__ for task in tasks] == ["best_line"]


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
