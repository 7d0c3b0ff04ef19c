"""Keeps this process's copy of the editors' labels up to date."""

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
from solitaire.pagecache.purging import edition, expiry

from .wording import Labels, reworded_by

log = logging.getLogger(__name__)


def stored_labels() -> Labels:
    labels: dict[str, dict[str, str]] = defaultdict(dict)
    for language, key, text in Label.objects.values_list("language", "key", "text"):
        labels[language][key] = text
    return labels


class Copy:
    """The labels in memory, read again only after an edit, so that a request needs no query."""

    def __init__(self) -> None:
        self.labels: Labels = {}
        self._edition: object = None
        self._expires = 0.0
        self._reading = threading.Lock()

    def refresh(self, environ: dict[str, Any], **details: Any) -> None:
        if environ["PATH_INFO"].startswith(settings.STATIC_URL):
            return
        current = edition()
        with self._reading:
            if current == self._edition and time.monotonic() < self._expires:
                return
            try:
                self.labels, self._expires = stored_labels(), expiry()
            except Error as error:
                log.warning("The labels could not be read, so the last ones stay: %s", error)
                self._expires = expiry(in_doubt=True)
            self._edition = current


copy = Copy()


def editors_labels(get_response: Handler) -> Handler:
    """Applies the labels, except in the admin, where "Search" and the like are Wagtail's words."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        with reworded_by({} if is_admin(request) else copy.labels):
            return get_response(request)

    return middleware
