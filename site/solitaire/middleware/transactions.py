import re
from contextlib import ExitStack
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponseBase

from . import Handler, is_admin

# These write a single row, after slow work such as checking a password, page or picture.
_ONE_WRITE = re.compile(
    "/(login|password_reset|account|preview|editing-sessions|create_from_uploaded_image)/"
)


class AtomicEdits:
    """A publish is many writes: have all or none. Visitors' requests take no such lock."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: Any) -> HttpResponseBase:
        if not _is_edit(request):
            return self.get_response(request)
        with ExitStack() as request.edit:
            request.edit.enter_context(transaction.atomic())
            response = self.get_response(request)
            if response.status_code >= 500 and hasattr(request, "edit"):
                transaction.set_rollback(True)
        return response

    def process_template_response(self, request: Any, response: Any) -> Any:
        """Commit before a form is drawn again, which is slow for a long page."""
        if hasattr(request, "edit"):
            request.edit.close()
            del request.edit
        return response


def _is_edit(request: HttpRequest) -> bool:
    if not (request.method == "POST" and is_admin(request) and request.user.is_authenticated):
        return False
    # An upload is one write too, and all others would wait while it is read.
    return not (request.FILES or _ONE_WRITE.search(request.path_info))
