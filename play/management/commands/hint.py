from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from django.core.management.base import CommandParser

from play import expert
from play.engine.hint import follow_hints, hint
from play.engine.position import Position, is_won
from play.engine.record import Record, replay
from play.expert.reasons import explained
from play.management.records import Answer, RecordCommand, answer_line
from play.parallel import parallel_map


class Command(RecordCommand):
    help = "Print a hint for each record, from the cards that a player would have seen."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--play", action="store_true", help="follow the hints until they win or run out"
        )
        parser.add_argument(
            "--expert", action="store_true", help="ask the expert: slower, and it wins more"
        )

    def answers(self, lines: Iterator[str], options: dict[str, Any]) -> Iterable[Answer]:
        if options["expert"]:
            answer = play_out_as_expert if options["play"] else next_expert_move
            return parallel_map(partial(answer_line, answer), lines)
        return (answer_line(play_out if options["play"] else next_hint, line) for line in lines)


def next_hint(record: Record) -> Answer:
    position = replay(record)
    if found := hint(position):
        return {"move": found.move, "reason": found.explain()}
    return _no_move(position)


def next_expert_move(record: Record) -> Answer:
    position = replay(record)
    steps = explained(position, expert.next_line(record))
    answer: Answer = dict(steps[0]) if steps else _no_move(position)
    return answer | {"chance": expert.win_chance(position) / 100}


def _no_move(position: Position) -> Answer:
    if is_won(position):
        return {"move": None, "reason": "The game is won."}
    return {"move": None, "reason": "No hint. That doesn't prove that the deal was unwinnable."}


def play_out(record: Record) -> Answer:
    moves, end = follow_hints(replay(record))
    return {"moves": " ".join(moves), "won": is_won(end)}


def play_out_as_expert(record: Record) -> Answer:
    moves, end = expert.play_out(replay(record))
    return {"moves": " ".join(moves), "won": is_won(end)}
