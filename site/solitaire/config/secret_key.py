import secrets
from functools import cache
from pathlib import Path

from django.core.files import locks

from .environment import SettingError

FILE_NAME = "secret-key"


@cache
def stored_key(data_dir: Path) -> str:
    """The site's own key, made on first use. Processes that start together agree on one."""
    path = data_dir / FILE_NAME
    try:
        if path.exists() and (key := path.read_text().strip()):  # the disk may be read-only
            return key
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with path.open("r+") as file:
            locks.lock(file, locks.LOCK_EX)
            if not (key := file.read().strip()):
                file.write(key := secrets.token_urlsafe(50))
    except OSError as error:
        raise SettingError("DATA_DIR", f"can't open {path}: {error.strerror}") from None
    return key
