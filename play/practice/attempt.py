"""A reader's moves in a lesson, and what the board says to the next one."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from play.diagram.playable import Note, focus_after, requested_move
from play.diagram.scene import Scene
from play.diagram.speech import describe_move, describe_refusal
from play.engine.errors import InputError
from play.engine.moves import Move

from .effect import effect_of
from .lesson import Lesson, step, walk

MOST_TRIED = 300


class Attempt(NamedTuple):
    lesson: Lesson
    moves: tuple[Move, ...]
    scene: Scene

    @classmethod
    def after(cls, lesson: Lesson, moves: tuple[Move, ...] = ()) -> "Attempt":
        return cls(lesson, moves, lesson.scene.at(walk(lesson.scene, moves)[-1]))

    @property
    def is_solved(self) -> bool:
        return self.lesson.is_reached(self.scene.position)

    @property
    def follows_solution(self) -> bool:
        return self.moves == self.lesson.solution[: len(self.moves)]


def answer(attempt: Attempt, form: Mapping[str, object]) -> tuple[Attempt, Note]:
    """Raises `InputError` for a form that no board would send."""
    if form.get("do") == "reset":
        return Attempt.after(attempt.lesson), Note(_("The cards are back."), focus="reset")
    if form.get("do") == "show":
        return _show(attempt)
    move = requested_move(form)
    if len(attempt.moves) >= MOST_TRIED:
        return attempt, Note(_("That is a lot of moves. Reset, and try another way."), "wrong")
    try:
        return _play(attempt, move)
    except InputError as error:
        refusal = describe_refusal(attempt.scene, move, error)
        return attempt, Note(refusal, "wrong", focus_after(move))


def _play(before: Attempt, move: Move) -> tuple[Attempt, Note]:
    scene = before.scene.at(step(before.scene, move))
    attempt = Attempt(before.lesson, (*before.moves, move), scene)
    said = describe_move(before.scene.position, move, scene.position)
    if attempt.is_solved:
        success = attempt.lesson.success or _("Well done!")
        return attempt, Note(f"{said} {success}", "success", "reset")
    effect = "nearer"
    if not attempt.follows_solution:
        effect = effect_of(attempt.lesson, before.scene.position, scene.position)
    if effect == "lost":
        verdict = _("Allowed, but now the goal can't be reached. Press Reset and try another way.")
        return attempt, Note(f"{said} {verdict}", "wrong", "reset")
    verdict = _("Keep going.") if effect == "nearer" else _("Allowed, but not there yet.")
    return attempt, Note(f"{said} {verdict}", focus=focus_after(move))


def _show(attempt: Attempt) -> tuple[Attempt, Note]:
    """Play the solution's next move, from the start if the reader has gone another way."""
    opening = ""
    if attempt.is_solved or not attempt.follows_solution:
        attempt, opening = Attempt.after(attempt.lesson), _("From the start:") + " "
    move = attempt.lesson.solution[len(attempt.moves)]
    attempt, note = _play(attempt, move)
    marked = attempt.scene.position.waste[-1:] if focus_after(move) == "stock" else (move[:2],)
    return attempt, Note(opening + note.text, note.tone, "show", marked)
