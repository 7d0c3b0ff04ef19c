import random

import pytest

from play.coach import rewind
from play.coach.pool import Busy
from play.coach.rewind import look_back
from play.engine.hint import follow_hints
from play.engine.position import is_won
from play.engine.record import Record, positions, replay
from play.review.hindsight import Hindsight
from play.solver import Solution, solve, warm_up


def oracle(last_winnable, needs=None):
    """A solver for games whose positions are their own indexes, some of which need more time."""

    def solve(index, seconds):
        solve.asked.append(index)
        if seconds < (needs or {}).get(index, 0):
            return Solution("unknown")
        return Solution("winnable", (index,)) if index <= last_winnable else Solution("unwinnable")

    solve.asked = []
    return solve


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    monkeypatch.setattr(rewind, "ANSWER_SECONDS", 600)


def test_a_winnable_game_is_not_rewound():
    solver = oracle(9)
    assert look_back(range(10), solver) == Hindsight("winnable", 9, None, (9,))
    assert solver.asked == [9]


def test_an_unknown_position_claims_nothing():
    assert look_back(range(10), oracle(3, {9: 99})) == Hindsight("unknown")


@pytest.mark.parametrize("last", range(9))
def test_the_losing_move_is_found_wherever_it_is(last):
    assert look_back(range(10), oracle(last)) == Hindsight("unwinnable", last, last + 1, (last,))


def test_a_deal_that_never_could_be_won():
    assert look_back(range(10), oracle(-1)) == Hindsight("unwinnable", None, 0)
    assert look_back(range(1), oracle(-1)) == Hindsight("unwinnable", None, 0)


def test_the_longest_game_takes_few_solves():
    solver = oracle(12_345)
    assert look_back(range(20_001), solver).first_lost == 12_346
    assert len(solver.asked) <= 16


def test_a_hard_position_gets_more_time_when_it_is_in_the_way():
    assert look_back(range(10), oracle(4, {4: 0.3, 5: 0.05})).first_lost == 5


def test_unknown_positions_leave_a_gap():
    never = dict.fromkeys(range(3, 7), 99)
    assert look_back(range(10), oracle(4, never)) == Hindsight("unwinnable", 2, 7, (2,))
    assert look_back(range(10), oracle(-1, {0: 99, 1: 99})) == Hindsight("unwinnable", None, 2)


def test_only_what_was_proved_is_claimed():
    rng = random.Random(1)
    for _ in range(500):
        length = rng.randint(2, 60)
        last = rng.randrange(-1, length - 1)
        hard = dict.fromkeys(rng.sample(range(length - 1), rng.randrange(length - 1)), 99)
        hindsight = look_back(range(length), oracle(last, hard))
        assert hindsight.first_lost > last
        assert hindsight.first_lost not in hard
        if hindsight.last_winnable is not None:
            assert hindsight.last_winnable <= last
            assert hindsight.last_winnable not in hard
            assert hindsight.moves == (hindsight.last_winnable,)


def test_the_rewind_stops_when_time_is_up(monkeypatch):
    monkeypatch.setattr(rewind, "ANSWER_SECONDS", 0)
    assert look_back(range(10), oracle(4)) == Hindsight("unwinnable", None, 9)


def test_a_verdict_is_given_even_if_the_solvers_get_busy_in_the_rewind():
    def solver(index, seconds):
        if index != 9:
            raise Busy
        return Solution("unwinnable")

    assert look_back(range(10), solver) == Hindsight("unwinnable", None, 9)


@pytest.mark.parametrize(("deal", "draw"), [(4, 3), (3, 3), (14, 1)])
def test_a_real_loss_is_traced_and_can_be_mended(deal, draw):
    warm_up()
    record = Record.numbered(deal, draw, "fixed")
    moves, _ = follow_hints(replay(record))
    game = list(positions(record.with_moves(moves)))
    hindsight = look_back(game, solve)
    assert hindsight.first_lost == hindsight.last_winnable + 1
    assert solve(game[hindsight.first_lost], 30).verdict == "unwinnable"
    assert is_won(replay(record.with_moves([*moves[: hindsight.last_winnable], *hindsight.moves])))
