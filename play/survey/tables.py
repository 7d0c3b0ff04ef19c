"""The tables behind "winnable deals only": two bits for each deal number, from 1 up.

`static/play/deals/winnable.js` reads them in the browser.
"""

import json
from base64 import b64encode
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path

from play.engine.rules import Rules

VERSION = 1
DEALS_DIR = Path(__file__).parents[1] / "static" / "play" / "deals"

_SHIFTS = (0, 2, 4, 6)


class Grade(IntEnum):
    UNWINNABLE = 0
    UNKNOWN = 1
    HARD = 2  # winnable, but not by following the hints
    EASY = 3


def table_path(rules: Rules, folder: Path = DEALS_DIR) -> Path:
    return folder / f"{rules.key}.json"


def write_table(path: Path, grades: Sequence[Grade]) -> None:
    packed = bytes(
        sum(
            grade << shift for grade, shift in zip(grades[start : start + 4], _SHIFTS, strict=False)
        )
        for start in range(0, len(grades), 4)
    )
    table = {"version": VERSION, "deals": len(grades), "grades": b64encode(packed).decode()}
    path.write_text(json.dumps(table) + "\n", encoding="utf-8")
