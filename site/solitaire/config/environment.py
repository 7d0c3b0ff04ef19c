"""The `SOLITAIRE_…` variables, read and checked. docs/deployment.md describes each."""

import difflib
import ipaddress
import logging
import os
import re
import zoneinfo
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url
from django.conf.locale import LANG_INFO

PREFIX = "SOLITAIRE_"
T = TypeVar("T")
_known: set[str] = set()


class SettingError(Exception):
    def __init__(self, name: str, cause: object) -> None:
        super().__init__(f"{PREFIX}{name}: {cause}")


def read(name: str, parse: Callable[[str], T], default: T) -> T:
    _known.add(name)
    text = os.environ.get(PREFIX + name, "").strip()
    try:
        return parse(text) if text else default
    except ValueError as error:
        raise SettingError(name, error) from None


def check_names() -> None:
    """A misspelt variable would silently leave its default in force."""
    given = {name.removeprefix(PREFIX) for name in os.environ if name.startswith(PREFIX)}
    unknown = sorted(given - _known)
    valid = ", ".join(PREFIX + name for name in sorted(_known))
    for name in filter(_is_near_miss, unknown):
        raise SettingError(name, f"no such setting. The settings are {valid}.")
    if unknown:  # no reason to stop: Docker and Kubernetes add names such as SOLITAIRE_PORT
        ignored = ", ".join(PREFIX + name for name in unknown)
        logging.getLogger(__name__).warning("Ignoring %s. The settings are %s.", ignored, valid)


def _is_near_miss(name: str) -> bool:
    name = name.upper()
    is_misspelt = difflib.get_close_matches(name, _known, cutoff=0.82)
    return bool(is_misspelt) or name.endswith("URL") or any(name in real for real in _known)


def one_of(*choices: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"{text!r} is not one of {', '.join(choices)}")
        return text.lower()

    return parse


def switch(text: str) -> bool:
    on, off = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
    return one_of(*on, *off)(text) in on


def folder(text: str) -> Path:
    path = Path(os.path.expanduser(text)).resolve()  # noqa: PTH111 (which raises on "~nobody")
    if os.path.isfile(path):  # noqa: PTH113 (which raises on a folder we may not enter)
        raise ValueError(f"{path} is a file, not a folder")
    return path


def secret(text: str) -> str:
    if len(text) < 50 or len(set(text)) < 5:
        raise ValueError("it must be at least 50 random characters")
    return text


def public_url(text: str) -> str:
    url = _url(text, "https://example.org", "https", "http")
    if url.path.strip("/") or url.query or url.fragment or "@" in url.netloc:
        raise ValueError("it must be a scheme and a host with nothing else, as https://example.org")
    host = url.netloc.lower().removesuffix(":443" if url.scheme == "https" else ":80")
    host = host.encode("idna").decode()
    if not re.fullmatch(r"([a-z0-9][a-z0-9.-]*|\[[0-9a-f:.]+\])(:\d+)?", host):
        raise ValueError(f"{url.netloc!r} is not a host name")
    return f"{url.scheme}://{host}"


def networks(text: str) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    return [ipaddress.ip_network(item, strict=False) for item in text.replace(",", " ").split()]


def database(text: str) -> dict[str, Any]:
    example = "postgres://user:password@host/name"
    _url(text, example, "postgres", "postgresql", needs_host=False)
    _require("psycopg", extra="postgres")
    config = dict(dj_database_url.parse(text, conn_max_age=600, conn_health_checks=True))
    if not config["NAME"]:
        raise ValueError(f"it names no database, as in {example}")
    options: Any = config.get("OPTIONS", {})
    return config | {"OPTIONS": {"connect_timeout": 5} | options}


def cache_url(text: str) -> str:
    url = _url(text, "redis://127.0.0.1:6379/0", "redis", "rediss")
    if not re.fullmatch(r"/?\d*", url.path):
        raise ValueError(f"{url.path[1:]!r} is not a database number")
    _require("redis", extra="redis")
    return text


def mail(text: str) -> dict[str, Any]:
    url = _url(text, "smtp+tls://user:password@host:587", "smtp", "smtp+tls", "smtps")
    return {
        "host": url.hostname,
        "port": url.port or {"smtp": 25, "smtp+tls": 587, "smtps": 465}[url.scheme],
        "user": unquote(url.username or ""),
        "password": unquote(url.password or ""),
        "scheme": url.scheme,
    }


def mail_address(text: str) -> str:
    if not re.fullmatch(r"[^\r\n]*\S@\S+", text):
        raise ValueError(f"{text!r} is not an email address")
    return text


def language_code(text: str) -> str:
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{1,8})?", code := text.strip().lower()):
        raise ValueError(f"{text!r} is not a language code such as id or pt-br")
    return code


def languages(text: str) -> list[tuple[str, str]]:
    """`id,en,jv=Basa Jawa`: a language that Django doesn't know brings its own name."""
    found = {}
    for item in filter(str.strip, text.split(",")):
        code, _, name = (part.strip() for part in item.partition("="))
        code = language_code(code)
        found[code] = name or str(LANG_INFO.get(code, {}).get("name_local", ""))
        if not found[code]:
            raise ValueError(f"the language {code!r} needs its name, as in jv=Basa Jawa")
    if not found.keys() >= {"id", "en"}:
        raise ValueError("it must include id and en, the languages of the starter pages")
    return list(found.items())


def time_zone(text: str) -> str:
    if text not in zoneinfo.available_timezones():
        raise ValueError(f"{text!r} is not a time zone such as Asia/Jakarta")
    return text


def _url(text: str, example: str, *schemes: str, needs_host: bool = True) -> SplitResult:
    """No message repeats any of the text, which may hold a password."""
    try:
        url = urlsplit(text)
        url.port  # noqa: B018 (reading it checks it)
    except ValueError:
        raise ValueError(f"its host or port can't be read; it should be like {example}") from None
    if url.scheme not in schemes:
        raise ValueError(f"it must start with {':// or '.join(schemes)}://, as in {example}")
    if needs_host and not url.hostname:
        raise ValueError(f"it names no host, as in {example}")
    return url


def _require(module: str, extra: str) -> None:
    if not find_spec(module):
        raise ValueError(f"{module} is not installed; install solitaire with its [{extra}] extra")
