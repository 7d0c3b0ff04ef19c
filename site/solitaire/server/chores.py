"""The work that would otherwise need cron."""

import logging
from collections.abc import Callable
from threading import Event, Thread

from django.conf import settings
from django.core.management import call_command
from django.db import close_old_connections

from solitaire.pagecache.schedule import Schedule

log = logging.getLogger(__name__)
HOUR = 3600


def run_chores(host: str = "", stop: Event | None = None) -> None:
    """In two threads, so that a long tidying makes no scheduled page late. `host` is not needed."""
    stop = stop or Event()
    Thread(target=_repeat, args=[_tidy, HOUR, stop], daemon=True).start()
    _repeat(Schedule().current_edition, 1, stop)


def _repeat(chore: Callable[[], object], seconds: int, stop: Event) -> None:
    while not stop.is_set():
        try:
            close_old_connections()
            chore()
        except Exception:
            log.exception("A periodic task failed; it will run again in %s s.", seconds)
        stop.wait(seconds)


def _tidy() -> None:
    for command in settings.HOURLY_COMMANDS:
        try:
            call_command(command)
        except Exception:
            log.exception("`solitaire %s` failed; it will run again in an hour.", command)
