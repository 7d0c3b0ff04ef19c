import logging
from typing import Any

from wagtail.images.models import Filter

from .normalise import one_at_a_time

log = logging.getLogger(__name__)


def sizes(image: Any, *specs: str) -> list[Any]:
    """A library image in each size, or in none if it is deleted or can't be read."""
    if not image:
        return []
    filters = [Filter(spec) for spec in specs]
    found = image.find_existing_renditions(*filters)
    try:
        return [found.get(size) or _make(image, size) for size in filters]
    except (OSError, ValueError) as error:
        log.warning("The image %s can't be shown: %s", image.file.name, error)
        return []


def _make(image: Any, size: Filter) -> Any:
    with one_at_a_time:  # never held while waiting for the database
        file = image.generate_rendition_file(size)
    key = {"filter_spec": size.spec, "focal_point_key": size.get_cache_key(image)}
    return image.renditions.get_or_create(**key, defaults={"file": file})[0]
