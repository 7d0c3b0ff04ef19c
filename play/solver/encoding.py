"""Turns the engine's positions into the kernel's records."""

from collections.abc import Iterable

import numpy as np

from play.engine.cards import DECK, KING, SUITS, Card, card_of, rank_of, suit_of
from play.engine.position import Position

from .kernel.masks import card_index
from .kernel.state import GAME, STATE, Game, State
from .kernel.talon import TALON_SIZE, find_reach

INDEX = {card: card_index(rank_of(card), suit_of(card)) for card in DECK}
CARD_AT = {index: card for card, index in INDEX.items()}

_RISE_KEYS = [(KING + 1) ** suit_of(CARD_AT[index]) << TALON_SIZE for index in range(len(DECK))]
_MOST_HIDDEN = 21
_FIRST_COLUMN_KEY = (KING + 1) ** len(SUITS) << TALON_SIZE


def encode(position: Position, draw: int, flips: bool) -> tuple[Game, State]:
    """The position's cards, to be played with the given stock rules and its limit on passes.

    A state's key is one number: a bit for each talon card, then a digit for each foundation's
    height, then a digit for how many cards have left each column.
    """
    talon = position.waste + position.stock
    if len(talon) > TALON_SIZE or sum(position.hidden) > _MOST_HIDDEN:
        raise ValueError("no deal has so many cards in the stock and waste, or face down")
    under, leave_keys = [0] * len(DECK), [0] * len(DECK)
    for slot, card in enumerate(talon):
        leave_keys[INDEX[card]] = 1 << slot

    anchors = loose = bottom_kings = 0
    column_key = _FIRST_COLUMN_KEY
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        if not column:
            continue
        if rank_of(column[0]) == KING:
            bottom_kings |= _mask(column[:1])
        anchors |= _mask([column[hidden]])
        loose |= _mask(column[hidden + 1 :])
        for depth in range(hidden + 1):
            under[INDEX[column[depth]]] = _mask([column[depth - 1]]) if depth else 0
            leave_keys[INDEX[column[depth]]] = column_key
        column_key *= hidden + 2

    game = np.zeros(1, GAME)[0]
    game["under"], game["bottom_kings"] = under, bottom_kings
    game["leave_key"], game["rise_key"] = leave_keys, _RISE_KEYS
    limited = bool(position.rules.passes)
    game["draw"], game["flips"], game["limited"] = draw, flips, limited
    game["tracks_order"] = draw > 1 or limited

    up = [card_of(r + 1, s) for s, top in enumerate(position.foundations) for r in range(top)]
    state = np.zeros(1, STATE)[0]
    state["up"], state["talon"] = _mask(up), _mask(talon)
    state["anchors"], state["loose"] = anchors & ~bottom_kings, loose | anchors & bottom_kings
    state["key"] = sum(_RISE_KEYS[INDEX[card]] for card in up)
    state["order"][: len(talon)] = [INDEX[card] for card in talon]
    state["size"], state["waste"] = len(talon), len(position.waste)
    state["turn_overs"] = position.rules.turn_overs_left(position) if limited else 1
    find_reach(game, state)
    return game, state


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << INDEX[card] for card in cards)
