import logging

from django.conf import settings
from django.core.cache import cache
from django.db import Error
from django.http import HttpRequest, HttpResponseBase, JsonResponse
from wagtail.models import Site

from solitaire.pagecache.purging import redis_is_down
from solitaire.storage import DiskError, check_disks

from . import Handler

log = logging.getLogger(__name__)


def health_check(get_response: Handler) -> Handler:
    """Answers `/health/` before Django checks host and scheme, which would refuse a monitor."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path_info not in ("/health", "/health/"):
            return get_response(request)
        report = {"database": "ok"}
        try:
            Site.objects.exists()
        except Error as error:
            log.error("The database is down: %s", error)
            report["database"] = "down"
        try:
            check_disks()
        except DiskError as error:
            log.error("%s", error)
            report["disk"] = error.public
        if settings.CACHE_URL:
            cache.get("health")
            report["cache"] = "down" if redis_is_down() else "ok"
        status = 200 if report["database"] == "ok" and "disk" not in report else 503
        response = JsonResponse(report, status=status, headers={"Cache-Control": "no-store"})
        response["Content-Length"] = len(response.content)
        return response

    return middleware
