"""Looks ahead in steps: a card's move, with the presses of the stock that bring the card on top."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from .cards import DECK, KING, Card, Cards, card_of, rank_of
from .moves import Move, after_card_move, fits_column, move_of
from .position import Position, essentials

# The cards that fit on a column, by `column[-1:]`.
TAKES = {top: [card for card in DECK if fits_column(top, card)] for top in [(), *zip(DECK)]}


class Step(NamedTuple):
    presses: int
    move: Move
    after: Position  # its score leaves out the presses, and they count as one turn-over at most


Line = tuple[Step, ...]


def is_safe(position: Position, card: Card) -> bool:
    """Whether no column needs this card, since every card that fits on it can go up instead."""
    return rank_of(card) <= min(position.foundations) + 2


def in_the_way(position: Position) -> list[Card]:
    """Cards whose move would turn a card up, empty a column or free a card that can go up."""
    cards, rising = [], rising_cards(position.foundations)
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        if column and (hidden or rank_of(column[0]) < KING):
            cards.append(column[hidden])
        for depth in range(hidden + 1, len(column)):
            if column[depth - 1] in rising:
                cards.append(column[depth])
    return cards


def steps(
    position: Position, may_press: bool, may_place: Callable[[Card], bool] = lambda card: True
) -> Iterator[Step]:
    """The steps that can matter, fewest presses first.

    A card is tried on only one column, and a safe card never leaves its foundation.
    `may_place` says which cards of the waste may go to a column.
    """
    places: dict[Card, int] = {}
    for index, column in enumerate(position.columns):
        for card in TAKES[column[-1:]]:
            places.setdefault(card, index)
    rising = rising_cards(position.foundations)
    returning = [card_of(rank, suit) for suit, rank in enumerate(position.foundations) if rank]

    for column in position.columns:
        if column and column[-1] in rising:
            yield _step(position, 0, column[-1], None)
    for card in in_the_way(position):
        if card in places:
            yield _step(position, 0, card, places[card])
    for card in returning:
        if card in places and not is_safe(position, card):
            yield _step(position, 0, card, places[card])
    stock_cards = position.waste + position.stock
    placed = {card for card in places if card in stock_cards and may_place(card)}
    for presses, waste, stock in turns(position, may_press, rising | placed):
        ran_out = (presses - 1) * position.rules.draw >= len(position.stock)
        card, turn_overs = waste[-1], position.turn_overs + ran_out
        turned = position._replace(waste=waste, stock=stock, turn_overs=turn_overs)
        if card in rising:
            yield _step(turned, presses, card, None)
        if card in placed:
            yield _step(turned, presses, card, places[card])


def shortest_lines(
    start: Position,
    steps_from: Callable[[Position], Iterable[Step]],
    budget: int,
    is_goal: Callable[[Position], bool] = lambda at: False,
) -> list[Line] | None:
    """All the shortest lines to a goal, or None if they lie beyond `budget` positions.

    Turning a card up is always a goal, so no line makes use of a face-down card. All lines of one
    length are tried or none, so a search after the first move finds the rest within the budget.
    """
    seen = {search_key(start)}
    level: list[Line] = [()]
    while level:
        previous, level = level, []
        for line in previous:
            for step in steps_from(line[-1].after if line else start):
                if (key := search_key(step.after)) not in seen:
                    if len(seen) == budget:
                        return None
                    seen.add(key)
                    level.append((*line, step))
        ends = ((line, line[-1].after) for line in level)
        if lines := [line for line, end in ends if end.hidden != start.hidden or is_goal(end)]:
            return lines
    return []


@lru_cache(maxsize=1024)
def rising_cards(foundations: tuple[int, ...]) -> frozenset[Card]:
    """The cards that the foundations take next."""
    return frozenset(card_of(r + 1, suit) for suit, r in enumerate(foundations) if r < KING)


def _step(position: Position, presses: int, card: Card, column: int | None) -> Step:
    return Step(presses, move_of(card, column), after_card_move(position, card, column))


def turns(
    position: Position, may_press: bool, wanted: frozenset[Card]
) -> Iterator[tuple[int, Cards, Cards]]:
    """The presses, waste and stock for each way to bring a wanted card on top."""
    cards, size, presses = position.waste + position.stock, len(position.waste), 0
    if wanted.isdisjoint(cards):
        return
    # The rest of this pass, then one whole pass in the fixed order or two in the alternating.
    passes = 3 if position.rules.reverses_packets else 2
    if not position.rules.turn_overs_left(position):
        passes = 1
    found, regroups = set(), not position.rules.shows_every_card
    for _ in range(passes):
        while True:
            if size and cards[size - 1] in wanted:
                way = cards[size - 1], cards if regroups else ()
                if way not in found:
                    found.add(way)
                    yield presses, cards[:size], cards[size:]
            if not may_press:
                return
            if size == len(cards):
                break
            size, presses = min(size + position.rules.draw, len(cards)), presses + 1
        cards, size = position.rules.turned_over(cards), 0


def search_key(position: Position) -> Hashable:
    """Equal for positions with the same steps ahead."""
    if position.rules.shows_every_card:  # so it doesn't matter how far the stock is drawn
        return position.columns, position.foundations
    return essentials(position)
