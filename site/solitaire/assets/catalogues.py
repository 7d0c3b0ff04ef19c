"""Finds the interface's strings and compiles their translations, with no need for GNU gettext."""

import ast
import json
import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from pathlib import Path

import polib
from django.apps import apps
from django.conf import settings
from django.utils.translation import to_locale
from django.utils.translation.template import templatize

from .files import write_whole

SHIPPED = ["id"]  # the languages whose translations come with a release

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_ANY_STRING = rf"u?(?:{_STRING}|'(?:[^'\\\n]|\\.)*')"
SCRIPT_MESSAGE = re.compile(rf"\bgettext\(\s*({_STRING})")
_TEMPLATE_CALL = re.compile(rf"\b(?:n?p?gettext|_)\({_ANY_STRING}(?:, {_ANY_STRING})*")
_MARKER = re.compile(r"_|(n?)(p?)gettext(?:_lazy|_noop)?")


def app_dirs() -> list[Path]:
    return [Path(apps.get_app_config(label).path) for label in ("solitaire", "play", "guides")]


def own_catalogues() -> Path:
    """The site's own translations, which outlast upgrades and are in its backups."""
    return Path(settings.DATA_DIR, "locale")


def catalogue_dir(language: str) -> Path:
    """Where a language's strings are edited."""
    own = own_catalogues() / language / "LC_MESSAGES"
    return own if own.exists() else Path(settings.CATALOGUE_DIR, language, "LC_MESSAGES")


def catalogue_files(language: str) -> list[Path]:
    """The shipped ones, then the site's own, which win."""
    roots = dict.fromkeys(
        [settings.PACKAGE_DIR / "locale", settings.CATALOGUE_DIR, own_catalogues()]
    )
    return [path for root in roots for path in sorted(root.glob(f"{language}/LC_MESSAGES/*.po"))]


def compiled_file(language: str, domain: str) -> Path:
    return Path(settings.LOCALE_PATHS[0], to_locale(language), "LC_MESSAGES", f"{domain}.mo")


def compile_catalogues(language: str) -> dict[str, str]:
    """Write a language's `.mo` files, and return its translations for the scripts.

    `djangojs.po` is for the admin's scripts; every other file joins Django's main domain.
    """
    domains = {"django": polib.POFile(), "djangojs": polib.POFile()}
    for path in catalogue_files(language):
        source, domain = polib.pofile(str(path)), domains.get(path.stem, domains["django"])
        domain.metadata |= source.metadata
        entries = [*domain, *source.translated_entries()]
        domain[:] = {entry.msgid_with_context: entry for entry in entries}.values()
    for name, domain in domains.items():
        domain.metadata["Content-Type"] = "text/plain; charset=UTF-8"
        write_whole(compiled_file(language, name), domain.to_binary())
    return {e.msgid: e.msgstr for e in domains["django"] if e.msgstr and not e.msgctxt}


def texts_for_scripts(translations: Mapping[str, str]) -> dict[str, str]:
    """Each script message → the text that the build puts in its place.

    That text is also the key to an editor's rewording, so it must be unique: a repeat gets a
    number, which the scripts' `gettext` drops.
    """
    texts, seen = {}, Counter[str]()
    for message in sorted({entry.msgid for entry, _ in source_messages({".js"})}):
        text = translations.get(message, message)
        texts[message] = f"{text}¦{seen[text]}" if seen[text] else text
        seen[text] += 1
    return texts


def source_messages(
    suffixes: Container[str] = (".py", ".html", ".txt", ".js"),
) -> Iterator[tuple[polib.POEntry, Path]]:
    """Every marked string in the Python, templates and scripts, with the file it is in."""
    for root in app_dirs():
        for path in sorted(root.rglob("*")):
            if path.suffix in suffixes and "migrations" not in path.parts:
                for entry in _messages_in(path.suffix, path.read_text(encoding="utf-8")):
                    yield entry, path.relative_to(root.parent)


def _messages_in(suffix: str, text: str) -> Iterator[polib.POEntry]:
    if suffix == ".js":
        yield from (polib.POEntry(msgid=json.loads(s)) for s in SCRIPT_MESSAGE.findall(text))
        return
    if suffix != ".py":
        text = "\n".join(f"{call})" for call in _TEMPLATE_CALL.findall(templatize(text)))
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Call) and (entry := _marked(node)):
            yield entry


def _marked(call: ast.Call) -> polib.POEntry | None:
    marker = _MARKER.fullmatch(ast.unparse(call.func).rpartition(".")[2])
    texts = [a.value for a in call.args if isinstance(a, ast.Constant) and isinstance(a.value, str)]
    if not marker or not texts:
        return None
    entry = polib.POEntry(msgctxt=texts.pop(0) if marker[2] else None, msgid=texts[0])
    if marker[1]:
        entry.msgid_plural, entry.msgstr_plural = texts[1], {0: ""}
    return entry
