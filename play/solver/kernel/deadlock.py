"""A quick proof of loss: play on with every advantage, and see if some card still can't move."""

from .jit import compiled
from .masks import lowest, next_up, uncovered
from .state import Game, State, placeable
from .talon import freed_by, press_until


@compiled
def is_deadlocked(game: Game, state: State) -> bool:
    """In this easier game no move uses anything up, so every move is made at once.

    A card that has been a host stays one, whatever is put on it. Only the cards that are loose
    at the start cover a host, and only until they could go up.
    Whatever the real game can reach, this one reaches too.
    With a limit on passes, the talon shows one card at a time, and is pressed when all is stuck.
    """
    up, anchors, loose = state.up, state.anchors, state.loose
    hosts, reach = anchors | loose, state.reach | state.flipped_reach
    shown, waste, turn_overs = 0 if game.limited else reach, int(state.waste), int(state.turn_overs)
    while anchors or state.talon & ~(hosts | up if game.limited else reach):
        fitting = placeable(hosts, loose & ~up, anchors)
        rising = next_up(up) & (shown | hosts & uncovered(hosts, loose & ~up))
        placed = (shown | up) & fitting & ~hosts
        leaving = anchors & (fitting | rising)
        if not rising | placed | leaving:
            freed = freed_by(game, state, hosts | up) & ~reach if reach != state.talon else 0
            shown = reach = reach | freed
            if game.limited:
                wanted = reach & (fitting | next_up(up))
                shown, waste, turn_overs = press_until(
                    game, state, wanted, hosts | up, waste, turn_overs
                )
            if not (shown if game.limited else freed):
                return True
        up |= rising
        hosts |= placed
        anchors ^= leaving
        while leaving:
            under = game.under[lowest(leaving)]
            leaving &= leaving - 1
            hosts |= under
            anchors |= under & ~game.bottom_kings
            loose |= under & game.bottom_kings
    return False
