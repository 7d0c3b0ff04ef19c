"""What each topic of the course is worth: the simple player's wins as it learns them in turn."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from play.engine.deal import shuffled
from play.engine.position import dealt
from play.engine.rules import Rules
from play.stored import fields_of, modes_as_json, read_stored
from play.strategy.player import play_out
from play.strategy.topics import Topic

from .interval import Z_95
from .results import read_results

VERSION = 1
LADDER_FILE = Path(__file__).with_name("ladder.json")

TOPICS: tuple[Topic, ...] = (
    "turn-cards",
    "wrong-king",
    "needed-card",
    "passed-card",
    "look-first",
    "shifted-packet",
)
PLANNING = "plan-ahead"  # the top rung is the hints' own method, which the survey counts
MEASURED = (Rules(1, "fixed"), Rules(3, "alternating"), Rules(3, "fixed"))


class Gain(NamedTuple):
    """A change in the share of deals won, and the half-width of its 95% interval."""

    share: float
    margin: float


@dataclass(frozen=True)
class Ladder:
    """Deals 1 to `deals` in one mode."""

    rules: Rules
    deals: int
    wins: list[int]  # with no topic, with the first, with the first two …
    changed: list[int]  # for each topic, the deals that it turned from lost to won or back

    @classmethod
    def measure(cls, rules: Rules, deals: int) -> "Ladder":
        starts = (dealt(shuffled(number), rules) for number in range(1, deals + 1))
        games = [
            [play_out(start, TOPICS[:n])[1] for n in range(len(TOPICS) + 1)] for start in starts
        ]
        rungs = list(zip(*games, strict=True))
        changed = [sum(a != b for a, b in zip(*pair, strict=True)) for pair in pairwise(rungs)]
        return cls(rules, deals, [sum(rung) for rung in rungs], changed)

    @property
    def rungs(self) -> list[tuple[int, int]]:
        """Wins and deals, from no topic up to the hints."""
        surveyed = read_results().of(self.rules)
        return [*((wins, self.deals) for wins in self.wins), (surveyed.hint_wins, surveyed.deals)]

    def gain(self, topic: str) -> Gain:
        index = [*TOPICS, PLANNING].index(topic)
        pair = [(wins / deals, deals) for wins, deals in self.rungs[index : index + 2]]
        share = pair[1][0] - pair[0][0]
        if topic == PLANNING:  # taken as two samples, which widens the interval a little
            variance = sum(rate * (1 - rate) / deals for rate, deals in pair)
        else:  # the same deals, so only those that changed add to the doubt
            variance = (self.changed[index] / self.deals - share**2) / self.deals
        return Gain(share, Z_95 * sqrt(variance))


def measure_ladders(deals: int) -> list[Ladder]:
    """Fixed draw 3 gets twice the deals: its wins are rarest, so its gains are hardest to see."""
    return [Ladder.measure(r, deals * (2 if r == Rules(3, "fixed") else 1)) for r in MEASURED]


def as_json(ladders: list[Ladder]) -> str:
    return modes_as_json(ladders, version=VERSION, rules=TOPICS)


@cache
def read_ladders(path: Path = LADDER_FILE) -> list[Ladder]:
    stored = read_stored(path, VERSION)
    if tuple(stored["rules"]) != TOPICS:
        raise ValueError(f"{path} measures other topics; run `solitaire ladder`")
    return [Ladder(**fields_of(mode)) for mode in stored["modes"]]
