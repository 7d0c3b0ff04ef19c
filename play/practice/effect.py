"""What a move that isn't in the solution does to the lesson's goal."""

from collections import deque
from contextlib import suppress
from math import inf
from typing import Literal

from play.engine.errors import InputError
from play.engine.moves import legal_moves
from play.engine.position import Position, essentials

from .lesson import Lesson, step

Effect = Literal["nearer", "lost", "open"]

MOST_POSITIONS = 200  # a few milliseconds, and enough to try everything on a small board


def effect_of(lesson: Lesson, before: Position, after: Position) -> Effect:
    left = _moves_to_goal(lesson, after)
    if left == inf:
        return "lost"
    if lesson.progress(after) > lesson.progress(before):
        return "nearer"
    return "nearer" if left and left < (_moves_to_goal(lesson, before) or 0) else "open"


def _moves_to_goal(lesson: Lesson, start: Position) -> float | None:
    """The fewest moves: `inf` if it is proven that none will do, None if the search gave up."""
    queue, seen = deque([(start, 0)]), set[Position]()
    while queue:
        position, distance = queue.popleft()
        if lesson.is_reached(position):
            return distance
        if len(seen) > MOST_POSITIONS:
            return None
        scene = lesson.scene.at(position)
        for move in legal_moves(position):
            with suppress(InputError):  # it uses a pile that the board doesn't show
                following = essentials(step(scene, move))
                if following not in seen:
                    seen.add(following)
                    queue.append((following, distance + 1))
    return inf
