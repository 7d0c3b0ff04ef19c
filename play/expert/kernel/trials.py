"""A trial lays the unseen cards out one way, follows a plan, and searches briefly for a win."""

import numpy as np

from play.solver.kernel.choices import KINDS, NO_STEP, list_choices
from play.solver.kernel.deadlock import is_deadlocked
from play.solver.kernel.jit import compiled, entry_point
from play.solver.kernel.masks import ALL, KINGS
from play.solver.kernel.state import CARD, TO_FOUNDATION, Game, Records, State, advance
from play.solver.kernel.table import Table
from play.solver.kernel.talon import find_reach

from .ordering import pop_best
from .steps import END, Rows, is_new, make

FRAME = np.dtype([("choices", np.int64, KINDS), ("turns_up", np.int64)])
LOST = -1


@entry_point
def try_plans(
    game: Game, root: Records, piles: Rows, layouts: Rows, plans: Rows,
    states: Records, frames: Records, table: Table, depths: Rows, results: Rows,
) -> None:  # fmt: skip
    """For each plan and layout: `LOST`, or how many turned cards the search took back to win.

    `piles` has each anchor with the number of cards under it. A layout lists those cards, and
    then the stock's if it is unseen. A search visits as many states as `states` has room for.
    """
    search = 0
    for sample in range(len(layouts)):
        _lay_out(game, root[0], piles, layouts[sample], depths)
        hopeless = is_deadlocked(game, root[0])
        for row in range(len(plans)):
            results[row, sample] = LOST
            if not hopeless:
                states[0] = root[0]
                for step in plans[row]:
                    if step == END:
                        break
                    make(game, states[0], step)
                search += 1
                results[row, sample] = _descend(game, states, frames, table, search, depths)


@compiled
def _lay_out(game: Game, state: State, piles: Rows, cards: Rows, depths: Rows) -> None:
    dealt = game.bottom_kings = 0
    for pile in range(len(piles)):
        card = piles[pile, 0]
        for depth in range(piles[pile, 1], 0, -1):
            game.under[card], depths[card] = 1 << cards[dealt], depth
            card = cards[dealt]
            dealt += 1
        game.under[card] = depths[card] = 0
        game.bottom_kings |= 1 << card & KINGS
    if dealt < len(cards):
        state.talon = 0
        for index in range(state.size):
            if index >= state.waste:
                state.order[index] = cards[dealt + index - state.waste]
            state.talon |= 1 << state.order[index]
        find_reach(game, state)


@compiled
def _descend(
    game: Game, states: Records, frames: Records, table: Table, search: int, depths: Rows
) -> int:
    depth = taken_back = waiting = 0
    nodes, for_good = len(states) - 1, True
    is_new(table, states[0], search)
    while nodes:
        nodes -= 1
        state = states[depth]
        if _is_as_good_as_won(game, state):
            return taken_back
        if for_good and not waiting and is_deadlocked(game, state):
            frames[depth].choices[:] = 0
        else:
            list_choices(game, state, waiting, frames[depth].choices)

        while True:  # on to a state that is new, going back as far as it takes
            step = pop_best(states[depth], frames[depth].choices, depths)
            if step == NO_STEP:
                if depth == 0:
                    return LOST
                depth -= 1
                taken_back += frames[depth].turns_up
                continue
            states[depth + 1] = states[depth]
            state, card = states[depth + 1], 1 << (step & CARD)
            frames[depth].turns_up = card & state.anchors != 0 and depths[step & CARD] > 0
            for_good = card & (state.anchors | state.talon) != 0
            waiting = card & state.talon if game.draw == 1 and not step & TO_FOUNDATION else 0
            advance(game, state, step)
            if waiting or is_new(table, state, search):
                break
        depth += 1
    return LOST


@compiled
def _is_as_good_as_won(game: Game, state: State) -> bool:
    """With every column face up and every talon card in reach, the lowest card can always go up."""
    face_up = state.up | state.anchors | state.loose | state.talon == ALL
    return bool(face_up and (game.draw == 1 or state.size <= 1))
