from contextlib import suppress
from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext

from play.course.links import lesson_url
from play.engine.record import Record, positions, replay
from play.expert import next_line
from play.expert.reasons import explained
from play.review.moments import Moment

from .advice import advise
from .pool import Busy
from .questions import question
from .verdicts import expert_line, judged, verdict_on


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
