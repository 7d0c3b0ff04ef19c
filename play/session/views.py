from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

from play.diagram.playable import Note
from play.engine.errors import InputError
from play.engine.record import Record
from play.engine.rules import Rules
from play.limits import SESSION_BOARD, limited
from play.reading.records import link_pairs, parse_fields, parse_record, pasted_record
from play.refusals import refused

from .board import board_context
from .game import Game
from .store import load, one_at_a_time
from .turn import show, stale_note, take_turn


@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@limited(SESSION_BOARD)
def board(request: HttpRequest, draw: int) -> HttpResponse:
    try:
        if request.method != "POST":
            return _open(request, draw)
        if _is_from_another_site(request):
            return _refuse(request, _("the request came from another site"), 403)
        if request.POST.get("do") == "hint":  # it writes nothing, and may think for a while
            return _press(request, draw)
        return one_at_a_time(request, lambda _: _press(request, draw))
    except InputError as error:
        return _refuse(request, error.explain(_), 400)


def _open(request: HttpRequest, draw: int) -> HttpResponse:
    record = _linked_record(request, draw)
    if record and record.rules.draw != draw:
        return _see_other(record.rules.draw, record.as_query())
    saved = load(request.session, draw)
    showing = show(saved, draw, record)
    try:
        turn, *note = _note_signer().unsign_object(request.GET.get("note", ""))
    except signing.BadSignature:
        turn, note = None, []
    if turn == showing.save.turn:
        showing = showing._replace(note=Note(*note))
    elif turn and not saved:
        showing = showing._replace(note=stale_note(None))
    elif showing.unsaved and saved and saved.game.is_under_way:
        text = _("A move here replaces your saved game, which you can bring back.")
        showing = showing._replace(note=Note(text, "help"))
    return render(request, "play/session/page.html", board_context(showing))


def _press(request: HttpRequest, draw: int) -> HttpResponse:
    showing = take_turn(request, draw)
    start = showing.start
    if not HtmxDetails(request):
        # The note goes in the address, as there may be no session yet to hold it.
        note = _note_signer().sign_object([showing.save.turn, *showing.note])
        return _see_other(draw, "&".join(filter(None, [start, urlencode({"note": note})])))
    response = render(request, "play/session/answer.html", board_context(showing))
    return replace_url(response, _address(draw, start))  # so a reload doesn't open a link again


def _note_signer() -> signing.Signer:
    """A note holds translated words, so it is no good in another language."""
    return signing.Signer(salt=f"play.session.note.{get_language()}")


def _linked_record(request: HttpRequest, draw: int) -> Record | None:
    if "link" in request.GET:
        if record := pasted_record(request.GET["link"]):
            return record
        raise InputError(gettext_noop("this is not a game's link"))
    fields = {"draw": draw} | parse_fields(link_pairs(request.GET.urlencode()))
    if fields.keys() == {"draw"}:
        return None
    is_new = fields.keys() <= {*Rules._fields}
    return Game.new(fields).record if is_new else parse_record(fields.items())


def _address(draw: int, query: str) -> str:
    return reverse("session-board", args=[draw]) + (query and f"?{query}")


def _see_other(draw: int, query: str) -> HttpResponse:
    response = HttpResponseRedirect("", status=303)
    response["Location"] = _address(draw, query)  # the constructor would refuse a long game's
    return response


def _refuse(request: HttpRequest, cause: str, status: int) -> HttpResponse:
    return refused(request, status, cause, title=_("Nothing was played"), back=request.path)


def _is_from_another_site(request: HttpRequest) -> bool:
    """Stands in for the CSRF token, whose cookie would be set before the player has moved."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    if sender := request.headers.get("Origin") or request.headers.get("Referer"):
        own = {request.get_host(), urlsplit(settings.PUBLIC_URL).netloc or request.get_host()}
        return sender.partition("://")[2].partition("/")[0] not in own
    return False
