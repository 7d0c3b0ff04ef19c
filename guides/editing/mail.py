"""Sends mail after the edit has committed, in a thread, so that nobody waits for a mail server."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from typing import Any

from django.core.mail import EmailMessage
from django.core.mail.backends import base, smtp
from django.db import connection, transaction
from django.utils import timezone
from wagtail.log_actions import log as add_to_history
from wagtail.models import ModelLogEntry, Site

log = logging.getLogger(__name__)

MAIL_FAILED = "guides.mail_failed"  # the entry in the site's history

_sender = ThreadPoolExecutor(max_workers=1)  # Python lets it finish before the process exits


class Backend(base.BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            transaction.on_commit(partial(_sender.submit, _send, message))
        return len(email_messages)


def _send(message: EmailMessage) -> None:
    try:
        smtp.EmailBackend().send_messages([message])
    except Exception as error:
        details = {"to": ", ".join(message.to), "cause": f"{type(error).__name__}: {error}"}
        log.error("The mail to %(to)s was not sent. %(cause)s", details)
        add_to_history(Site.objects.first(), MAIL_FAILED, data=details)
    finally:
        connection.close()


def failed_this_week() -> Any:
    """The history's entries, newest first."""
    since = timezone.now() - timedelta(days=7)
    return ModelLogEntry.objects.filter(action=MAIL_FAILED, timestamp__gt=since)
