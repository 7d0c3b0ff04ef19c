"""`/play/?…`, the link that players share."""

import re
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.module_loading import import_string
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from .engine.errors import InputError
from .engine.record import replay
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
        if (rules := parse_rules(fields)).passes:  # the main board knows no limit on passes
            address = f"{reverse('session-board', args=[rules.draw])}?{urlencode(fields)}"
            return HttpResponse(status=302, headers={"Location": address})
        if fields.keys() <= {"draw", "scoring"}:
            return HttpResponseRedirect(mode_url(rules.draw))
        record = parse_record(pairs)
        replay(record)
    except InputError as error:
        title = gettext("This link can't be opened")
        return refused(request, 400, error.explain(gettext), title=title)
    # Django's redirect class refuses an address as long as a long game's.
    location = f"{mode_url(record.rules.draw)}#{record.as_query()}"
    if re.fullmatch(r"[0-9-]{3,24}", result := dict(pairs).get("result", "")):  # one to beat
        location += f"&result={result}"
    if language_guessed:  # a final “&” lets the board switch to the player's own language
        location += "&"
    page = preview(request, record, dict(pairs), location)
    return page or HttpResponse(status=302, headers={"Location": location})
