from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import get_language_from_request
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from play.engine.rules import DRAWS

from .addresses import active_language, path_under_home
from .navigation import draw_at, homes, live_pages, live_pages_of_type

# The same for everyone, so the page cache may keep it; browsers ask again, so edits show at once.
public = cache_control(public=True, max_age=0, must_revalidate=True)


@require_safe
@vary_on_headers("Accept-Language")
def choose_language(request: HttpRequest) -> HttpResponse:
    """`/` leads to the visitor's language if the site is published in it."""
    default = f"/{settings.LANGUAGE_CODE}/"
    return HttpResponseRedirect(homes().get(get_language_from_request(request), default))


@require_safe
@public
def serve_page(request: HttpRequest, path: str) -> HttpResponse:
    """Finds a page in one query, where Wagtail's own view takes two for each level of the tree."""
    language = active_language()
    if path:
        candidates = live_pages(language).filter(slug=path.split("/")[-2])
    else:
        candidates = live_pages_of_type("GamePage", language, draw=1)
    for page in candidates:
        if path_under_home(page.url_path) == path:
            response: HttpResponse = page.specific.serve(request)
            return response
    if draw := draw_at(path):
        return bare_game(request, draw)
    raise Http404


@require_safe
@public
def bare_game(request: HttpRequest, draw: int) -> HttpResponse:
    """A mode stays playable while its page is unpublished or not yet translated."""
    if draw not in DRAWS:
        raise Http404
    return render(request, "guides/bare_game.html", {"draw": draw})
