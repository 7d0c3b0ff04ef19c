from django.db import transaction
from django.http import HttpRequest, HttpResponseBase

from . import Handler, is_admin


def atomic_edits(get_response: Handler) -> Handler:
    """A publish is many writes: have all or none. Visitors' requests take no such lock."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not (request.method == "POST" and is_admin(request) and request.user.is_authenticated):
            return get_response(request)
        if request.FILES:  # an upload is one write, and all others would wait while it is read
            return get_response(request)
        with transaction.atomic():
            response = get_response(request)
            if response.status_code >= 500:
                transaction.set_rollback(True)
        return response

    return middleware
