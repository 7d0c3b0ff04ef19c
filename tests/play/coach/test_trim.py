from itertools import accumulate

import pytest

from play.coach.trim import trimmed
from play.engine.moves import play
from play.engine.position import essentials, is_won
from play.engine.record import Record, replay
from play.solver import solve

MODES = [(1, "fixed"), (2, "fixed"), (2, "alternating"), (3, "fixed"), (3, "alternating")]


def wins(draw, order, deals=8):
    starts = (replay(Record.numbered(deal, draw, order)) for deal in range(1, deals + 1))
    return [(start, moves) for start in starts if (moves := solve(start, 0.05).moves)]


@pytest.mark.parametrize(("draw", "order"), MODES)
def test_a_trimmed_line_wins_sooner_and_never_comes_back_to_a_position(draw, order):
    saved = 0
    for start, moves in wins(draw, order):
        line = trimmed(start, moves)
        passed = list(accumulate(line, play, initial=start))
        assert is_won(passed[-1])
        assert len({essentials(position) for position in passed}) == len(passed)
        assert len(line) <= len(moves)
        saved += len(moves) - len(line)
    assert saved > 0


def test_needless_rounds_of_the_stock_are_dropped():
    start, moves = wins(3, "fixed")[0]
    padded = ("d",) * 80 + moves
    assert len(trimmed(start, padded)) <= len(moves)


def test_no_line_stays_no_line():
    assert trimmed(replay(Record.numbered(1)), ()) == ()
