"""A survey's totals, and the ones that ship with the site. Reading them loads no solver."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from play.engine.rules import Rules
from play.stored import fields_of, modes_as_json, read_stored

from .interval import wilson

VERSION = 1
RESULTS_FILE = Path(__file__).with_name("results.json")
LIMITED_FILE = Path(__file__).with_name("limited.json")

USUAL_LIMITS = (Rules(1, "fixed", 1), Rules(3, "fixed", 3))  # these have tables of winnable deals
LIMITS = sorted([*USUAL_LIMITS, Rules(1, "fixed", 3), Rules(2, "fixed", 2), Rules(3, "fixed", 1)])

# Fixed order, by draw: the winnable share and the half-width of its 95% interval.
# Blake & Gent, JAIR 85, 2026; arXiv:1906.12314.
PUBLISHED = {1: (0.90480, 0.00116), 2: (0.88620, 0.00135), 3: (0.81945, 0.00084)}


@dataclass(frozen=True)
class Totals:
    """What became of deals 1 to `deals` under one set of rules."""

    rules: Rules
    seconds: float  # of CPU time for each deal
    winnable: int
    unwinnable: int
    unknown: int
    found: tuple[tuple[float, int], ...]  # (seconds, wins found within them), shortest first
    hint_wins: int
    hint_score: Sequence[float] = ()  # with a limit: their mean Vegas score, and its 95% margin

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def interval(self) -> tuple[float, float]:
        return winnable_interval(self.winnable, self.unknown, self.deals)


@dataclass(frozen=True)
class Results:
    command: str  # that made them
    modes: tuple[Totals, ...]

    def of(self, rules: Rules) -> Totals:
        return next(mode for mode in self.modes if mode.rules == rules)

    def as_json(self) -> str:
        return modes_as_json(self.modes, version=VERSION, command=self.command)


def winnable_interval(winnable: int, unknown: int, deals: int) -> tuple[float, float]:
    """95% bounds: the lower counts every unknown deal as lost, the upper as winnable."""
    return wilson(winnable, deals)[0], wilson(winnable + unknown, deals)[1]


@cache
def read_results(path: Path = RESULTS_FILE) -> Results:
    stored = read_stored(path, VERSION)
    modes = (mode | {"found": tuple(map(tuple, mode["found"]))} for mode in stored["modes"])
    return Results(stored["command"], tuple(Totals(**fields_of(mode)) for mode in modes))
