"""Finds puzzles in imperfect games: a tempting line that costs much, for a cause with a lesson."""

from collections.abc import Iterator
from functools import reduce

from play.engine.hint import follow_hints
from play.engine.moves import DRAW, play
from play.engine.position import knows_stock
from play.engine.record import Record, replay
from play.expert.chance import SEED, estimate, estimate_after
from play.expert.seen import knows_all
from play.expert.stretches import Stretch, stretches
from play.strategy.player import play_out

from .causes import TOPICS, Cause, why
from .judge import judge
from .puzzles import Puzzle

LEAST_COST = 15  # points
LEVELS = {1: 1, 2: 2, 3: 2, 4: 3, 5: 3}  # by the cards that the best line moves


def find_puzzle(deal: Record) -> Puzzle | None:
    """The first in a game that plays every card at once or, on every fourth deal, follows hints."""
    start = replay(deal)
    moves, _ = play_out(start, ()) if (deal.deal or 0) % 4 else follow_hints(start)
    played = 0
    for stretch in stretches(start, moves):
        if _is_costly(stretch):
            for offset, fields in _puzzles_in(stretch):
                return deal.with_moves(moves[: played + offset]).as_dict() | fields
        played += len(stretch.moves)
    return None


def _is_costly(stretch: Stretch) -> bool:
    """Much quicker than the judge, and most stretches aren't."""
    if not stretch.finished or not knows_stock(stretch.position) or knows_all(stretch.position):
        return False
    needed = estimate_after(stretch).chance + LEAST_COST
    return needed < 100 and estimate(stretch.position).chance >= needed


def _puzzles_in(stretch: Stretch) -> Iterator[tuple[int, Puzzle]]:
    falls = judge(stretch).falls
    for index, fall in enumerate(falls):
        position = reduce(play, stretch.moves[: fall.offset], stretch.position)
        tempting = stretch.moves[fall.offset :]
        found = why(position, tempting[0], fall.better)
        level = LEVELS.get(len(fall.better) - fall.better.count(DRAW))
        cost = sum(later.cost for later in falls[index:])
        if not (found and level and fall.is_mistake and cost >= LEAST_COST):
            continue
        if found.cause is Cause.QUICK_MOVE:  # no rule of the course would lead a player to it
            continue
        # Of so many lines, some look costly by luck alone. So measure again, on other layouts.
        best, worse = (
            estimate_after(Stretch(position, line, finished=True), SEED + 1).chance
            for line in (fall.better, tempting)
        )
        if best - worse >= LEAST_COST:
            lines = {"best": " ".join(fall.better), "tempting": " ".join(tempting)}
            yield fall.offset, lines | {"topic": TOPICS[found.cause], "level": level}
