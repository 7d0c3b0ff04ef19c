"""One short depth-first search from the root. A search is many of them, sharing a table.

A descent that runs out of nodes removes the states on its path from the table, and leaves those
that it finished. A finished state leads only to other finished ones, or back to the path, which
the next descent can reach again. So restarting in another move order loses no work and no win.
"""

from typing import Any

import numpy as np

from .choices import KINDS, NO_STEP, list_choices, pop_choice
from .deadlock import is_deadlocked
from .jit import compiled, entry_point
from .keys import NO_KEY, exact_key, rough_key
from .masks import ALL
from .state import CARD, TO_FOUNDATION, Game, Records, State, advance
from .table import NOT_STORED, SEEN, Table, enter, finish, forget
from .talon import is_open

FRAME = np.dtype([("choices", np.int64, KINDS), ("step", np.int64), ("slot", np.int64)])
SEARCH = np.dtype(
    [
        ("width", np.int64),  # of a rough search's keys; 0 for exact keys
        ("shuffles", np.int64),  # whether steps are tried in random order, or the best first
        ("random", np.int64),
        ("nodes", np.int64),
        ("depth", np.int64),  # of the win
    ]
)

UNDECIDED, WON, EXHAUSTED, OUT_OF_KEYS = range(4)


@entry_point
def descend(
    game: Game, search: Any, states: Records, frames: Records, table: Table, orders: Table
) -> int:
    """Visit as many states as `states` has room for. The root is its first."""
    if is_deadlocked(game, states[0]):
        return EXHAUSTED
    end = search.nodes + len(states) - 1
    depth = 0
    frames[0].slot = enter(table, _key(game, search, states[0], orders))
    list_choices(game, states[0], 0, frames[0].choices)
    while search.nodes < end:
        frame = frames[depth]
        frame.step = step = pop_choice(frame.choices, _next_random(search))
        if step == NO_STEP:
            finish(table, frame.slot)
            if depth == 0:
                return EXHAUSTED
            depth -= 1
            continue

        states[depth + 1] = states[depth]
        state, card = states[depth + 1], 1 << (step & CARD)
        irreversible = card & (state.anchors | state.talon)
        waiting = card & state.talon if is_open(game) and not step & TO_FOUNDATION else 0
        advance(game, state, step)
        if state.up == ALL:
            search.depth = depth + 1
            return WON

        slot = NOT_STORED
        if not waiting:  # a waiting state tries only some steps, so it must not count as visited
            key = _key(game, search, state, orders)
            if key == NO_KEY:
                return OUT_OF_KEYS
            slot = enter(table, key)
            if slot == SEEN:
                continue
        search.nodes += 1
        if irreversible and not waiting and is_deadlocked(game, state):
            finish(table, slot)
        else:
            depth += 1
            frames[depth].slot = slot
            list_choices(game, state, waiting, frames[depth].choices)

    for level in range(depth + 1):
        forget(table, frames[level].slot)
    return UNDECIDED


@compiled
def _key(game: Game, search: Any, state: State, orders: Table) -> int:
    return rough_key(game, state, search.width) if search.width else exact_key(game, state, orders)


@compiled
def _next_random(search: Any) -> int:
    search.random = search.random * 6364136223846793005 + 1442695040888963407
    return int(search.random >> 32) if search.shuffles else 0
