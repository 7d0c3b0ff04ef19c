"""Turns what Wagtail's views don't catch into a message, with the change undone."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, resolve_url
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import override
from wagtail.actions.copy_for_translation import ParentNotTranslatedError
from wagtail.admin import messages
from wagtail.users.models import UserProfile


class RefusalMiddleware(MiddlewareMixin):
    """Belongs inside the middleware that makes an edit one transaction."""

    def process_request(self, request: Any) -> None:
        if is_editing(request) and '"' in request.GET.get("q", ""):
            # Wagtail passes quotes to SQLite's search unescaped, and an odd one is an error there.
            request.GET = request.GET.copy()
            request.GET["q"] = request.GET["q"].replace('"', " ").strip()

    def process_exception(self, request: Any, error: Exception) -> HttpResponse | None:
        if not is_editing(request):
            return None
        with editors_language(request):
            if not (cause := _cause(error)):
                return None
            if request.method == "POST":
                cause = _("Nothing was changed. %(cause)s") % {"cause": cause}
                if connection.in_atomic_block:
                    transaction.set_rollback(True)
            messages.error(request, cause)
        back = request.headers.get("Referer", "")
        is_ours = url_has_allowed_host_and_scheme(back, request.get_host())
        return leave_for(request, back if is_ours else "wagtailadmin_home")


def leave_for(request: HttpRequest, address: str) -> HttpResponse:
    """A redirect, in the form that a review's dialog understands if the request came from one."""
    may_be_dialog = request.method == "POST" or "workflow" in request.path_info
    if may_be_dialog and "X-Requested-With" in request.headers:
        return JsonResponse({"step": "success", "redirect": resolve_url(address)})
    return redirect(address)


def editors_language(request: HttpRequest) -> override:
    # The admin has loaded it already, and a refusal may have left no way to query.
    profile = getattr(request.user, "wagtail_userprofile", UserProfile())
    return override(profile.get_preferred_language())


def is_editing(request: HttpRequest) -> bool:
    return request.path_info.startswith("/admin/") and request.user.is_authenticated


def _cause(error: Exception) -> str | None:
    match error:
        case ValidationError():
            return " ".join(error.messages)
        case ParentNotTranslatedError():
            return _("Translate the page above this one first.")
        case OverflowError():
            return _("A date or number is out of range.")
    return None
