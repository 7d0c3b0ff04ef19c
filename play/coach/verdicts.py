"""The pool's answers, kept by position in the cache that the server's processes share."""

import hashlib
from collections.abc import Callable
from typing import TypeVar, cast

from django.core.cache import cache

from play.engine.moves import Move
from play.engine.position import Position, essentials
from play.expert import best_line, win_chance
from play.expert.seen import as_seen
from play.expert.stretches import Stretch
from play.review import judge_all
from play.review.judgement import Judgement
from play.solver import Solution

from .pool import solvers

KEPT_SECONDS = 24 * 3600
EXPERT_SECONDS = 5  # its work is counted in nodes, and takes a small part of this

Question = TypeVar("Question")
Answer = TypeVar("Answer")


def verdict_on(position: Position, seconds: float) -> Solution:
    """Raises `Busy`. An “unknown” is reused only if it was given at least as much time."""
    key = _key("verdict", essentials(position))
    verdict, moves, tried = cache.get(key, ("unknown", "", 0))
    if verdict != "unknown" or tried >= seconds:
        return Solution(verdict, tuple(moves.split()))
    solution = solvers.solve(position, seconds)
    cache.set(key, (solution.verdict, " ".join(solution.moves), seconds), KEPT_SECONDS)
    return solution


def expert_line(position: Position) -> tuple[Move, ...]:
    """Raises `Busy`."""
    return _kept(best_line, as_seen(position))


def expert_chance(position: Position) -> int:
    """Raises `Busy`."""
    return _kept(win_chance, as_seen(position))


def judged(stretches: list[Stretch]) -> list[Judgement]:
    """Raises `Busy`."""
    return _kept(judge_all, [s._replace(position=as_seen(s.position)) for s in stretches])


def _kept(task: Callable[[Question], Answer], question: Question) -> Answer:
    def ask() -> Answer:
        return solvers.run(EXPERT_SECONDS, task, question)

    return cast(Answer, cache.get_or_set(_key(task.__name__, question), ask, KEPT_SECONDS))


def _key(kind: str, question: object) -> str:
    return f"{kind}:1:{hashlib.sha256(repr(question).encode()).hexdigest()}"
