"""Which sections answer a question, best first."""

import heapq
import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from .index import Index, current_index
from .sections import Section
from .words import FILLERS, plain_words

MAX_WORDS = 8
MAX_RESULTS = 20
_PER_PAGE = 3
_SHORTLIST = 100  # sections whose names are compared with the whole question
_LEAST_HELD = 0.33  # the share of the question's words that a section must hold
_LEAST_SCORE = 0.25  # against the best section's, when that lacks a word
_FILLER = 0.4  # what a filler is worth in a name; other words are worth about 1 to 5, by rarity
_NAME_BONUS = 6.0  # for a name that is the very question


class Hit(NamedTuple):
    section: Section
    forms: set[str]  # the written words that stand for the question's


class _Term(NamedTuple):
    """A word of the question."""

    forms: dict[str, float]
    worth: float
    weights: dict[Section, float]


@dataclass(slots=True)
class _Match:
    """What one section has of the question."""

    weight: float = 0
    share: float = 0  # of the question's words, by their worth
    held: float = 0  # the same by their number, a guessed word counting less

    def score(self, bonus: float = 0) -> float:
        return (self.weight + bonus) * self.share**2


def find(query: str, language: str) -> list[Hit]:
    words = list(dict.fromkeys(plain_words(query, language)))
    fillers = FILLERS.get(language, set())
    if fillers.issuperset(words):
        fillers = set()
    sought = [word for word in words if word not in fillers][:MAX_WORDS]
    if not sought:
        return []
    with current_index(language) as index:
        terms = [_term(index, word) for word in sought]
    shape = [_Term({word: 1}, _FILLER, {}) for word in words if word in fillers]
    forms = {form for term in terms for form in term.forms}
    matches, scores = _matches(terms), {}
    for section in heapq.nlargest(
        _SHORTLIST, matches, key=lambda s: (matches[s].score(), s.address)
    ):
        named = (name for name in section.names if not forms.isdisjoint(name))
        likeness = max((_likeness(name, terms + shape, fillers) for name in named), default=0)
        scores[section] = matches[section].score(bonus=_NAME_BONUS * likeness)
    ranked = sorted(scores, key=lambda section: -scores[section])
    complete = [section for section in ranked if all(section in term.weights for term in terms)]
    if complete[:1] == ranked[:1]:  # then those that lack a word are only noise
        ranked = complete
    else:
        ranked = [s for s in ranked if scores[s] >= _LEAST_SCORE * scores[ranked[0]]]
    return [Hit(section, forms) for section in _varied(ranked)]


def _term(index: Index, word: str) -> _Term:
    forms = index.forms(word)
    weights: dict[Section, float] = {}
    for form, closeness in forms.items():
        for section, weight in index.holders[form].items():
            if weight * closeness > weights.get(section, 0):
                weights[section] = weight * closeness
    rarity = math.log(1 + index.size / (1 + len(weights))) if weights else 1
    return _Term(forms, rarity, weights)


def _matches(terms: list[_Term]) -> dict[Section, _Match]:
    total = sum(term.worth for term in terms)
    matches: defaultdict[Section, _Match] = defaultdict(_Match)
    for term in terms:
        share, sureness = term.worth / total, max(term.forms.values(), default=0) / len(terms)
        for section, weight in term.weights.items():
            match = matches[section]
            match.weight += share * weight
            match.share += share
            match.held += sureness
    return {section: match for section, match in matches.items() if match.held >= _LEAST_HELD}


def _likeness(name: list[str], terms: list[_Term], fillers: set[str]) -> float:
    """How much of the name is in the question, times how much of the question is in the name."""
    said = sum(term.worth for term in terms if not term.forms.keys().isdisjoint(name))
    sizes = [_FILLER if word in fillers else 1 for word in name]
    met = [max(term.forms.get(word, 0) for term in terms) for word in name]
    of_name = sum(size * closeness for size, closeness in zip(sizes, met, strict=True)) / sum(sizes)
    return of_name * said / sum(term.worth for term in terms)


def _varied(ranked: list[Section]) -> list[Section]:
    """With room for more than one page."""
    shown, per_page = [], Counter[str]()
    for section in ranked:
        page = section.address.partition("#")[0]
        per_page[page] += 1
        if per_page[page] <= _PER_PAGE:
            shown.append(section)
    return shown[:MAX_RESULTS]
