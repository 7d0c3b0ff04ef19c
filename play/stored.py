"""Reads and writes the files of figures that ship with the site."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from play.engine.rules import Rules
from play.reading.records import parse_rules


def read_stored(path: Path, version: int) -> Any:
    stored = json.loads(path.read_bytes())
    if stored["version"] != version:
        raise ValueError(f"{path} has version {stored['version']}, not {version}")
    return stored


def modes_as_json(modes: Any, **head: object) -> str:
    """The fields of `head`, then a line for each mode's figures, with its rules as in a record."""
    rows = (fields.pop("rules").as_dict() | fields for fields in map(asdict, modes))
    filled = ({name: value for name, value in row.items() if value != ()} for row in rows)
    lines = ",\n".join(f"  {json.dumps(row)}" for row in filled)
    return f'{json.dumps(head)[:-1]}, "modes": [\n{lines}\n]}}\n'


def fields_of(row: dict[str, Any]) -> dict[str, Any]:
    """One mode's line, with its rules as one value again."""
    return {"rules": parse_rules(row)} | {k: v for k, v in row.items() if k not in Rules._fields}
