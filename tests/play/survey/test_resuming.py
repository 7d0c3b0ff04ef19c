import pytest

from play import parallel
from play.engine.rules import Rules
from play.solver import Solution
from play.survey import run
from play.survey.run import Survey


@pytest.fixture
def solved(monkeypatch):
    """The positions that the survey gives to the solver."""
    positions, solve = [], run.solve
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    monkeypatch.setattr(run, "solve", lambda p, seconds: positions.append(p) or solve(p, seconds))
    return positions


def test_a_survey_resumes_after_a_line_that_was_cut_off(tmp_path, solved):
    _, grades = Survey(6, Rules(3, "fixed"), 5).run(tmp_path)
    (journal,) = tmp_path.glob("solver-*")
    journal.write_bytes(journal.read_bytes()[:-9])
    solved.clear()
    totals, more_grades = Survey(8, Rules(3, "fixed"), 5).run(tmp_path)
    assert len(solved) == 3
    assert (totals.deals, more_grades[:6]) == (8, grades)
    assert Survey(8, Rules(3, "fixed"), 5).run(tmp_path) == (totals, more_grades)
    assert len(solved) == 3


def test_a_longer_budget_retries_only_the_unknown_deals(tmp_path, solved):
    hurried, _ = Survey(12, Rules(3, "fixed"), 1e-6).run(tmp_path)
    solved.clear()
    patient, _ = Survey(12, Rules(3, "fixed"), 5).run(tmp_path)
    assert len(solved) == hurried.unknown > patient.unknown


def test_a_shorter_budget_gets_no_credit_for_a_longer_one(tmp_path, solved):
    assert Survey(4, Rules(1, "fixed"), 5).run(tmp_path)[0].unknown == 0
    assert Survey(4, Rules(1, "fixed"), 1e-6).run(tmp_path)[0].unknown == 4


def test_modes_with_the_same_verdicts_share_them(tmp_path, solved):
    for draw, order in [(1, "fixed"), (1, "alternating"), (2, "alternating")]:
        Survey(4, Rules(draw, order), 5).run(tmp_path)
    assert len(solved) == 4
    Survey(4, Rules(2, "fixed"), 5).run(tmp_path)
    assert len(solved) == 8


def test_a_deal_that_the_hints_win_can_t_be_filed_as_lost(tmp_path, solved, monkeypatch):
    monkeypatch.setattr(run, "solve", lambda *_: Solution("unwinnable"))
    with pytest.raises(RuntimeError, match="the hints win deal"):
        Survey(4, Rules(1, "fixed"), 5).run(tmp_path)
