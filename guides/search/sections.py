"""A page, cut into the sections that a result can lead to."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from guides.addresses import page_address
from guides.blocks.text import Anchored

from .words import plain_words

# What a word weighs in a section's name, and in the title of the section's page.
# In the text it weighs up to 1, more the oftener it comes and the shorter the text is.
_IN_NAME, _IN_PAGE_TITLE = 1.5, 0.3
_USUAL_LENGTH = 80  # words


@dataclass(frozen=True, eq=False)
class Section:
    page_title: str
    heading: str  # none at the top of the page
    address: str
    text: str
    names: list[list[str]]  # the words of its heading, and of each phrase that editors gave it

    def weights(self, language: str) -> dict[str, float]:
        words = plain_words(self.text, language)
        damping = 0.5 + 0.7 * len(words) / _USUAL_LENGTH
        weights = {word: count / (count + damping) for word, count in Counter(words).items()}
        for word in set(plain_words(self.page_title, language)):
            weights[word] = weights.get(word, 0) + _IN_PAGE_TITLE
        for word in {word for name in self.names for word in name}:
            weights[word] = weights.get(word, 0) + _IN_NAME
        return weights


def sections(page: Any, language: str) -> Iterator[Section]:
    address = page_address(language, page.url_path)

    def section(heading: str, anchor: str, other_words: str, texts: list[str]) -> Section:
        phrases = [heading or page.title, *re.split(r"[,;\n]", other_words)]
        names = [words for phrase in phrases if (words := plain_words(phrase, language))]
        text = " ".join(" ".join(texts).split())
        return Section(page.title, heading, address + anchor, text, names)

    start = ("", "", getattr(page, "other_words", ""))
    texts = [page.search_description, getattr(page, "byline", "")]
    for child in getattr(page, "body", []):
        value, content = child.value, child.block.get_searchable_content(child.value)
        if isinstance(value, Anchored):
            yield section(*start, texts)
            start, texts = (value.title, f"#{value.id}", value.get("other_words") or ""), []
            content = content[1:]
        texts += filter(None, content)
    yield section(*start, texts)
