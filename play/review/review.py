"""A game's chances, luck and cost, and the moments and opening words that follow from them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from play.engine.errors import gettext_noop
from play.engine.position import Position, is_won
from play.engine.record import Record, positions
from play.expert.stretches import Stretch, stretches

from .hindsight import Hindsight
from .judgement import Judgement
from .moments import Link, Moment
from .words import Translate

Judge = Callable[[list[Stretch]], list[Judgement]]

MOMENTS = 3
BATCH = 4  # stretches judged at a time, so that other players' questions get in between
HIGH_COST = 10  # points, from which a game earns no praise

_ACCOUNT = gettext_noop(
    "By the cards in sight, the chance with strong play went from %(first)s to %(last)s. "
    "In points: %(luck)s by luck, %(cost)s by your play."
)
_LOST_AT = gettext_noop("This deal could be won until move %(move)s. After that move it couldn't.")
_LOST_BY = gettext_noop("This deal could be won, but the game was lost by move %(move)s.")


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
    """Chances are in percent, and a position is named by the number of moves that led to it."""

    record: Record
    game: Sequence[Position]
    chances: dict[int, int] = field(default_factory=dict)
    costly: list[Moment] = field(default_factory=list)

    @classmethod
    def of(cls, record: Record) -> "Review":
        """Raises `InputError` for an illegal move."""
        return cls(record, list(positions(record)))

    def judge_moves(self, judge: Judge) -> Iterator[float]:
        """Yields the share done after each batch. With a limit on passes, no move is judged."""
        if self.record.rules.passes:
            return
        parts, start = list(stretches(self.game[0], self.record.moves)), 0
        for done in range(0, len(parts), BATCH):
            batch = parts[done : done + BATCH]
            for stretch, judgement in zip(batch, judge(batch), strict=True):
                self._note(start, stretch, judgement)
                start += len(stretch.moves)
            yield (done + len(batch)) / len(parts)
        if is_won(self.game[-1]):
            self.chances[start] = 100

    def judge_around(self, number: int, judge: Judge) -> None:
        """Judge only the stretch that holds this move."""
        start = 0
        for stretch in stretches(self.game[0], self.record.moves):
            if start < number <= start + len(stretch.moves):
                self._note(start, stretch, *judge([stretch]))
            start += len(stretch.moves)

    def _note(self, start: int, stretch: Stretch, judgement: Judgement) -> None:
        """The chance at its end holds only until the next stretch gives the new card's."""
        self.chances[start] = judgement.chance
        for fall in judgement.falls:
            at = start + fall.offset
            self.chances |= {at: fall.before, at + 1: fall.after}
            self.costly.append(Moment(at + 1, self.game[at], self.record.moves[at], fall))
        self.chances[start + len(stretch.moves)] = judgement.chance - judgement.cost

    def as_dict(
        self,
        hindsight: Hindsight,
        translate: Translate = gettext_noop,
        link: Link = lambda topic: None,
    ) -> dict[str, object]:
        """`hindsight` saw every card, so it has no say in the figures or the mistakes."""
        proved = {"last_winnable": hindsight.last_winnable, "first_lost": hindsight.first_lost}
        if self.record.rules.passes:
            return self._certainties(hindsight, translate) | proved | {"moments": []}
        first, last = self.chances[0], self.chances[len(self.record.moves)]
        cost = sum(moment.cost for moment in self.costly)
        luck = last - first + cost
        ends = {"first": f"{first}%", "last": f"{last}%"}
        account = translate(_ACCOUNT) % (ends | {"luck": _signed(luck), "cost": _signed(-cost)})
        outcome = self._outcome(hindsight)
        return {
            "outcome": outcome.name.lower(),
            "summary": f"{translate(outcome.value)} {account}",
            "chances": [[moves, chance / 100] for moves, chance in sorted(self.chances.items())],
            "luck": luck / 100,
            "cost": cost / 100,
            "costs": [[moment.number, moment.cost / 100] for moment in self.costly],
            **proved,
            "moments": [moment.as_dict(translate, link) for moment in self._moments(hindsight)],
        }

    def losing_moment(self, number: int) -> Moment:
        """The word on a move that the solver proved to lose the game."""
        sound = Moment(number, self.game[number - 1], self.record.moves[number - 1])
        return replace(next((m for m in self.costly if m.number == number), sound), lost_game=True)

    def _certainties(self, hindsight: Hindsight, translate: Translate) -> dict[str, object]:
        """Whether the deal could be won, and until which move: no praise and no blame."""
        outcome = self._outcome(hindsight)
        code, words = outcome.name.lower(), outcome.value
        if outcome is Outcome.WON:
            words = gettext_noop("You won.")
        elif outcome is Outcome.UNLUCKY:
            code, words = "lost", _LOST_AT if hindsight.losing_move else _LOST_BY
        return {"outcome": code, "summary": translate(words) % {"move": hindsight.first_lost}}

    def _moments(self, hindsight: Hindsight) -> list[Moment]:
        """The worst mistakes, or else slips that add up; and the losing move if there is room."""
        ranked = sorted(self.costly, key=lambda moment: -moment.cost)
        chosen = [moment for moment in ranked if moment.kind == "mistake"]
        if not chosen and _is_careless(ranked):
            chosen = ranked[: MOMENTS - 1]
        if hindsight.losing_move and hindsight.losing_move not in [m.number for m in chosen]:
            chosen.append(self.losing_moment(hindsight.losing_move))
        return sorted(chosen[:MOMENTS], key=lambda moment: moment.number)

    def _outcome(self, hindsight: Hindsight) -> Outcome:
        if is_won(self.game[-1]):
            return Outcome.WON_ANYWAY if _is_careless(self.costly) else Outcome.WON
        if hindsight.verdict == "winnable":
            return Outcome.STILL_OPEN
        if hindsight.first_lost == 0:
            return Outcome.UNWINNABLE
        if hindsight.last_winnable is None or hindsight.first_lost is None:
            return Outcome.UNDECIDED
        if _is_careless(
            [moment for moment in self.costly if moment.number <= hindsight.first_lost]
        ):
            return Outcome.MISTAKES
        if _is_careless(self.costly):
            return Outcome.UNLUCKY_FIRST
        close = any(moment.number == hindsight.losing_move for moment in self.costly)
        return Outcome.CLOSE if close else Outcome.UNLUCKY


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "0"


def _is_careless(moments: list[Moment]) -> bool:
    cost = sum(moment.cost for moment in moments)
    return cost >= HIGH_COST or any(moment.kind == "mistake" for moment in moments)
