"""The totals, tables and daily deals that ship with the site are true of today's code."""

import hashlib
import random
from collections import Counter
from datetime import date, timedelta
from math import sqrt
from pathlib import Path

import pytest

from play.engine.hint import follow_hints
from play.engine.position import is_won
from play.engine.record import Record, replay
from play.engine.rules import DRAWS, ORDERS, Rules
from play.solver import solve
from play.survey.daily import daily_deal
from play.survey.results import LIMITED_FILE, LIMITS, PUBLISHED, USUAL_LIMITS, read_results
from play.survey.tables import Grade, table_path
from tests.play.engine.games import MODES, numbered
from tests.play.survey.tables import read_table

FORMATS = Path(__file__).parents[2] / "formats"


@pytest.mark.parametrize("draw", DRAWS)
def test_fixed_order_is_within_three_standard_errors_of_the_published_rate(draw):
    totals, (published, _) = read_results().of(Rules(draw, "fixed")), PUBLISHED[draw]
    error = sqrt(published * (1 - published) / totals.deals)
    for winnable in (totals.winnable, totals.winnable + totals.unknown):
        assert abs(winnable / totals.deals - published) < 3 * error


@pytest.mark.parametrize(("draw", "order"), MODES)
def test_a_table_and_its_totals_agree(draw, order):
    totals = read_results().of(Rules(draw, order))
    grades = Counter(read_table(table_path(Rules(draw, order))).values())
    assert grades.total() == totals.deals >= 10_000
    assert grades[Grade.UNWINNABLE] == totals.unwinnable
    assert grades[Grade.EASY] == totals.hint_wins
    assert grades[Grade.UNKNOWN] <= totals.unknown <= totals.deals / 100
    wins = [count for _, count in totals.found]
    assert wins == sorted(wins)
    assert totals.found[-1] == (totals.seconds, totals.winnable)


def test_no_deal_is_lost_under_easier_rules_and_won_under_harder():
    def deals(mode, *grades):
        return {
            deal for deal, grade in read_table(table_path(Rules(*mode))).items() if grade in grades
        }

    pairs = [((1, "fixed"), mode) for mode in MODES]
    pairs += [((draw, "alternating"), (draw, "fixed")) for draw in DRAWS]
    for easier, harder in pairs:
        assert not deals(easier, Grade.UNWINNABLE) & deals(harder, Grade.EASY, Grade.HARD)


@pytest.mark.slow
@pytest.mark.parametrize(("draw", "order"), MODES)
@pytest.mark.parametrize("grade", [Grade.UNWINNABLE, Grade.HARD, Grade.EASY])
def test_a_sample_of_each_table_is_solved_and_played_again(draw, order, grade):
    """After a change to the hints, run `solitaire deal_tables`."""
    deals = [
        deal for deal, given in read_table(table_path(Rules(draw, order))).items() if given == grade
    ]
    for deal in random.Random(f"{draw} {order}").sample(deals, 12):
        position = replay(Record.numbered(deal, draw, order))
        expected = "unwinnable" if grade == Grade.UNWINNABLE else "winnable"
        assert solve(position, 60).verdict == expected, deal
        assert is_won(follow_hints(position)[1]) == (grade == Grade.EASY), deal


@pytest.mark.slow
@pytest.mark.parametrize("rules", USUAL_LIMITS, ids=lambda rules: rules.key)
def test_a_limit_s_table_agrees_with_its_totals_the_solver_and_the_hints(rules):
    """After a change to the hints, run `solitaire deal_tables --limited`."""
    totals, table = read_results(LIMITED_FILE).of(rules), read_table(table_path(rules))
    grades = Counter(table.values())
    assert (grades[Grade.UNWINNABLE], grades[Grade.EASY]) == (totals.unwinnable, totals.hint_wins)
    unlimited = read_table(table_path(Rules(rules.draw, "fixed")))
    assert all(unlimited[deal] != Grade.UNWINNABLE for deal in table if table[deal] >= Grade.HARD)
    for grade in (Grade.UNWINNABLE, Grade.HARD, Grade.EASY):
        for deal in random.Random(rules.key).sample([d for d in table if table[d] == grade], 8):
            position = replay(numbered(deal, rules))
            assert (solve(position, 60).verdict == "winnable") == (grade >= Grade.HARD), deal
            assert is_won(follow_hints(position)[1]) == (grade == Grade.EASY), deal


def test_each_limit_was_surveyed_on_ten_thousand_deals():
    modes = read_results(LIMITED_FILE).modes
    assert [(mode.rules, mode.deals) for mode in modes] == [(rules, 10_000) for rules in LIMITS]


def test_the_daily_deals_never_change():
    days = [date(2026, 1, 1) + timedelta(days) for days in range(5000)]
    deals = [daily_deal(day, draw) for day in days for draw in DRAWS]
    assert len(set(deals)) == len(deals)
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == "c09a6a1a38ea3b39"


@pytest.mark.parametrize("draw", DRAWS)
def test_any_date_has_a_daily_deal_that_is_winnable_in_both_orders(draw):
    ordinals = random.Random(draw).sample(range(1, date.max.toordinal()), 40)
    for day in [date.min, date.max, *map(date.fromordinal, ordinals)]:
        for order in ORDERS:
            position = replay(Record.numbered(daily_deal(day, draw), draw, order))
            assert solve(position, 60).verdict == "winnable", (day, order)


def test_the_first_formats_open():
    assert list(read_table(FORMATS / "deal-table-1.json").values()) == [0, 1, 2, 3, 3]
    assert read_results(FORMATS / "survey-results-1.json").of(Rules(3, "fixed")).winnable == 229
