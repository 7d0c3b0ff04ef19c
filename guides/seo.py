"""What search engines read: the sitemap, robots.txt and structured data."""

import json
from collections import defaultdict
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe
from wagtail.rich_text import get_text_for_indexing

from .addresses import absolute, active_language, page_address
from .navigation import empty_lists, homes, live_pages
from .views import public

_SCRIPT_ESCAPES = {ord(letter): f"\\u{ord(letter):04x}" for letter in "<>&"}


def alternates(request: HttpRequest, addresses: dict[str, str]) -> dict[str, str]:
    """`hreflang` → absolute address, for the live versions of one page."""
    found = {language: absolute(request, address) for language, address in addresses.items()}
    default = found.get(settings.LANGUAGE_CODE)
    return found | {"x-default": default} if default else found


def view_versions(name: str) -> dict[str, str]:
    """Language → address of a Django view, in each language that the site is live in."""
    versions = {}
    for language in homes():
        with translation.override(language):
            versions[language] = reverse(name)
    return versions


@require_safe
@public
def sitemap(request: HttpRequest) -> HttpResponse:
    fields = ("translation_key", "language", "url_path", "last_published_at")
    versions: dict[UUID, dict[str, str]] = defaultdict(dict)
    rows = list(live_pages().exclude(pk__in=empty_lists()).order_by("path").values_list(*fields))
    for key, language, url_path, _ in rows:
        versions[key][language] = page_address(language, url_path)
    entries = [
        (absolute(request, versions[key][language]), published, alternates(request, versions[key]))
        for key, language, _, published in rows
    ]
    tool = view_versions("solve-my-deal")
    entries += [(absolute(request, a), None, alternates(request, tool)) for a in tool.values()]
    return render(request, "guides/sitemap.xml", {"entries": entries}, "application/xml")


@require_safe
@public
def robots(request: HttpRequest) -> HttpResponse:
    # Other pages that should not be listed say `noindex`, which a crawler reads only if allowed in.
    rules = f"User-agent: *\nDisallow: /admin/\n\nSitemap: {absolute(request, '/sitemap.xml')}\n"
    return HttpResponse(rules, content_type="text/plain; charset=utf-8")


def faq_data(questions: list[Any]) -> SafeString:
    """schema.org's FAQPage, safe inside a script element."""
    entries = [
        {
            "@type": "Question",
            "name": entry["question"],
            "acceptedAnswer": {
                "@type": "Answer",
                "text": get_text_for_indexing(entry["answer"].source),
            },
        }
        for entry in questions
    ]
    return _in_script({"@type": "FAQPage", "mainEntity": entries})


def guide_data(request: HttpRequest, page: Any, site_name: str, picture: str) -> list[SafeString]:
    """schema.org's Article and BreadcrumbList, safe inside a script element."""
    site = {"@type": "Organization", "name": site_name}
    article = {
        "@type": "Article",
        "headline": page.title,
        "description": page.summary,
        "mainEntityOfPage": absolute(request, page.address),
        "image": picture,
        "inLanguage": active_language(),
        "datePublished": page.dated_at and page.dated_at.isoformat(),
        "dateModified": page.last_published_at and page.last_published_at.isoformat(),
        "author": {"@type": "Person", "name": page.byline} if page.byline else site,
        "publisher": site,
    }
    steps = [*page.trail, (page.title, page.address)]
    crumbs = [
        {"@type": "ListItem", "position": number, "name": title, "item": absolute(request, address)}
        for number, (title, address) in enumerate(steps, 1)
    ]
    return [
        _in_script({name: value for name, value in article.items() if value}),
        _in_script({"@type": "BreadcrumbList", "itemListElement": crumbs}),
    ]


def _in_script(thing: dict[str, Any]) -> SafeString:
    data = {"@context": "https://schema.org"} | thing
    return mark_safe(json.dumps(data, ensure_ascii=False).translate(_SCRIPT_ESCAPES))
