"""Limited passes and Vegas scoring, in the rules, in records and in the help."""

import random
from functools import reduce
from itertools import accumulate

import pytest

from play.engine.autoplay import certain_win
from play.engine.deal import shuffled
from play.engine.errors import InputError
from play.engine.hint import Reason, follow_hints, hint
from play.engine.moves import DRAW, legal_moves, play
from play.engine.position import dealt, essentials, is_won
from play.engine.record import replay
from play.engine.rules import Rules
from play.reading.records import parse_record, record_from_query
from play.survey.results import LIMITS
from tests.play.engine.games import all_face_up, layout


def record(**fields):
    return parse_record(({"deal": 1} | fields).items())


def limited(position, passes):
    return position._replace(rules=position.rules._replace(passes=passes))


@pytest.mark.parametrize(("draw", "passes", "presses"), [(1, 1, 24), (2, 2, 24), (3, 2, 16)])
def test_the_press_after_the_last_pass_is_illegal(draw, passes, presses):
    assert DRAW in legal_moves(replay(record(draw=draw, passes=passes, moves="d " * (presses - 1))))
    assert DRAW not in legal_moves(replay(record(draw=draw, passes=passes, moves="d " * presses)))
    with pytest.raises(InputError, match=f"move {presses + 1}, d: That was the last pass"):
        replay(record(draw=draw, passes=passes, moves="d " * (presses + 1)))


@pytest.mark.parametrize(
    ("fields", "written"),
    [
        ({"passes": None, "scoring": "standard"}, "draw=1&order=alternating"),
        ({"draw": 3, "passes": "2"}, "draw=3&order=fixed&passes=2"),
        ({"order": "alternating", "passes": 1}, "draw=1&order=fixed&passes=1"),
        ({"draw": 3, "scoring": " Vegas", "passes": 3}, "draw=3&order=fixed&scoring=vegas"),
        ({"scoring": "vegas", "passes": 3.0}, "draw=1&order=fixed&passes=3&scoring=vegas"),
    ],
)
def test_rules_are_written_only_where_they_differ_from_the_default(fields, written):
    assert record(**fields).as_query() == f"deal=1&{written}"
    assert record_from_query(f"deal=1&{written}") == record(**fields)


@pytest.mark.parametrize("draw", [1, 2, 3])
def test_vegas_scores_the_cards_on_the_foundations_and_nothing_else(draw):
    chance, lowered = random.Random(draw), 0
    for deal in range(1, 15):
        position = replay(record(deal=deal, draw=draw, scoring="vegas"))
        assert (position.rules.passes, position.score) == (draw, -52)
        for _ in range(150):
            if legal := legal_moves(position):
                before, position = position, play(position, chance.choice(legal))
                lowered += position.score < before.score
                assert position.score == 5 * sum(position.foundations) - 52
    assert lowered


def test_the_passes_used_are_part_of_a_position():
    first, second = (replay(record(draw=3, passes=3, moves="d " * n)) for n in (9, 17))
    assert first.waste == second.waste
    assert essentials(first) != essentials(second)


@pytest.mark.parametrize("rules", LIMITS)
@pytest.mark.slow
def test_following_hints_is_legal_and_the_same_as_asking_at_every_move(rules):
    for deal in range(1, 7):
        start = dealt(shuffled(deal), rules)
        moves, _ = follow_hints(start)
        asked = map(hint, accumulate(moves, play, initial=start))
        assert [found and found.move for found in asked] == [*moves, None]


def test_a_hint_plays_a_card_before_it_is_buried():
    position = layout("8S", waste="7H", stock="2C 4D", turn_overs=0)
    assert hint(position).move == DRAW
    assert hint(limited(position, 1)).move == "7H-1"


def test_a_hint_turns_the_waste_over_only_for_a_card_and_with_a_pass_left():
    position = layout("8S", waste="7H 2C", turn_overs=1)
    assert hint(limited(position, 3))[:3] == (DRAW, Reason.DRAW_TO_ENTER, "7H")
    assert hint(limited(position, 2)) is None
    assert hint(limited(layout("8S", waste="4H 2C", turn_overs=1), 3)) is None


@pytest.mark.parametrize(
    "rules", [Rules(1, "fixed", 1), Rules(1, "fixed", 2), Rules(3, "fixed", 2)]
)
def test_an_early_finish_spends_no_pass_that_is_not_there(rules):
    chance = random.Random(1)
    positions = [all_face_up(chance, rules) for _ in range(25)]
    wins = [(position, moves) for position in positions if (moves := certain_win(position))]
    assert 0 < len(wins) < len(positions)
    assert all(is_won(reduce(play, moves, position)) for position, moves in wins)
