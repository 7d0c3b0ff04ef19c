"""The win chance: how often the expert wins from a position, going by the cards seen so far."""

from functools import reduce
from math import log, sqrt
from typing import NamedTuple

import numpy as np

from play.engine.moves import Move, play
from play.engine.position import Position

from .fit import Terms, read_fit
from .planner import Planner, Scores
from .player import moves_from
from .seen import as_seen, knows_all, unseen_count
from .stretches import Stretch, stretches

LAYOUTS = 400
SEED = 1  # not the seed that picked the line, or its good luck there would count again


class Estimate(NamedTuple):
    chance: int  # in percent; 0 and 100 only when certain
    line: tuple[Move, ...]  # to the next new card or the win; empty if the expert finds none
    scores: Scores  # on layouts that stay the same until a new card shows

    def is_below(self, other: "Estimate", errors: float) -> bool:
        """Whether it is lower by so many standard errors. No new card may lie between them."""
        gains = other.scores - self.scores
        clear = self.chance == 0 or gains.mean() >= errors * gains.std() / sqrt(LAYOUTS)
        return self.chance < other.chance and bool(clear)


def estimate(position: Position) -> Estimate:
    """The chance with the expert's own line."""
    position = as_seen(position)
    best = next(stretches(position, moves_from(position)))
    if not best.finished:
        return Estimate(0, (), np.zeros(LAYOUTS))
    if knows_all(position):
        return Estimate(100, best.moves, np.ones(LAYOUTS))
    return estimate_after(best)


def estimate_after(stretch: Stretch, seed: int = SEED) -> Estimate:
    """The chance that a stretch's moves leave, before the new card is seen."""
    position, moves, finished = stretch
    if knows_all(position) or not finished:
        return estimate(reduce(play, moves, position))
    scores = trial_scores(stretch, seed)
    chance = read_fit(position.rules).chance(terms(position, scores))
    return Estimate(min(max(round(100 * chance), 1), 99), moves, scores)


def trial_scores(stretch: Stretch, seed: int = SEED) -> Scores:
    """Only the last move shows a card, so the others are made before the cards are laid out."""
    *early, last = stretch.moves
    return Planner(reduce(play, early, stretch.position), seed).scores_after(last, LAYOUTS)


def terms(position: Position, scores: Scores) -> Terms:
    """What the fit weighs: 1, the score's log odds, and the unseen shares of columns and stock."""
    score = (scores.sum() + 0.5) / (len(scores) + 1)
    face_down = sum(position.hidden)
    return [1, log(score / (1 - score)), face_down / 21, (unseen_count(position) - face_down) / 24]
