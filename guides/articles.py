"""Lists of pages: the articles' feed, all pages, and the guides that work offline."""

import re
from uuid import uuid5

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import escape
from django.views.decorators.http import require_safe

from .addresses import absolute, active_language, page_address
from .models import Identity, IndexPage, Menu, PuzzlesPage
from .navigation import live_pages
from .views import public

IN_FEED = 20
_NOT_IN_XML = re.compile(r"[\x00-\x1f\ufffe\uffff]")


def guide_urls(limit: int) -> list[str]:
    """The oldest live pages that are not articles, whether or not the articles' list is live."""
    language = active_language()
    pages = live_pages(language).not_type(PuzzlesPage)  # its verdicts need the server
    for index in IndexPage.objects.filter(locale__language_code=language):
        pages = pages.not_descendant_of(index)
    paths = pages.order_by("pk").values_list("url_path", flat=True)[:limit]
    return [page_address(language, path) for path in paths]


def site_name(identity: Identity, menu: Menu | None = None) -> str:
    return str(identity.name or (menu or Menu.live_in(active_language())).site_name)


@require_safe
@public
def all_pages(request: HttpRequest) -> HttpResponse:
    """Every footer leads here, so no edit to a menu or a page can leave a guide out of reach."""
    language = active_language()
    rows = live_pages(language).order_by("path").values_list("title", "url_path", "depth")
    pages = [(title, page_address(language, path), depth > 3) for title, path, depth in rows]
    return render(request, "guides/all_pages.html", {"pages": pages})


@require_safe
@public
def feed(request: HttpRequest) -> HttpResponse:
    index = IndexPage.objects.live().filter(locale__language_code=active_language()).first()
    if not index:
        raise Http404
    name = _for_xml(site_name(Identity.current()))
    atom = Atom1Feed(
        title=f"{_for_xml(index.title)} – {name}",
        link=absolute(request, index.address),
        description=_for_xml(index.summary),
        language=active_language(),
        author_name=name,
        feed_url=absolute(request, request.path),
    )
    for article in index.articles()[:IN_FEED]:
        atom.add_item(
            title=_for_xml(article.title),
            link=absolute(request, article.address),
            # Atom's summary is HTML.
            description=escape(_for_xml(article.summary)),
            author_name=_for_xml(article.byline) or None,
            pubdate=article.dated_at,
            updateddate=article.last_published_at,
            # The same after a change of address, so that nobody gets an article twice.
            unique_id=uuid5(article.translation_key, active_language()).urn,
        )
    return HttpResponse(atom.writeString("utf-8"), content_type=atom.content_type)


def _for_xml(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)
