"""Makes a picture's sizes right after an edit, so that no reader waits for them."""

from collections.abc import Callable
from typing import Any

from django.db import transaction

from guides.blocks.text import IMAGE_SIZES
from guides.models.identity import ICON_SIZE, SHARED, Identity
from guides.pictures.sizes import sizes


def _afterwards(work: Callable[..., object], *args: object) -> None:
    """Run it after the commit. A lambda, since Django can't log the failure of a `partial`."""
    transaction.on_commit(lambda: work(*args), robust=True)


def size_new_image(instance: Any, created: bool, raw: bool, **details: Any) -> None:
    """No need to wait here: unlike a publish, an upload holds no lock on the database."""
    if created and not raw:
        sizes(instance, *IMAGE_SIZES)


def make_image_sizes(instance: Any, **details: Any) -> None:
    for block in getattr(instance, "body", ()):
        if block.block_type == "image":
            _afterwards(sizes, block.value["image"], *IMAGE_SIZES)
    _afterwards(sizes, getattr(instance, "share_picture", None), SHARED)


def size_identity(instance: Identity, raw: bool, **details: Any) -> None:
    if not raw:
        for make in (instance.small_logo, instance.share_url, instance.icon_url):
            _afterwards(make)
        _afterwards(instance.icon_url, ICON_SIZE)
