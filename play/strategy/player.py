"""A simple player, who takes up the guide's rules of thumb one at a time. It never peeks.

With no rule it plays the first card that it can: on the table, or else as the stock brings it.
A rule makes it prefer a move, or put one off until a round of the stock has shown nothing better.
It splits no run and takes no card back, so its games end.
"""

from collections.abc import Collection, Iterator
from itertools import chain
from math import ceil
from typing import NamedTuple

from play.engine.cards import Card, Cards
from play.engine.lookahead import TAKES, is_safe, rising_cards, turns
from play.engine.moves import DRAW, Move, after_card_move, move_of
from play.engine.position import Position, is_won, knows_stock

from .topics import Topic

Topics = Collection[Topic]


class Option(NamedTuple):
    card: Card
    column: int | None  # or else its foundation
    opens: int  # how many cards are face down in the column where it helps turn one up
    presses: int = 0
    waste: Cards = ()  # after the presses; empty for a card on the table
    stock: Cards = ()


def play_out(position: Position, topics: Topics) -> tuple[list[Move], bool]:
    """Its moves from a deal, and whether they win."""
    moves: list[Move] = []
    while True:
        unseen = 0 if knows_stock(position) else ceil(len(position.stock) / position.rules.draw)
        if option := _choice(position, topics):
            moves += [DRAW] * option.presses + [move_of(option.card, option.column)]
            position = _after(position, option)._replace(turn_overs=int(option.presses >= unseen))
        elif unseen:
            moves += [DRAW] * unseen
            position = position._replace(waste=position.waste + position.stock, stock=())
        else:
            return moves, is_won(position)


def _choice(position: Position, topics: Topics) -> Option | None:
    def can_wait(option: Option) -> bool:
        return _can_wait(position, option, topics)

    table = list(_on_table(position))
    deepest = max(table, key=lambda option: option.opens, default=None)
    if "turn-cards" in topics and deepest and deepest.opens:
        return deepest
    looks = "look-first" in topics
    for option in chain(table, [] if looks else _from_stock(position)):
        if not can_wait(option):
            return option
    if not knows_stock(position):
        return None
    options = [*_from_stock(position), *table]
    options.sort(key=lambda option: (can_wait(option), can_wait(option) and option.column is None))
    if looks and len(options) > 1 and any(position.hidden):
        best = max(options, key=lambda option: option.opens)
        return best if best.opens else _preparing(position, options, "shifted-packet" in topics)
    return options[0] if options else None


def _can_wait(position: Position, option: Option, topics: Topics) -> bool:
    if option.opens:
        return False
    if option.column is None:
        return "needed-card" in topics and not is_safe(position, option.card)
    if not option.waste:
        return False
    if option.card[0] == "K":
        return "wrong-king" in topics and any(card[0] == "Q" for card in _blockers(position))
    return "passed-card" in topics


def _preparing(position: Position, options: list[Option], sees_shifts: bool) -> Option:
    """The first option after which the deepest column can be opened."""
    stock_cards = frozenset(position.waste + position.stock)
    covered = stock_cards - {waste[-1] for _, waste, _ in turns(position, True, stock_cards)}

    def prepares(option: Option) -> int:
        after = _after(position, option)
        following = chain(_on_table(after), _from_stock(after))
        return max((o.opens for o in following if sees_shifts or o.card not in covered), default=0)

    return max(options, key=prepares)


def _on_table(position: Position) -> Iterator[Option]:
    rising, places = rising_cards(position.foundations), _places(position)
    columns = [pair for pair in zip(position.columns, position.hidden, strict=True) if pair[0]]
    for column, hidden in columns:
        if column[-1] in rising:
            yield Option(column[-1], None, hidden if len(column) == hidden + 1 else 0)
    for column, hidden in columns:
        if column[hidden] in places and (hidden or column[0][0] != "K"):
            yield Option(column[hidden], places[column[hidden]], hidden)


def _from_stock(position: Position) -> Iterator[Option]:
    """Fewest presses first, so a player who takes the first good one hasn't peeked."""
    rising, places = rising_cards(position.foundations), _places(position)
    blockers = _blockers(position)
    for presses, waste, stock in turns(position, True, rising.union(places)):
        card = waste[-1]
        if card in rising:
            yield Option(card, None, 0, presses, waste, stock)
        if card in places:
            opens = max((blockers.get(lower, 0) for lower in TAKES[card,]), default=0)
            yield Option(card, places[card], opens, presses, waste, stock)


def _places(position: Position) -> dict[Card, int]:
    return {card: i for i, column in enumerate(position.columns) for card in TAKES[column[-1:]]}


def _blockers(position: Position) -> dict[Card, int]:
    """The cards that lie on face-down cards, and on how many."""
    return {
        c[down]: down for c, down in zip(position.columns, position.hidden, strict=True) if down
    }


def _after(position: Position, option: Option) -> Position:
    if option.waste:
        position = position._replace(waste=option.waste, stock=option.stock)
    return after_card_move(position, option.card, option.column)
