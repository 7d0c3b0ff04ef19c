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
_LEAST_SCORE = 0.25  # the share of the best score that a section needs if it lacks a word
_RIVAL_SCORE = 0.5  # the share it needs instead if the best section has every word
_FILLER = 0.4  # what a filler is worth in a name; other words are worth about 1 to 5, by rarity
_NAME_BONUS = 6.0  # for a section whose name is exactly the question


class Hit(NamedTuple):
    section: Section
    forms: set[str]  # the words to highlight


class _Term(NamedTuple):
    """A word of the question."""

    forms: dict[str, float]
    worth: float
    weights: dict[Section, float]


class _Match(NamedTuple):
    section: Section
    score: float
    cover: float  # see `_cover`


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
    scores = {}
    for section, score, cover in _shortlist(terms):
        named = (name for name in section.names if not forms.isdisjoint(name))
        likeness = max((_likeness(name, terms + shape, fillers) for name in named), default=0)
        scores[section] = score + _NAME_BONUS * likeness * cover
    ranked = sorted(scores, key=lambda section: -scores[section])
    complete = {section for section in ranked if all(section in term.weights for term in terms)}
    least = _RIVAL_SCORE if complete.issuperset(ranked[:1]) else _LEAST_SCORE
    kept = [s for s in ranked if s in complete or scores[s] >= least * scores[ranked[0]]]
    return [Hit(section, forms) for section in _varied(kept)]


def _term(index: Index, word: str) -> _Term:
    forms = index.forms(word)
    weights: dict[Section, float] = {}
    for form, closeness in forms.items():
        for section, weight in index.holders[form].items():
            if weight * closeness > weights.get(section, 0):
                weights[section] = weight * closeness
    rarity = math.log(1 + index.size / (1 + len(weights))) if weights else 1
    return _Term(forms, rarity, weights)


def _shortlist(terms: list[_Term]) -> list[_Match]:
    """The best sections by their words alone."""
    total = sum(term.worth for term in terms)
    # Numbers, not objects: thousands of those would keep the garbage collector busy.
    weights: defaultdict[Section, float] = defaultdict(float)
    held: defaultdict[Section, int] = defaultdict(int)  # a bit for each term
    for place, term in enumerate(terms):
        share, bit = term.worth / total, 1 << place
        for section, weight in term.weights.items():
            weights[section] += share * weight
            held[section] |= bit
    covers = {bits: _cover(terms, bits) for bits in set(held.values())}
    scores = {s: weights[s] * covers[bits] for s, bits in held.items() if covers[bits]}
    least = min(heapq.nlargest(_SHORTLIST, scores.values()), default=0)
    # Ties go by address, so that every process gives the same answer.
    best = sorted((s for s in scores if scores[s] >= least), key=lambda s: (scores[s], s.address))
    return [_Match(s, scores[s], covers[held[s]]) for s in best[::-1][:_SHORTLIST]]


def _cover(terms: list[_Term], bits: int) -> float:
    """How much of the question the terms in `bits` make up: 1 for all, 0 for too little."""
    held = [term for place, term in enumerate(terms) if bits >> place & 1]
    if sum(max(term.forms.values()) for term in held) < _LEAST_HELD * len(terms):
        return 0
    return (sum(term.worth for term in held) / sum(term.worth for term in terms)) ** 2


def _likeness(name: list[str], terms: list[_Term], fillers: set[str]) -> float:
    """How much of the name is in the question, times how much of the question is in the name."""
    said = sum(term.worth for term in terms if not term.forms.keys().isdisjoint(name))
    sizes = [_FILLER if word in fillers else 1 for word in name]
    met = [max(term.forms.get(word, 0) for term in terms) for word in name]
    of_name = sum(size * closeness for size, closeness in zip(sizes, met, strict=True)) / sum(sizes)
    return of_name * said / sum(term.worth for term in terms)


def _varied(ranked: list[Section]) -> list[Section]:
    """Only a few sections of each page, so that other pages are listed too."""
    shown, per_page = [], Counter[str]()
    for section in ranked:
        page = section.address.partition("#")[0]
        per_page[page] += 1
        if per_page[page] <= _PER_PAGE:
            shown.append(section)
    return shown[:MAX_RESULTS]
