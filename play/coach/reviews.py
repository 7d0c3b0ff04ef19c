import json
import time
from collections.abc import Iterator
from contextvars import Context, copy_context
from threading import BoundedSemaphore

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.utils.translation import gettext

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
    # The lines are written after the request's language and editors' labels have been put away.
    lines = _lines(record, copy_context())
    next(lines)  # runs until there is something to send, so that a refusal has its status
    headers = {"X-Accel-Buffering": "no"}  # or nginx would hold the progress back
    return StreamingHttpResponse(lines, "application/x-ndjson", headers=headers)


def _lines(record: Record, as_asked: Context) -> Iterator[str]:
    """The first is empty. Closing the response closes this, which frees the review's place."""
    if not _reviews.acquire(blocking=False):
        raise Busy
    try:
        answers = _answers(Review.of(record), as_asked)
        first = next(answers)
        yield ""
        yield json.dumps(first) + "\n"
        try:
            yield from (json.dumps(answer) + "\n" for answer in answers)
        except Busy as cause:
            yield json.dumps({"error": as_asked.run(excuse, cause)}) + "\n"
    finally:
        _reviews.release()


def _answers(review: Review, as_asked: Context) -> Iterator[dict[str, object]]:
    deadline = time.monotonic() + LONGEST_SECONDS
    for share in review.judge_moves(judged):
        yield {"progress": round(share, 2)}
        if time.monotonic() > deadline:
            raise Busy
    hindsight = look_back(review.game, verdict_on)
    yield as_asked.run(review.as_dict, hindsight, gettext, lesson_url)
