"""A record is a whole game: the one format for saves, links, requests and the command line."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from .cards import Cards
from .deal import shuffled
from .errors import InputError, excerpt, gettext_noop
from .moves import IllegalMove, Move, play
from .position import Position, dealt
from .rules import Order, Rules

MAX_MOVES = 20_000


@dataclass(frozen=True)
class Record:
    deck: Cards
    rules: Rules = Rules()  # noqa: RUF009
    moves: tuple[Move, ...] = ()
    deal: int | None = None  # the deck's number, if it has one

    @classmethod
    def numbered(cls, deal: int, draw: int = 1, order: Order = "alternating") -> "Record":
        return cls(shuffled(deal), Rules(draw, order), deal=deal)

    def with_moves(self, moves: Iterable[Move]) -> "Record":
        return replace(self, moves=tuple(moves))

    def as_dict(self) -> dict[str, int | str]:
        fields: dict[str, int | str]
        fields = {"deal": self.deal} if self.deal else {"deck": " ".join(self.deck)}
        return fields | self.rules.as_dict() | {"moves": " ".join(self.moves)}

    def as_query(self) -> str:
        return urlencode({name: value for name, value in self.as_dict().items() if value})


def positions(record: Record) -> Iterator[Position]:
    """The deal, then the position after each move. An illegal move raises `InputError`."""
    position = dealt(record.deck, record.rules)
    yield position
    for number, move in enumerate(record.moves, 1):
        try:
            position = play(position, move)
        except IllegalMove as cause:
            raise at_move(number, move, cause) from cause
        yield position


def replay(record: Record) -> Position:
    return deque(positions(record), maxlen=1).pop()


def at_move(number: int, move: str, cause: InputError) -> InputError:
    template = gettext_noop("move %(number)s, %(move)s: %(cause)s")
    return InputError(template, number=number, move=excerpt(move), cause=cause)
