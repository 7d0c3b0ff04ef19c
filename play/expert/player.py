"""The expert's play: look through the stock, then follow the best plan to each new card."""

import math
from collections.abc import Iterator, Sequence

from play.engine.hint import hint
from play.engine.lookahead import is_safe
from play.engine.moves import DRAW, Move, fits_foundation, move_of, play
from play.engine.position import Position, in_step, is_won, knows_stock
from play.solver.portfolio import decide

from .planner import Planner
from .seen import as_seen, knows_all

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
        planner = Planner(start)
        plans = planner.plans()
        moves = planner.moves_of(planner.best(plans)) if plans else _by_hints(start)
    return moves if start == position else _with_own_presses(position, start, moves)


def moves_from(position: Position) -> Iterator[Move]:
    """The expert's game from here. No line can be undone, so it ends."""
    while line := choose(position):
        for move in line:
            yield move
            position = play(position, move)


def _by_hints(position: Position) -> tuple[Move, ...]:
    """For when no plan was found: packets regroup in so many ways that a long one can be missed.

    Follows the hints until a card leaves the stock or a card turns up.
    """
    line: list[Move] = []
    while not position.rules.shows_every_card and (found := hint(position)):
        line.append(found.move)
        before, position = position, play(position, found.move)
        if found.move[:2] in before.waste or before.hidden != position.hidden:
            return tuple(line)
    return ()


def _stock_rewound(position: Position) -> Position:
    """With the waste back in the stock, so that pressing the stock doesn't change the advice."""
    if not in_step(position):
        return position
    cards = position.waste + position.stock
    stock = min(cards, position.rules.turned_over(cards))
    return position._replace(stock=stock, waste=())


def _with_own_presses(
    position: Position, start: Position, moves: Sequence[Move]
) -> tuple[Move, ...]:
    """Adapt moves for the rewound `start` to `position`: only the first presses differ."""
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
