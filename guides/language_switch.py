"""Where the language switch leads: to the nearest thing that the other language has."""

from typing import Any

from django.template import Context
from django.utils import translation
from django.utils.http import urlencode
from wagtail.models import Page

from . import navigation
from .addresses import active_language, language_of, languages, view_address, view_at
from .links import localised


def nearest(context: Context, versions: dict[str, str]) -> dict[str, str]:
    """Language → address, given the live versions of the page that is shown, if it is one."""
    if len(versions) == len(languages()):
        return versions
    found = dict(versions)
    for language, home in navigation.homes().items():
        if language not in found and language != active_language():
            with translation.override(language):
                found[language] = _instead(context, language) or home
    return found


def _instead(context: Context, language: str) -> str | None:
    request: Any = context["request"]
    if isinstance(page := context.get("page"), Page):
        draw = getattr(page, "draw", None)
        return navigation.mode_url(draw) if draw else navigation.nearest_above(page, language)
    if ticket := context.get("ticket"):  # a lesson on its own page: go to it in its guide
        return _translated([f"{ticket.page}#{ticket.anchor}"], language)
    view = view_at(request.path) if language_of(request.path) else None
    if view is None or view.url_name == "practice":
        return navigation.mode_url(context["draw"]) if "draw" in context else None
    address = view_address(view, language)
    if view.url_name == "search":  # the same words would find nothing: go to the best result
        best = (context.get("results") or [])[:3]
        return _translated([result.address for result in best], language) or address
    return f"{address}?{urlencode(request.GET, doseq=True)}" if request.GET else address


def _translated(addresses: list[str], language: str) -> str | None:
    """The translation of the first of these that has one in the language."""
    found = filter(None, map(localised, addresses))
    return next((address for address in found if language_of(address) == language), None)
