"""The stock and waste as one list. Presses are never searched: any card in reach can be taken."""

from typing import Any

from .jit import compiled, entry_point

TALON_SIZE = 24


@entry_point
def find_reach(game: Any, state: Any) -> None:
    draw, size, order = game.draw, state.size, state.order
    if size == 0:
        state.reach = state.flipped_reach = 0
        return
    reach, flipped_reach = 1 << order[size - 1], 0
    for index in range(draw - 1, size, draw):
        reach |= 1 << order[index]
    if offset(game, state):
        for index in range(state.waste - 1, size, draw):
            reach |= 1 << order[index]
    if game.flips:
        for index in range(0, size, draw):
            flipped_reach |= 1 << order[index]
    state.reach, state.flipped_reach = reach, flipped_reach


@compiled
def offset(game: Any, state: Any) -> int:
    """The waste's size, or 0 if the rest of this pass shows nothing that a later one won't."""
    return 0 if state.waste == state.size or state.waste % game.draw == 0 else int(state.waste)


@compiled
def index_of(state: Any, card: int) -> int:
    index = 0
    while state.order[index] != card:
        index += 1
    return index


@compiled
def take(game: Any, state: Any, card: int, flipped: bool) -> None:
    state.talon ^= 1 << card
    if not game.tracks_order:
        state.reach = state.talon
        return
    order, size = state.order, state.size
    if flipped:
        for start in range(0, size, game.draw):
            end = min(start + game.draw, size) - 1
            order[start], order[end] = order[end], order[start]
    index = index_of(state, card)
    for later in range(index, size - 1):
        order[later] = order[later + 1]
    state.size, state.waste = size - 1, index
    find_reach(game, state)


@compiled
def freed_by(game: Any, state: Any, taken: int) -> int:
    """The cards that could come into reach once those of `taken` are gone, and perhaps more.

    Up to the first card taken, the talon keeps its packets.
    """
    order, frozen = state.order, 0
    for index in range(state.size):
        if taken >> order[index] & 1:
            first_freed = index - index % game.draw if game.flips else index - 1
            for kept in range(first_freed):
                frozen |= 1 << order[kept]
            return int(state.talon & ~frozen)
    return 0
