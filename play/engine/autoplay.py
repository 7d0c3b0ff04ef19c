"""Moves that need no thought: cards that can safely go up, and the way to a certain win."""

from heapq import heappop, heappush

from .lookahead import Line, is_safe, search_key, steps
from .moves import DRAW, Move, finishing_moves, fits_foundation, move_of, play
from .position import Position, can_finish

FINISH_BUDGET = 150  # positions to search from; draw 1 never needs more than 76


def safe_moves(position: Position) -> list[Move]:
    """Moves that send every safe card up. They stop where auto-finish can take over."""
    moves: list[Move] = []
    while not can_finish(position):
        # In draw 2 and 3, taking a card from the waste regroups the packets behind it.
        piles = (*position.columns, position.waste if position.rules.draw == 1 else ())
        tops = (pile[-1] for pile in piles if pile)
        card = next((c for c in tops if fits_foundation(position, c) and is_safe(position, c)), "")
        if not card:
            break
        moves.append(move_of(card))
        position = play(position, moves[-1])
    return moves


def certain_win(position: Position) -> list[Move]:
    """Moves that win, once no column card is face down. Empty if the budget finds none.

    It looks for a way to empty the stock and waste, always from the position nearest to a win.
    """
    seen = {search_key(position)}
    queue: list[tuple[int, int, int, Position, Line]] = [(0, 0, 0, position, ())]
    for _ in range(FINISH_BUDGET):
        if not queue or any(position.hidden):
            break
        _, length, _, at, line = heappop(queue)
        if not at.stock and not at.waste:
            moves = [move for step in line for move in (*[DRAW] * step.presses, step.move)]
            return moves + finishing_moves(at)
        for step in steps(at, True):
            if (key := search_key(after := step.after)) not in seen:
                seen.add(key)
                left = len(after.stock) + len(after.waste) - sum(after.foundations)
                heappush(queue, (left, length + step.presses + 1, len(seen), after, (*line, step)))
    return []
