"""Addresses, worked out without a query. All of a language's pages are under its home page."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, ResolverMatch, resolve, reverse
from django.utils import translation
from django.utils.encoding import iri_to_uri

PAGE_VIEW = "wagtail_serve"


def languages() -> list[str]:
    return [code for code, _ in settings.LANGUAGES]


def active_language() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE


def page_address(language: str, url_path: str) -> str:
    """`/home-en/rules/` in the tree is `/en/rules/` on the site."""
    return iri_to_uri(f"/{language}/{path_under_home(url_path)}")


def path_under_home(url_path: str) -> str:
    return url_path.split("/", 2)[2]


def absolute(request: HttpRequest, address: str) -> str:
    return f"{settings.PUBLIC_URL or request.build_absolute_uri('/').rstrip('/')}{address}"


def language_of(address: str) -> str | None:
    """The language prefix of an address on this site."""
    first = address.split("/")[1] if address.startswith("/") else None
    return first if first in languages() else None


def view_at(address: str) -> ResolverMatch | None:
    """The Django view at an address, such as search or the session board. None for a page."""
    with translation.override(language_of(address) or settings.LANGUAGE_CODE):
        try:
            match = resolve(urlsplit(address).path)
        except Resolver404:
            return None
    return None if match.url_name in (None, PAGE_VIEW) else match


def view_address(view: ResolverMatch, language: str) -> str:
    with translation.override(language):
        return reverse(view.view_name, args=view.args, kwargs=view.kwargs)
