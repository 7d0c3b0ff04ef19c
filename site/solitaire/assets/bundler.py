"""Builds one entry at a time into files that are named for their content."""

import gzip
import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

import brotli
from django.conf import settings
from django.contrib.staticfiles import finders

from .catalogues import SCRIPT_MESSAGE
from .files import write_whole
from .modules import BuildError, join_modules
from .shrink import shrink_picture, shrink_script, shrink_styles

_ASSET_URL = re.compile(r'\bassetUrl\("([^"]+)"\)')
_CSS_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)
_CSS_URL = re.compile(r'url\("(\.[^"#]+)(?:#(\w+))?"\)')
_EMBED_BELOW = 1500  # bytes; a smaller picture costs less than its request


class Bundler:
    """One language's files. Those with no words in them come out the same for every language."""

    def __init__(self, translations: Mapping[str, str]) -> None:
        self.translations = translations
        self.built: dict[str, str] = {}

    def url(self, name: str) -> str:
        if name not in self.built:
            source = finders.find(name)
            if not isinstance(source, str):
                raise BuildError(f"there is no static file {name}")
            self.built[name] = self._publish(Path(source).resolve())
        return self.built[name]

    def _publish(self, source: Path) -> str:
        if source.suffix == ".css":
            content = shrink_styles(self._styles(source)).encode()
        elif source.suffix == ".js" and not source.name.endswith(".min.js"):
            content = shrink_script(self._script(source)).encode()
        else:
            content = source.read_bytes()
        name = f"{source.stem}.{hashlib.sha256(content).hexdigest()[:10]}{source.suffix}"
        target = Path(settings.STATIC_ROOT, name)
        if not target.exists():
            write_whole(Path(f"{target}.br"), brotli.compress(content))
            write_whole(Path(f"{target}.gz"), gzip.compress(content, mtime=0))
            write_whole(target, content)
        return f"{settings.STATIC_URL}{name}"

    def _script(self, source: Path) -> str:
        code = _ASSET_URL.sub(lambda match: json.dumps(self.url(match[1])), join_modules(source))
        return SCRIPT_MESSAGE.sub(self._translated, code)

    def _translated(self, match: re.Match[str]) -> str:
        text = json.loads(match[1])
        return f"gettext({json.dumps(self.translations.get(text, text), ensure_ascii=False)}"

    def _styles(self, source: Path) -> str:
        css = source.read_text(encoding="utf-8")
        if line := re.search(r"^\s*@import\b.*", _CSS_IMPORT.sub("", css), re.MULTILINE):
            raise BuildError(f"{source}: can't join `{line[0].strip()}`")
        css = _CSS_URL.sub(lambda m: f'url("{self._picture(source.parent / m[1], m[2])}")', css)
        return _CSS_IMPORT.sub(lambda match: self._styles(_imported(source, match[1])), css)

    def _picture(self, source: Path, fragment: str | None) -> str:
        if source.suffix != ".svg" or source.stat().st_size >= _EMBED_BELOW:
            return self.built.setdefault(source.name, self._publish(source))
        svg = shrink_picture(source.read_text(encoding="utf-8"))
        if fragment:  # browsers keep one copy of a data URL, whatever its fragment
            svg = svg.replace("<svg", f'<svg id="{fragment}"', 1)
        return "data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '=:/<>,")


def _imported(source: Path, target: str) -> Path:
    """`./x.css` lies beside the importer; `play/x.css` is in any app's static folder."""
    found = source.parent / target if target.startswith(".") else Path(str(finders.find(target)))
    if not found.is_file():
        raise BuildError(f"{source} imports {target}, which doesn't exist")
    return found
