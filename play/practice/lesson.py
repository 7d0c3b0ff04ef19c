"""A lesson: a position, a goal, a solution that reaches it, and the editor's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from django.utils.translation import gettext_noop

from play.diagram.fields import field, parse_scene
from play.diagram.scene import COLUMN_PILES, Scene
from play.diagram.sketch import write_sketch
from play.engine.errors import InputError
from play.engine.moves import DRAW, Move, play, split_move
from play.engine.position import Position
from play.engine.record import at_move
from play.reading.notation import parse_moves
from play.reading.records import pasted_record

from .goals import GOALS, Measure, measure_of

MOST_MOVES = 100
MOST_LETTERS = 400  # of the task, and of the words for success: both travel in each request


@dataclass(frozen=True)
class Lesson:
    scene: Scene
    goal: str
    solution: tuple[Move, ...]
    task: str = ""
    success: str = ""

    @classmethod
    def parse(
        cls, position: str, goal: str, solution: str, task: str = "", success: str = ""
    ) -> "Lesson":
        """Raises a `ValidationError` keyed by the name of the argument at fault."""
        for name, text in {"task": task, "success": success}.items():
            with field(name):
                if len(text) > MOST_LETTERS:
                    raise InputError(gettext_noop("Keep this to 400 characters."))
        with field("position"):
            scene = parse_scene(position)
        with field("solution"):
            moves = _parse_solution(solution, position)
            path = walk(scene, moves)
        with field("goal"):
            _check_goal(goal, moves[-1], path[0], path[-1])
        return cls(scene, goal, moves, task, success)

    @property
    def key(self) -> str:
        """The name under which a browser keeps it as solved. Rewording doesn't change it."""
        return sha256(f"{write_sketch(self.scene)}\n{self.goal}".encode()).hexdigest()[:10]

    def is_reached(self, position: Position) -> bool:
        measure, target = self._aim
        return measure(position) >= target

    def progress(self, position: Position) -> int:
        """Higher nearer the goal. For a win, it is the number of cards on the foundations."""
        return sum(position.foundations) if self.goal == "win" else self._aim[0](position)

    @cached_property
    def _aim(self) -> tuple[Measure, int]:
        end = walk(self.scene, self.solution)[-1]
        measure = measure_of(self.goal, self.solution[-1], end)
        return measure, measure(end)


def step(scene: Scene, move: Move) -> Position:
    """The engine's `play`, confined to the cards and piles on show."""
    if move != DRAW:
        card, column = split_move(move)
        position = scene.position
        if card not in scene.visible + sum(position.columns, position.stock + position.waste):
            raise InputError(gettext_noop("That card is not on this board."))
        if ("foundations" if column is None else COLUMN_PILES[column]) not in scene.shown:
            raise InputError(gettext_noop("That pile is not on this board."))
    return play(scene.position, move)


def walk(scene: Scene, moves: Sequence[Move]) -> list[Position]:
    """The scene's position, then the one after each move."""
    path = [scene.position]
    for number, move in enumerate(moves, 1):
        try:
            path.append(step(scene.at(path[-1]), move))
        except InputError as cause:
            raise at_move(number, move, cause) from cause
    return path


def _parse_solution(text: str, position: str) -> tuple[Move, ...]:
    if end := pasted_record(text):
        start = pasted_record(position)
        if not start:
            template = gettext_noop("A link works as the solution only if the position is one too.")
            raise InputError(template)
        same_game = (start.deck, start.rules) == (end.deck, end.rules)
        if not same_game or end.moves[: len(start.moves)] != start.moves:
            raise InputError(
                gettext_noop(
                    "This link doesn't continue from the position. Open the position's link, "
                    "play the solution, then copy the link again."
                )
            )
        moves = end.moves[len(start.moves) :]
    else:
        moves = parse_moves(text)
    if not moves:
        raise InputError(gettext_noop("The solution has no moves."))
    if len(moves) > MOST_MOVES:
        raise InputError(gettext_noop("A solution has at most 100 moves."))
    return moves


def _check_goal(goal: str, last_move: Move, start: Position, end: Position) -> None:
    if goal not in dict(GOALS):
        raise InputError(gettext_noop("Choose a goal from the list."))
    measure = measure_of(goal, last_move, end)
    if goal in ("last_move", "win") and measure(start):
        raise InputError(gettext_noop("This goal is already reached before the first move."))
    if measure(end) <= measure(start):
        raise InputError(gettext_noop("The solution doesn't reach this goal."))
