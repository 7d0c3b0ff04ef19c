from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from play.diagram.diagram import Diagram
from play.diagram.scene import Scene
from play.engine.errors import InputError
from play.engine.record import Record, positions, record_from_json, replay
from play.limits import COACH, limited
from play.links import mode_url

from .advice import advise
from .own_deal import (
    DealForm,
    how_read,
    instructions,
    picker_rows,
    picker_spelling,
    written_piles,
)
from .pool import Busy, Starting
from .verdicts import verdict_on

OWN_DEAL_SECONDS = 2
RETRY = {"Retry-After": "2"}


@csrf_exempt  # it reads no cookie and changes nothing
@require_POST
@limited(COACH)
@never_cache
def ask_coach(request: HttpRequest) -> HttpResponse:
    """Takes a record as JSON, and answers with the fields of `Advice`."""
    try:
        game = list(positions(record_from_json(request.body.decode(errors="replace"))))
        advice = advise(game, verdict_on)
    except InputError as error:
        return JsonResponse({"error": error.explain(gettext)}, status=400)
    except Busy as cause:
        refusal = {"error": _excuse(cause), "starting": isinstance(cause, Starting)}
        return JsonResponse(refusal, status=503, headers=RETRY)
    return JsonResponse(asdict(advice) | {"moves": " ".join(advice.moves)})


@require_safe
@limited(COACH)
def solve_my_deal(request: HttpRequest) -> HttpResponse:
    """The form is sent by GET, so Back and reload keep what was typed, and no cookie is needed."""
    sent = request.GET if "deck" in request.GET else None
    form = DealForm(sent, initial={"draw": request.GET.get("draw")})
    context: dict[str, object] = {"form": form, "suits": picker_rows()}
    context["spelling"] = picker_spelling()
    status = 400 if form.errors else 200
    if form.is_valid():
        try:
            context |= _answer(form.record())
            context["how_read"] = how_read(form.reading.layout)
        except Busy as cause:
            context["excuse"], status = _excuse(cause), 503
    response = render(request, "play/coach/solve_my_deal.html", context, status=status)
    if form.is_bound:
        add_never_cache_headers(response)
    else:
        patch_cache_control(response, public=True, max_age=0, must_revalidate=True)
    return response


def _answer(record: Record) -> dict[str, object]:
    position = replay(record)
    solution = verdict_on(position, OWN_DEAL_SECONDS)
    return {
        "record": record,
        "piles": written_piles(position),
        "verdict": solution.verdict,
        "steps": instructions(position, solution.moves),
        "diagram": Diagram(Scene(position)).render(),
        "board_url": mode_url(record.draw),
    }


def _excuse(cause: Busy) -> str:
    if isinstance(cause, Starting):
        return gettext("The coach is still getting ready. Try again in a moment.")
    return gettext("The coach is busy. Try again in a moment.")
