from typing import Literal, NamedTuple

from play.engine.moves import Move

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # from the position to the win
    nodes: int = 0  # states visited
