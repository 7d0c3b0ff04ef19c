"""The one judge of reviews, retries and puzzles: what did a stretch's moves cost?"""

from itertools import accumulate, chain, pairwise

from play.engine.cards import SUITS
from play.engine.moves import Move, play
from play.expert.chance import estimate, estimate_after
from play.expert.stretches import Stretch

from .judgement import Fall, Judgement, commits

COST_ERRORS, MISTAKE_ERRORS = 2, 3  # standard errors; a smaller difference may be noise
_OTHER_SUITS = str.maketrans(SUITS, SUITS[::-1])  # the same game, as like colours stay alike


def judge(stretch: Stretch) -> Judgement:
    """Compare where the moves led with the best line, then share the cost out among them."""
    position, moves, _ = stretch
    best = estimate(position)
    game = list(accumulate(moves, play, initial=position))
    offsets = [offset for offset, move in enumerate(moves) if commits(game[offset], move)]
    if not offsets or moves == best.line:
        return Judgement(best.chance, best.line)
    reached = estimate_after(stretch)
    if not (reached.is_below(best, COST_ERRORS) and _is_worse_in_other_suits(stretch, best.line)):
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


def _is_worse_in_other_suits(stretch: Stretch, best: tuple[Move, ...]) -> bool:
    """Trials break ties by suit. That alone can sink a good line on every layout."""

    def renamed(cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(card.translate(_OTHER_SUITS) for card in cards)

    at, moves, finished = stretch
    at = at._replace(
        stock=renamed(at.stock),
        waste=renamed(at.waste),
        foundations=at.foundations[::-1],
        columns=tuple(map(renamed, at.columns)),
    )
    reached = estimate_after(Stretch(at, renamed(moves), finished))
    return reached.is_below(estimate_after(Stretch(at, renamed(best), finished=True)), COST_ERRORS)
