"""The messages that players see, with the words that they were shipped with."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import sha256

import polib
from django.utils import translation
from django.utils.translation import trans_real

from guides.addresses import languages
from guides.blocks.menu import TOOLS
from solitaire.assets.catalogues import source_messages

from .wording import key_of

# The files that hold the admin's own words, or a translated address (`guides/urls`).
_NOT_FOR_PLAYERS = re.compile(
    r"guides/(blocks|models|management|pictures|urls)|.*/(editing|labels|wagtailadmin)/|.*/wagtail_hooks"
)


@dataclass(frozen=True)
class Message:
    key: str
    originals: dict[str, str]  # by language; none if this release no longer has the message

    @property
    def id(self) -> str:
        return sha256(self.key.encode()).hexdigest()[:16]


@cache
def players_messages() -> dict[str, Message]:
    with translation.override(None):
        menu_links = set(map(str, TOOLS.values()))
    found: dict[str, Message] = {}
    for entry, path in source_messages():
        if entry.msgid in menu_links or not _NOT_FOR_PLAYERS.match(path.as_posix()):
            for language in languages():
                with translation.override(language):
                    for source, text in _forms(entry):
                        key = key_of(source, entry.msgctxt)
                        message = found.setdefault(key, Message(key, {}))
                        message.originals[language] = text.replace("%%", "%")
    return found


def _forms(entry: polib.POEntry) -> Iterator[tuple[str, str]]:
    """The English and its translation: for the plural, and for the singular if that differs."""
    context, one, many = entry.msgctxt, entry.msgid, entry.msgid_plural
    if not many:
        yield one, trans_real.pgettext(context, one) if context else trans_real.gettext(one)
        return
    single, plural = (
        trans_real.npgettext(context, one, many, n)
        if context
        else trans_real.ngettext(one, many, n)
        for n in (1, 2)
    )
    yield many, plural
    if single != plural:
        yield one, single
