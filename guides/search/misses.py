"""Counts the searches that found nothing, to tell editors what readers need."""

import logging
import re
from datetime import timedelta
from itertools import islice

from django.db import DatabaseError, transaction
from django.db.models import F
from django.utils import timezone

from guides import privacy
from guides.models import MissedSearch
from play.limits import count

from .ranking import MAX_WORDS, find
from .roots import words_in

MAX_KEPT = 500  # as the privacy page states
DAYS_KEPT = privacy.DAYS_KEPT["searches"]
_PER_MINUTE = 60  # from all readers together, so that a flood can't keep the database busy
# An email or web address, or digits enough for a phone number or a date of birth.
_PERSONAL = re.compile(r"@|://|\w\.[^\W\d]{2}|(\d\D*){5}")

logger = logging.getLogger(__name__)


def record(query: str, language: str) -> None:
    words = words_in(query)
    text = " ".join(words)
    if not 0 < len(words) <= MAX_WORDS or len(text) > MissedSearch.LONGEST:
        return
    if _PERSONAL.search(query) or count("missed searches", 60) > _PER_MINUTE:
        return
    try:
        if privacy.may_keep("searches"):
            _add(text, language)
    except DatabaseError as error:  # the reader still gets an answer
        logger.warning("A search that found nothing went uncounted: %s", type(error).__name__)


@transaction.atomic
def _add(words: str, language: str) -> None:
    today = timezone.localdate()
    row, is_new = MissedSearch.objects.get_or_create(
        language=language, words=words, defaults={"last_day": today}
    )
    if is_new:  # it takes the place of the least asked
        spare = MissedSearch.objects.exclude(pk=row.pk).values_list("pk", flat=True)[MAX_KEPT - 1 :]
        MissedSearch.objects.filter(pk__in=list(spare)).delete()
    else:
        MissedSearch.objects.filter(pk=row.pk).update(count=F("count") + 1, last_day=today)


def forget_old() -> None:
    MissedSearch.objects.filter(last_day__lte=timezone.localdate() - timedelta(DAYS_KEPT)).delete()


def unanswered(limit: int) -> list[MissedSearch]:
    """The most asked of those that would still find nothing."""
    rows = MissedSearch.objects.all()
    return list(islice((row for row in rows if not find(row.words, row.language)), limit))
