"""Lists plans: the ways to the next card that turns up, by known cards alone."""

import numpy as np

from play.solver.kernel.choices import NO_STEP, Choices, list_choices, pop_choice
from play.solver.kernel.jit import compiled, entry_point
from play.solver.kernel.masks import safe
from play.solver.kernel.state import CARD, TO_FOUNDATION, Game, Records, State, advance, is_legal
from play.solver.kernel.table import Table

from .steps import END, Rows, fingerprint, is_new

UNKNOWN = 1 << 60  # stands for every face-down card: it fills a column, and nothing fits on it
LINK = np.dtype(
    [("parent", np.int64), ("step", np.int64), ("depth", np.int64), ("waiting", np.int64)]
)


@entry_point
def list_plans(
    game: Game,
    states: Records,
    links: Records,
    choices: Choices,
    table: Table,
    enough: int,
    plans: Rows,
) -> int:
    """Fill `plans` breadth first from the first of `states`, and return how many there are.

    Once there is a plan, the search ends after `enough` states. The last state is scratch.
    """
    found, size, at = 0, 1, 0
    links[0].depth = links[0].waiting = 0
    is_new(table, states[0], 0)
    while at < size and (size < enough or not found):
        depth = links[at].depth + 1
        list_choices(game, states[at], links[at].waiting, choices)
        while True:
            step = pop_choice(choices, 0)
            if step == NO_STEP:
                break
            if size == len(states) - 1 or depth == plans.shape[1] or found == len(plans):
                return found
            states[size] = states[at]
            state, link = states[size], links[size]
            placed = game.draw == 1 and not step & TO_FOUNDATION
            link.waiting = 1 << (step & CARD) & state.talon if placed else 0
            link.parent, link.step, link.depth = at, step, depth
            advance(game, state, step)
            if not link.waiting and not is_new(table, state, 0):
                continue
            if not state.anchors & UNKNOWN:
                size += 1
                continue
            plan, back = plans[found], size
            plan[depth] = END
            for index in range(depth - 1, -1, -1):
                plan[index], back = links[back].step, links[back].parent
            found += not _has_early_step(game, states, plan, depth, state)
        at += 1
    return found


@compiled
def _has_early_step(game: Game, states: Records, plan: Rows, length: int, end: State) -> bool:
    """Whether one of its steps could as well wait until the card has turned up."""
    root = states[0]
    for waits in range(length - 2, -1, -1):
        card = 1 << (plan[waits] & CARD)
        if (
            plan[waits] & TO_FOUNDATION
            and card & safe(end.up)
            and (game.draw == 1 or not card & root.talon)
        ):
            continue  # a safe card goes up at once, so no plan is listed without this step
        states[-1] = root
        state = states[-1]
        for index in range(length):
            step = plan[waits if index == length - 1 else index + (index >= waits)]
            if not is_legal(state, step):
                break
            advance(game, state, step)
        else:
            if fingerprint(state) == fingerprint(end):
                return True
    return False
