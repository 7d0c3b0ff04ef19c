"""A lesson, signed, as it travels in each request.

So the server keeps nothing, a lesson works in preview before it is saved, and nobody can make
the site show words that no editor wrote.
"""

from typing import NamedTuple

from django.core.signing import BadSignature, Signer

from play.diagram.sketch import parse_sketch, write_sketch

from .lesson import Lesson

VERSION = 1


class Ticket(NamedTuple):
    lesson: Lesson
    page: str  # the path of the page that holds the board
    anchor: str  # the board's id there

    def sign(self) -> str:
        lesson = self.lesson
        fields = [write_sketch(lesson.scene), lesson.goal, " ".join(lesson.solution)]
        fields += [lesson.task, lesson.success, self.page, self.anchor]
        return _signer().sign_object([VERSION, *fields], compress=True)


def read_ticket(text: str) -> Ticket | None:
    try:
        version, *fields = _signer().unsign_object(text)
    except BadSignature:
        return None
    if version != VERSION:
        return None
    sketch, goal, solution, task, success, page, anchor = fields
    lesson = Lesson(parse_sketch(sketch), goal, tuple(solution.split()), task, success)
    return Ticket(lesson, page, anchor)


def _signer() -> Signer:
    return Signer(salt="play.practice")
