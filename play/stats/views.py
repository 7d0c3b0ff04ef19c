from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.module_loading import import_string
from django.utils.translation import get_language, gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from play.engine.errors import InputError
from play.limits import FIGURES, REPORTS, limited
from play.reading.records import parse_rules

from . import panels
from .models import Tally
from .report import TooOld, Withdrawal, read_report
from .totals import count, total_of, wins_by_minute, withdraw

_PARTS = {"measures": panels.measures, "players": panels.players}
_KEPT_SECONDS = 5  # so a busy site renders each part now and then, not for every reader


@csrf_exempt  # a report has no cookie to abuse, and another site's form can't send JSON
@require_POST
@limited(REPORTS)
def take_report(request: HttpRequest) -> HttpResponse:
    if request.content_type != "application/json":
        return JsonResponse({"error": gettext("send the report as application/json")}, status=415)
    try:
        report = read_report(request.body)
    except InputError as error:
        status = 410 if isinstance(error, TooOld) else 400
        return JsonResponse({"error": error.explain(gettext)}, status=status)
    if isinstance(report, Withdrawal):
        withdraw(report.token)
        return JsonResponse({"withdrawn": True})
    may_keep = import_string(settings.PLAY_MAY_KEEP)
    if may_keep("reports"):
        count(report, get_language() if may_keep("growth") else None)
    return JsonResponse({"won": report.won})


@never_cache
@require_safe
@limited(FIGURES)
def figures(request: HttpRequest, part: str = "") -> HttpResponse:
    """A part of a cached page that holds the players' totals, or a plain page of both parts."""
    tallies = Tally.objects.filter(day="")
    if not part:
        return render(request, "play/stats/page.html", {"tallies": list(tallies)})
    if part not in _PARTS:
        raise Http404

    def rendered() -> str:
        return render_to_string("play/stats/panels.html", {"panels": _PARTS[part](list(tallies))})

    key = f"figures:{part}:{get_language()}"
    return HttpResponse(cache.get_or_set(key, rendered, _KEPT_SECONDS))


@never_cache
@require_safe
@limited(FIGURES)
def daily_figures(request: HttpRequest, day: str, draw: str, order: str) -> HttpResponse:
    rules = parse_rules({"draw": draw, "order": order}).canonical
    tallies = Tally.objects.filter(day=day, coached=False, **rules.as_dict())
    total = total_of(tallies)
    # With few winners it would tell each one's time, and a comparison would mean little.
    times = {"wins_by_minute": wins_by_minute(tallies)} if total.won >= panels.FEWEST_GAMES else {}
    return JsonResponse(total._asdict() | times)
