"""Picks a game's moments and its opening sentence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum

from play.engine.errors import gettext_noop
from play.engine.moves import Move
from play.engine.position import Position, is_won
from play.engine.record import Record, positions
from play.strategy.topics import Topic

from .hindsight import Advice
from .judgement import Judgement, commits
from .moments import Moment, Translate

Judge = Callable[[list[tuple[Position, Move]]], list[Judgement]]

MOMENTS = 3
BATCH = 8  # moves judged at a time, so that other players' questions get in between


class Outcome(Enum):
    WON = gettext_noop("You won, and made no clear mistake.")
    WON_ANYWAY = gettext_noop("You won, though you took more risk than you had to.")
    UNWINNABLE = gettext_noop("This deal couldn't be won, whatever you played.")
    MISTAKES = gettext_noop("This deal could be won, but your play cost you chances.")
    UNLUCKY = gettext_noop("You played well and were unlucky.")
    UNLUCKY_FIRST = gettext_noop(
        "The game was lost through no clear mistake, but later there were better moves."
    )
    CLOSE = gettext_noop("You made no clear mistake: the game turned on a close call.")
    STILL_OPEN = gettext_noop("This game could still be won from where you stopped.")
    UNDECIDED = gettext_noop("The coach couldn't tell in time whether this deal could be won.")


@dataclass
class Review:
    record: Record
    game: Sequence[Position]
    judged: list[Moment] = field(default_factory=list)

    @classmethod
    def of(cls, record: Record) -> "Review":
        """Raises `InputError` for an illegal move."""
        return cls(record, list(positions(record)))

    def judge_moves(self, judge: Judge) -> Iterator[float]:
        """Judge every move that could be a mistake, and yield the share done after each batch."""
        moves = list(zip(self.game, self.record.moves, strict=False))
        indexes = [index for index, made in enumerate(moves) if commits(*made)]
        for start in range(0, len(indexes), BATCH):
            batch = indexes[start : start + BATCH]
            for index, judgement in zip(batch, judge([moves[i] for i in batch]), strict=True):
                self.judged.append(Moment(index + 1, *moves[index], judgement))
            yield len(self.judged) / len(indexes)

    def as_dict(
        self, advice: Advice, translate: Translate = gettext_noop,
        link: Callable[[Topic], str | None] = lambda topic: None,
    ) -> dict[str, object]:  # fmt: skip
        """`advice` saw every card. It has no say in which mistakes are shown."""
        mistakes = [moment for moment in self.judged if moment.kind == "mistake"]
        fatal = [m for m in self.judged if m.number == advice.losing_move and m.kind != "mistake"]
        moments = [*sorted(mistakes, key=lambda moment: -moment.judgement.loss), *fatal][:MOMENTS]
        outcome = self._outcome(advice, mistakes, fatal)
        return {
            "outcome": outcome.name.lower(),
            "summary": translate(outcome.value),
            "moments": [
                m.as_dict(translate, link) for m in sorted(moments, key=lambda m: m.number)
            ],
        }

    def _outcome(self, advice: Advice, mistakes: list[Moment], fatal: list[Moment]) -> Outcome:
        if is_won(self.game[-1]):
            return Outcome.WON_ANYWAY if mistakes else Outcome.WON
        if advice.verdict == "winnable":
            return Outcome.STILL_OPEN
        if advice.first_lost == 0:
            return Outcome.UNWINNABLE
        if advice.last_winnable is None or advice.first_lost is None:
            return Outcome.UNDECIDED
        if any(mistake.number <= advice.first_lost for mistake in mistakes):
            return Outcome.MISTAKES
        if mistakes:
            return Outcome.UNLUCKY_FIRST
        return Outcome.CLOSE if fatal and fatal[0].kind == "close_call" else Outcome.UNLUCKY
