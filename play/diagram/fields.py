"""Reads what editors type or paste, and ties each error to its field."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.utils.text import capfirst
from django.utils.translation import gettext

from play.engine.errors import InputError, gettext_noop
from play.engine.record import Record, record_from_json, record_from_query, replay
from play.engine.spelling import plain

from .scene import Scene
from .sketch import parse_sketch

# From the first field of a query that has one of a record's.
_QUERY = re.compile(r"(?<![\w&;%+=.-])[\w&;%+=.-]*?\b(deal|deck|draw|order|moves)=", re.IGNORECASE)


@contextmanager
def field(name: str) -> Iterator[None]:
    """Raise the engine's complaint as a form would: translated, under the field's name."""
    try:
        yield
    except InputError as error:
        raise ValidationError({name: str(capfirst(error.explain(gettext)))}) from error


def pasted_record(text: str) -> Record | None:
    """The game in a shared link, a page's address or a JSON record; None for other text."""
    if plain(text).lstrip().startswith("{"):
        return record_from_json(text)
    if "solve-my-deal/?" in text:  # its `deck` need not be in the order dealt
        raise InputError(
            gettext_noop("This link leads to Solve my deal, not to a game. Open it instead.")
        )
    if start := _QUERY.search(text):
        return record_from_query(text[start.start() :].partition("#")[0].strip())
    return None


def parse_scene(text: str) -> Scene:
    record = pasted_record(text)
    return Scene(replay(record)) if record else parse_sketch(text)
