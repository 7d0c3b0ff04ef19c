import re
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.core.management import call_command
from django.utils import translation

from solitaire.assets.catalogues import catalogue_dir, compile_catalogues, source_messages
from solitaire.management.commands import translations

LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]


def translated(language):
    catalogues = [polib.pofile(str(path)) for path in catalogue_dir(language).glob("*.po")]
    return [entry for catalogue in catalogues for entry in catalogue.translated_entries()]


def test_strings_are_found_in_python_templates_and_scripts():
    assert {path.suffix for _, path in source_messages()} >= {".py", ".html", ".js"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_interface_string_is_translated(language):
    known = {entry.msgid_with_context for entry in translated(language)}
    missing = [
        f"{path}: {e.msgid}" for e, path in source_messages() if e.msgid_with_context not in known
    ]
    assert not missing, "\n".join(missing)


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_their_placeholders(language):
    def placeholders(text):
        return set(re.findall(r"%\(\w+\)", text))

    for entry in translated(language):
        text = entry.msgstr or entry.msgstr_plural[0]
        assert placeholders(text) == placeholders(entry.msgid_plural or entry.msgid), entry.msgid


def test_a_language_with_a_region_is_translated_with_its_plural_forms(settings, tmp_path):
    settings.CATALOGUE_DIR, settings.LOCALE_PATHS = tmp_path / "source", [tmp_path / "built"]
    call_command("translations", "pt-br")
    catalogue = polib.pofile(str(catalogue_dir("pt-br") / "django.po"))
    catalogue.find("Hint").msgstr = "Dica"
    counted = next(entry for entry in catalogue if entry.msgid_plural and not entry.msgctxt)
    counted.msgstr_plural = dict.fromkeys(counted.msgstr_plural, "muitas") | {0: "uma"}
    catalogue.save()
    compile_catalogues("pt-br")
    with translation.override("pt-br"):
        assert translation.gettext("Hint") == "Dica"
        texts = [translation.ngettext(counted.msgid, counted.msgid_plural, n) for n in (0, 1, 2)]
    assert texts == ["uma", "uma", "muitas"]


@pytest.mark.parametrize(("language", "forms"), [("ru", 3), ("jv", 1), ("ar-zz", 6), ("qqq", 2)])
def test_a_catalogue_made_with_one_form_gets_its_language_s(
    settings, tmp_path, monkeypatch, language, forms
):
    settings.CATALOGUE_DIR = tmp_path
    old = polib.POFile()
    old.metadata = {"Plural-Forms": "nplurals=1; plural=0;"}
    old.append(polib.POEntry(msgid="card", msgid_plural="cards", msgstr_plural={0: "kept"}))
    monkeypatch.setattr(translations, "source_messages", lambda: [(old[0], Path("x.py"))])
    catalogue_dir(language).mkdir(parents=True)
    old.save(path := str(catalogue_dir(language) / "django.po"))
    call_command("translations", language)
    new = polib.pofile(path)
    assert new.metadata["Plural-Forms"].startswith(f"nplurals={forms};")
    assert list(new[0].msgstr_plural.values()) == ["kept"] * forms
