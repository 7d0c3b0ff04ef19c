"""Hints, from the cards that the player has seen: those face up, and the stock after one pass.

A hint is the first move of a shortest line to something that can't be taken back: a safe card
on its foundation, a card turned up, or a card out of the stock. So following hints always ends.
With a limit on passes, they play what they can before each press, and never plan past one.
"""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from .cards import Card, is_red, rank_of
from .errors import Translate, gettext_noop
from .lookahead import Line, Step, in_the_way, is_safe, shortest_lines, steps
from .moves import DRAW, Move, play, split_move
from .names import card_name
from .position import Position, in_step, knows_stock

BUDGET = 200  # positions in one search; more would win more games, but be slow on a phone


class Reason(Enum):
    FREES = gettext_noop("This frees a face-down card.")
    HELPS_FREE = gettext_noop("This helps free the card under the %(cover)s.")
    SAFE = gettext_noop("The %(card)s can safely go up: no column needs it.")
    GOES_UP = gettext_noop("The %(card)s can go up to its foundation.")
    HELPS_GO_UP = gettext_noop("This clears the way for the %(card)s to go up.")
    ENTERS = gettext_noop("This brings the %(card)s into play.")
    HELPS_ENTER = gettext_noop("This helps bring the %(card)s into play.")
    DRAW_TO_SEE = gettext_noop("Draw: the stock has cards that you haven't seen yet.")
    DRAW_TO_FREE = gettext_noop(
        "Draw until you reach the %(card)s. It helps free the card under the %(cover)s."
    )
    DRAW_TO_GO_UP = gettext_noop("Draw until you reach the %(card)s. It can go to its foundation.")
    DRAW_TO_ENTER = gettext_noop("Draw until you reach the %(card)s. It fits in a column.")


class Hint(NamedTuple):
    move: Move
    reason: Reason
    card: Card | None = None  # the card and the column (from 0) that the reason speaks of
    column: int | None = None
    cover: Card | None = None  # what lies on the card to be freed

    def explain(self, translate: Translate = gettext_noop) -> str:
        """The reason as a sentence: in English, or as `translate` has it."""
        return translate(self.reason.value) % {
            "card": self.card and card_name(self.card, translate),
            "cover": self.cover and card_name(self.cover, translate),
        }


def hint(position: Position) -> Hint | None:
    """A move worth making. None doesn't prove that the game is lost."""
    if line := _best_line(position):
        return _hint_for(position, line)
    return None if knows_stock(position) else Hint(DRAW, Reason.DRAW_TO_SEE)


def follow_hints(position: Position) -> tuple[list[Move], Position]:
    """The moves that hints make until they win or run out, and the position that they leave."""
    moves: list[Move] = []
    while (line := _best_line(position)) or not knows_stock(position):
        ahead = [DRAW] * line[0].presses + [line[0].move] if line else [DRAW]
        for move in ahead if line and _holds_while_drawing(position, line) else ahead[:1]:
            moves.append(move)
            position = play(position, move)
    return moves, position


def _best_line(position: Position) -> Line | None:
    line = _obvious_line(position) or _line_to_turn_up(position) or _line_to_play_on(position)
    return line or _card_to_draw_for(position)


def _may_press(position: Position) -> bool:
    """Whether a line may go through the stock: its cards are known, and presses cost nothing."""
    return knows_stock(position) and not position.rules.passes


def _obvious_line(position: Position) -> Line | None:
    """One step that can do no harm, or that turns a card up."""
    may_press = _may_press(position)
    # Playing a card from the waste changes which cards come on top later, so it isn't harmless.
    waste_can_wait = may_press and not position.rules.shows_every_card
    safe: Line | None = None
    turning: list[Line] = []
    for step in steps(position, may_press):
        can_wait = waste_can_wait and _in_stock(step.after) < _in_stock(position)
        if _goes_up(step) and is_safe(position, step.move[:2]) and not can_wait:
            if not step.presses:
                return (step,)
            safe = safe or (step,)
        elif step.after.hidden != position.hidden:
            turning.append((step,))
    return _deepest(position, turning) or safe


def _line_to_turn_up(position: Position) -> Line | None:
    def steps_from(at: Position) -> Iterator[Step]:
        if not at.rules.shows_every_card:
            return steps(at, _may_press(position))
        # Every stock card stays within reach, so play one only if a blocking card could go on it.
        blockers = in_the_way(at)
        return steps(at, _may_press(position), lambda c: any(_could_carry(c, b) for b in blockers))

    if not any(position.hidden):
        return None
    return _deepest(position, shortest_lines(position, steps_from, BUDGET) or [])


def _line_to_play_on(position: Position) -> Line | None:
    """When no card can be turned up: take one out of the stock, or else send one up."""

    def steps_keeping_foundations(at: Position) -> Iterator[Step]:
        return (step for step in steps(at, may_press) if _gone_up(step.after) >= _gone_up(at))

    may_press, up = _may_press(position), _gone_up(position)
    if not (may_press or position.rules.passes):
        return None
    lines = _lines_to_take_a_card(position, may_press) or shortest_lines(
        position, steps_keeping_foundations, BUDGET, lambda at: _gone_up(at) > up
    )
    return max(lines or [], key=lambda line: _gone_up(line[-1].after), default=None)


def _card_to_draw_for(position: Position) -> Line | None:
    """With a limit, the one step that makes a press worth while, once the stock is known."""
    if not (position.rules.passes and knows_stock(position)):
        return None
    lines = _lines_to_take_a_card(position, True)
    return lines[0][-1:] if lines else None


def _lines_to_take_a_card(position: Position, may_press: bool) -> list[Line] | None:
    if not (left := _in_stock(position)):
        return None
    return shortest_lines(
        position, lambda at: steps(at, may_press), BUDGET, lambda at: _in_stock(at) < left
    )


def _deepest(position: Position, lines: list[Line]) -> Line | None:
    """Of lines that turn a card up, the first into the column with the most cards face down."""
    return max(lines, key=lambda line: position.hidden[_column_freed(position, line)], default=None)


def _holds_while_drawing(position: Position, line: Line) -> bool:
    """Whether each of the line's presses would be hinted in turn, so one search is enough.

    Otherwise a press puts some cards out of reach, and the smaller search may find another line.
    """
    if position.rules.passes:
        return False
    turns_up = line[-1].after.hidden != position.hidden
    return in_step(position) or position.rules.shows_every_card or turns_up


def _hint_for(position: Position, line: Line) -> Hint:
    first, last, at_once = line[0], line[-1], len(line) == 1
    (card, column), cover = split_move(last.move), None
    if last.after.hidden != position.hidden:
        card, column = first.move[:2], _column_freed(position, line)
        cover = position.columns[column][position.hidden[column]]
        drawing, reason = Reason.DRAW_TO_FREE, Reason.FREES if at_once else Reason.HELPS_FREE
    elif not _goes_up(last):
        drawing, reason = Reason.DRAW_TO_ENTER, Reason.ENTERS if at_once else Reason.HELPS_ENTER
    elif at_once and is_safe(position, card):
        drawing, reason = Reason.DRAW_TO_GO_UP, Reason.SAFE
    else:
        drawing, reason = Reason.DRAW_TO_GO_UP, Reason.GOES_UP if at_once else Reason.HELPS_GO_UP
    if first.presses:
        return Hint(DRAW, drawing, card, column, cover)
    return Hint(first.move, reason, card, column, cover)


def _column_freed(position: Position, line: Line) -> int:
    after = line[-1].after.hidden
    return next(index for index, count in enumerate(position.hidden) if after[index] < count)


def _could_carry(card: Card, lower: Card) -> bool:
    """Whether a run that starts with `card` could go on down to `lower`."""
    gap = rank_of(card) - rank_of(lower)
    return gap > 0 and gap % 2 == (is_red(card) != is_red(lower))


def _in_stock(position: Position) -> int:
    return len(position.stock) + len(position.waste)


def _gone_up(position: Position) -> int:
    return sum(position.foundations)


def _goes_up(step: Step) -> bool:
    return step.move[3] == "f"
