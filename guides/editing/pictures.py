"""Makes a photo small before Wagtail sees it, since Wagtail holds several whole copies of one."""

import copy
import io
import logging
import math
import threading
from typing import Any

from django.core.exceptions import ValidationError
from django.core.files import File
from django.utils.translation import gettext as _
from PIL import ExifTags, Image, UnidentifiedImageError
from wagtail.images.models import Filter
from wagtail.images.rect import Rect

log = logging.getLogger(__name__)

# A JPEG can be read at a fraction of its size; any other format takes its whole size in memory.
MOST_MEGAPIXELS_JPEG, MOST_MEGAPIXELS_OTHER = 65, 25
KEPT_PIXELS = 6_000_000
LONGEST_SIDE = 16_383  # WebP's limit

_one_at_a_time = threading.Lock()  # the admin sends several uploads at once


def lightened(file: Any, *, limited: bool = True) -> bytes:
    """The picture in its own format, scaled down if it is larger than any page needs."""
    try:
        with _one_at_a_time, Image.open(file) as picture:
            if limited:
                _check_size(picture)
            if smaller := _scaled_down(picture):
                return smaller
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        raise ValidationError(_("This file is not a picture that can be read.")) from None
    except (OSError, SyntaxError, ValueError, RuntimeError):  # each of Pillow's readers has its own
        raise ValidationError(
            _("This picture is damaged or cut short. Save or download it again.")
        ) from None
    file.seek(0)
    return bytes(file.read())


def _check_size(picture: Image.Image) -> None:
    most = MOST_MEGAPIXELS_JPEG if picture.format in ("JPEG", "MPO") else MOST_MEGAPIXELS_OTHER
    if picture.width * picture.height > most * 1_000_000:
        raise _too_large()


def _too_large() -> ValidationError:
    text = _(
        "This picture is too large. A JPEG may have %(jpeg)s megapixels, and any other %(other)s."
    )
    return ValidationError(text % {"jpeg": MOST_MEGAPIXELS_JPEG, "other": MOST_MEGAPIXELS_OTHER})


def _scaled_down(picture: Image.Image) -> bytes | None:
    """Reads it to the end either way, which is what finds a damaged one."""
    scale = min(math.sqrt(KEPT_PIXELS / math.prod(picture.size)), LONGEST_SIDE / max(picture.size))
    if scale >= 1:
        picture.load()
        return None
    size = max(1, int(picture.width * scale)), max(1, int(picture.height * scale))
    kind, profile = picture.format, picture.info.get("icc_profile")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = picture.getexif().get(ExifTags.Base.Orientation, 1)
    picture.draft(None, size)
    if picture.mode in ("1", "P"):  # which can't be smoothed
        picture = picture.convert("RGBA")
    output = io.BytesIO()
    smaller = picture.resize(size, Image.Resampling.LANCZOS)
    smaller.save(output, kind, quality=90, exif=exif, icc_profile=profile)
    return output.getvalue()


def sizes(image: Any, *specs: str) -> list[Any]:
    """A library image in each size, or in none if it is deleted or can't be read."""
    if not image:
        return []
    filters = [Filter(spec) for spec in specs]
    found = image.find_existing_renditions(*filters)
    try:
        if missing := [size for size in filters if size not in found]:
            found |= _make_sizes(image, missing)
    except (OSError, ValueError, ValidationError) as error:
        log.warning("The image %s can't be shown: %s", image.file.name, error)
        return []
    return [found[size] for size in filters]


def _make_sizes(image: Any, filters: list[Filter]) -> dict[Filter, Any]:
    with image.open_file() as file:  # the library may hold whole photos too
        source = lightened(file, limited=False)
    scale, stand_in = Image.open(io.BytesIO(source)).width / image.width, copy.copy(image)
    if image.has_focal_point():
        stand_in.set_focal_point(Rect(*(edge * scale for edge in image.get_focal_point())))
    made = {}
    for size in filters:
        file = stand_in.generate_rendition_file(size, source=File(io.BytesIO(source), "source"))
        made[size], _created = image.renditions.get_or_create(
            filter_spec=size.spec,
            focal_point_key=size.get_cache_key(image),
            defaults={"file": file},
        )
    return made
