"""`/play/?…`, the link that players share."""

import re
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.module_loading import import_string
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from .engine.errors import InputError
from .engine.record import replay
from .engine.rules import Rules
from .limits import LINKS, limited
from .reading.records import link_pairs, parse_fields, parse_record, parse_rules
from .refusals import refused
from .session.store import last_played
from .shared_result import preview


def mode_url(draw: int) -> str:
    """The address of a draw mode's page in the active language."""
    return str(import_string(settings.PLAY_MODE_URL)(draw))


@require_safe
@limited(LINKS)
def open_link(request: HttpRequest, language_guessed: bool = False) -> HttpResponse:
    """Pass the checked game to its page as a fragment, so the page itself stays cacheable."""
    pairs = link_pairs(request.GET.urlencode())
    try:
        fields = parse_fields(pairs)
        # Scripts add the mode to “Back to the game”, so a bare link may come from the basic board.
        if not fields and (draw := last_played(request.session)):
            return redirect("session-board", draw)
        rules, record = parse_rules(fields), None
        if rules.passes and fields.keys() <= {*Rules._fields}:
            query = urlencode(rules.as_dict())  # the board deals a new game by these rules
        elif fields.keys() <= {"draw", "scoring"}:
            return HttpResponseRedirect(mode_url(rules.draw))
        else:
            record = parse_record(pairs)
            replay(record)
            query = record.as_query()
    except InputError as error:
        title = gettext("This link can't be opened")
        return refused(request, 400, error.explain(gettext), title=title)
    # A browser may have kept release 1.1's page, which ignores a limit. A query fetches it anew.
    address = mode_url(rules.draw) + ("?limited" if rules.passes else "")
    location = f"{address}#{query}"
    if re.fullmatch(r"[0-9-]{3,24}", result := dict(pairs).get("result", "")):  # one to beat
        location += f"&result={result}"
    if language_guessed:  # a final “&” lets the board switch to the player's own language
        location += "&"
    if record and (page := preview(request, record, dict(pairs), location)):
        return page
    response = HttpResponseRedirect(address)
    response["Location"] = location  # the constructor refuses an address as long as a long game's
    return response
