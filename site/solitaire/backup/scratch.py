"""A temporary folder that is removed even after a kill, since it holds the secret key."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.files import locks

_PREFIX, _LOCK = ".solitaire-scratch-", "lock"
# A process of its own, since nothing of ours runs after `kill -9`. Its input closes when we end.
_CLEANER = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], ignore_errors=True)"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    sweep(parent)
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
    cleaner = [sys.executable, "-I", "-c", _CLEANER, str(folder)]
    with (
        subprocess.Popen(cleaner, stdin=subprocess.PIPE, start_new_session=True),
        (folder / _LOCK).open("a") as lock,
    ):
        locks.lock(lock, locks.LOCK_EX)
        (folder / "work").mkdir()
        yield folder / "work"


def sweep(parent: Path) -> None:
    """Remove the folders that a power cut left. Those still in use are locked, and stay."""
    for work in list(parent.glob(f"{_PREFIX}*/work")):
        with suppress(OSError), (work.parent / _LOCK).open("a") as lock:
            if locks.lock(lock, locks.LOCK_EX | locks.LOCK_NB):
                shutil.rmtree(work.parent, ignore_errors=True)
