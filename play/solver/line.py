"""Turns the kernel's steps into real moves, playing each through the engine."""

import numpy as np

from play.engine.cards import Card
from play.engine.moves import DRAW, Move, column_of, fits_column, move_of, play
from play.engine.position import Position, is_won

from .encoding import CARD_AT, INDEX, encode
from .kernel.state import CARD, FLIPPED, TO_FOUNDATION
from .kernel.trim import DROPPED, Steps, merge_steps, save_presses


def winning_moves(position: Position, steps: Steps) -> tuple[Move, ...]:
    moves, end = played(position, _trimmed(position, steps))
    if not is_won(end):
        raise RuntimeError("the solver's line does not win")
    return moves


def played(position: Position, steps: list[int]) -> tuple[tuple[Move, ...], Position]:
    """The moves that make these steps, and the position that they leave."""
    line = _Line(position, list(steps))
    while line.steps:
        line.make_next_step()
    return tuple(line.moves), line.position


def _trimmed(position: Position, steps: Steps) -> list[int]:
    draw = position.rules.effective_draw
    game, state = encode(position, draw, flips=draw == 3 and position.rules.reverses_packets)
    game["tracks_order"] = True
    states, steps = np.repeat(state, 3), steps.copy()
    for improve in (merge_steps, save_presses, merge_steps):
        improve(game, states, steps)
        steps = steps[steps != DROPPED]
    return list(steps.tolist())


class _Line:
    def __init__(self, position: Position, steps: list[int]) -> None:
        self.position = position
        self.steps = steps
        self.moves: list[Move] = []

    def make_next_step(self) -> None:
        step = self.steps.pop(0)
        card = CARD_AT[step & CARD]
        if card in self.position.waste or card in self.position.stock:
            self._draw_until(card, flipped=bool(step & FLIPPED))
        if step & TO_FOUNDATION:
            self._uncover(card)
            self._play(move_of(card))
        else:
            self._place(card)

    def _play(self, move: Move) -> None:
        self.position = play(self.position, move)
        self.moves.append(move)

    def _draw_until(self, card: Card, flipped: bool) -> None:
        """In alternating draw 3 the pass matters too, as it decides the order of the rest."""
        start = self.position
        any_pass = not start.rules.reverses_packets or start.rules.shows_every_card
        while (turns := self.position.turn_overs - start.turn_overs) <= 2:
            if self.position.waste[-1:] == (card,) and (any_pass or turns % 2 == flipped):
                return
            self._play(DRAW)
        raise RuntimeError(f"the solver's line needs {card}, which is out of reach")

    def _uncover(self, card: Card) -> None:
        source = column_of(self.position, card)
        if source is not None and (column := self.position.columns[source])[-1] != card:
            self._place(column[column.index(card) + 1])

    def _place(self, card: Card) -> None:
        """Of two hosts, take the one that goes up later, to save moving off it again."""
        columns = self.position.columns
        fitting = [index for index, column in enumerate(columns) if fits_column(column, card)]
        target = fitting[0]
        if len(fitting) > 1 and columns[target]:
            target = max(fitting, key=lambda i: self._steps_until_up(columns[i][-1]))
        self._play(move_of(card, target))

    def _steps_until_up(self, card: Card) -> int:
        rise = INDEX[card] | TO_FOUNDATION
        return [*self.steps, rise].index(rise)
