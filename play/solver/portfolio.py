"""Runs several searches in turn until one of them settles the question."""

import math
import time

from play.engine.position import Position

from .kernel.descent import EXHAUSTED, UNDECIDED, WON
from .line import winning_moves
from .search import Search, SearchKind
from .solution import Solution


def search_kinds(position: Position) -> list[SearchKind]:
    draw = position.rules.effective_draw
    rough = SearchKind(draw, rough=True, most_keys=1 << 19)
    # What can't be won with every talon card in reach can't be won at all.
    relaxed = SearchKind(1, finds_wins=False, most_keys=1 << 21)
    if position.rules.passes:
        return [SearchKind(draw), relaxed]
    if draw == 1:
        return [SearchKind(1), rough]
    if not position.rules.reverses_packets:
        return [rough, relaxed, SearchKind(draw)]
    # Two turn-overs restore the order, so a win in fixed order is a win here too.
    return [rough._replace(flips=True), relaxed, rough, SearchKind(3, True, most_keys=1 << 21)]


def decide(position: Position, seconds: float, most_nodes: float = math.inf) -> Solution:
    """Each search's turn is a fixed number of states, so the clock only says when to give up."""
    deadline = time.thread_time() + seconds
    queue: list[Search | SearchKind] = [*search_kinds(position)]
    nodes = 0
    while queue:
        search = queue.pop(0)
        if isinstance(search, SearchKind):  # most positions never need the later ones
            search = Search(position, search)
        nodes -= search.nodes
        outcome = search.advance()
        nodes += search.nodes
        if outcome == WON and search.kind.finds_wins:
            return Solution("winnable", winning_moves(position, search.steps), nodes)
        if outcome == EXHAUSTED:
            return Solution("unwinnable", (), nodes)
        if outcome == UNDECIDED:
            queue.append(search)
        if time.thread_time() > deadline or nodes > most_nodes:
            break
    return Solution("unknown", (), nodes)
