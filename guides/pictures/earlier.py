"""Normalises the files that earlier releases kept as they came. Each keeps its address."""

import logging
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from wagtail.images.models import Image
from wagtail.images.rect import Rect

from .normalise import opened, plain_pixels
from .storage import DIGEST

log = logging.getLogger(__name__)

_SERVED = ["original_images", "images", "avatar_images"]


def normalise_earlier_pictures() -> None:
    uploads = Path(settings.MEDIA_ROOT)
    # Lists the files that are done, with their sizes, as a restore can bring an old one back.
    notes = uploads / "normalised.txt"
    done = set(notes.read_bytes().splitlines()) if notes.exists() else set()
    for path in [path for folder in _SERVED for path in uploads.glob(f"{folder}/*.*")]:
        if DIGEST.search(path.name) or _note(path) in done:
            continue
        try:
            _rewrite(path)
            with notes.open("ab") as file:
                file.write(_note(path) + b"\n")
        except ValidationError as error:
            if error.code != "no_picture":
                aside = path.rename(uploads / f"unreadable-{path.name}")
                log.warning("A picture can't be read, and is no longer served. It is now %s", aside)
        except OSError as error:
            log.error("%s keeps its metadata until the next start: %s", path, error)


def _note(path: Path) -> bytes:
    return f"{path.stat().st_size} {path.parent.name}/{path.name}".encode()


def _rewrite(path: Path) -> None:
    new = path.parents[1] / "normalising"
    with opened(path) as picture:
        if picture.format == "WEBP" and not picture.info.keys() & {"exif", "xmp", "icc_profile"}:
            return  # nothing to take out, and saving it again would make it larger
        has_white_sizes = picture.mode == "I;16"  # earlier releases clipped 16-bit grey
        pixels = plain_pixels(picture)
        pixels.save(new, picture.format, quality=90)
    new.replace(path)
    for image in Image.objects.filter(file=f"{path.parent.name}/{path.name}"):
        if point := image.get_focal_point():
            scale = max(pixels.size) / max(image.width, image.height)
            image.set_focal_point(Rect(*(edge * scale for edge in point)))
        image.width, image.height = pixels.size
        image.file_size, image.file_hash = path.stat().st_size, ""  # Wagtail works it out again
        image.save()
        if has_white_sizes:
            image.renditions.all().delete()
