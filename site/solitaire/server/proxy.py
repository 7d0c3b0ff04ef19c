"""Finds the visitor's own address, scheme and host behind a reverse proxy."""

import ipaddress
import logging
from collections.abc import Iterable
from functools import cache, lru_cache
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.http.request import split_domain_port

log = logging.getLogger(__name__)


def behind_proxy(application: WSGIApplication) -> WSGIApplication:
    public, proxies = urlsplit(settings.PUBLIC_URL), settings.TRUSTED_PROXIES
    public_host = split_domain_port(public.netloc)[0]

    @lru_cache(maxsize=256)
    def is_trusted(address: str) -> bool:
        ip = _address(address)
        return bool(ip) and any(ip in network for network in proxies)

    def proxied(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if public.netloc:
            # Assume the public scheme unless a trusted proxy names another. Assuming plain HTTP
            # would redirect a visitor who already uses HTTPS for ever.
            environ["wsgi.url_scheme"] = public.scheme
            if split_domain_port(environ.get("HTTP_HOST", ""))[0] == public_host:
                environ["HTTP_HOST"] = public.netloc  # one spelling, for links and the page cache
        hops = environ.get("HTTP_X_FORWARDED_FOR", "")
        if is_trusted(environ.get("REMOTE_ADDR", "")):
            if (scheme := environ.get("HTTP_X_FORWARDED_PROTO")) in ("http", "https"):
                environ["wsgi.url_scheme"] = scheme
            # Each proxy appends the address that called it. The last one that is not a trusted
            # proxy is the visitor, who could have made up any before it.
            for hop in reversed(hops.split(",")):
                if not (ip := _address(hop.strip())):
                    break
                environ["REMOTE_ADDR"] = str(ip)
                if not is_trusted(str(ip)):
                    break
        elif hops and not proxies:
            _warn_once()
        return application(environ, start_response)

    return proxied


def _address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        ip = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(ip, "ipv4_mapped", None) or ip


@cache
def _warn_once() -> None:
    log.warning(
        "A request came with X-Forwarded-For, which is ignored. If you use a proxy, name it in "
        "SOLITAIRE_TRUSTED_PROXIES, or all visitors will share one rate limit."
    )
