"""Follows the schedule, in one of the site's processes at a time."""

from django.db import close_old_connections

from guides.editing.schedule import is_due, publish_and_expire
from solitaire.storage import exclusive

from .purging import edition


class Schedule:
    def current_edition(self) -> object:
        """The edition, with everything that has come due already in it."""
        close_old_connections()
        if is_due():
            with exclusive("schedule"):
                publish_and_expire()
        return edition()
