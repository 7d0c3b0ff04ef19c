"""Where the pages that the game links to are, whatever editors call them."""

from django.http import Http404, HttpRequest, HttpResponseRedirect
from django.views.decorators.http import require_safe
from wagtail.models import Page

from .addresses import active_language
from .navigation import live_pages_of_type, translations
from .starter.install import translation_key


def course_url() -> str | None:
    return _address(Page(translation_key=translation_key("strategy")))


def puzzles_url() -> str | None:
    """By its type, since editors may have made it anew."""
    pages = live_pages_of_type("PuzzlesPage")
    page = pages.filter(language=active_language()).first() or pages.first()
    return _address(page) if page else None


@require_safe
def open_guide(request: HttpRequest, name: str) -> HttpResponseRedirect:
    """For links that scripts make, so that no game page has to carry these addresses."""
    if not (address := puzzles_url() if name == "puzzles" else course_url()):
        raise Http404
    return HttpResponseRedirect(address)


def _address(page: Page) -> str | None:
    """In the active language, else in any in which it is live."""
    live = translations(page)
    return live.get(active_language()) or next(iter(live.values()), None)
