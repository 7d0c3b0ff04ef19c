"""Runs the build when a source has changed, and says where its results are."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Literal, TypedDict

from django.conf import settings
from django.utils import translation
from django.utils.translation.reloader import translation_file_changed

from .catalogues import (
    app_dirs,
    catalogue_files,
    compile_catalogues,
    compiled_file,
    texts_for_scripts,
)
from .files import write_whole

_LIBRARIES = ["django_htmx/htmx-2.min.js"]


class Manifest(TypedDict):
    stamp: str  # of the sources, to notice a change
    urls: dict[str, dict[str, str]]  # language → static name → built address
    texts: dict[str, dict[str, str]]  # language → a script's message → its built text


def asset_url(name: str) -> str:
    """The built address of an entry, in the active language."""
    return asset_urls()[name]


def asset_urls() -> dict[str, str]:
    return _in_active_language("urls")


def script_texts() -> dict[str, str]:
    return _in_active_language("texts")


def _in_active_language(part: Literal["urls", "texts"]) -> dict[str, str]:
    found = (ensure_built() if settings.DEBUG else _manifest())[part]
    return found.get(translation.get_language() or "") or found[settings.LANGUAGE_CODE]


def release() -> str:
    """A hash of all the built files' addresses, by which a page names the build it needs."""
    return hashlib.sha256(" ".join(asset_urls().values()).encode()).hexdigest()[:10]


def asset_text(name: str) -> str:
    return _built_text(asset_url(name))


def ensure_built() -> Manifest:
    path, stamp = Path(settings.BUILD_DIR, "manifest.json"), _stamp()
    found: Manifest | None = json.loads(path.read_bytes()) if path.exists() else None
    if found and found["stamp"] == stamp and _is_whole(found):
        return found
    texts = {code: texts_for_scripts(compile_catalogues(code)) for code, _ in settings.LANGUAGES}
    manifest = Manifest(stamp=stamp, urls={c: _build(texts[c]) for c in texts}, texts=texts)
    write_whole(path, json.dumps(manifest).encode())
    with translation.override(translation.get_language()):  # or a request would lose its language
        translation_file_changed(None, Path("django.mo"))  # drop catalogues loaded before the build
    return manifest


_manifest = cache(ensure_built)


def _is_whole(manifest: Manifest) -> bool:
    files = [_built_file(url) for urls in manifest["urls"].values() for url in urls.values()]
    files += [compiled_file(language, "django") for language in manifest["urls"]]
    return all(file.exists() for file in files)


def _built_file(url: str) -> Path:
    return Path(settings.STATIC_ROOT, Path(url).name)


@cache
def _built_text(url: str) -> str:
    return _built_file(url).read_text(encoding="utf-8")


def _build(texts: dict[str, str]) -> dict[str, str]:
    from .bundler import Bundler  # the minifier is large, and most starts have nothing to build

    bundler = Bundler(texts)
    entries = [path for root in app_dirs() for path in sorted(root.glob("static/*/*.*"))]
    for name in [*(f"{path.parent.name}/{path.name}" for path in entries), *_LIBRARIES]:
        bundler.url(name)
    return bundler.built


def _stamp() -> str:
    folders = [Path(__file__).parent, *(d / "static" for d in app_dirs())]
    files = sorted(path for folder in folders for path in folder.rglob("*.*"))
    files += [path for code, _ in settings.LANGUAGES for path in catalogue_files(code)]
    state = [(str(f), f.stat().st_mtime_ns, f.stat().st_size) for f in files if f.suffix != ".pyc"]
    return hashlib.sha256(repr((state, settings.LANGUAGES)).encode()).hexdigest()
