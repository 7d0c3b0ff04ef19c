"""Draws a practice board: in its page, or as the answer to a move."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from play.diagram.piles import slots_of
from play.diagram.playable import Note, playable_piles

from .attempt import Attempt
from .lesson import Lesson, walk
from .placing import number_on_page
from .ticket import Ticket


def render_practice(lesson: Lesson, request: HttpRequest | None) -> SafeString:
    """The board for the page that `request` asks for. The first one brings its CSS and scripts."""
    number = number_on_page(request, "practice")
    ticket = Ticket(lesson, request.path if request else "", f"practice-{number}")
    context = board_context(ticket, Attempt.after(lesson), Note())
    context["first"] = number == 1
    return render_to_string("play/practice/board.html", context)


def board_context(ticket: Ticket, attempt: Attempt, note: Note) -> dict[str, object]:
    return {
        "id": ticket.anchor,
        "ticket": ticket,
        "attempt": attempt,
        "note": note,
        "piles": playable_piles(attempt.scene, note.marked),
        "slots": slots_of(attempt.scene),
        "depth": _depth(attempt.lesson),
    }


def _depth(lesson: Lesson) -> int:
    """The height of the solution's longest column, in face-up cards, so the board never grows."""
    return max(
        len(column) - down + (down + 2) // 3
        for position in walk(lesson.scene, lesson.solution)
        for column, down in zip(position.columns, position.hidden, strict=True)
    )
