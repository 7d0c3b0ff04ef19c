"""How many deals the expert won, as shipped with the site."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from play.stored import read_stored

VERSION = 1
EXPERT_FILE = Path(__file__).with_name("expert.json")


@dataclass(frozen=True)
class ExpertWins:
    deals: int  # from 1, in every mode
    wins: dict[str, int]  # by `Rules.key`

    @property
    def command(self) -> str:
        return f"solitaire expert_rates --deals {self.deals}"

    def as_json(self) -> str:
        return json.dumps({"version": VERSION, "deals": self.deals, "wins": self.wins}) + "\n"


@cache
def read_expert_wins(path: Path = EXPERT_FILE) -> ExpertWins:
    stored = read_stored(path, VERSION)
    return ExpertWins(stored["deals"], stored["wins"])
