"""Where the strategy guide is, whatever editors call it."""

from wagtail.models import Page

from .addresses import active_language
from .navigation import translations
from .starter.install import translation_key


def course_url() -> str | None:
    """Its address in the active language, else in any in which it is live."""
    live = translations(Page(translation_key=translation_key("strategy")))
    return live.get(active_language()) or next(iter(live.values()), None)
