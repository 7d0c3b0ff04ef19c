from typing import Any

import polib
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from solitaire.assets.catalogues import catalogue_dir, source_messages
from solitaire.config.environment import language_code
from solitaire.storage import make_data_dir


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
        new.metadata = old.metadata or {
            "Language": language,
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": "nplurals=1; plural=0;",
        }
        entries: dict[str, polib.POEntry] = {}
        for found, source in source_messages():
            key = found.msgid_with_context
            if key not in entries:
                entries[key] = known.get(key, found)
                entries[key].occurrences = [(source.as_posix(), "")]
        new.extend(entries.values())
        new.save(str(path))
        self.stdout.write(f"{path}: {len(new.untranslated_entries())} of {len(new)} to translate")
