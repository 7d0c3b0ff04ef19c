"""What every question to the coach shares: its limit, its record and its refusals."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from play.engine.errors import InputError
from play.engine.record import Record
from play.limits import COACH, View, limited
from play.reading.records import record_from_json

from .pool import Busy, Starting


def question(answer: Callable[[HttpRequest, Record], HttpResponseBase]) -> View:
    """A view that takes a record as JSON."""

    @csrf_exempt  # it reads no cookie and changes nothing
    @require_POST
    @limited(COACH)
    @never_cache
    @wraps(answer)
    def view(request: HttpRequest) -> HttpResponseBase:
        try:
            return answer(request, record_from_json(request.body.decode(errors="replace")))
        except InputError as error:
            return JsonResponse({"error": error.explain(gettext)}, status=400)
        except Busy as cause:
            refusal = {"error": excuse(cause), "starting": isinstance(cause, Starting)}
            return JsonResponse(refusal, status=503, headers={"Retry-After": "2"})

    return view


def excuse(cause: Busy) -> str:
    if isinstance(cause, Starting):
        return gettext("The coach is still getting ready. Try again in a moment.")
    return gettext("The coach is busy. Try again in a moment.")
