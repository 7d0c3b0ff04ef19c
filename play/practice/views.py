from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from play.engine.errors import InputError
from play.htmx import HtmxRequest
from play.limits import PRACTICE, limited
from play.reading.notation import parse_moves

from .attempt import Attempt, answer
from .board import board_context
from .ticket import read_ticket


@never_cache
@require_safe
@limited(PRACTICE)
def judge(request: HtmxRequest) -> HttpResponse:
    """Answer one press: with the board's insides for htmx, or else with a page of its own."""
    ticket = read_ticket(request.GET.get("lesson", ""))
    if not ticket:
        return _refuse(request, _("This practice board is out of date. Reload its page."))
    try:
        attempt = Attempt.after(ticket.lesson, parse_moves(request.GET.get("moves", "")))
        attempt, note = answer(attempt, request.GET)
    except InputError:  # its message would quote the address, which anyone can write
        cause = _("That is not a move on this board.")
        return _refuse(request, cause, f"{ticket.page}#{ticket.anchor}")
    name = "answer" if request.htmx else "page"
    return render(request, f"play/practice/{name}.html", board_context(ticket, attempt, note))


def _refuse(request: HtmxRequest, cause: str, back: str = "") -> HttpResponse:
    name = "diagram/alert" if request.htmx else "practice/refused"
    return render(request, f"play/{name}.html", {"cause": cause, "back": back}, status=400)
