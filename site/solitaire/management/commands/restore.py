import shutil
import sqlite3
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection, transaction

from guides.pictures.earlier import normalise_earlier_pictures
from solitaire.assets.catalogues import own_catalogues
from solitaire.backup import archive, postgresql, sqlite
from solitaire.backup.scratch import scratch_folder
from solitaire.config import secret_key
from solitaire.pagecache.purging import purge
from solitaire.storage import (
    check_storage,
    exclusive,
    for_the_owner,
    note_database,
    restore_mark,
    sqlite_file,
)


class Command(BaseCommand):
    help = "Check a backup, and restore it into this site's database, SQLite or PostgreSQL."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="an archive made by `backup`")
        parser.add_argument("--overwrite", action="store_true", help="replace an existing site")
        parser.add_argument("--check", action="store_true", help="only check the archive")

    def handle(self, *args: str, path: Path, overwrite: bool, check: bool, **options: Any) -> None:
        if check:
            with scratch_folder(Path(gettempdir())) as folder:
                _unpack_and_check(path, folder)
            self.stdout.write(f"{path} is a sound backup.")
            return
        check_storage()
        with for_the_owner(), scratch_folder(settings.DATA_DIR) as folder:
            _unpack_and_check(path, folder)
            with exclusive("setup"):
                if restore_mark().exists() or not _holds_a_site():
                    restore_mark().touch()
                elif not overwrite:
                    raise CommandError(
                        "There is a site here already. Add --overwrite to replace it."
                    )
                sqlite.migrate(folder / archive.DATABASE)
                self._restore(folder)
                restore_mark().unlink(missing_ok=True)
        self.stdout.write(f"Restored {path}. Start the site, or restart it if it is running.")

    def _restore(self, folder: Path) -> None:
        # Files first, so that the database never names one that is missing.
        places = {archive.UPLOADS: settings.MEDIA_ROOT, archive.TRANSLATIONS: own_catalogues()}
        for name, place in places.items():
            if (folder / name).exists():
                shutil.copytree(folder / name, place, dirs_exist_ok=True)
        if connection.vendor == "sqlite":
            try:
                sqlite.check(sqlite_file())
            except sqlite3.DatabaseError:
                self.stdout.write(f"The damaged database is now {sqlite.set_aside(sqlite_file())}.")
            sqlite.copy(folder / archive.DATABASE, sqlite_file())
        else:
            call_command("migrate", verbosity=0, skip_checks=True)
            postgresql.copy_from(folder / archive.DATABASE)
        note_database()
        (folder / archive.SECRET_KEY).chmod(0o600)
        (folder / archive.SECRET_KEY).replace(settings.DATA_DIR / secret_key.FILE_NAME)
        with transaction.atomic():
            call_command("update_index", verbosity=0)
        normalise_earlier_pictures()  # the site may be running
        purge()


def _unpack_and_check(path: Path, folder: Path) -> None:
    try:
        archive.unpack(path, folder)
        sqlite.check(folder / archive.DATABASE)
        unknown = sqlite.unknown_migrations(folder / archive.DATABASE)
    except OSError as error:
        where = f"{path} in {folder.parents[1]}"
        raise CommandError(f"Can't unpack {where}: {error.strerror or error}.") from None
    except sqlite3.DatabaseError as error:
        raise CommandError(f"The database in {path} is damaged: {error}.") from None
    if unknown:
        raise CommandError(f"{path} was made by a newer release (it has {unknown[0]}); upgrade.")


def _holds_a_site() -> bool:
    if any(archive.files_in(Path(settings.MEDIA_ROOT))):
        return True
    if connection.vendor == "sqlite":
        return not sqlite.is_empty(sqlite_file())
    return bool(connection.introspection.table_names())
