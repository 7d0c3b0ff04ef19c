"""The solver against evidence that owes nothing to it."""

import random
from collections import Counter
from functools import reduce

import pytest

from play.engine.hint import follow_hints
from play.engine.moves import legal_moves, play
from play.engine.position import dealt, is_won
from play.engine.record import Record, positions, replay
from play.engine.rules import Rules
from play.solver import portfolio, search, solve
from tests.cases import read_cases
from tests.play.engine.games import MODES, random_game
from tests.play.solver.endgames import can_be_won, endgame

CASES = read_cases("verdicts")


def verdict(position, seconds=0.05):
    solution = solve(position, seconds)
    if solution.verdict == "winnable":
        assert is_won(reduce(play, solution.moves, position))
    else:
        assert solution.moves == ()
    return solution.verdict


@pytest.fixture
def exact_only(monkeypatch):
    """Leave the wins to the searches that prove losses, so that a rule which loses one shows."""
    usual = portfolio.search_kinds
    monkeypatch.setattr(portfolio, "search_kinds", lambda p: [s for s in usual(p) if not s.rough])


def pairs_of_verdicts(cases, order="fixed"):
    return Counter(
        (case["verdict"], verdict(dealt(tuple(case["deck"].split()), Rules(case["draw"], order))))
        for case in cases
    )


@pytest.mark.slow
@pytest.mark.usefixtures("exact_only")
@pytest.mark.parametrize("draw", [1, 2, 3])
def test_no_reference_verdict_is_contradicted(draw):
    pairs = pairs_of_verdicts(case for case in CASES if case["draw"] == draw)
    assert pairs["winnable", "unwinnable"] == pairs["unwinnable", "winnable"] == 0
    assert pairs["winnable", "winnable"] > 350
    assert pairs["unwinnable", "unwinnable"] > 20


@pytest.mark.slow
@pytest.mark.parametrize("draw", [2, 3])
def test_a_win_in_fixed_order_is_no_loss_in_alternating_order(draw):
    wins = [case for case in CASES if (case["draw"], case["verdict"]) == (draw, "winnable")]
    pairs = pairs_of_verdicts(wins, "alternating")
    assert pairs["winnable", "unwinnable"] == 0
    assert pairs["winnable", "winnable"] > 400


@pytest.mark.usefixtures("exact_only")
def test_restarts_and_a_full_table_lose_no_win(monkeypatch):
    monkeypatch.setattr(search, "DESCENT_NODES", 130)
    monkeypatch.setattr(search, "FIRST_TABLE", 64)
    usual = portfolio.search_kinds
    monkeypatch.setattr(
        portfolio, "search_kinds", lambda p: [s._replace(most_keys=1024) for s in usual(p)]
    )
    pairs = pairs_of_verdicts(CASES[-200:])
    assert pairs["winnable", "unwinnable"] == pairs["unwinnable", "winnable"] == 0
    assert pairs["unwinnable", "unwinnable"] > 5


@pytest.mark.usefixtures("exact_only")
def test_running_out_of_room_for_talon_orders_proves_nothing(monkeypatch):
    monkeypatch.setattr(search, "ORDER_ROWS", 4)
    assert verdict(replay(Record.numbered(2, 3, "alternating"))) == "unknown"


@pytest.mark.slow
@pytest.mark.usefixtures("exact_only")
@pytest.mark.parametrize(("draw", "order"), MODES)
def test_endgames_agree_with_a_search_of_every_legal_move(draw, order):
    seen = Counter()
    for seed in range(250):
        position = endgame(seed, draw, order)
        if (winnable := can_be_won(position, most_states=600)) is not None:
            assert verdict(position, 5) == ("winnable" if winnable else "unwinnable"), seed
            seen[winnable] += 1
    assert seen[True] > 150
    assert seen[False] > 5


@pytest.mark.slow
@pytest.mark.usefixtures("exact_only")
@pytest.mark.parametrize(("draw", "order"), MODES)
def test_no_position_on_a_winning_line_is_called_lost(draw, order):
    checked = 0
    for deal in range(101, 109):
        record = Record.numbered(deal, draw, order)
        moves, end = follow_hints(replay(record))
        line = moves if is_won(end) else solve(replay(record), 0.1).moves
        for position in list(positions(record.with_moves(line)))[1::3]:
            assert verdict(position, 0.01) != "unwinnable", deal
            checked += 1
    assert checked > 150


@pytest.mark.parametrize(("draw", "order"), MODES)
def test_no_move_turns_a_lost_game_into_a_win(draw, order):
    rng = random.Random(f"{draw} {order}")
    games = (replay(random_game(rng, rng.randrange(200), (draw, order))) for _ in range(60))
    lost = [position for position in games if verdict(position, 0.01) == "unwinnable"]
    assert len(lost) > 3
    for position in lost:
        for move in legal_moves(position):
            assert verdict(play(position, move), 0.01) != "winnable"
