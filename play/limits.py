"""How much one client may ask of each endpoint that computes or writes."""

import ipaddress
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from .refusals import refused

View = Callable[..., HttpResponseBase]
_now = time.time


@dataclass
class Limit:
    name: str
    per_minute: int  # from one address, which may be a school or a mobile carrier's gateway
    max_bytes: int  # of query and body together


_LONGEST_RECORD = 250_000  # 20,000 moves, percent-encoded, with room to spare

LINKS = Limit("links", 1_200, _LONGEST_RECORD)
PRACTICE = Limit("practice", 1_800, 16_000)
SESSION_BOARD = Limit("session board", 3_000, _LONGEST_RECORD)  # it opens shared links
COACH = Limit("coach", 240, _LONGEST_RECORD)
REPORTS = Limit("reports", 600, _LONGEST_RECORD)
FIGURES = Limit("figures", 1_200, 2_000)
SEARCH = Limit("search", 600, 4_000)
UNCACHED_PAGES = Limit("uncached pages", 3_000, 8_000)
SIGN_IN = Limit("sign-in", 30, 8_000)
ADMIN = Limit("admin", 1_200, 25_000_000)

# Replaying costs by the move, so a long request counts as several.
BYTES_PER_COUNT = 4_000


def limited(limit: Limit) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def limited_view(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            return refusal(request, limit) or view(request, *args, **kwargs)

        limited_view.limit = limit  # type: ignore[attr-defined]  # so that no default applies
        return limited_view

    return decorate


def refusal(request: HttpRequest, limit: Limit) -> HttpResponse | None:
    """Count the request, and give the answer for one that is past the limit."""
    declared = str(request.META.get("CONTENT_LENGTH", ""))
    body = int(declared) if declared.isdecimal() else 0
    size = body + len(request.META.get("QUERY_STRING", ""))
    if size > limit.max_bytes:
        message = _("This request is too large: the limit is %(size)s kB.")
        return refuse(request, 413 if body else 414, message % {"size": limit.max_bytes // 1000})
    minute, second = divmod(int(_now()), 60)
    key = f"{limit.name}:{minute}:{client_network(request)}"
    if count(key, 60, 1 + min(size, _LONGEST_RECORD) // BYTES_PER_COUNT) <= limit.per_minute:
        return None
    message = _("Too many requests from your network. Try again in a minute.")
    return refuse(request, 429, message, retry_after=60 - second)


def count(key: str, seconds: int, amount: int = 1) -> int:
    """Add to a counter that lasts `seconds`, and give its total."""
    hashed = _hashed(key)
    if cache.add(hashed, amount, seconds):
        return amount
    with suppress(ValueError):
        if (total := cache.incr(hashed, amount)) > amount:
            return total
    cache.set(hashed, amount, seconds)  # it expired just now, and Redis's `incr` sets no expiry
    return amount


def forget(key: str) -> None:
    cache.delete(_hashed(key))


def _hashed(key: str) -> str:
    """The cache never holds an address."""
    return "count:" + salted_hmac("play.limits", key).hexdigest()


def client_network(request: HttpRequest) -> str:
    """The client's address; for IPv6 its /64, since one subscriber holds all of that."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


def refuse(request: HttpRequest, status: int, message: str, retry_after: int = 0) -> HttpResponse:
    response: HttpResponse
    if "json" in f"{request.content_type} {request.headers.get('Accept')}":
        response = JsonResponse({"error": message}, status=status)
    else:
        title = _("The request was refused")
        response = refused(request, status, message, "play/over_limit.html", title=title)
    if retry_after:
        response["Retry-After"] = retry_after
    add_never_cache_headers(response)
    return response
