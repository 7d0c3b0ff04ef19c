"""Limits and normalises what a client sent, before Django parses it."""

import re
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIEnvironment

from django.core.handlers.wsgi import WSGIRequest
from django.http.multipartparser import MultiPartParserError

MAX_PATH = 4_000
MAX_HEADERS = 16_000  # all together
# These are parsed in a time that grows with the square of their length, or are quoted in the log.
MAX_SHORT_HEADER = 1_000
_SHORT = ("CONTENT_TYPE", "HTTP_ACCEPT", "HTTP_ACCEPT_ENCODING", "HTTP_HOST", "HTTP_ORIGIN")
# A page's address may hold a whole game, and browsers repeat it in these.
_ADDRESSES = ("HTTP_REFERER", "HTTP_HX_CURRENT_URL")
_BOUNDARY = re.compile(r";\s*boundary=[^;]*", re.IGNORECASE)


class Request(WSGIRequest):
    def parse_file_upload(self, *args: Any) -> Any:
        """Some malformed headers of a form's parts make Django's parser fail, not refuse."""
        try:
            return super().parse_file_upload(*args)
        except (TypeError, ValueError, LookupError) as error:
            raise MultiPartParserError(error) from None


def over_limit(environ: WSGIEnvironment) -> tuple[str, str] | None:
    """The status and the reason, if the path or headers are too long."""
    if len(environ["PATH_INFO"]) > MAX_PATH:
        return "414 URI Too Long", f"The path is longer than {MAX_PATH:,} bytes."
    too_large = "431 Request Header Fields Too Large"
    for key in _SHORT:
        if len(environ.get(key, "")) > MAX_SHORT_HEADER:
            name = key.removeprefix("HTTP_").replace("_", "-").title()
            return too_large, f"The {name} header is longer than {MAX_SHORT_HEADER:,} bytes."
    sent = (key for key in environ if key.startswith("HTTP_") and key not in _ADDRESSES)
    if sum(len(key) + len(environ[key]) for key in sent) > MAX_HEADERS:
        return too_large, f"The headers and cookies are longer than {MAX_HEADERS:,} bytes."
    return None


def normalise(environ: WSGIEnvironment) -> None:
    """Leave out what Django or WhiteNoise would misread."""
    # Both would take `gzip;q=0` as accepting gzip.
    environ["HTTP_ACCEPT_ENCODING"] = _accepted(environ.get("HTTP_ACCEPT_ENCODING", ""))
    # The site speaks UTF-8. Django would decode with any codec named here, even `rot13`.
    if ";" in (kind := environ.get("CONTENT_TYPE", "")):
        environ["CONTENT_TYPE"] = "".join([kind.partition(";")[0], *_BOUNDARY.findall(kind)[:1]])
    # Our cookies have no backslashes, and Python before 3.11.10 parses them in quadratic time.
    if "\\" in environ.get("HTTP_COOKIE", ""):
        environ["HTTP_COOKIE"] = environ["HTTP_COOKIE"].replace("\\", "")


@lru_cache(maxsize=64)
def _accepted(accept_encoding: str) -> str:
    items = (item.partition(";q=") for item in "".join(accept_encoding.lower().split()).split(","))
    names = {name for name, weighted, weight in items if not weighted or weight.strip("0.")}
    return ", ".join(name for name in ("br", "gzip") if name in names)
