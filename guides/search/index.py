"""The words of a language's live pages, in this process's memory.

Being outside the database, it gives the same answers on every kind, and needs no upkeep: each
search first compares it with the list of live pages, and reads only those that have changed.
"""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import TextField
from django.db.models.functions import Cast
from wagtail.models import Page

from guides.navigation import live_pages

from .sections import Section, sections
from .words import slips, stems

# How well a word on a page matches the typed one, if an exact match is 1. A slip is a typo.
_SAME_START, _SAME_STEM, _BEGUN, _SLIP, _LONG_SLIP = 0.95, 0.8, 0.6, 0.65, 0.9
_SHORTEST_BEGUN, _SHORTEST_SLIP, _LONG = 3, 4, 8  # letters
_PAGES_AT_ONCE = 50


class Index:
    def __init__(self, language: str) -> None:
        self.language = language
        self.holders: dict[str, dict[Section, float]] = {}  # word → its weight in each section
        self._families: defaultdict[str, set[str]] = defaultdict(set)  # stem → written words
        self._pages: dict[tuple[Any, ...], list[Section]] = {}  # by a version of the page

    @property
    def size(self) -> int:
        return sum(map(len, self._pages.values()))

    def refresh(self) -> None:
        # These change when a page does. They are read as text, since parsing them is slow.
        marks = [Cast(name, TextField()) for name in ("last_published_at", "translation_key")]
        live = set(live_pages(self.language).values_list("pk", "url_path", *marks))
        for version in self._pages.keys() - live:
            self._remove(self._pages.pop(version))
        new = {version[0]: version for version in live - self._pages.keys()}
        if new:
            for page in Page.objects.filter(pk__in=new).specific().iterator(_PAGES_AT_ONCE):
                self._pages[new[page.pk]] = self._add(list(sections(page, self.language)))

    def forms(self, word: str) -> dict[str, float]:
        """The written words that may be meant, and how well each stands for this one."""
        kin = self._family(word, _SAME_STEM)
        # "aturannya" is nearer to "aturan", which it begins with, than to "pengaturan".
        forms = kin | {form: _SAME_START for form in kin if word.startswith(form)}
        if word in kin:
            return forms | {word: 1}
        if not kin and len(word) >= _SHORTEST_BEGUN and word.isalpha():
            forms = {written: _BEGUN for written in self.holders if written.startswith(word)}
        # Try typos too if only a short root matched: "peratuan" means "peraturan", not "ratu".
        root = max(map(len, stems(word, self.language) & self._families.keys()), default=0)
        if len(word) >= _SHORTEST_SLIP and word.isalpha() and not (kin and 2 * root > len(word)):
            closeness = _LONG_SLIP if len(word) >= _LONG else _SLIP
            for meant in slips(word) & self._families.keys():
                forms = self._family(meant, closeness * _SAME_STEM) | forms
                forms |= {meant: closeness} if meant in self.holders else {}
        return forms

    def _family(self, word: str, closeness: float) -> dict[str, float]:
        families = (self._families.get(stem, ()) for stem in stems(word, self.language))
        return {form: closeness for family in families for form in family if form in self.holders}

    def _add(self, added: list[Section]) -> list[Section]:
        for section in added:
            for word, weight in section.weights(self.language).items():
                if word not in self.holders:
                    self.holders[word] = {}
                    for stem in stems(word, self.language):
                        self._families[stem].add(word)
                self.holders[word][section] = weight
        return added

    def _remove(self, removed: list[Section]) -> None:
        for section in removed:
            for word in section.weights(self.language):
                del self.holders[word][section]
                if not self.holders[word]:
                    del self.holders[word]


_indexes: dict[str, Index] = {}
_in_use = threading.Lock()


@contextmanager
def current_index(language: str) -> Iterator[Index]:
    with _in_use:
        index = _indexes.setdefault(language, Index(language))
        index.refresh()
        yield index
