from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from play.coach.rewind import look_back
from play.engine.record import Record
from play.expert import warm_up
from play.management.records import Answer, RecordCommand, answer_line
from play.parallel import parallel_map
from play.review import judge_all
from play.review.review import Review
from play.solver import solve

REWIND_SECONDS = 10  # nobody is kept waiting, so a busy machine may take longer than the site


class Command(RecordCommand):
    help = "Say what each record's deal offered, what luck did, and what the play cost."

    def answers(self, lines: Iterator[str], options: dict[str, Any]) -> Iterable[Answer]:
        return parallel_map(partial(answer_line, reviewed), lines)


def reviewed(record: Record) -> Answer:
    review = Review.of(record)
    warm_up()
    for _ in review.judge_moves(judge_all):
        pass
    return review.as_dict(look_back(review.game, solve, REWIND_SECONDS))
