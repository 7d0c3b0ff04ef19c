import json
import time
from collections.abc import Iterator
from threading import BoundedSemaphore

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.utils import translation

from play.course.links import lesson_url
from play.engine.record import Record
from play.review.review import Review

from .pool import Busy, solvers
from .questions import excuse, question
from .rewind import look_back
from .verdicts import judged, verdict_on

LONGEST_SECONDS = 20
# Few at a time, or in a flood each would lose its place in the pool before it was done.
_reviews = BoundedSemaphore(solvers.size + 1)


@question
def review_game(request: HttpRequest, record: Record) -> HttpResponseBase:
    """Answers with lines of JSON: `progress` from 0 to 1, and last the review or an `error`."""
    lines = _lines(record, translation.get_language())
    next(lines)  # runs until there is something to send, so that a refusal has its status
    headers = {"X-Accel-Buffering": "no"}  # or nginx would hold the progress back
    return StreamingHttpResponse(lines, "application/x-ndjson", headers=headers)


def _lines(record: Record, language: str | None) -> Iterator[str]:
    """The first is empty. Closing the response closes this, which frees the review's place."""
    if not _reviews.acquire(blocking=False):
        raise Busy
    try:
        answers = _answers(Review.of(record), language)
        first = next(answers)
        yield ""
        yield json.dumps(first) + "\n"
        try:
            yield from (json.dumps(answer) + "\n" for answer in answers)
        except Busy as cause:
            with translation.override(language):
                line = json.dumps({"error": excuse(cause)})
            yield line + "\n"
    finally:
        _reviews.release()


def _answers(review: Review, language: str | None) -> Iterator[dict[str, object]]:
    deadline = time.monotonic() + LONGEST_SECONDS
    for share in review.judge_moves(judged):
        yield {"progress": round(share, 2)}
        if time.monotonic() > deadline:
            raise Busy
    hindsight = look_back(review.game, verdict_on)
    with translation.override(language):
        answer = review.as_dict(hindsight, translation.gettext, lesson_url)
    yield answer
