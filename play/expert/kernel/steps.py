"""Adds a press of the stock to the solver's steps, and notes which states were visited."""

import numpy as np
from numpy.typing import NDArray

from play.solver.kernel.jit import compiled
from play.solver.kernel.state import Game, State, advance
from play.solver.kernel.table import Table, scatter
from play.solver.kernel.talon import find_reach

Rows = NDArray[np.int64]

PRESS = 256
END = -1  # fills a row of steps


@compiled
def make(game: Game, state: State, step: int) -> None:
    if step != PRESS:
        advance(game, state, step)
    elif game.tracks_order:
        if state.waste == state.size:
            state.waste = 0
            for start in range(0, state.size if game.flips else 0, game.draw):
                end = min(start + game.draw, state.size) - 1
                state.order[start], state.order[end] = state.order[end], state.order[start]
        state.waste = min(state.waste + game.draw, state.size)
        find_reach(game, state)


@compiled
def fingerprint(state: State) -> int:
    """Equal for states with the same cards on the table and in reach."""
    mixed: int = state.up * 0x2545F4914F6CDD1D + state.anchors
    mixed = (mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D + state.talon
    mixed = (mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D + state.reach
    return int((mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D + state.flipped_reach)


@compiled
def is_new(table: Table, state: State, search: int) -> bool:
    """Note a visit. Each `search` has marks of its own, so the table is never cleared."""
    mark = fingerprint(state)
    slot = scatter(mark) & len(table) - 1
    new = table[slot] != mark + search
    table[slot] = mark + search
    return bool(new)
