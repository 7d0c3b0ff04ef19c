"""The order in which a trial tries its steps. Each rule was kept for the wins that it adds."""

from play.solver.kernel.choices import (
    FLIP_PLACE,
    FLIP_RISE,
    PLACE,
    REVEAL,
    RISE,
    TALON_RISE,
    Choices,
    needed_as_hosts,
    needed_up,
    pop_choice,
)
from play.solver.kernel.jit import compiled
from play.solver.kernel.masks import lowest, safe, twins
from play.solver.kernel.state import FLIPPED, TO_FOUNDATION, State

from .steps import Rows


@compiled
def pop_best(state: State, choices: Choices, depths: Rows) -> int:
    """Remove the most promising step and return it. `depths` counts the cards under each."""
    cards, best, deepest = (choices[REVEAL] | choices[RISE]) & state.anchors, 0, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if depths[card] > deepest:
            best, deepest = card, depths[card]
    if deepest:
        rises = choices[RISE] >> best & 1
        choices[RISE if rises else REVEAL] ^= 1 << best
        return best | TO_FOUNDATION if rises else best

    placing = choices[PLACE] | choices[FLIP_PLACE]
    rising = choices[TALON_RISE] | choices[FLIP_RISE]
    hosts = placing & (state.anchors | twins(state.anchors)) << 4
    if placing and not hosts:
        hosts = placing & needed_as_hosts(state, state.anchors)
    if hosts:
        return _pop_talon(choices, PLACE, FLIP_PLACE, lowest(hosts))
    risers = rising & safe(state.up)
    if rising and not risers:
        risers = rising & needed_up(state)
    if not risers and not choices[REVEAL] | choices[RISE]:
        risers = rising
    if risers:
        return _pop_talon(choices, TALON_RISE, FLIP_RISE, lowest(risers)) | TO_FOUNDATION
    return pop_choice(choices, 0)


@compiled
def _pop_talon(choices: Choices, kind: int, flipped_kind: int, card: int) -> int:
    unflipped = choices[kind] >> card & 1
    choices[kind if unflipped else flipped_kind] ^= 1 << card
    return card if unflipped else card | FLIPPED
