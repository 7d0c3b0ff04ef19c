import json
import time
from collections.abc import Iterator
from threading import BoundedSemaphore

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.utils import translation

from play.coach.advice import advise
from play.coach.pool import Busy, solvers
from play.coach.questions import excuse, question
from play.coach.verdicts import judged, verdict_on
from play.course.links import lesson_url
from play.engine.record import Record

from .review import Review

LONGEST_SECONDS = 20
# Few at a time, or in a flood each would lose its place in the pool before it was done.
_reviews = BoundedSemaphore(solvers.size + 1)


@question
def review_game(request: HttpRequest, record: Record) -> HttpResponseBase:
    """Answers with lines of JSON: `progress` from 0 to 1, and last the review or an `error`."""
    answers = _answers(Review.of(record), translation.get_language())
    first = next(answers)  # so that a busy coach can still say so by its status
    lines = (json.dumps(answer) + "\n" for answer in _after(first, answers))
    headers = {"X-Accel-Buffering": "no"}  # or nginx would hold the progress back
    return StreamingHttpResponse(lines, "application/x-ndjson", headers=headers)


def _answers(review: Review, language: str) -> Iterator[dict[str, object]]:
    if not _reviews.acquire(blocking=False):
        raise Busy
    try:
        deadline = time.monotonic() + LONGEST_SECONDS
        for share in review.judge_moves(judged):
            yield {"progress": round(share, 2)}
            if time.monotonic() > deadline:
                raise Busy
        advice = advise(review.game, verdict_on)
    finally:
        _reviews.release()
    with translation.override(language):
        answer = review.as_dict(advice, translation.gettext, lesson_url)
    yield answer


def _after(
    first: dict[str, object], rest: Iterator[dict[str, object]]
) -> Iterator[dict[str, object]]:
    yield first
    try:
        yield from rest
    except Busy as cause:
        yield {"error": excuse(cause)}
