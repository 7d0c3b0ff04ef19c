"""The work that would otherwise need cron."""

import logging
import time
from collections.abc import Callable
from threading import Thread

from django.conf import settings
from django.core.management import call_command
from django.db import close_old_connections

from solitaire.pagecache.schedule import Schedule

log = logging.getLogger(__name__)
HOUR = 3600


def start_chores() -> None:
    """In two threads, so that a long tidying makes no scheduled page late."""
    Thread(target=_repeat, args=[Schedule().current_edition, 1], daemon=True).start()
    Thread(target=_repeat, args=[_tidy, HOUR], daemon=True).start()


def _repeat(chore: Callable[[], object], seconds: int) -> None:
    while True:
        try:
            close_old_connections()
            chore()
        except Exception:
            log.exception("A periodic task failed; it will run again in %s s.", seconds)
        time.sleep(seconds)


def _tidy() -> None:
    for command in settings.HOURLY_COMMANDS:
        try:
            call_command(command)
        except Exception:
            log.exception("`solitaire %s` failed; it will run again in an hour.", command)
