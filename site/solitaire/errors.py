import re
import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from .middleware import is_admin
from .storage import DiskError, check_disks


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's page for a fault, unless an editor's change failed for want of room."""
    if request.method == "POST" and is_admin(request) and _is_disk_full(sys.exception()):
        return HttpResponse(render_to_string("editing/disk_full.html"), status=507)
    return defaults.server_error(request)


def _is_disk_full(error: BaseException | None) -> bool:
    try:
        check_disks()
    except DiskError as fault:
        return fault.is_full
    # PostgreSQL's disk may be another, and a large upload may not fit where the check did.
    return bool(re.search("disk is full|No space left", str(error)))
