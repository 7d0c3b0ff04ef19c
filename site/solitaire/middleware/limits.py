"""Limits for the requests that have none of their own, and for guessing at passwords."""

import logging
import unicodedata
from typing import cast

from django.http import HttpRequest, HttpResponseBase
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _
from wagtail.admin.auth import reject_request

from play import limits

from . import Handler, is_admin

log = logging.getLogger(__name__)

WRONG_PASSWORDS = 10  # per account and address, so that a guesser can't lock the owner out
LOCK_SECONDS = 15 * 60

_SIGN_IN = "wagtailadmin_login"
_TAKES_SECRET = {_SIGN_IN, "wagtailadmin_password_reset", "wagtailadmin_password_reset_confirm"}


def default_limits(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        try:
            match = resolve(request.path_info)
        except Resolver404:
            match = None
        if match and hasattr(match.func, "limit"):
            return get_response(request)
        name = match.url_name if match and request.method == "POST" else None
        if name in _TAKES_SECRET:
            limit = limits.SIGN_IN
        else:
            limit = limits.ADMIN if is_admin(request) else limits.UNCACHED_PAGES
        if refusal := limits.refusal(request, limit):
            return refusal
        if limit is limits.ADMIN and request.method == "POST" and request.user.is_anonymous:
            # Wagtail would refuse it too, but only after the CSRF check had parsed the whole body.
            return cast(HttpResponseBase, reject_request(request))
        return _sign_in(request, get_response) if name == _SIGN_IN else get_response(request)

    return middleware


def _sign_in(request: HttpRequest, get_response: Handler) -> HttpResponseBase:
    account = unicodedata.normalize("NFKC", request.POST.get("username", "")).strip().casefold()
    network = limits.client_network(request)
    key = f"sign-in:{network}:{account}"
    # Counted before the try, so that guesses sent together are all counted.
    if limits.count(key, LOCK_SECONDS) > WRONG_PASSWORDS:
        log.warning("Too many wrong passwords for %r from %s.", account[:150], network)
        message = _("Too many wrong passwords. Try again in %(minutes)s minutes.")
        return limits.refuse(request, 429, message % {"minutes": LOCK_SECONDS // 60}, LOCK_SECONDS)
    response = get_response(request)
    if response.status_code == 302:
        limits.forget(key)
    return response
