"""Compares a move with the expert's best other choice, over layouts of the unseen cards.

The move is given every benefit: a search that sees all cards takes over right after it, but takes
over from the other choice only once that has led to a new card.
"""

from itertools import accumulate
from math import inf, sqrt

from play.engine.position import Position
from play.engine.rules import DRAW, Move, play
from play.expert.kernel.steps import PRESS
from play.expert.outlook import NODES, Outlook, Plan
from play.expert.player import ENDGAME_NODES
from play.expert.sight import as_seen, in_step, knows_all, knows_stock
from play.solver.encoding import INDEX
from play.solver.kernel.state import CARD
from play.solver.portfolio import decide

from .judgement import Judgement, commits

GLANCE_LAYOUTS, GLANCE_LOSSES = 128, 4  # a move that loses fewer of these is looked at no further
LAYOUTS, DEEP_NODES = 400, 1_000  # fresh ones, or the luck that picked the choice would count twice
CLEAR_LOSS = 0.10  # of the layouts; half as much is clear too if it is half of the wins
CLEAR_ERRORS, CLOSE_ERRORS = 4, 2  # standard errors
CLOSE_LOSS = 0.04


def judge(position: Position, move: Move) -> Judgement:
    position = as_seen(position)
    if not commits(position, move):
        return Judgement()
    if knows_all(position):
        return _by_proof(position, move)
    outlook = Outlook(position)
    played, rivals = outlook.steps_of(move), _rivals(outlook, move)
    if not rivals or not _loses_some(outlook, played):
        return Judgement()
    rival = outlook.best(rivals)
    better = outlook.moves_of(rival)
    if better[0] == move:
        return Judgement()

    layouts = outlook.layouts(LAYOUTS)
    ours, theirs = (outlook.wins(plan, layouts, DEEP_NODES) for plan in (played, rival))
    found = Judgement("sound", better, LAYOUTS, int(ours.sum()), int(theirs.sum()))
    errors = (found.better_wins - found.played_wins) / sqrt((ours != theirs).sum() or 1)
    halves = found.played_wins <= found.better_wins / 2
    if errors >= CLEAR_ERRORS and found.loss >= CLEAR_LOSS / (2 if halves else 1):
        return found._replace(grade="mistake")
    if errors >= CLOSE_ERRORS and found.loss >= CLOSE_LOSS:
        return found._replace(grade="close")
    return Judgement()


def _rivals(outlook: Outlook, move: Move) -> list[Plan]:
    position = outlook.position
    if move == DRAW:  # all that a press gives up is the card on top
        top = INDEX[position.waste[-1]]
        return [
            plan for plan in outlook.plans() if any(s != PRESS and s & CARD == top for s in plan)
        ]
    return outlook.plans() if knows_stock(position) or not in_step(position) else [(PRESS,)]


def _loses_some(outlook: Outlook, played: Plan) -> bool:
    layouts = outlook.layouts(GLANCE_LAYOUTS)
    lost = layouts[~outlook.wins(played, layouts, NODES)]
    return bool(outlook.wins((), lost, NODES).sum() >= GLANCE_LOSSES)


def _by_proof(position: Position, move: Move) -> Judgement:
    if decide(play(position, move), inf, ENDGAME_NODES).verdict != "unwinnable":
        return Judgement()
    if not (win := decide(position, inf, ENDGAME_NODES).moves):
        return Judgement()
    on_the_way = enumerate(accumulate(win, play, initial=position))
    end = next((count for count, at in on_the_way if at.hidden != position.hidden), len(win))
    return Judgement("mistake", win[:end], layouts=1, better_wins=1)
