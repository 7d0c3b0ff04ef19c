"""Turns the links that editors stored into addresses in the reader's language.

Wagtail does this with several queries for each link; here a whole page costs one.
"""

import re
from collections.abc import Iterable
from html import escape, unescape
from typing import Any, NamedTuple
from urllib.parse import SplitResult, urlsplit
from uuid import UUID

from django.conf import settings
from wagtail.contrib.redirects.models import Redirect
from wagtail.rich_text.rewriters import extract_attrs

from .addresses import active_language, language_of, view_address, view_at
from .blocks.menu import TOOLS, tool_address
from .navigation import Destinations, empty_lists, old_paths

_LINK = re.compile(r"<a\b([^>]*)>(.*?)</a>", re.DOTALL)


class Link(NamedTuple):
    label: str
    address: str


def resolve_links(html: str) -> str:
    """A link to a page that isn't live in any language becomes plain text."""
    stored = [extract_attrs(match[1]) for match in _LINK.finditer(html)]
    destinations = Destinations(
        ids=[_page_id(attrs) for attrs in stored if attrs.get("linktype") == "page"],
        paths=_local_paths(unescape(attrs.get("href", "")) for attrs in stored),
    )

    def resolved(match: re.Match[str]) -> str:
        attrs = extract_attrs(match[1])
        if attrs.get("linktype") == "page":
            target = destinations.by_id(_page_id(attrs))
            return f'<a href="{escape(target.address)}">{match[2]}</a>' if target else match[2]
        if attrs.keys() == {"href"}:
            address = _localised(unescape(attrs["href"]), destinations)
            return f'<a href="{escape(address)}">{match[2]}</a>' if address else match[2]
        return match[0]

    return _LINK.sub(resolved, html)


def menu_links(menu: Any, always: UUID) -> tuple[list[Link], list[Link]]:
    """The header's links, and the footer's with the page that it `always` has."""
    streams = menu.header, menu.footer  # read raw, so that no page is loaded one by one
    values = [block["value"] for stream in streams for block in stream.raw_data]
    destinations = Destinations(
        ids=[value["page"] for value in values if value.get("page")],
        paths=_local_paths(value.get("address") or "" for value in values),
        key=always,
        hidden=empty_lists(),
    )
    header, footer = [
        [link for block in stream.raw_data if (link := _menu_link(block["value"], destinations))]
        for stream in streams
    ]
    page = destinations.by_key(always)
    if page and page.address not in (link.address for link in footer):
        footer.append(Link(page.title, page.address))
    return header, footer


def localised(address: str) -> str | None:
    """Where a typed address, such as /id/cara-main/#stok, leads this reader, if anywhere."""
    return _localised(address, Destinations([], _local_paths([address])))


def _menu_link(value: dict[str, Any], destinations: Destinations) -> Link | None:
    label = value.get("label") or ""
    if value.get("tool") in TOOLS:
        return Link(label or str(TOOLS[value["tool"]]), tool_address(value["tool"]))
    if value.get("address"):
        address = _localised(value["address"], destinations)
        return Link(label, address) if address else None
    target = destinations.by_id(value.get("page") or 0)
    return target and Link(label or target.title, target.address)


def _page_id(attrs: dict[str, str]) -> int:
    return int(attrs["id"]) if attrs.get("id", "").isdecimal() else 0


def _on_this_site(address: str) -> SplitResult | None:
    """The address without its host and with a language, or None if it leads to another site."""
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    hosts = [urlsplit(settings.PUBLIC_URL).hostname, *settings.ALLOWED_HOSTS]
    if parts.netloc and parts.hostname in hosts:
        parts = parts._replace(scheme="", netloc="", path=parts.path or "/")
    if parts.scheme or parts.netloc:
        return None
    if parts.path == "/" or parts.path.startswith("/play/"):
        parts = parts._replace(path=f"/{active_language()}{parts.path}")
    return parts if language_of(parts.path) else None


def _local_paths(addresses: Iterable[str]) -> set[str]:
    return {parts.path for parts in map(_on_this_site, addresses) if parts}


def _localised(address: str, destinations: Destinations) -> str | None:
    if not (parts := _on_this_site(address)):
        return address
    if view := view_at(parts.path) or view_at(f"{parts.path}/"):
        path = view_address(view, active_language())
    elif linked := destinations.page_meant_by(parts.path):
        if not (target := destinations.by_id(linked.id)):
            return None
        path = target.address
    elif Redirect.objects.filter(old_path__in=old_paths(parts.path)).exists():
        path = parts.path
    else:
        return None
    return parts._replace(path=path).geturl()
