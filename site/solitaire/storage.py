"""The database and folders that all of a site's processes share."""

import errno
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from .config.environment import PREFIX, SettingError

_ROOM = 128_000  # bytes; more than an ordinary write to the database takes
_SPARE_ROOM = 64_000  # bytes; SQLite needs half of it to open a database, even just to read


class DiskError(SettingError):
    def __init__(self, name: str, folder: Path, error: OSError) -> None:
        super().__init__(name, f"can't write in {folder}: {error.strerror}")
        self.public = f"{PREFIX}{name}: {error.strerror}"  # for `/health/`, so it names no path
        self.is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)


def restore_mark() -> Path:
    """A file that exists during a restore into an empty site, so a killed one can be rerun."""
    return Path(settings.DATA_DIR, "restoring")


def keep_spare_room() -> None:
    """Hold back a little of the disk, with which the site can still start once it is full."""
    Path(settings.DATA_DIR, "spare-room").write_bytes(os.urandom(_SPARE_ROOM))


def free_spare_room() -> None:
    Path(settings.DATA_DIR, "spare-room").unlink(missing_ok=True)


def note_database() -> None:
    """Remember which database holds the site, so that one it has left is never backed up."""
    if database_moved_to() or connection.vendor != "sqlite":
        Path(settings.DATA_DIR, "database-in-use").write_text(_database_name(), encoding="utf-8")


def database_moved_to() -> str | None:
    """The database that the site was last set up on, unless it is the one that we are using."""
    with suppress(FileNotFoundError):
        noted = Path(settings.DATA_DIR, "database-in-use").read_text(encoding="utf-8")
        if noted and noted != _database_name():
            return noted
    return None


def _database_name() -> str:
    if connection.vendor == "sqlite":
        return "SQLite"
    return f"the PostgreSQL database {connection.settings_dict['NAME']}"


def make_data_dir() -> None:
    """A new one is private, since the database in it holds sessions and password hashes."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)


@contextmanager
def for_the_owner() -> Iterator[None]:
    """When run as root, hand the new files to the data folder's owner, who must open them."""
    try:
        yield
    finally:
        if os.name != "nt" and os.geteuid() == 0 and (owner := settings.DATA_DIR.stat()).st_uid:
            for top in (settings.DATA_DIR, settings.MEDIA_ROOT):
                # By descriptor, so that no link leads out of the folder.
                for _, _, files, folder in os.fwalk(top):
                    for name in (".", *files):
                        if os.lstat(name, dir_fd=folder).st_uid == 0:
                            ids = owner.st_uid, owner.st_gid
                            os.chown(name, *ids, dir_fd=folder, follow_symlinks=False)


def check_disks() -> None:
    """Raise, naming the setting, unless every folder takes a write."""
    for name, folder in (("DATA_DIR", settings.DATA_DIR), ("UPLOADS_DIR", settings.MEDIA_ROOT)):
        try:
            make_data_dir()
            Path(folder).mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryFile(dir=folder) as probe:
                probe.write(bytes(_ROOM))  # a full disk still makes an empty file
            if name == "DATA_DIR" and connection.vendor == "sqlite":
                _check_writable(sqlite_file())
        except OSError as error:
            raise DiskError(name, folder, error) from None


def _check_writable(path: Path) -> None:
    # Not by opening it: closing the file would drop this process's SQLite locks.
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, f"{path.name} is read-only")


def check_storage() -> None:
    """Stop early, naming the setting, if a folder or the database can't be used."""
    check_disks()
    if connection.vendor != "sqlite":  # SQLite's first connection must wait for the set-up lock
        connect()


def connect() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        if connection.vendor == "sqlite":
            raise SettingError("DATA_DIR", f"can't open {sqlite_file()}: {error}") from None
        raise SettingError("DATABASE_URL", error) from None


def is_migrated() -> bool:
    connect()
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


@contextmanager
def exclusive(name: str) -> Iterator[None]:
    """Wait until no other process of this site, on any machine, is doing this job.

    The system or the database releases the lock of a process that is killed.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [zlib.crc32(name.encode())])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [zlib.crc32(name.encode())])
        return
    path = settings.DATA_DIR / "locks" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
