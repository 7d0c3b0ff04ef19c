"""Compares a move with the expert's best other choice, over layouts of the unseen cards.

The move is given every benefit: a search that sees all cards takes over right after it, but takes
over from the other choice only once that has led to a new card.
"""

from functools import reduce
from itertools import accumulate
from math import inf, sqrt

import numpy as np
from numpy.typing import NDArray

from play.engine.moves import DRAW, Move, play
from play.engine.position import Position, in_step, is_won, knows_stock
from play.expert.kernel.steps import PRESS
from play.expert.planner import NODES, Plan, Planner
from play.expert.player import ENDGAME_NODES
from play.expert.seen import as_seen, knows_all
from play.solver.encoding import INDEX
from play.solver.kernel.state import CARD
from play.solver.portfolio import decide

from .judgement import Judgement, commits

GLANCE_LAYOUTS, GLANCE_LOSSES = 128, 4  # a move that loses fewer of these is looked at no further
LAYOUTS, DEEP_NODES = 400, 1_000  # fresh ones, or the luck that picked the choice would count twice
CLEAR_LOSS = 0.10  # of the layouts; half as much is clear too if it is half of the wins
CLEAR_ERRORS, CLOSE_ERRORS = 4, 2  # standard errors
CLOSE_LOSS = 0.04
STOCKS, STOCK_RACE, STOCK_ERRORS = 40, 32, 2.5  # a second test, so it may be less strict

Wins = NDArray[np.bool_]


def judge(position: Position, move: Move) -> Judgement:
    position = as_seen(position)
    if not commits(position, move):
        return Judgement()
    if knows_all(position):
        return _by_proof(position, move)
    planner = Planner(position)
    played, rivals = planner.steps_of(move), _rivals(planner, move)
    if not rivals or not _loses_some(planner, played):
        return Judgement()
    rival = planner.best(rivals)
    better = planner.moves_of(rival)
    if better[0] == move:
        return Judgement()

    layouts = planner.layouts(LAYOUTS)
    ours, theirs = (planner.wins(plan, layouts, DEEP_NODES)[:, None] for plan in (played, rival))
    found = _graded(better, ours, theirs, CLEAR_ERRORS)
    if found.grade != "sound" and move != DRAW and PRESS in rival:
        return _by_stocks(planner, played, better)
    return found


def _graded(better: tuple[Move, ...], ours: Wins, theirs: Wins, clear_errors: float) -> Judgement:
    """The rows of wins are independent samples."""
    found = Judgement("sound", better, ours.size, int(ours.sum()), int(theirs.sum()))
    gains = theirs.mean(axis=1) - ours.mean(axis=1)
    error = gains.std(ddof=1) / sqrt(len(gains))
    halves = found.played_wins <= found.better_wins / 2
    if found.loss >= max(clear_errors * error, CLEAR_LOSS / (2 if halves else 1)):
        return found._replace(grade="mistake")
    if found.loss >= max(CLOSE_ERRORS * error, CLOSE_LOSS):
        return found._replace(grade="close")
    return Judgement()


def _by_stocks(planner: Planner, played: Plan, better: tuple[Move, ...]) -> Judgement:
    """Drawing on puts the choice off, and a search would then make it with every card in sight.

    A player would have seen the stock and no more. So deal the stock, and let the expert choose.
    """
    ours, theirs = [], []
    for layout in planner.layouts(STOCKS):
        position = planner.with_stock(layout)
        now, later = Planner(position), Planner(reduce(play, better, position))
        plan = later.best(later.plans() or [()], STOCK_RACE)
        layouts = later.layouts(LAYOUTS // STOCKS)
        ours.append(now.wins(played, layouts, DEEP_NODES))
        theirs.append(later.wins(plan, layouts, DEEP_NODES))
    return _graded(better, np.array(ours), np.array(theirs), STOCK_ERRORS)


def _rivals(planner: Planner, move: Move) -> list[Plan]:
    position = planner.position
    if move == DRAW:  # all that a press gives up is the card on top
        top = INDEX[position.waste[-1]]
        return [
            plan for plan in planner.plans() if any(s != PRESS and s & CARD == top for s in plan)
        ]
    return planner.plans() if knows_stock(position) or not in_step(position) else [(PRESS,)]


def _loses_some(planner: Planner, played: Plan) -> bool:
    layouts = planner.layouts(GLANCE_LAYOUTS)
    lost = layouts[~planner.wins(played, layouts, NODES)]
    return bool(planner.wins((), lost, NODES).sum() >= GLANCE_LOSSES)


def _by_proof(position: Position, move: Move) -> Judgement:
    after = play(position, move)
    if is_won(after) or decide(after, inf, ENDGAME_NODES).verdict != "unwinnable":
        return Judgement()
    if not (win := decide(position, inf, ENDGAME_NODES).moves):
        return Judgement()
    on_the_way = enumerate(accumulate(win, play, initial=position))
    end = next((count for count, at in on_the_way if at.hidden != position.hidden), len(win))
    return Judgement("mistake", win[:end], layouts=1, better_wins=1)
