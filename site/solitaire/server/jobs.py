"""The periodic work that would otherwise need cron."""

import logging
import time
from collections.abc import Callable
from functools import partial
from threading import Thread

from django.conf import settings
from django.core.management import call_command
from django.db import close_old_connections

from guides.editing.schedule import is_due, publish_and_expire
from solitaire.pagecache.purging import edition
from solitaire.storage import exclusive

log = logging.getLogger(__name__)
HOUR = 3600


def start_jobs() -> None:
    """In two threads, so that a slow hourly command makes no scheduled page late."""
    hourly = {name: partial(call_command, name) for name in settings.HOURLY_COMMANDS}
    for jobs, seconds in [(hourly, HOUR), ({"schedule": follow_schedule}, 1)]:
        Thread(target=_repeat, args=[jobs, seconds], daemon=True).start()


def follow_schedule() -> None:
    if is_due():
        with exclusive("schedule"):
            publish_and_expire()
    edition()  # announces any edit that was made while Redis was down


def _repeat(jobs: dict[str, Callable[[], object]], seconds: int) -> None:
    while True:
        for name, job in jobs.items():
            try:
                close_old_connections()
                job()
            except Exception:
                log.exception("The job `%s` failed; it will run again in %s s.", name, seconds)
        time.sleep(seconds)
