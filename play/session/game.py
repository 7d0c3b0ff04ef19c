"""A game in play. It keeps its position beside its record, so a move never replays the game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django.conf import settings
from django.utils.translation import gettext_noop

from play.engine.deal import random_deal, shuffled
from play.engine.errors import InputError
from play.engine.moves import Move, play
from play.engine.position import Position, is_won
from play.engine.record import MAX_MOVES, Record, replay
from play.reading.records import parse_order, parse_rules


@dataclass(frozen=True)
class Game:
    record: Record
    position: Position
    seconds: float = 0
    undone: tuple[Move, ...] = ()  # the next to redo comes first

    @classmethod
    def of(cls, record: Record) -> "Game":
        return cls(record, replay(record))

    @classmethod
    def new(cls, choices: Mapping[str, object]) -> "Game":
        """A random deal. `choices` are a record's fields, such as `draw` and `passes`."""
        rules, deal = parse_rules(choices, parse_order(settings.PLAY_STOCK_ORDER)), random_deal()
        return cls.of(Record(shuffled(deal), rules, deal=deal))

    @property
    def is_begun(self) -> bool:
        return bool(self.record.moves or self.undone)

    @property
    def is_under_way(self) -> bool:
        return self.is_begun and not is_won(self.position)

    def played(self, move: Move) -> "Game":
        if len(self.record.moves) >= MAX_MOVES:
            raise InputError(gettext_noop("A game can't go past 20,000 moves."))
        record = self.record.with_moves((*self.record.moves, move))
        undone = self.undone[1:] if self.undone[:1] == (move,) else ()
        return Game(record, play(self.position, move), self.seconds, undone)

    def taken_back(self) -> "Game":
        *kept, last = self.record.moves
        game = Game.of(self.record.with_moves(kept))
        return replace(game, seconds=self.seconds, undone=(last, *self.undone))
