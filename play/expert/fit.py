"""The weights that turn trial scores into a win chance, as `solitaire fit_chance` wrote them."""

from dataclasses import dataclass
from functools import cache
from math import exp
from pathlib import Path
from typing import TypedDict

from play.engine.rules import Rules
from play.stored import fields_of, modes_as_json, read_stored

VERSION = 1
FIT_FILE = Path(__file__).with_name("fit.json")
EXPERT_MODES = (Rules(1, "fixed"), Rules(2, "fixed"), Rules(3, "alternating"), Rules(3, "fixed"))

Terms = list[float]


class Band(TypedDict):
    """The positions whose chance lay in one fifth of the range."""

    positions: int
    said: float  # their mean chance
    won: float  # the share from which the expert went on to win


@dataclass(frozen=True)
class Fit:
    rules: Rules
    weights: Terms
    games: int  # that it was checked on; it was fitted on others
    bands: list[Band]  # the result of that check
    probe: list[Terms]  # from one game, so that a test can tell when the expert has changed

    def chance(self, terms: Terms) -> float:
        return 1 / (1 + exp(-sum(w * term for w, term in zip(self.weights, terms, strict=True))))


def as_json(fits: list[Fit]) -> str:
    return modes_as_json(fits, version=VERSION)


@cache
def read_fit(rules: Rules, path: Path = FIT_FILE) -> Fit:
    """Alternating draw 2 reaches every card, so it has the fit of draw 1."""
    fits = [Fit(**fields_of(row)) for row in read_stored(path, VERSION)["modes"]]
    key = rules._replace(draw=rules.effective_draw).key
    return next(fit for fit in fits if fit.rules.key == key)
