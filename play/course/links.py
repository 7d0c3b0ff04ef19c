"""The lessons that the game links to."""

from django.conf import settings
from django.utils.module_loading import import_string

from play.strategy.topics import Topic


def lesson_url(topic: Topic) -> str | None:
    """A lesson's address for the active language, or None if the guide isn't live."""
    guide = import_string(settings.PLAY_COURSE_URL)()
    return f"{guide}#{topic}" if guide else None
