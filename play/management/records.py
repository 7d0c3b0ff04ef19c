"""The frame of every command that answers records, one a line."""

import io
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from play.engine.errors import InputError
from play.engine.record import Record
from play.reading.records import record_from_json

Answer = dict[str, object]

# Answers are ASCII, to be valid in any terminal, and JSON's escapes for these are hard to read.
_PLAIN = str.maketrans({"“": "'", "”": "'", "…": "..."})


class RecordCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", nargs="?", default="-", help="JSON records, one a line (default: stdin)"
        )

    def answers(self, lines: Iterator[str], options: dict[str, Any]) -> Iterable[Answer]:
        """One answer for each line, in order; see `answer_line`."""
        raise NotImplementedError

    def handle(self, *args: str, **options: Any) -> None:
        failed = False
        for answer in self.answers(read_lines(options["file"]), options):
            failed |= "error" in answer
            self.stdout.write(json.dumps(answer))
            self.stdout.flush()
        if failed:
            sys.exit(1)


def answer_line(answer: Callable[[Record], Answer], line: str) -> Answer:
    try:
        return answer(record_from_json(line))
    except InputError as error:
        return {"error": str(error).translate(_PLAIN)}


def read_lines(name: str) -> Iterator[str]:
    """The lines that aren't blank, whatever the file's Unicode encoding and line ends."""
    try:
        source = os.fdopen(os.dup(0), "rb") if name == "-" else Path(name).open("rb")  # noqa: SIM115
    except OSError as error:
        raise CommandError(f"can't read {name}: {error.strerror}") from error
    encoding = json.detect_encoding(source.peek(4)[:4])
    with io.TextIOWrapper(source, encoding, errors="replace") as lines:
        yield from (line for line in lines if line.strip().strip("\ufeff\x1a"))
