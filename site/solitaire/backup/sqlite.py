"""Whole SQLite files: copying, checking and upgrading them."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from django.core.management.base import CommandError
from django.db.migrations.loader import MigrationLoader


def copy(source: Path, target: Path) -> None:
    """Replace `target` in one commit with a consistent copy of `source`. Both may be in use."""
    with _open(source) as reader, _open(target) as writer:
        reader.backup(writer)


def snapshot(source: Path, target: Path) -> None:
    """Copy a site's database, even from a disk that is full or read-only."""
    try:
        copy(source, target)
    except sqlite3.OperationalError:
        # SQLite can't open a database without writing beside it, and then a backup matters most.
        _copy_files(source, target)
    check(target)  # which also merges a copied write-ahead log into the file


def _copy_files(source: Path, target: Path) -> None:
    def written() -> dict[str, int]:
        parts = {part: Path(f"{source}{part}") for part in ("", "-wal")}
        return {part: file.stat().st_mtime_ns for part, file in parts.items() if file.exists()}

    for part in (before := written()):
        shutil.copyfile(f"{source}{part}", f"{target}{part}")
    if written() != before:
        raise CommandError("The database changed while it was copied. Try again.")


def check(path: Path) -> None:
    with _open(path) as database:
        (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)


def is_empty(path: Path) -> bool:
    if not path.exists():
        return True
    try:
        with _open(path) as database:
            return not database.execute("SELECT 1 FROM sqlite_master").fetchone()
    except sqlite3.DatabaseError:
        return False


def set_aside(path: Path) -> Path:
    aside = path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{path.name}")
    for suffix in ("-wal", "-shm", ""):
        if (part := Path(f"{path}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return aside


def unknown_migrations(path: Path) -> list[str]:
    loader = MigrationLoader(None)
    known = {*loader.disk_migrations}
    known.update(*(migration.replaces for migration in loader.disk_migrations.values()))
    return sorted(".".join(key) for key in _applied(path) - known if key[0] in loader.migrated_apps)


def migrate(path: Path) -> None:
    """Give the file this release's tables.

    It takes a process of its own, because Wagtail's migrations know only the default database.
    """
    if path.exists() and _applied(path).issuperset(MigrationLoader(None).graph.leaf_nodes()):
        return
    environment = {k: v for k, v in os.environ.items() if not k.startswith("SOLITAIRE_")} | {
        "SOLITAIRE_DATA_DIR": str(path.parent),
        "DJANGO_SETTINGS_MODULE": "solitaire.settings",
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    command = [sys.executable, "-P", "-m", "solitaire", "migrate", "--skip-checks"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    if result.returncode:
        raise CommandError(f"The archive's database can't be migrated:\n{result.stderr}")


def _applied(path: Path) -> set[tuple[str, str]]:
    with _open(path) as database:
        return set(database.execute("SELECT app, name FROM django_migrations"))


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=60))
