"""What the solver, which sees every card, made of a game."""

from dataclasses import dataclass

from play.engine.moves import Move
from play.solver import Verdict


@dataclass
class Hindsight:
    """Only what was proved. A position is named by the number of moves that led to it."""

    verdict: Verdict
    last_winnable: int | None = None
    first_lost: int | None = None
    moves: tuple[Move, ...] = ()  # a win from `last_winnable`

    @property
    def losing_move(self) -> int | None:
        """Its number, if the position before it is proved winnable and the one after it lost."""
        exact = self.last_winnable is not None and self.first_lost == self.last_winnable + 1
        return self.first_lost if exact else None
