"""The one judge of reviews, retries and puzzles: what did a stretch's moves cost?"""

from itertools import accumulate, chain, pairwise

from play.engine.moves import play
from play.expert.chance import estimate, estimate_after
from play.expert.stretches import Stretch

from .judgement import Fall, Judgement, commits

COST_ERRORS, MISTAKE_ERRORS = 2, 3  # standard errors; a smaller difference may be noise


def judge(stretch: Stretch) -> Judgement:
    """Compare where the moves led with the best line, then share the cost out among them."""
    position, moves, _ = stretch
    best = estimate(position)
    game = list(accumulate(moves, play, initial=position))
    offsets = [offset for offset, move in enumerate(moves) if commits(game[offset], move)]
    if not offsets or moves == best.line:
        return Judgement(best.chance, best.line)
    reached = estimate_after(stretch)
    if not reached.is_below(best, COST_ERRORS):
        return Judgement(best.chance, best.line)

    on_the_way = (estimate(game[offset]) if offset else best for offset in offsets)
    steps = pairwise(chain(on_the_way, [reached]))
    level, falls = best.chance, []
    for offset, (before, after) in zip(offsets, steps, strict=True):
        lower = max(after.chance, reached.chance)  # what was won back later was never lost
        if lower < level and before.line and before.line[0] != moves[offset]:
            certain = after.is_below(before, MISTAKE_ERRORS)
            falls.append(Fall(offset, level, lower, before.line, certain))
            level = lower
        if level == reached.chance:
            break
    return Judgement(best.chance, best.line, tuple(falls))
