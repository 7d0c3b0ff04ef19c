"""The roots of Indonesian words, so that a search for "kocok" finds "mengocok"."""

import re

_SHORTEST = 4  # shorter remains are mostly accidents, as "am" is of "diam"
# Outermost first. "-in" is everyday speech, as are the prefixes "ng-" and "nge-".
_SUFFIXES = [("nya", "ku", "lah", "kah", "pun"), ("kan", "an", "in", "i")]
# Each prefix, with the first letter of the root that it may have swallowed.
_PREFIXES = {
    **dict.fromkeys(["di", "ter", "ke", "se", "ber", "per", "me", "pe", "ng", "nge"], ""),
    **{
        start + nasal: letter
        for start in ("me", "pe")
        for nasal, letter in {"m": "p", "n": "t", "ng": "k", "ny": "s"}.items()
    },
}


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]{1,40}", text.lower())


def roots(word: str, language: str) -> set[str]:
    """All that a word may be built on, including non-words that nobody will search for."""
    if language != "id":
        return set()
    forms = {word}
    for suffixes in _SUFFIXES:
        forms |= {form.removesuffix(suffix) for form in _long(forms) for suffix in suffixes}
    for _ in range(2):  # as in "di-per-barui"
        forms |= {
            first + form.removeprefix(prefix)
            for form in _long(forms)
            for prefix, letter in _PREFIXES.items()
            if form.startswith(prefix)
            for first in ("", letter)
        }
    return {form for form in forms - {word} if len(form) >= _SHORTEST}


def _long(forms: set[str]) -> list[str]:
    """A word of two syllables is a root already: "menang" is not built on "tenang"."""
    return [form for form in forms if len(re.findall("[aeiou]", form)) > 2]
