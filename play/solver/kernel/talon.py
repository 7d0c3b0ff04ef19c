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
    if state.turn_overs or not state.waste:
        for index in range(draw - 1, size, draw):
            reach |= 1 << order[index]
    if offset(game, state) if state.turn_overs else state.waste:
        for index in range(state.waste - 1, size, draw):
            reach |= 1 << order[index]
    if game.flips:
        for index in range(0, size, draw):
            flipped_reach |= 1 << order[index]
    state.reach, state.flipped_reach = reach, flipped_reach


@compiled
def is_open(game: Any) -> bool:
    """Whether every talon card is always in reach."""
    return bool(game.draw == 1 and not game.limited)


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
    if game.limited:  # a card that this pass still shows is taken in this pass
        ahead = index + 1 - state.waste
        if ahead < 0 or (ahead % game.draw and index < size - 1):
            state.turn_overs -= 1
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


@compiled
def cards_until(state: Any, stops: int) -> int:
    """The talon's cards in turn, from the waste's top one as far as the first of `stops`."""
    index, cards = max(state.waste - 1, 0), 0
    while not cards & stops:
        cards |= 1 << state.order[index]
        index = index + 1 if index + 1 < state.size else 0
    return cards


@compiled
def press_until(
    game: Any, state: Any, wanted: int, taken: int, waste: int, turn_overs: int
) -> tuple[int, int, int]:
    """The first wanted card to come on top, or 0, and the `waste` and `turn_overs` by then.

    Cards that are `taken` keep their places, and are looked through. Later passes turn one card
    at a time, which shows all that any grouping into packets could.
    """
    while wanted & ~taken:
        top = waste - 1
        while top >= 0 and taken >> state.order[top] & 1:
            top -= 1
        if top >= 0 and wanted >> state.order[top] & 1:
            return 1 << state.order[top], waste, turn_overs
        if waste < state.size:
            waste = min(waste + (game.draw if turn_overs == state.turn_overs else 1), state.size)
        elif turn_overs:
            waste, turn_overs = 0, turn_overs - 1
        else:
            break
    return 0, waste, turn_overs
