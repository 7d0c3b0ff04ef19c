"""Which sections answer a question, best first."""

import heapq
import math
from collections import Counter, defaultdict
from typing import NamedTuple

from .index import Index, current_index
from .sections import Section
from .words import FILLERS, plain_words

MAX_WORDS = 8
MAX_RESULTS = 20
_PER_PAGE = 3
_SHORTLIST = 100  # sections whose names are compared with the whole question
_LEAST_HELD = 0.33  # the share of the question's words that a section must hold
_LEAST_SCORE = 0.25  # against the best section's
_FILLER = 0.3  # what a filler is worth in a name; other words are worth about 1 to 5, by rarity
_NAME_BONUS = 3.0  # for a name that is the very question


class Hit(NamedTuple):
    section: Section
    forms: set[str]  # the written words that stand for the question's


class _Term(NamedTuple):
    """A word of the question."""

    forms: dict[str, float]
    worth: float
    weights: dict[Section, float]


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
    scores = _scores(terms)
    whole = terms + [_Term({word: 1}, _FILLER, {}) for word in words if word in fillers]
    shortlist = heapq.nlargest(_SHORTLIST, scores, key=lambda s: (scores[s], s.address))
    for section in shortlist:
        likeness = max((_likeness(name, whole, fillers) for name in section.names), default=0)
        scores[section] += _NAME_BONUS * likeness
    shortlist.sort(key=lambda section: -scores[section])
    whole_answers = [s for s in shortlist if all(s in term.weights for term in terms)]
    if whole_answers[:1] == shortlist[:1]:  # then those that lack a word are only noise
        shortlist = whole_answers
    forms = {form for term in terms for form in term.forms}
    return [Hit(section, forms) for section in _varied(shortlist, scores)]


def _term(index: Index, word: str) -> _Term:
    forms = index.forms(word)
    weights: dict[Section, float] = {}
    for form, closeness in forms.items():
        for section, weight in index.holders[form].items():
            if weight * closeness > weights.get(section, 0):
                weights[section] = weight * closeness
    rarity = math.log(1 + index.size / (1 + len(weights))) if weights else 1
    return _Term(forms, rarity, weights)


def _scores(terms: list[_Term]) -> dict[Section, float]:
    """Rare words count most, and a section loses by each word that it lacks."""
    total = sum(term.worth for term in terms)
    # For each section: its weight, and its share of the words by worth and by number.
    sums: defaultdict[Section, list[float]] = defaultdict(lambda: [0, 0, 0])
    for term in terms:
        share, sureness = term.worth / total, max(term.forms.values(), default=0) / len(terms)
        for section, weight in term.weights.items():
            row = sums[section]
            row[0] += share * weight
            row[1] += share
            row[2] += sureness
    return {s: weight * share for s, (weight, share, held) in sums.items() if held >= _LEAST_HELD}


def _likeness(name: list[str], terms: list[_Term], fillers: set[str]) -> float:
    """How much of the name is in the question, times how much of the question is in the name."""
    said = sum(term.worth for term in terms if not term.forms.keys().isdisjoint(name))
    sizes = [_FILLER if word in fillers else 1 for word in name]
    met = [max(term.forms.get(word, 0) for term in terms) for word in name]
    of_name = sum(size * closeness for size, closeness in zip(sizes, met, strict=True)) / sum(sizes)
    return of_name * said / sum(term.worth for term in terms)


def _varied(ranked: list[Section], scores: dict[Section, float]) -> list[Section]:
    """Without the weak ones, and with room for more than one page."""
    shown, per_page = [], Counter[str]()
    for section in ranked:
        page = section.address.partition("#")[0]
        per_page[page] += 1
        if per_page[page] <= _PER_PAGE and scores[section] >= _LEAST_SCORE * scores[ranked[0]]:
            shown.append(section)
    return shown[:MAX_RESULTS]
