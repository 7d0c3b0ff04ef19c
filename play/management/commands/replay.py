from collections.abc import Iterable, Iterator
from typing import Any

from play.engine.cards import SUITS
from play.engine.moves import legal_moves
from play.engine.position import can_finish, is_won
from play.engine.record import Record, replay
from play.management.records import Answer, RecordCommand, answer_line


class Command(RecordCommand):
    help = "Print the position that each record leads to."

    def answers(self, lines: Iterator[str], options: dict[str, Any]) -> Iterable[Answer]:
        return (answer_line(describe, line) for line in lines)


def describe(record: Record) -> Answer:
    position = replay(record)
    return {
        "deck": " ".join(record.deck),
        "stock": " ".join(position.stock),
        "waste": " ".join(position.waste),
        "foundations": dict(zip(SUITS, position.foundations, strict=True)),
        "columns": [" ".join(column) for column in position.columns],
        "hidden": list(position.hidden),
        "score": position.score,
        "won": is_won(position),
        "can_finish": can_finish(position),
        "legal": sorted(legal_moves(position)),
    }
