"""`/play/?…`, the link that players share."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.module_loading import import_string
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from .engine.errors import InputError
from .engine.record import replay
from .limits import LINKS, limited
from .reading.records import link_pairs, parse_draw, parse_fields, parse_record
from .session.store import last_played


def mode_url(draw: int) -> str:
    """The address of a draw mode's page in the active language."""
    return str(import_string(settings.PLAY_MODE_URL)(draw))


@require_safe
@limited(LINKS)
def open_link(request: HttpRequest, guessed: bool = False) -> HttpResponse:
    """Hand the checked game to its page as a fragment, so the page itself stays cacheable."""
    pairs = link_pairs(request.GET.urlencode())
    try:
        fields = parse_fields(pairs)
        # A script would have named the mode, so this may be a player of the basic board.
        if not fields and (draw := last_played(request.session)):
            return redirect("session-board", draw)
        if fields.keys() <= {"draw"}:
            return HttpResponseRedirect(mode_url(parse_draw(fields.get("draw", 1))))
        record = parse_record(pairs)
        replay(record)
    except InputError as error:
        return render(request, "play/bad_link.html", {"cause": error.explain(gettext)}, status=400)
    # Django's redirect class refuses an address as long as a long game's.
    location = f"{mode_url(record.rules.draw)}#{record.as_query()}"
    if re.fullmatch(r"[0-9-]{3,24}", result := dict(pairs).get("result", "")):  # a friend's
        location += f"&result={result}"
    if guessed:  # the language; an empty last field tells the board, which may know better
        location += "&"
    return HttpResponse(status=302, headers={"Location": location})
