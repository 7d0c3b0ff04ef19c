"""Keeps this process's copy of the labels as new as its pages."""

import logging
import threading
import time
from collections import defaultdict
from typing import Any

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponseBase

from guides.models import Label
from solitaire.middleware import Handler, is_admin
from solitaire.pagecache.purging import edition, redis_is_down

from .wording import Labels, reworded_by

log = logging.getLogger(__name__)

KEPT_SECONDS = 300
KEPT_SECONDS_IN_DOUBT = 2  # while Redis can't announce an edit, or the database can't be read


def stored_labels() -> Labels:
    labels: dict[str, dict[str, str]] = defaultdict(dict)
    for language, key, text in Label.objects.values_list("language", "key", "text"):
        labels[language][key] = text
    return labels


class Copy:
    """Read once an edition, so that a request costs no query for its words."""

    def __init__(self) -> None:
        self.labels: Labels = {}
        self._edition: object = None
        self._read_at, self._failed = 0.0, True
        self._reading = threading.Lock()

    def refresh(self, environ: dict[str, Any], **details: Any) -> None:
        if environ["PATH_INFO"].startswith(settings.STATIC_URL):
            return
        current = edition()
        with self._reading:
            seconds = KEPT_SECONDS_IN_DOUBT if self._failed or redis_is_down() else KEPT_SECONDS
            if current == self._edition and time.monotonic() < self._read_at + seconds:
                return
            try:
                self.labels, self._failed = stored_labels(), False
            except Error as error:
                log.warning("The labels could not be read, so the last ones stay: %s", error)
                self._failed = True
            self._edition, self._read_at = current, time.monotonic()


copy = Copy()


def editors_labels(get_response: Handler) -> Handler:
    """Not in the admin, where Wagtail has its own use for such words as "Search"."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        with reworded_by({} if is_admin(request) else copy.labels):
            return get_response(request)

    return middleware
