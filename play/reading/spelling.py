"""The ways that people write a card, in English and Indonesian: `10h`, `♣5`, `As sekop`, `2W`.

The patterns also run in the browser, so they use only syntax that JavaScript has too.
"""

import re
import unicodedata

from play.engine.cards import RANKS, SUITS, Card
from play.engine.errors import InputError, excerpt, gettext_noop

_RANKS = (
    "ace as, two dua, three tiga, four empat, five lima, six enam, seven tujuh, eight delapan, "
    "nine sembilan, 10 ten sepuluh, jack knave, queen ratu, king raja"
)
_SUITS = (
    "♠ ♤ spade spades sekop skop, ♣ ♧ k club clubs keriting kriting, "
    "♥ ♡ ❤ heart hearts hati, ♦ ♢ w diamond diamonds wajik"
)


def _meanings(letters: str, spellings: str) -> dict[str, str]:
    pairs = zip(letters, spellings.split(","), strict=True)
    return {word: letter for letter, more in pairs for word in [letter.lower(), *more.split()]}


RANK_WORDS, SUIT_WORDS = _meanings(RANKS, _RANKS), _meanings(SUITS, _SUITS)
BETWEEN = r"\s,;|/.\"'“”‘’•()<>[\]\-"  # what may stand between cards

_RANK, _SUIT = ("|".join(sorted(w, key=len, reverse=True)) for w in (RANK_WORDS, SUIT_WORDS))
_END = f"$|[{BETWEEN}?]"
# Cards may touch only if they are written the same way round, so “ASKH” has one reading.
CARD = (
    f"(?P<rank>{_RANK})(?: +of +|-| *)(?P<suit>{_SUIT})(?={_END}|(?:{_RANK})(?:{_SUIT}))"
    f"|(?P<suit_first>{_SUIT})(?:-| *)(?P<rank_last>{_RANK})(?={_END}|(?:{_SUIT})(?:{_RANK}))"
)
# Text that is not a card. It takes both words of a misspelt name, so an error quotes “7 hatti”.
STRAY = (
    rf"(?:(?:{_RANK}) +(?:of +)?(?=[a-z]{{3}})(?!(?:{_RANK})\b))?[^{BETWEEN}]+"
    rf"(?: +(?:of +)?(?=[a-z]{{4}})(?:{_SUIT})\b)?"
)
FLAGS = re.IGNORECASE | re.ASCII

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-")
    | {"\u200b": " "}
    # Emoji selectors, byte-order and direction marks come along unseen with pasted text.
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200e\u200f\u2060", "")
)


def plain(text: str) -> str:
    """The text as it looks, with one kind of dash and of line end."""
    return "\n".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).splitlines())


def card_in(match: re.Match[str]) -> Card | None:
    """The card that `CARD` found, if that is the part of a pattern that matched."""
    rank, suit = match["rank"] or match["rank_last"], match["suit"] or match["suit_first"]
    return RANK_WORDS[rank.lower()] + SUIT_WORDS[suit.lower()] if rank else None


def not_a_card(match: re.Match[str], number: int) -> InputError:
    """The error for a match of `STRAY`. It quotes the whole word around the match."""
    before = re.split(r"[\s,;]", match.string[: match.start()])[-1]
    word = before + match[0] + re.split(r"[\s,;]", match.string[match.end() :], maxsplit=1)[0]
    template = gettext_noop("card %(number)s, “%(text)s”, is not a card; write it like 7H or TS")
    return InputError(template, number=number, text=excerpt(word))
