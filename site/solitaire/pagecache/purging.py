"""Tells every process that what readers see has changed.

The *edition* is a version number of the site's content, and a purge changes it. It is kept as a
file's time in the data folder, for this machine's processes, and in Redis, if there is one, for the
other machines. A page that was rendered in an older edition is not served.
"""

import os
import secrets
import time
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models.signals import m2m_changed, post_delete, post_save
from wagtail.models import DraftStateMixin
from wagtail.signals import unpublished

# Readers see these Wagtail models, and every model of `guides` that is not in `_UNSEEN`.
_SEEN = {"Page", "Locale", "Site", "Image", "Redirect"}
_UNSEEN = {"MissedSearch", "StarterItem"}
# Fields of a live page that change with its drafts, locks and children, and that no reader sees.
_BOOKKEEPING = {
    *("latest_revision", "latest_revision_created_at", "draft_title", "has_unpublished_changes"),
    *("locked", "locked_at", "locked_by", "numchild"),
}
_MARK = "content-edition"
_missed_redis = False

KEPT_SECONDS = 300  # some changes bring no purge: one by raw SQL, say, or a new date
KEPT_SECONDS_IN_DOUBT = 2


def watch_content() -> None:
    for model in apps.get_models(include_auto_created=True):
        name = model.__name__
        if name in _SEEN or (model._meta.app_label == "guides" and name not in _UNSEEN):
            for signal in (post_save, post_delete, m2m_changed):
                signal.connect(_purge_if_seen, sender=model)
    unpublished.connect(_purge_on_commit)


def _purge_if_seen(instance: Any, update_fields: Any = None, **details: Any) -> None:
    is_draft = isinstance(instance, DraftStateMixin) and not instance.live
    is_new_image = details.get("created") and type(instance).__name__ == "Image"
    if not (is_draft or is_new_image or (update_fields and update_fields <= _BOOKKEEPING)):
        _purge_on_commit()


def _purge_on_commit(**details: Any) -> None:
    transaction.on_commit(purge, robust=True)


def purge() -> None:
    global _missed_redis
    mark, now = settings.DATA_DIR / _MARK, time.time_ns()
    mark.parent.mkdir(parents=True, exist_ok=True)
    mark.touch()
    os.utime(mark, ns=(now, now))  # the file system's own clock ticks too slowly
    if settings.CACHE_URL:
        cache.set(_MARK, secrets.token_hex(8), timeout=None)
        _missed_redis = redis_is_down()


def edition() -> object:
    global _missed_redis
    shared = None
    if settings.CACHE_URL:
        shared = cache.get(_MARK)
        if redis_is_down():
            _missed_redis = True
        elif _missed_redis or shared is None:  # an edit may have gone unannounced
            purge()
            shared = cache.get(_MARK)
    try:
        mark = os.stat(f"{settings.DATA_DIR}/{_MARK}")  # noqa: PTH116 (this runs on every hit)
    except FileNotFoundError:
        return shared
    return shared, mark.st_mtime_ns


def expiry(in_doubt: bool = False) -> float:
    """When a copy made now goes stale. Soon, while Redis can't pass on other machines' edits."""
    seconds = KEPT_SECONDS_IN_DOUBT if in_doubt or redis_is_down() else KEPT_SECONDS
    return time.monotonic() + seconds


def redis_is_down() -> bool:
    return bool(getattr(cache, "is_down", False))
