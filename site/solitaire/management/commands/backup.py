import os
import shutil
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from solitaire.assets.catalogues import SHIPPED, own_catalogues
from solitaire.backup import archive, postgresql, sqlite
from solitaire.backup.scratch import scratch_folder
from solitaire.storage import database_moved_to, is_migrated, sqlite_file


class Command(BaseCommand):
    help = "Write the whole site to one archive. The site may keep running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", nargs="?", default=".", help="the archive, or a folder/ for it")
        parser.add_argument("--overwrite", action="store_true", help="replace an existing file")

    def handle(self, *args: str, overwrite: bool, **options: Any) -> None:
        path = Path(options["path"])
        if path.is_dir() or str(options["path"]).endswith(("/", os.sep)):
            path /= time.strftime("solitaire-%Y%m%d-%H%M%S.zip")
        if path.exists() and not overwrite:
            raise CommandError(f"{path} exists. Choose another name, or add --overwrite.")
        if database := database_moved_to():
            raise CommandError(
                f"The site has moved to {database}, so no backup was made of the one it left. "
                "Run this with SOLITAIRE_DATABASE_URL as the site has it."
            )
        if connection.vendor == "sqlite" and sqlite.is_empty(sqlite_file()):
            raise CommandError(f"There is no site in {settings.DATA_DIR} (SOLITAIRE_DATA_DIR).")
        if connection.vendor != "sqlite" and not is_migrated():
            raise CommandError("The database is not this release's. Run `solitaire setup` first.")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Beside the archive, as the site's own disk may be full or read-only.
            with scratch_folder(path.parent) as folder:
                _gather(folder)
                archive.pack(folder, path)
        except (OSError, sqlite3.OperationalError) as error:
            raise CommandError(f"Can't write {path}: {error}") from None
        except sqlite3.DatabaseError as error:
            raise CommandError(f"The database is damaged, so no backup was made: {error}") from None
        self.stdout.write(str(path))


def _gather(folder: Path) -> None:
    database = folder / archive.DATABASE
    # Both before and after the database, since editors may add or delete uploads meanwhile.
    _gather_uploads(folder / archive.UPLOADS)
    if connection.vendor != "sqlite":
        sqlite.migrate(database)
        postgresql.copy_to(database)
    else:
        sqlite.snapshot(sqlite_file(), database)
    _gather_uploads(folder / archive.UPLOADS)
    _gather_translations(folder / archive.TRANSLATIONS)
    (folder / archive.SECRET_KEY).write_text(str(settings.SECRET_KEY))


def _gather_uploads(folder: Path) -> None:
    uploads = Path(settings.MEDIA_ROOT)
    for name in archive.files_in(uploads):
        source, copy = uploads / name, folder / name
        with suppress(FileNotFoundError):  # an editor has just deleted it
            if not copy.exists() or source.stat().st_size != copy.stat().st_size:
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(source, copy)


def _gather_translations(folder: Path) -> None:
    """In a checkout, the site's own languages lie beside the shipped ones."""
    for root in (settings.CATALOGUE_DIR, own_catalogues()):
        for name in archive.files_in(root):
            if root == own_catalogues() or name.parts[0] not in SHIPPED:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(root / name, folder / name)
