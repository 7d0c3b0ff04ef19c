import pytest

from play.coach import rewind
from play.coach.pool import solvers
from play.solver import solve, warm_up


@pytest.fixture
def solved(monkeypatch):
    """Solves in this process, and lists the positions that the cache let through."""
    warm_up()
    asked = []

    def solve_here(position, seconds):
        asked.append(position)
        return solve(position, seconds)

    monkeypatch.setattr(solvers, "solve", solve_here)
    monkeypatch.setattr(rewind, "ANSWER_SECONDS", 60)
    return asked


@pytest.fixture
def solvers_give(monkeypatch):
    """Makes the pool answer with a solution, or raise an exception."""

    def give(outcome):
        def answer(position, seconds):
            if isinstance(outcome, Exception):
                raise outcome
            return outcome

        monkeypatch.setattr(solvers, "solve", answer)

    return give
