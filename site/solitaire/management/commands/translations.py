import re
from contextlib import suppress
from typing import Any

import polib
from babel import UnknownLocaleError
from babel.messages.plurals import get_plural
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import to_locale

from solitaire.assets.catalogues import catalogue_dir, source_messages
from solitaire.config.environment import language_code
from solitaire.storage import make_data_dir

_ONE_FORM = "nplurals=1; plural=0;"


class Command(BaseCommand):
    help = "Create or update a language's django.po with the strings that the interface uses."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("language", help="a language code, such as id")

    def handle(self, *args: str, **options: Any) -> None:
        try:
            language = language_code(options["language"])
        except ValueError as error:
            raise CommandError(f"{error}.") from None
        if settings.INSTALLED:
            make_data_dir()
        path = catalogue_dir(language) / "django.po"
        path.parent.mkdir(parents=True, exist_ok=True)
        old = polib.pofile(str(path)) if path.exists() else polib.POFile()
        known = {entry.msgid_with_context: entry for entry in old}
        new = polib.POFile(wrapwidth=0)
        new.metadata = old.metadata | {
            "Language": language,
            "Content-Type": "text/plain; charset=UTF-8",
        }
        # Earlier releases gave every language one form. Any other header is the translator's.
        if new.metadata.get("Plural-Forms", _ONE_FORM) == _ONE_FORM:
            new.metadata["Plural-Forms"] = _plural_forms(language)
        forms = int(re.findall(r"\d+", new.metadata["Plural-Forms"])[0])
        entries: dict[str, polib.POEntry] = {}
        for found, source in source_messages():
            key = found.msgid_with_context
            if key not in entries:
                entries[key] = known.get(key, found)
                entries[key].occurrences = [(source.as_posix(), "")]
        new.extend(entries.values())
        for entry in new:
            if texts := entry.msgstr_plural:
                entry.msgstr_plural = {form: texts.get(form, texts[0]) for form in range(forms)}
        new.save(str(path))
        self.stdout.write(f"{path}: {len(new.untranslated_entries())} of {len(new)} to translate")


def _plural_forms(language: str) -> str:
    for name in (to_locale(language), language.partition("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return get_plural(name).plural_forms
    return "nplurals=2; plural=(n != 1);"  # as in English; the translator can change it
