"""Old addresses: kept when a page leaves one, and followed in the reader's language."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils import translation
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import iri_to_uri
from wagtail.contrib.redirects.models import Redirect
from wagtail.models import Page

from .addresses import language_of, page_address
from .links import localised
from .navigation import Destinations, old_paths


def keep_old_addresses(instance: Any, raw: bool, update_fields: Any, **details: Any) -> None:
    """Only for pages that have been live. Wagtail's own would add one at each draft's autosave."""
    if raw or update_fields or not isinstance(instance, Page) or instance._state.adding:
        return
    stored = Page.objects.get(pk=instance.pk)
    if stored.url_path == instance.url_path or stored.depth <= 2:  # a home's slug is in no address
        return
    language = stored.locale.language_code
    new = Redirect.normalise_path(page_address(language, instance.url_path))
    Redirect.objects.filter(old_path=new, redirect_page=stored).delete()  # back at an old address
    known = Q(live=True) | Q(first_published_at__isnull=False)
    for page in stored.get_descendants(inclusive=True).filter(known):
        old = Redirect.normalise_path(page_address(language, page.url_path))
        Redirect.objects.filter(old_path=old).delete()
        if len(old) <= Redirect._meta.get_field("old_path").max_length:
            Redirect.objects.create(old_path=old, redirect_page=page, automatically_created=True)


class RedirectMiddleware(MiddlewareMixin):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code != 404 or "\0" in request.path or "%00" in request.get_full_path():
            return response
        named = language_of(request.path)
        language = named or translation.get_language_from_request(request)
        with translation.override(language):
            found = _redirect(request, language)
        if found is None:
            return response
        patch_cache_control(found, no_cache=True)  # or a browser would never see a new page there
        if not named:
            patch_vary_headers(found, ["Accept-Language"])
        return found


def _redirect(request: HttpRequest, language: str) -> HttpResponseBase | None:
    path = iri_to_uri(request.path if language_of(request.path) else f"/{language}{request.path}")
    asked = [*old_paths(request.get_full_path()), *old_paths(request.path)]
    rows = Redirect.objects.filter(old_path__in=asked)
    row = min(rows, key=lambda row: (asked.index(row.old_path), -row.pk), default=None)
    if row is None:
        return None
    destinations = Destinations([row.redirect_page_id or 0], [path])
    if (here := destinations.page_at(path)) and here.live:
        return None  # Django adds the slash or language that is missing
    if row.redirect_page_id:
        target = destinations.by_id(row.redirect_page_id)
        address = target and target.address
    else:
        address = localised(row.redirect_link)
    if not address or address == request.get_full_path():
        return None
    return redirect(str(address), permanent=bool(row.is_permanent))
