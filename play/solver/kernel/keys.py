"""The number under which a state is remembered."""

from .jit import compiled
from .masks import count
from .state import Game, State
from .table import Table, scatter
from .talon import TALON_SIZE, offset

NO_KEY = 0
ORDER_WORDS = 3

_WORD = (1 << 60) - 1  # ten cards
_PROBES = 64
_TIMES = 3 * (TALON_SIZE + 1)  # three passes, each with every size of the waste


@compiled
def exact_key(game: Game, state: State, orders: Table) -> int:
    """Equal only for equal states. `NO_KEY` if `orders` has no room for this talon's order."""
    key: int = state.key
    if game.limited:
        return int(key * _TIMES + state.turn_overs * (TALON_SIZE + 1) + state.waste) + 1
    if game.flips and state.size:
        row = _order_row(orders, state)
        if row < 0:
            return NO_KEY
        key = key >> TALON_SIZE << TALON_SIZE | row
    return key * TALON_SIZE + offset(game, state) + 1


@compiled
def rough_key(game: Game, state: State, width: int) -> int:
    """Tells apart only `width` talons of each size, which leaves far fewer states to visit."""
    sample = scatter(state.key * TALON_SIZE + offset(game, state)) & width - 1
    return int(state.key >> TALON_SIZE << TALON_SIZE | sample << 5 | count(state.talon)) + 1


@compiled
def _order_row(orders: Table, state: State) -> int:
    """Flips scramble the talon into more orders than a key has bits for, so each gets a row."""
    first = second = third = 0
    for index in range(state.size):
        third = third << 6 | second >> 54
        second = (second << 6 | first >> 54) & _WORD
        first = (first << 6 | state.order[index] + 1) & _WORD
    start = scatter(first + scatter(second + scatter(third)))
    for probe in range(start, start + _PROBES):
        row = probe & len(orders) - 1
        if not orders[row, 0]:
            orders[row, 0], orders[row, 1], orders[row, 2] = first, second, third
        if orders[row, 0] == first and orders[row, 1] == second and orders[row, 2] == third:
            return row
    return -1
