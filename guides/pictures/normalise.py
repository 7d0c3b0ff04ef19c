"""Makes any picture upright, sRGB and small, and leaves nothing of it but its pixels."""

import ctypes
import io
import math
import struct
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePath
from typing import Any

import pillow_heif
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from play.coach.pool import solvers

FORMATS = ["JPEG", "PNG", "GIF", "WEBP", "AVIF", "HEIF"]
# By the memory that reading takes: an ordinary JPEG is read at a fraction of its size, a heavy
# picture takes up to 21 bytes a pixel, and any other about 8.
MOST_MEGAPIXELS = {"jpeg": 65, "heavy": 13, "other": 25}
BESIDE_SOLVER = 0.2  # the share of a limit that is read without stopping a small server's solver
KEPT_PIXELS = 4_000_000
LONGEST_SIDE = 16_383  # WebP's limit
_M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
# Pillow has no single error for a damaged file.
_DAMAGE = (OSError, SyntaxError, ValueError, RuntimeError, EOFError, IndexError, struct.error)

one_at_a_time = threading.Lock()  # for all work that holds a whole picture in memory

pillow_heif.register_heif_opener()
if sys.platform == "linux":
    # Give large blocks back to the system. Otherwise each thread keeps its largest picture's.
    ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 2**20)


class Normalised(UploadedFile):  # type: ignore[type-arg]
    """The picture in a new file: a PNG if it is a drawing or has transparency, else a JPEG."""

    def __init__(self, file: Any) -> None:
        with opened(file) as picture, _room_for(picture):
            # The further frames of a phone's photo are previews and depth maps.
            is_photo = picture.format in ("MPO", "HEIF")
            self.was_animated = not is_photo and getattr(picture, "is_animated", False)
            is_drawing = picture.format in ("PNG", "GIF") or picture.has_transparency_data
            kind, suffix = ("PNG", ".png") if is_drawing else ("JPEG", ".jpg")
            pixels = plain_pixels(picture)
            content = tempfile.TemporaryFile()  # noqa: SIM115 (it is this object's own)
            pixels.save(content, kind, quality=90)
        self.dimensions = pixels.size
        super().__init__(content, PurePath(file.name).stem + suffix, size=content.tell())
        self.seek(0)


@contextmanager
def opened(file: Any) -> Iterator[Image.Image]:
    """Whatever is wrong with the picture is raised as a `ValidationError` that names it."""
    try:
        with Image.open(file, formats=FORMATS) as picture:
            yield picture
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        text = _("This file is not a picture in JPEG, PNG, GIF, WebP, AVIF or HEIC.")
        raise ValidationError(text, code="no_picture") from None
    except _DAMAGE as error:
        if getattr(error, "errno", None):  # the disk's fault
            raise
        raise ValidationError(
            _("This picture is damaged or cut short. Save or download it again.")
        ) from None


def plain_pixels(picture: Image.Image) -> Image.Image:
    # A JPEG can be read at 1/2, 1/4 or 1/8 of its width. Asking for less lets more photos use that.
    picture.draft(None, _fitted(picture, KEPT_PIXELS * 2 // 3))
    picture.load()
    profile, orientation = picture.info.get("icc_profile"), 1
    with suppress(*_DAMAGE):  # broken EXIF data is no reason to refuse it
        orientation = picture.getexif().get(ExifTags.Base.Orientation, 1)
    if picture.mode == "I;16":  # which `convert` would clip to white
        picture = picture.point(lambda level: level / 257).convert("L")
    if picture.mode in ("1", "P") or "transparency" in picture.info:  # these would resize jaggedly
        picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    pixels = picture.resize(_fitted(picture, KEPT_PIXELS), Image.Resampling.LANCZOS)
    pixels = _in_srgb(pixels, profile)
    pixels.info = {}
    pixels.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(pixels, in_place=True)
    return pixels


def _fitted(picture: Image.Image, pixels: int) -> tuple[int, int]:
    scale = min(1, math.sqrt(pixels / math.prod(picture.size)), LONGEST_SIDE / max(picture.size))
    return max(1, int(picture.width * scale)), max(1, int(picture.height * scale))


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # browsers too ignore a profile that doesn't fit
            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            picture = ImageCms.profileToProfile(picture, own, srgb, outputMode=mode) or picture
    return picture if picture.mode == mode else picture.convert(mode)


@contextmanager
def _room_for(picture: Image.Image) -> Iterator[None]:
    kind = _kind(picture)
    share = math.prod(picture.size) / (MOST_MEGAPIXELS[kind] * 1_000_000)
    if share > 1:
        raise _too_large()
    with one_at_a_time, solvers.making_room(even_if_ready=share > BESIDE_SOLVER and kind != "jpeg"):
        if sys.platform == "linux":
            ctypes.CDLL(None).malloc_trim(0)  # give back the gaps that earlier work left
        yield


def _kind(picture: Image.Image) -> str:
    if picture.format in ("JPEG", "MPO") and not picture.info.get("progressive"):
        return "jpeg"
    is_from_phone = picture.info.get("chroma") == 420 and not picture.has_transparency_data
    is_heavy = not is_from_phone if picture.format == "HEIF" else picture.format in ("WEBP", "AVIF")
    return "heavy" if is_heavy else "other"


def _too_large() -> ValidationError:
    text = _(
        "This picture is too large. A camera's JPEG may have %(jpeg)s megapixels. A PNG, a GIF, a "
        "progressive JPEG or a phone's HEIC may have %(other)s, and any other picture %(heavy)s."
    )
    return ValidationError(text % MOST_MEGAPIXELS)
