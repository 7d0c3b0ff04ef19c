"""What a player has seen of a position."""

from itertools import islice

from play.engine.cards import Card
from play.engine.position import Position, essentials, knows_stock


def unseen(position: Position) -> list[Card]:
    """The cards that have never shown, sorted: where they lie is not for the expert to know."""
    piles = zip(position.columns, position.hidden, strict=True)
    cards = [card for column, hidden in piles for card in column[:hidden]]
    return sorted(cards if knows_stock(position) else [*cards, *position.stock])


def unseen_count(position: Position) -> int:
    return sum(position.hidden) + (0 if knows_stock(position) else len(position.stock))


def as_seen(position: Position) -> Position:
    """With the unseen cards sorted, so that positions that look the same are equal."""
    cards = iter(unseen(position))
    columns = tuple(
        (*islice(cards, hidden), *column[hidden:])
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    )
    position = position._replace(columns=columns, stock=tuple(cards) or position.stock)
    return essentials(position, with_memory=True)


def knows_all(position: Position) -> bool:
    """Whether every card is known. The last face-down card is: it is the only one missing."""
    return knows_stock(position) and sum(position.hidden) <= 1
