"""One search of one position: its memory, and the descents that fill it."""

from typing import NamedTuple

import numpy as np

from play.engine.position import Position

from .encoding import encode
from .kernel.descent import EXHAUSTED, FRAME, SEARCH, UNDECIDED, descend
from .kernel.keys import ORDER_WORDS
from .kernel.state import STATE
from .kernel.table import copy_keys, new_table
from .kernel.trim import Steps

DESCENT_NODES = 1500  # under a millisecond
WIDEST = 256
FIRST_TABLE = 1 << 13
ORDER_ROWS = 1 << 19  # 12 MB


class SearchKind(NamedTuple):
    draw: int
    flips: bool = False  # turn-overs reverse each packet
    rough: bool = False  # takes many states for one: its wins are real, but it proves no loss
    finds_wins: bool = True  # false for easier rules than the position's, with no limit on passes
    most_keys: int = 1 << 23  # of 8 bytes each; a full table forgets, and the search goes on


class Search:
    def __init__(self, position: Position, kind: SearchKind) -> None:
        self.kind = kind
        if not kind.finds_wins:
            position = position._replace(rules=position.rules._replace(passes=None))
        self._game, root = encode(position, kind.draw, kind.flips)
        self._states = np.empty(DESCENT_NODES, STATE)
        self._states[0] = root
        self._frames = np.empty(DESCENT_NODES, FRAME)
        self._search = np.zeros(1, SEARCH)[0]
        self._search["width"] = 1 if kind.rough else 0
        self._table = new_table(FIRST_TABLE)
        rows = ORDER_ROWS if kind.flips and not kind.rough else 0
        self._orders = np.zeros((rows, ORDER_WORDS), np.int64)
        self._cleared_at = 0

    @property
    def nodes(self) -> int:
        return int(self._search["nodes"])

    @property
    def steps(self) -> Steps:
        """The way to the win, once there is one."""
        return self._frames["step"][: self._search["depth"]]

    def advance(self) -> int:
        """Make one descent and return its outcome."""
        self._make_room()
        outcome = descend(
            self._game, self._search, self._states, self._frames, self._table, self._orders
        )
        self._search["shuffles"] = True
        if outcome == EXHAUSTED and self.kind.rough:
            self._widen()
            return UNDECIDED
        return outcome

    def _make_room(self) -> None:
        size = len(self._table)
        if size < min(2 * (self.nodes - self._cleared_at), self.kind.most_keys):
            old, self._table = self._table, new_table(4 * size)
            copy_keys(old, self._table)

    def _widen(self) -> None:
        """Start afresh, telling more states apart. Past the widest, new random orders help more."""
        width = self._search["width"]
        self._search["width"] = 2 * width if width < WIDEST else 1
        self._table = new_table(FIRST_TABLE)
        self._cleared_at = self.nodes
