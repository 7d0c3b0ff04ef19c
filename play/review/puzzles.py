"""The shipped puzzles. The browser fetches the same file."""

import json
from pathlib import Path
from typing import Any

from play.stored import read_stored

VERSION = 1
PUZZLES_FILE = Path(__file__).parents[1] / "static" / "play" / "deals" / "puzzles.json"

Puzzle = dict[str, Any]  # a record's fields, with `best`, `tempting`, `topic` and `level`


def as_json(puzzles: list[Puzzle]) -> str:
    lines = ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in puzzles)
    return f'{{"version": {VERSION}, "puzzles": [\n{lines}\n]}}\n'


def read_puzzles(path: Path = PUZZLES_FILE) -> list[Puzzle]:
    return list(read_stored(path, VERSION)["puzzles"])
