import json
import random

import pytest
from django.test import Client

from play import limits
from play.coach.pool import Busy, Starting
from play.coach.verdicts import verdict_on
from play.engine.position import is_won
from play.engine.record import Record, replay
from play.engine.rules import Rules
from play.solver import Solution
from tests.cases import read_cases

pytestmark = pytest.mark.django_db

WINNABLE = Record.numbered(2)


client = Client(enforce_csrf_checks=True)  # one for all, since each loads the middleware anew


def ask(game, language="en"):
    body = json.dumps(game.as_dict()) if isinstance(game, Record) else game
    return client.generic("POST", f"/{language}/play/coach/", body, "application/json")


def test_a_winnable_game_gets_its_moves_and_no_cookie(solved, django_assert_num_queries):
    with django_assert_num_queries(0):
        response = ask(WINNABLE.with_moves(["d"]))
    answer = response.json()
    assert answer | {"moves": ""} == {
        "verdict": "winnable",
        "last_winnable": 1,
        "first_lost": None,
        "moves": "",
    }
    assert is_won(replay(WINNABLE.with_moves(["d", *answer["moves"].split()])))
    assert not response.cookies
    assert "no-store" in response["Cache-Control"]


def test_a_deal_that_never_could_be_won(solved):
    cases = (case for case in read_cases("verdicts") if case["verdict"] == "unwinnable")
    case = min(cases, key=lambda case: case["states"])
    answer = ask(json.dumps(case | {"moves": "d d"})).json()
    assert answer == {"verdict": "unwinnable", "last_winnable": None, "first_lost": 0, "moves": ""}


def test_a_position_is_solved_once_however_it_was_reached(solved):
    first = ask(WINNABLE.with_moves(["d"])).json()
    again = ask(Record(WINNABLE.deck, moves=("d",) * 25)).json()
    assert len(solved) == 1
    assert again["moves"] == first["moves"]


def test_the_cache_keeps_modes_and_orders_apart(solved):
    for draw, order in [(1, "fixed"), (3, "fixed"), (3, "alternating")]:
        verdict_on(replay(Record.numbered(5, draw, order)), 0.01)
    assert len(solved) == 3


def test_an_unknown_is_kept_until_more_time_is_offered(solvers_give):
    position = replay(WINNABLE)
    solvers_give(Solution("unknown"))
    verdict_on(position, 0.1)
    solvers_give(Solution("unwinnable"))
    assert verdict_on(position, 0.1).verdict == "unknown"
    assert verdict_on(position, 0.2).verdict == "unwinnable"
    solvers_give(Busy())
    assert verdict_on(position, 9).verdict == "unwinnable"


@pytest.mark.parametrize(
    ("cause", "language", "words"),
    [(Busy, "en", "busy"), (Busy, "id", "sibuk"), (Starting, "id", "bersiap")],
)
def test_no_free_solver_is_a_translated_503(solvers_give, cause, language, words):
    solvers_give(cause())
    response = ask(WINNABLE, language)
    assert (response.status_code, response["Retry-After"]) == (503, "2")
    assert words in response.json()["error"]
    assert response.json()["starting"] == (cause is Starting)


def test_past_the_limit_is_a_translated_429(solved, lower_limit):
    lower_limit(limits.COACH, 2)
    responses = [ask(WINNABLE, "id") for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert "Terlalu banyak" in responses[-1].json()["error"]


def test_a_wrong_record_is_refused_with_its_cause(solved):
    response = ask(WINNABLE.with_moves(["d", "KH-f"]))
    assert response.status_code == 400
    assert response.json()["error"].startswith("move 2, KH-f: ")
    assert "langkah" in ask(WINNABLE.with_moves(["KH-f"]), "id").json()["error"]
    assert ask(" " * 300_000).status_code == 413
    assert client.get("/en/play/coach/").status_code == 405
    assert not solved


def mangled(rng, text):
    pieces = [b"", b"\xff", b"\0", b'"', b"[", b"{", b"\\ud800", b"1e999", b"null", b" d", b"%"]
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(pieces) + text[at + rng.randrange(6) :]
    return text


def test_fuzzed_questions_never_break_it(solvers_give, lower_limit):
    solvers_give(Solution("unwinnable"))
    lower_limit(limits.COACH, 10_000)
    rng, statuses = random.Random(5), set()
    games = [WINNABLE.with_moves(["d"] * 9), Record(WINNABLE.deck, Rules(3))]
    for _ in range(300):
        response = ask(mangled(rng, json.dumps(rng.choice(games).as_dict()).encode()))
        assert response.json().keys() & {"error", "verdict"}
        statuses.add(response.status_code)
    for _ in range(30):
        query = mangled(rng, f"listed=columns&{games[1].as_query()}".encode()).decode("latin-1")
        statuses.add(client.get("/id/play/solve-my-deal/", QUERY_STRING=query).status_code)
    assert statuses == {200, 400}
