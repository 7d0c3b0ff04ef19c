"""The search page, which shows each section found with an excerpt of its text."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from guides.addresses import active_language
from play.limits import SEARCH, limited

from . import misses
from .ranking import Hit, find
from .words import WORD, plain_words

_LENGTH = 220  # characters in an excerpt
_BEFORE = 60  # of which this many come before the first match


class Result(NamedTuple):
    title: str
    section: str
    address: str
    excerpt: list[str]  # every second piece is a match


@require_safe
@limited(SEARCH)
def search(request: HttpRequest) -> HttpResponse:
    query, language = request.GET.get("q", "").replace("\0", "").strip(), active_language()
    results = [_result(hit, language) for hit in find(query, language)]
    if not results and request.headers.get("Sec-GPC") != "1":
        misses.record(query, language)
    return render(request, "guides/search.html", {"query": query, "results": results})


@lru_cache(maxsize=20_000)
def _plain(word: str, language: str) -> frozenset[str]:
    return frozenset(plain_words(word, language))


def _result(hit: Hit, language: str) -> Result:
    section, text = hit.section, hit.section.text
    matches = [m for m in WORD.finditer(text) if hit.forms & _plain(m[0], language)]
    is_far = matches and matches[0].end() > _LENGTH  # else the section's own start reads best
    start = text.rfind(" ", 0, max(0, matches[0].start() - _BEFORE)) + 1 if is_far else 0
    end = f"{text} ".find(" ", min(start + _LENGTH, len(text)))
    cuts = [start, *(cut for m in matches if m.end() <= end for cut in m.span()), end]
    excerpt = [text[left:right] for left, right in pairwise(cuts)]
    excerpt[0] = ("… " if start else "") + excerpt[0]
    excerpt[-1] += " …" if end < len(text) else ""
    return Result(section.page_title, section.heading, section.address, excerpt)
