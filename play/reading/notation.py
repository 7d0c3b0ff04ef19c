"""Reads cards, decks and moves as people type or paste them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from play.engine.cards import DECK, Card, Cards
from play.engine.errors import InputError, gettext_noop
from play.engine.moves import DRAW, Move
from play.engine.record import MAX_MOVES, at_move

from .spelling import CARD, FLAGS, STRAY, card_in, not_a_card, plain

_LETTERS = str.maketrans(dict(zip("♠♤♣♧♥♡❤♦♢,;", "SSCCHHHDD  ", strict=True)))
_CARD_OR_NOT = re.compile(f"{CARD}|{STRAY}", FLAGS)

Naming = Callable[[Sequence[Card]], str]


def words(text: str) -> list[str]:
    return plain(text).translate(_LETTERS).split()


def parse_cards(text: str) -> Cards:
    """Any number of cards, such as `10♥, js`. A card may be there twice."""
    cards = []
    for number, match in enumerate(_CARD_OR_NOT.finditer(plain(text)), 1):
        if not (card := card_in(match)):
            raise not_a_card(match, number)
        cards.append(card)
    return tuple(cards)


def parse_deck(text: str) -> Cards:
    cards = parse_cards(text)
    check_deck(cards)
    return cards


def check_deck(cards: Cards, named: Naming = " ".join) -> None:
    """Raise `InputError` unless each card is there once. `named` words the cards in its message."""
    counts = Counter(cards)
    faults = [_repeated(named([card]), times) for card, times in counts.items() if times > 1]
    if missing := [card for card in DECK if card not in counts]:
        faults.append(_missing(missing, named))
    if not faults:
        return
    error = faults.pop()
    for fault in reversed(faults):
        error = InputError(gettext_noop("%(first)s, %(second)s"), first=fault, second=error)
    if len(cards) != len(DECK):
        template = gettext_noop("a deck has 52 cards, not %(count)s: %(cause)s")
        error = InputError(template, count=len(cards), cause=error)
    raise error


def parse_move(text: str) -> Move:
    move = "".join(words(text)).upper().replace("10", "T")
    if move == DRAW.upper():
        return DRAW
    if re.fullmatch("..-[1-7F]", move) and move[:2] in DECK:
        return move[:3] + move[3].lower()
    raise InputError(gettext_noop("this is not a move; write it like d, TS-4 or AH-f"))


def parse_moves(text: str) -> tuple[Move, ...]:
    typed = words(text)
    if len(typed) > MAX_MOVES:
        template = gettext_noop("a game can have at most 20,000 moves, and this one has %(count)s")
        raise InputError(template, count=len(typed))
    moves = []
    for number, word in enumerate(typed, 1):
        try:
            moves.append(parse_move(word))
        except InputError as cause:
            raise at_move(number, word, cause) from cause
    return tuple(moves)


def _repeated(card: str, times: int) -> InputError:
    if times == 2:
        return InputError(gettext_noop("%(card)s appears twice"), card=card)
    return InputError(gettext_noop("%(card)s appears %(times)s times"), card=card, times=times)


def _missing(cards: list[Card], named: Naming) -> InputError:
    if len(cards) == 1:
        return InputError(gettext_noop("%(card)s is missing"), card=named(cards))
    return InputError(gettext_noop("%(cards)s are missing"), cards=named(cards))
