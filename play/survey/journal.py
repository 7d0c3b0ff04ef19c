"""Keeps each deal's result as it comes, so that a survey resumes where it was interrupted."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tqdm import tqdm

from play.parallel import parallel_map

Entry = dict[str, Any]

_PLAY = Path(__file__).parents[1]


class Journal:
    """JSON lines, each with a `deal`; the last for a deal counts.

    The file's name holds a hash of the source of `packages`, so that after a change to them old
    results are not mixed with new.
    """

    def __init__(self, folder: Path, name: str, packages: Iterable[str]) -> None:
        sources = sorted(path for package in packages for path in (_PLAY / package).rglob("*.py"))
        version = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:10]
        self.path = folder / f"{name}.{version}.jsonl"

    def read(self) -> dict[int, Entry]:
        entries = {}
        for line in self.path.read_bytes().splitlines() if self.path.exists() else ():
            with suppress(ValueError):  # a line that was cut off is simply done again
                entry = json.loads(line)
                entries[entry["deal"]] = entry
        return entries

    def complete(
        self,
        deals: range,
        measure: Callable[[int], Entry],
        title: str,
        known: dict[int, Entry] | None = None,
    ) -> list[Entry]:
        """Each deal's entry. Those not `known`, by default all that it holds, are measured."""
        known = self.read() if known is None else known
        missing = [deal for deal in deals if deal not in known]
        for entry in tqdm(
            self.keep(parallel_map(measure, missing)),
            desc=title,
            total=len(deals),
            initial=len(deals) - len(missing),
            unit=" deals",
            disable=None,
        ):
            known[entry["deal"]] = entry
        return [known[deal] for deal in deals]

    def keep(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a", encoding="utf-8") as file:
            for entry in entries:
                # The line break comes first, to part this line from one that was cut off.
                print("\n" + json.dumps(entry), end="", file=file, flush=True)
                yield entry
