"""The archive: a zip file whose `manifest.json` lists every other member with its SHA-256."""

import hashlib
import json
import lzma
import os
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from django.core.management.base import CommandError
from django.utils import timezone

FORMAT = 2  # 1 had no translations
DATABASE, SECRET_KEY = "solitaire.sqlite3", "secret-key"
FOLDERS = UPLOADS, TRANSLATIONS = "uploads", "locale"
_MANIFEST = "manifest.json"
_UNREADABLE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


def files_in(folder: Path) -> Iterator[Path]:
    return (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())


def pack(folder: Path, target: Path) -> None:
    """The archive appears whole or not at all. `target` must be on the same disk as `folder`."""
    names = [
        DATABASE,
        SECRET_KEY,
        *(f"{top}/{path.as_posix()}" for top in FOLDERS for path in files_in(folder / top)),
    ]
    manifest = {
        "format": FORMAT,
        "created": timezone.now().isoformat(timespec="seconds"),
        "files": {name: _digest(folder / name) for name in names},
    }
    with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(_MANIFEST, json.dumps(manifest, indent=1))
            for name in names:
                archive.write(folder / name, name)
        file.flush()
        os.fsync(file)
    Path(file.name).replace(target)


def unpack(source: Path, folder: Path) -> None:
    """Unpack into an empty folder, checking every member."""
    try:
        with zipfile.ZipFile(source) as archive:
            present = set(archive.namelist())
            if _MANIFEST not in present:
                raise CommandError(f"{source} is not a Solitaire backup: it has no {_MANIFEST}.")
            files = _listed_files(json.loads(archive.read(_MANIFEST)), source)
            for name in [DATABASE, SECRET_KEY, *files]:
                if name not in present or name not in files:
                    raise ValueError(f"{name} is missing")
            for name, digest in files.items():
                if _digest(Path(archive.extract(name, folder))) != digest:
                    raise ValueError(f"{name} has changed since the backup")
    except _UNREADABLE as error:
        raise CommandError(f"{source} is damaged or is not a backup: {error}.") from None


def _listed_files(manifest: object, source: Path) -> dict[str, str]:
    match manifest:
        case {"format": int(version)} if version > FORMAT:
            raise CommandError(f"{source} was made by a newer release; upgrade to restore it.")
        case {"format": 1 | 2, "files": dict(files)}:
            for name in files:
                parts = PureWindowsPath(name).parts  # splits at either kind of slash
                in_a_folder = len(parts) > 1 and parts[0] in FOLDERS and ".." not in parts
                if name not in (DATABASE, SECRET_KEY) and not in_a_folder:
                    raise ValueError(f"{name!r} has no place in a site")
            return files
    raise ValueError(f"{_MANIFEST} can't be understood")


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
