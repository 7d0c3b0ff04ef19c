"""Where pictures are kept. A name holds a digest of its file, so an address has one content."""

import re
from pathlib import PurePosixPath
from typing import Any

from django.core.files import File
from django.core.files.storage import FileSystemStorage
from wagtail.utils.file import hash_filelike

from .normalise import Normalised

DIGEST = re.compile(r"\.[0-9a-f]{16}(?=\.)")


class PictureStorage(FileSystemStorage):
    def save(self, name: Any, content: Any, max_length: int | None = None) -> str:
        path = PurePosixPath(name.replace("\\", "/"))
        # If an upload gets its title later, Wagtail stores the file as it came, not the form's.
        if path.parent.name == "original_images" and not isinstance(content, Normalised):
            content = Normalised(File(content, path.name))
            path = path.with_name(content.name)
        # Short enough for the database's 100 characters, also when Django adds to a taken name.
        stem = DIGEST.sub("", path.stem)[:50]
        path = path.with_name(f"{stem}.{hash_filelike(content)[:16]}{path.suffix}")
        return super().save(str(path), content, max_length)
