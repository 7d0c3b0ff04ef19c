from contextlib import suppress
from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from play.course.links import lesson_url
from play.diagram.diagram import Diagram
from play.diagram.scene import Scene
from play.engine.record import Record, positions, replay
from play.expert import next_line
from play.expert.reasons import explained
from play.limits import COACH, limited
from play.links import mode_url
from play.review.moments import Moment

from .advice import advise
from .own_deal import (
    DealForm,
    how_read,
    instructions,
    picker_rows,
    picker_spelling,
    written_piles,
)
from .pool import Busy
from .questions import excuse, question
from .verdicts import expert_line, judged, verdict_on

OWN_DEAL_SECONDS = 2


@question
def ask_coach(request: HttpRequest, record: Record) -> HttpResponse:
    """The fields of `Advice`, and the review's `moment` for the move that lost the game."""
    game = list(positions(record))
    advice = advise(game, verdict_on)
    answer = asdict(advice) | {"moves": " ".join(advice.moves)}
    if number := advice.losing_move:
        made = game[number - 1], record.moves[number - 1]
        with suppress(Busy):  # the verdict stands without it
            answer["moment"] = Moment(number, *made, *judged([made])).as_dict(gettext, lesson_url)
    return JsonResponse(answer)


@question
def ask_best_move(request: HttpRequest, record: Record) -> HttpResponse:
    """The expert's line to the next new card, with a reason for each move."""
    line = next_line(record, expert_line)
    return JsonResponse({"steps": explained(replay(record), line, gettext)})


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
            context["how_read"] = how_read(form.reading.listing)
        except Busy as cause:
            context["excuse"], status = excuse(cause), 503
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
