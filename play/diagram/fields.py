"""Reads what editors type or paste, and ties each error to its field."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.utils.text import capfirst
from django.utils.translation import gettext

from play.engine.errors import InputError
from play.engine.record import replay
from play.reading.records import pasted_record

from .scene import Scene
from .sketch import parse_sketch


@contextmanager
def field(name: str) -> Iterator[None]:
    """Turn an `InputError` into a form's error: translated, under the field's name."""
    try:
        yield
    except InputError as error:
        raise ValidationError({name: str(capfirst(error.explain(gettext)))}) from error


def parse_scene(text: str) -> Scene:
    record = pasted_record(text)
    return Scene(replay(record)) if record else parse_sketch(text)
