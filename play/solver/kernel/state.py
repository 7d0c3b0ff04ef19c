"""What the search knows of a game, and what a step does to it.

An *anchor* is a column's deepest face-up card, unless that is a king with nothing under it. The
other face-up cards are *loose*. Where they lie is forgotten, because a run can always hop to its
host's uncovered twin. The *talon* is the waste, bottom card first, and then the stock.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from play.engine.position import COLUMNS

from .jit import compiled
from .masks import KINGS, count, foundation_tops, next_up, uncovered
from .talon import TALON_SIZE, take

Game: TypeAlias = Any  # a record of type GAME
State: TypeAlias = Any  # a record of type STATE
Records = NDArray[Any]

GAME = np.dtype(
    [
        ("under", np.int64, 52),  # the face-down card that each card hides, as a mask
        ("bottom_kings", np.int64),
        ("leave_key", np.int64, 52),  # added to the key when a card leaves its dealt place
        ("rise_key", np.int64, 52),  # and when it goes to its foundation
        ("draw", np.int64),
        ("flips", np.bool_),  # turn-overs reverse each packet
        ("limited", np.bool_),  # turn-overs run out
        ("tracks_order", np.bool_),  # needless in unlimited draw 1, except to count presses
    ],
    align=True,
)
STATE = np.dtype(
    [
        ("up", np.int64),
        ("anchors", np.int64),
        ("loose", np.int64),
        ("talon", np.int64),
        ("key", np.int64),  # exactly the four sets above
        ("reach", np.int64),  # talon cards that pressing the stock brings to the top
        ("flipped_reach", np.int64),  # the same, in passes with reversed packets
        ("order", np.uint8, TALON_SIZE),
        ("turn_overs", np.int16),  # still allowed; always 1 without a limit
        ("size", np.int16),  # of the talon
        ("waste", np.int32),  # how many of its cards are in the waste
    ],
    align=True,
)

# A step is a card's index and these flags. Stock presses and hops between twins are implied.
CARD = 63
TO_FOUNDATION = 64
FLIPPED = 128


@compiled
def placeable(face_up: int, loose: int, anchors: int) -> int:
    """The cards that some column would take."""
    kings = KINGS if count(anchors | loose & KINGS) < COLUMNS else 0
    return uncovered(face_up, loose) >> 4 | kings


@compiled
def is_legal(state: State, step: int) -> bool:
    face_up = state.anchors | state.loose
    reach = state.flipped_reach if step & FLIPPED else state.reach
    if step & TO_FOUNDATION:
        cards = next_up(state.up) & (reach | face_up & uncovered(face_up, state.loose))
    else:
        cards = state.anchors | reach | foundation_tops(state.up)
        cards &= placeable(face_up, state.loose, state.anchors)
    return bool(cards >> (step & CARD) & 1)


@compiled
def advance(game: Game, state: State, step: int) -> None:
    card = step & CARD
    bit = 1 << card
    if bit & state.anchors:
        under = game.under[card]
        state.anchors ^= bit | under & ~game.bottom_kings
        state.loose |= under & game.bottom_kings
        state.key += game.leave_key[card]
    elif bit & state.talon:
        take(game, state, card, step & FLIPPED != 0)
        state.key += game.leave_key[card]
    elif bit & state.up:
        state.up ^= bit
        state.key -= game.rise_key[card]

    if step & TO_FOUNDATION:
        state.loose &= ~bit
        state.up |= bit
        state.key += game.rise_key[card]
    else:
        state.loose |= bit
