from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from play.coach.pool import Busy
from play.coach.questions import excuse
from play.coach.verdicts import verdict_on
from play.diagram.diagram import Diagram
from play.diagram.scene import Scene
from play.engine.errors import InputError
from play.engine.record import replay
from play.limits import COACH, limited
from play.links import mode_url

from .form import SPELLING, option, picker_rows, read_form
from .reading import Reading, Unclear
from .wording import how_read, instructions, written_piles

SOLVE_SECONDS = 2


@require_safe
@limited(COACH)
def solve_my_deal(request: HttpRequest) -> HttpResponse:
    """The form is sent by GET, so Back and reload keep what was typed, and no cookie is needed."""
    form, status = request.GET.dict(), 200
    context: dict[str, object] = {"form": form, "suits": picker_rows(), "spelling": SPELLING}
    try:
        if "deck" in form:
            context |= _answer(read_form(form))
    except InputError as error:
        sentence = str(capfirst(error.explain(gettext)))
        context["error"] = sentence if sentence.endswith((".", "?")) else f"{sentence}."
        status = 400
        if isinstance(error, Unclear):
            context["options"] = [option(form["deck"], reading) for reading in error.readings]
    except Busy as cause:
        context["excuse"], status = excuse(cause), 503
    response = render(request, "play/own_deal/page.html", context, status=status)
    if "deck" in form:
        add_never_cache_headers(response)
    else:
        patch_cache_control(response, public=True, max_age=0, must_revalidate=True)
    return response


def _answer(reading: Reading) -> dict[str, object]:
    position = replay(reading.record)
    solution = verdict_on(position, SOLVE_SECONDS)
    return {
        "record": reading.record,
        "how_read": how_read(reading.listing),
        "piles": written_piles(position),
        "verdict": solution.verdict,
        "steps": instructions(position, solution.moves),
        "diagram": Diagram(Scene(position)).render(),
        "board_url": mode_url(position.rules.draw),
    }
