"""The expert's play: look through the stock, then follow the best plan to each new card."""

import math
from collections.abc import Sequence

from play.engine.hint import hint
from play.engine.lookahead import is_safe
from play.engine.moves import DRAW, Move, fits_foundation, move_of, play
from play.engine.position import Position, in_step, is_won, knows_stock
from play.solver.portfolio import decide

from .outlook import Outlook
from .sight import as_seen, knows_all

ENDGAME_NODES = 300_000


def choose(position: Position) -> tuple[Move, ...]:
    position = as_seen(position)
    if is_won(position):
        return ()
    if not knows_stock(position) and in_step(position):
        tops = (column[-1] for column in position.columns if column)
        safe = (c for c in tops if fits_foundation(position, c) and is_safe(position, c))
        return (next(map(move_of, safe), DRAW),)
    start = _stock_rewound(position)
    if knows_all(start):
        moves = decide(start, math.inf, ENDGAME_NODES).moves
    else:
        outlook = Outlook(start)
        plans = outlook.plans()
        moves = outlook.moves_of(outlook.best(plans)) if plans else _by_hints(start)
    return moves if start == position else _with_own_presses(position, start, moves)


def _by_hints(position: Position) -> tuple[Move, ...]:
    """Packets can be regrouped in so many ways that the list of plans misses a long one.

    The hints then lead on, until the stock is a card smaller or a card turns up.
    """
    line: list[Move] = []
    while not position.rules.shows_every_card and (found := hint(position)):
        line.append(found.move)
        before, position = position, play(position, found.move)
        if found.move[:2] in before.waste or before.hidden != position.hidden:
            return tuple(line)
    return ()


def _stock_rewound(position: Position) -> Position:
    """The same for every press of a stock that is in step, so the advice holds while one draws."""
    if not in_step(position):
        return position
    cards = position.waste + position.stock
    stock = min(cards, position.rules.turned_over(cards))
    return position._replace(stock=stock, waste=())


def _with_own_presses(
    position: Position, start: Position, moves: Sequence[Move]
) -> tuple[Move, ...]:
    """Moves from `start`, made from `position`. After one card is taken, the stocks agree."""
    line: list[Move] = []
    for index, move in enumerate(moves):
        if move[:2] in start.waste:
            while (position.waste, position.stock) != (start.waste, start.stock):
                position = play(position, DRAW)
                line.append(DRAW)
            return (*line, *moves[index:])
        start = play(start, move)
        if move != DRAW:
            line.append(move)
    return tuple(line)
