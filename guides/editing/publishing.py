"""Work that follows an edit. Pictures are sized at once, so that no reader waits for them."""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from wagtail.contrib.redirects.models import Redirect

from guides.addresses import page_address
from guides.blocks.text import IMAGE_SIZES
from guides.models.identity import ICON_SIZE, SHARED, Identity
from guides.pictures.sizes import sizes


def _afterwards(work: Callable[..., object], *args: object) -> None:
    """Once the edit has let go of the database. Django logs a failure, but not a `partial`'s."""
    transaction.on_commit(lambda: work(*args), robust=True)


def size_new_image(instance: Any, created: bool, raw: bool, **details: Any) -> None:
    """An upload holds no lock on the database, as a publish does."""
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


def drop_redirects_to_itself(instance: Any, **details: Any) -> None:
    """A page given its old address back would, once unpublished, redirect in a circle."""
    address = page_address(instance.locale.language_code, instance.url_path)
    Redirect.objects.filter(
        redirect_page=instance, old_path=Redirect.normalise_path(address)
    ).delete()
