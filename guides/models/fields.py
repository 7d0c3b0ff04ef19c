from typing import Any

from django.db import models
from wagtail.fields import StreamField


class BlocksField(StreamField):
    """A StreamField whose blocks stay out of migrations: the column is JSON whatever they are."""

    def deconstruct(self) -> tuple[str, str, list[Any], dict[str, Any]]:
        name, path, _, options = super().deconstruct()
        del options["block_lookup"]
        return name, path, [[]], options


def picture_field(name: Any, help_text: Any) -> Any:
    """An optional image from the library."""
    options = {"null": True, "blank": True, "related_name": "+", "help_text": help_text}
    return models.ForeignKey("wagtailimages.Image", models.SET_NULL, verbose_name=name, **options)
