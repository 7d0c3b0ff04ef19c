from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.middleware import HtmxDetails

from play.engine.errors import InputError
from play.limits import PRACTICE, limited
from play.reading.notation import parse_moves
from play.refusals import refused

from .attempt import Attempt, answer
from .board import board_context
from .ticket import read_ticket


@never_cache
@require_safe
@limited(PRACTICE)
def practice_board(request: HttpRequest) -> HttpResponse:
    """Answer one press: with the board's new state for htmx, or else with a page of its own."""
    ticket = read_ticket(request.GET.get("lesson", ""))
    if not ticket:
        return _refuse(request, _("This practice board is out of date. Reload its page."))
    try:
        attempt = Attempt.after(ticket.lesson, parse_moves(request.GET.get("moves", "")))
        attempt, note = answer(attempt, request.GET)
    except InputError:  # its message would quote the address, which anyone can write
        cause = _("That is not a move on this board.")
        return _refuse(request, cause, f"{ticket.page}#{ticket.anchor}")
    name = "answer" if HtmxDetails(request) else "page"
    return render(request, f"play/practice/{name}.html", board_context(ticket, attempt, note))


def _refuse(request: HttpRequest, cause: str, back: str = "") -> HttpResponse:
    title = _("Practice board")
    return refused(request, 400, cause, "play/practice/refused.html", title=title, back=back)
