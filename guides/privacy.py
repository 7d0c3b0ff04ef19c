"""What the site keeps for its own sake, it keeps only while the live privacy page says so.

A release that keeps something new gives it a new section, which an edited page won't have yet.
"""

import re
from typing import Any

from django.db.models import Q

from play.stats.models import DayTotal
from play.stats.report import REPORTABLE_FOR

from .addresses import active_language
from .navigation import live_pages
from .starter.install import translation_key

# A section's anchor → the days that its data is kept, which the section must name.
DAYS_KEPT = {"searches": 90, "reports": REPORTABLE_FOR.days, "growth": DayTotal.DAYS_KEPT}
_SLUGS = ["privasi", "privacy"]  # of a page that editors made in place of a deleted one


def names_operator(page: Any) -> bool:
    """These pages do so outside their text, so that no edit can leave it out."""
    is_starter = page.translation_key in map(translation_key, ["about", "privacy"])
    return is_starter or (page.slug in _SLUGS and page.depth == 3)


def may_keep(anchor: str) -> bool:
    """Whether the reader's language has a privacy page, and every language's page says it."""
    said = is_said(anchor)
    return active_language() in said and all(said.values())


def is_said(anchor: str) -> dict[str, bool]:
    """For each language with a live privacy page, whether it has the section and the days."""
    is_privacy = Q(translation_key=translation_key("privacy")) | Q(slug__in=_SLUGS, depth=3)
    pages = live_pages().filter(is_privacy, guidepage__isnull=False)
    days = re.compile(rf"\b{DAYS_KEPT[anchor]}\b")
    bodies = pages.values_list("language", "guidepage__body")
    return {language: bool(days.search(_section(body, anchor))) for language, body in bodies}


def _section(body: Any, anchor: str) -> str:
    text, current = "", ""
    for block in body.raw_data:
        if block["type"] == "heading" and block["value"].get("level") == "h2":
            current = block["value"].get("anchor")
        elif current == anchor:
            text += str(block["value"])
    return text
