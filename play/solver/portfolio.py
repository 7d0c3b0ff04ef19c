"""Runs several searches in turn until one of them settles the question."""

import math
import time

from play.engine.position import Position

from .kernel.descent import EXHAUSTED, UNDECIDED, WON
from .line import winning_moves
from .search import Search, Strategy
from .solution import Solution


def strategies(position: Position) -> list[Strategy]:
    draw = position.rules.effective_draw
    rough = Strategy(draw, rough=True, most_keys=1 << 19)
    if draw == 1:
        return [Strategy(1), rough]
    # What can't be won with every talon card in reach can't be won at all.
    relaxed = Strategy(1, finds_wins=False, most_keys=1 << 21)
    if not position.rules.reverses_packets:
        return [rough, relaxed, Strategy(draw)]
    # Two turn-overs restore the order, so a win in fixed order is a win here too.
    return [rough._replace(flips=True), relaxed, rough, Strategy(3, True, most_keys=1 << 21)]


def decide(position: Position, seconds: float, most_nodes: float = math.inf) -> Solution:
    """Turns are counted in nodes, so the clock decides only when to give up."""
    deadline = time.thread_time() + seconds
    queue: list[Search | Strategy] = [*strategies(position)]
    nodes = 0
    while queue:
        search = queue.pop(0)
        if isinstance(search, Strategy):  # most positions never need the later ones
            search = Search(position, search)
        nodes -= search.nodes
        outcome = search.advance()
        nodes += search.nodes
        if outcome == WON and search.strategy.finds_wins:
            return Solution("winnable", winning_moves(position, search.steps), nodes)
        if outcome == EXHAUSTED:
            return Solution("unwinnable", (), nodes)
        if outcome == UNDECIDED:
            queue.append(search)
        if time.thread_time() > deadline or nodes > most_nodes:
            break
    return Solution("unknown", (), nodes)
