"""Work that follows an edit. Pictures are sized at once, so that no reader waits for them."""

from functools import partial
from typing import Any

from django.db import transaction
from wagtail.contrib.redirects.models import Redirect

from guides.addresses import page_address
from guides.blocks.text import IMAGE_SIZES
from guides.models.identity import ICON_SIZE, SHARED, Identity

from .pictures import sizes

# Once the edit has let go of the database.
_afterwards = partial(transaction.on_commit, robust=True)


def size_new_image(instance: Any, created: bool, raw: bool, **details: Any) -> None:
    """An upload holds no lock on the database, as a publish does."""
    if created and not raw:
        sizes(instance, *IMAGE_SIZES)


def make_image_sizes(instance: Any, **details: Any) -> None:
    for block in getattr(instance, "body", ()):
        if block.block_type == "image":
            _afterwards(partial(sizes, block.value["image"], *IMAGE_SIZES))
    _afterwards(partial(sizes, getattr(instance, "share_picture", None), SHARED))


def size_identity(instance: Identity, raw: bool, **details: Any) -> None:
    if not raw:
        large_icon = partial(instance.icon_url, ICON_SIZE)
        for make in (instance.small_logo, instance.share_url, instance.icon_url, large_icon):
            _afterwards(make)


def drop_redirects_to_itself(instance: Any, **details: Any) -> None:
    """A page given its old address back would, once unpublished, redirect in a circle."""
    address = page_address(instance.locale.language_code, instance.url_path)
    Redirect.objects.filter(
        redirect_page=instance, old_path=Redirect.normalise_path(address)
    ).delete()
