from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.views.decorators.http import require_safe

from play.coach.pool import Busy
from play.coach.questions import excuse
from play.coach.verdicts import verdict_on
from play.diagram.diagram import Diagram
from play.diagram.scene import Scene
from play.engine.record import Record, replay
from play.limits import COACH, limited
from play.links import mode_url

from .form import DealForm, picker_rows, picker_spelling
from .wording import how_read, instructions, written_piles

SOLVE_SECONDS = 2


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
            context |= _answer(form.reading.record)
            context["how_read"] = how_read(form.reading.listing)
        except Busy as cause:
            context["excuse"], status = excuse(cause), 503
    response = render(request, "play/own_deal/page.html", context, status=status)
    if form.is_bound:
        add_never_cache_headers(response)
    else:
        patch_cache_control(response, public=True, max_age=0, must_revalidate=True)
    return response


def _answer(record: Record) -> dict[str, object]:
    position = replay(record)
    solution = verdict_on(position, SOLVE_SECONDS)
    return {
        "record": record,
        "piles": written_piles(position),
        "verdict": solution.verdict,
        "steps": instructions(position, solution.moves),
        "diagram": Diagram(Scene(position)).render(),
        "board_url": mode_url(record.rules.draw),
    }
