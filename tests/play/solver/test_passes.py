"""The solver under a limit on passes, against evidence that owes nothing to it."""

from collections import Counter
from functools import reduce
from itertools import accumulate

import pytest

from play.coach.trim import trimmed
from play.engine.deal import shuffled
from play.engine.hint import follow_hints
from play.engine.moves import play
from play.engine.position import dealt, is_won
from play.engine.rules import Rules
from play.reading.records import parse_rules
from play.solver import solve
from play.survey.results import LIMITS
from tests.cases import read_cases
from tests.play.solver.endgames import can_be_won, endgame


@pytest.mark.parametrize("rules", LIMITS)
@pytest.mark.slow
def test_no_reference_verdict_is_contradicted(rules):
    pairs = Counter(
        (case["verdict"], solve(dealt(tuple(case["deck"].split()), rules), 0.03).verdict)
        for case in read_cases("passes")
        if parse_rules(case) == rules
    )
    assert pairs["winnable", "unwinnable"] == pairs["unwinnable", "winnable"] == 0
    assert pairs["winnable", "winnable"] + pairs["unwinnable", "unwinnable"] > 60


@pytest.mark.parametrize(("draw", "passes"), [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (3, 2)])
@pytest.mark.slow
def test_endgames_agree_with_a_search_of_every_legal_move(draw, passes):
    seen = Counter()
    for seed in range(150):
        position = endgame(seed, draw, "fixed")._replace(rules=Rules(draw, "fixed", passes))
        if (winnable := can_be_won(position, most_states=600)) is not None:
            assert solve(position, 5).verdict == ("winnable" if winnable else "unwinnable"), seed
            seen[winnable] += 1
    assert seen[True] > 50
    assert seen[False] > 3


@pytest.mark.parametrize("rules", LIMITS)
@pytest.mark.slow
def test_no_position_on_a_winning_line_is_called_lost(rules):
    checked = 0
    for deal in range(101, 161):
        start = dealt(shuffled(deal), rules)
        moves, end = follow_hints(start)
        line = moves if is_won(end) else trimmed(start, solve(start, 0.03).moves)
        assert not line or is_won(reduce(play, line, start))
        for position in list(accumulate(line, play, initial=start))[1::4]:
            assert solve(position, 0.005).verdict != "unwinnable", deal
            checked += 1
        if checked > 100:
            break
    assert checked > 20
