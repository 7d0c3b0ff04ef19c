"""Publishes and expires what is due. A page that fails holds up no other."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from wagtail.log_actions import log as add_to_history
from wagtail.models import Page, PageLogEntry, Revision

from guides.models import Menu

log = logging.getLogger(__name__)

FAILED = "guides.schedule_failed"  # the entry in a page's history


def is_due() -> bool:
    return any(rows.exists() for rows, _act in _due())


def publish_and_expire() -> None:
    for rows, act in _due():
        for pk in list(rows.values_list("pk", flat=True)):
            with transaction.atomic():
                if row := rows.filter(pk=pk).first():  # unless an editor has just changed it
                    act(row)


def _due() -> Iterator[tuple[Any, Callable[[Any], None]]]:
    """What is due, with what to do to each."""
    now = timezone.now()
    for model in (Page, Menu):
        yield model.objects.filter(live=True, expire_at__lt=now), _expire
    waiting = Revision.objects.filter(approved_go_live_at__lt=now)
    yield waiting.order_by("approved_go_live_at"), _publish


def _expire(target: Any) -> None:
    expire = partial(target.unpublish, set_expired=True, log_action="wagtail.unpublish.scheduled")
    if not _went_well(expire, target):
        type(target).objects.filter(pk=target.pk).update(expire_at=None)


def _publish(revision: Revision) -> None:
    publish = partial(revision.publish, log_action="wagtail.publish.scheduled")
    _went_well(publish, revision.content_object, revision)
    Revision.objects.filter(pk=revision.pk).update(approved_go_live_at=None)


def _went_well(action: Callable[[], None], target: Any, revision: Revision | None = None) -> bool:
    try:
        with transaction.atomic():
            action()
    except (OperationalError, InterfaceError):  # the database's fault: keep the schedule
        raise
    except Exception:
        log.exception("The schedule of “%s” could not be followed, and is dropped.", target)
        if target:
            add_to_history(target, FAILED, revision=revision)
        return False
    log.info("Followed the schedule of “%s”.", target)
    return True


def failures(pages: Any) -> list[tuple[Page, str]]:
    """The pages whose schedule failed and that nobody has saved since, each with the cause."""
    entries = (
        PageLogEntry.objects.filter(action=FAILED, page__in=pages)
        .exclude(page__latest_revision_created_at__gt=F("timestamp"))
        .exclude(page__last_published_at__gt=F("timestamp"))
    )
    return [(entry.page, _cause(entry.revision)) for entry in entries]


def _cause(revision: Revision | None) -> str:
    """Worked out now rather than stored, so that it is in the editor's language."""
    if revision is None:
        return _("It did not expire as scheduled. Unpublish it yourself.")
    try:
        revision.as_object().full_clean()
    except ValidationError as error:
        cause = " ".join(error.messages)
    else:
        cause = _("Open it and publish it again.")
    return _("It was not published as scheduled. %(cause)s") % {"cause": cause}
