"""Which steps are worth trying from a state, and in what order. No rule here loses a win."""

import numpy as np
from numpy.typing import NDArray

from .jit import compiled
from .masks import ALL, foundation_tops, lowest, next_up, other_colour, safe, twins, uncovered
from .state import FLIPPED, TO_FOUNDATION, Game, State, placeable
from .talon import cards_until, is_open

Choices = NDArray[np.int64]  # a mask of cards for each kind of step

KINDS = 7
REVEAL, RISE, PLACE, FLIP_PLACE, TALON_RISE, FLIP_RISE, LOWER = range(KINDS)  # the best first
_FLAGS = (0, TO_FOUNDATION, 0, FLIPPED, TO_FOUNDATION, TO_FOUNDATION | FLIPPED, 0)
NO_STEP = -1


@compiled
def list_choices(game: Game, state: State, waiting: int, choices: Choices) -> None:
    """`waiting` is a talon card just placed, which this step must make use of, or 0."""
    face_up = state.anchors | state.loose
    wanted, safe_cards = next_up(state.up), safe(state.up)
    rising = wanted & face_up & uncovered(face_up, state.loose)
    fitting = placeable(face_up, state.loose, state.anchors)
    lowerable = foundation_tops(state.up) & ~safe_cards
    for kind in range(KINDS):
        choices[kind] = 0

    # In draw 2 and 3 a talon card is never forced up, as taking it regroups the packets.
    forced = safe_cards & (rising | wanted & state.talon if is_open(game) else rising)
    reach, stops = state.reach, state.reach & wanted & safe_cards
    if game.limited and stops and (game.draw == 1 or not state.turn_overs):
        reach &= cards_until(state, stops)  # it regroups nothing, so it goes up as it shows
        forced |= stops & 1 << state.order[state.waste - 1] if state.waste else 0
    if waiting:
        fitting &= (waiting | twins(waiting)) >> 4
        rising &= twins(waiting)
        wanted = 0
    elif forced:
        choices[RISE] = forced & -forced
        return

    choices[REVEAL] = state.anchors & fitting
    choices[RISE] = rising
    choices[PLACE] = reach & fitting & ~(wanted & safe_cards)
    choices[FLIP_PLACE] = state.flipped_reach & fitting & ~(wanted & safe_cards)
    choices[TALON_RISE] = reach & wanted
    choices[FLIP_RISE] = state.flipped_reach & wanted
    choices[LOWER] = lowerable & fitting
    if is_open(game):  # so a talon card can stay until it is needed
        choices[PLACE] &= needed_as_hosts(state, state.anchors | lowerable)
        choices[TALON_RISE] &= needed_up(state)


@compiled
def pop_choice(choices: Choices, random: int) -> int:
    """Remove the most promising step and return it. Any `random` but 0 picks one at random."""
    first = (random & 0xFFFF) % LOWER
    for turn in range(first, first + KINDS):
        kind = turn if turn < KINDS else turn - KINDS
        cards = choices[kind]
        if cards:
            higher = cards & ALL << (random >> 16 & 63)
            card = lowest(higher if higher else cards)
            choices[kind] = cards ^ 1 << card
            return card | _FLAGS[kind]
    return NO_STEP


@compiled
def needed_as_hosts(state: State, guests: int) -> int:
    """Talon cards that a column needs: for one of `guests` to lie on, or to uncover their twin.

    Such a card needs a host itself, so the talon cards that could be its host count too.
    """
    face_up = state.anchors | state.loose
    lacking: int = state.talon & ~uncovered(face_up, state.loose)
    needed = lacking & twins(next_up(state.up) & face_up)
    guests |= needed
    while guests:
        guests = lacking & (guests | twins(guests)) << 4 & ~needed
        needed |= guests
    return needed


@compiled
def needed_up(state: State) -> int:
    """Talon cards that must go up before a face-up card of their suit can."""
    needed, above = 0, state.anchors | state.loose
    while above:
        above = state.talon & other_colour(above) >> 4
        needed |= above
    return needed
