from contextlib import suppress
from dataclasses import asdict

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext

from play.course.links import lesson_url
from play.engine.errors import InputError, gettext_noop
from play.engine.record import Record, replay
from play.expert import next_line
from play.expert.reasons import explained
from play.review.attempt import attempt_verdict
from play.review.review import Review

from .pool import Busy
from .questions import question
from .rewind import look_back
from .verdicts import expert_chance, expert_line, judged, verdict_on


@question
def ask_coach(request: HttpRequest, record: Record) -> HttpResponse:
    """The fields of `Hindsight`, and the review's `moment` for the move that lost the game."""
    review = Review.of(record)
    hindsight = look_back(review.game, verdict_on)
    answer = asdict(hindsight) | {"moves": " ".join(hindsight.moves)}
    if (number := hindsight.losing_move) and not record.rules.passes:
        with suppress(Busy):  # the verdict stands without it
            review.judge_around(number, judged)
            answer["moment"] = review.losing_moment(number).as_dict(gettext, lesson_url)
    return JsonResponse(answer)


@question
def ask_best_move(request: HttpRequest, record: Record) -> HttpResponse:
    """The expert's line to the next new card, with a reason for each move, and its chance."""
    position = replay(record)
    steps = explained(position, next_line(record, expert_line), gettext)
    return JsonResponse({"steps": steps, "chance": expert_chance(position) / 100})


@question
def judge_attempt(request: HttpRequest, record: Record) -> HttpResponse:
    """A retry or a puzzle: `?start=` counts the record's moves that came before the task."""
    starts = {str(count): count for count in range(len(record.moves) + 1)}
    if (start := starts.get(request.GET.get("start", ""))) is None:
        raise InputError(
            gettext_noop("“start” must say how many of the moves came before the task.")
        )
    return JsonResponse(attempt_verdict(record, start, judged, gettext, lesson_url))
