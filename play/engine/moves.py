"""Which moves are legal, why the others are not, and what a move does.

A move is its own notation: `d`, `TS-4` or `AH-f`. These functions trust its spelling;
`play.reading` checks what people type.
"""

from enum import Enum

from .cards import ACE, KING, Card, Cards, card_of, is_red, rank_of, suit_of
from .errors import InputError, gettext_noop
from .position import COLUMNS, Position, can_finish

Move = str

DRAW: Move = "d"


class Refusal(Enum):
    NOTHING_TO_DRAW = gettext_noop("There are no cards left to draw.")
    NO_PASS_LEFT = gettext_noop("That was the last pass, so the waste can't be turned over.")
    IN_STOCK = gettext_noop("That card is still in the stock.")
    FACE_DOWN = gettext_noop("A face-down card can't be moved.")
    COVERED_IN_WASTE = gettext_noop("Only the top card of the waste can be played.")
    COVERED_ON_FOUNDATION = gettext_noop("Only the top card of a foundation can come back.")
    COVERED_IN_COLUMN = gettext_noop("Only an uncovered card can go to a foundation.")
    ALREADY_THERE = gettext_noop("That card is already there.")
    NEEDS_ACE = gettext_noop("A foundation starts with an ace.")
    NOT_NEXT_UP = gettext_noop("A foundation builds up one rank at a time.")
    NEEDS_KING = gettext_noop("Only a king can fill an empty column.")
    NOT_NEXT_DOWN = gettext_noop("A card must go on one that is exactly one rank higher.")
    SAME_COLOUR = gettext_noop("Red and black must alternate in a column.")


class IllegalMove(InputError):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason.value)
        self.reason = reason


def move_of(card: Card, column: int | None = None) -> Move:
    """The move of a card to a column (counted from 0), or else to its foundation."""
    return f"{card}-{'f' if column is None else column + 1}"


def split_move(move: Move) -> tuple[Card, int | None]:
    """The reverse of `move_of`."""
    return move[:2], None if move[3] == "f" else int(move[3]) - 1


def column_of(position: Position, card: Card) -> int | None:
    for index, column in enumerate(position.columns):
        if card in column:
            return index
    return None


def fits_foundation(position: Position, card: Card) -> bool:
    return position.foundations[suit_of(card)] == rank_of(card) - 1


def fits_column(column: Cards, card: Card) -> bool:
    if not column:
        return rank_of(card) == KING
    return rank_of(column[-1]) == rank_of(card) + 1 and is_red(column[-1]) != is_red(card)


def may_draw(position: Position) -> bool:
    return bool(position.stock) or position.rules.may_turn_over(position)


def refusal(position: Position, move: Move) -> Refusal | None:
    """Why a move is illegal, or None if it is legal."""
    if move == DRAW:
        if may_draw(position):
            return None
        return Refusal.NO_PASS_LEFT if position.waste else Refusal.NOTHING_TO_DRAW
    card, target = split_move(move)
    return _refusal_to_lift(position, card, target) or _refusal_to_land(position, card, target)


def legal_moves(position: Position) -> list[Move]:
    tops = [pile[-1] for pile in (position.waste, *position.columns) if pile]
    movable = [
        *position.waste[-1:],
        *(card for i in range(COLUMNS) for card in position.columns[i][position.hidden[i] :]),
        *(card_of(rank, suit) for suit, rank in enumerate(position.foundations) if rank),
    ]
    moves = [move_of(card) for card in tops if fits_foundation(position, card)]
    moves += [
        move_of(card, index)
        for card in movable
        for index, column in enumerate(position.columns)
        if fits_column(column, card)
    ]
    return [*moves, DRAW] if may_draw(position) else moves


def play(position: Position, move: Move) -> Position:
    """The position after a move. Raises `IllegalMove`."""
    if reason := refusal(position, move):
        raise IllegalMove(reason)
    return _press_stock(position) if move == DRAW else after_card_move(position, *split_move(move))


def after_card_move(position: Position, card: Card, target: int | None) -> Position:
    """`play` for a search that already knows its move to be legal."""
    rules, waste, score = position.rules, position.waste, position.score
    foundations = list(position.foundations)
    columns, hidden = list(position.columns), list(position.hidden)
    run: Cards = (card,)

    if card in waste:
        origin, waste = "waste", waste[:-1]
    elif (source := column_of(position, card)) is None:
        origin = "foundation"
        foundations[suit_of(card)] -= 1
    else:
        origin, depth = "column", columns[source].index(card)
        columns[source], run = columns[source][:depth], columns[source][depth:]
        if 0 < depth == hidden[source]:
            hidden[source] -= 1
            score = rules.scored(score, "turn_up")

    if target is None:
        foundations[suit_of(card)] += 1
    else:
        columns[target] += run
    score = rules.scored(score, origin + ("_to_foundation" if target is None else "_to_column"))
    return Position(
        rules, position.stock, waste,
        tuple(foundations), tuple(columns), tuple(hidden), score, position.turn_overs,
    )  # fmt: skip


def finishing_moves(position: Position) -> list[Move]:
    """The moves of auto-finish, or none. The lowest card left is always at a column's end."""
    if not can_finish(position):
        return []
    cards = (card for column in position.columns for card in column)
    return [move_of(card) for card in sorted(cards, key=lambda c: (rank_of(c), suit_of(c)))]


def _refusal_to_lift(position: Position, card: Card, target: int | None) -> Refusal | None:
    if card in position.stock:
        return Refusal.IN_STOCK
    if card in position.waste:
        return None if card == position.waste[-1] else Refusal.COVERED_IN_WASTE
    source = column_of(position, card)
    if source == target:
        return Refusal.ALREADY_THERE
    if source is None:
        on_top = position.foundations[suit_of(card)] == rank_of(card)
        return None if on_top else Refusal.COVERED_ON_FOUNDATION
    column = position.columns[source]
    if column.index(card) < position.hidden[source]:
        return Refusal.FACE_DOWN
    return Refusal.COVERED_IN_COLUMN if target is None and card != column[-1] else None


def _refusal_to_land(position: Position, card: Card, target: int | None) -> Refusal | None:
    if target is None:
        if fits_foundation(position, card):
            return None
        started = position.foundations[suit_of(card)] >= ACE
        return Refusal.NOT_NEXT_UP if started else Refusal.NEEDS_ACE
    column = position.columns[target]
    if fits_column(column, card):
        return None
    if not column:
        return Refusal.NEEDS_KING
    next_down = rank_of(column[-1]) == rank_of(card) + 1
    return Refusal.SAME_COLOUR if next_down else Refusal.NOT_NEXT_DOWN


def _press_stock(position: Position) -> Position:
    rules, stock, waste = position.rules, position.stock, position.waste
    if not stock:
        stock, waste = rules.turned_over(waste), ()
        score = rules.scored(position.score, "turn_over")
        position = position._replace(score=score, turn_overs=position.turn_overs + 1)
    return position._replace(stock=stock[rules.draw :], waste=waste + stock[: rules.draw])
