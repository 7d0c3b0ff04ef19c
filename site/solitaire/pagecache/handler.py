import logging
import time
from collections.abc import Iterable
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_cache_control, patch_vary_headers
from wagtail.models import Site

from solitaire.server.headers import Request, normalise, over_limit

from .purging import edition, expiry
from .store import Headers, Key, Page, Store

log = logging.getLogger(__name__)

_EDITION = "solitaire.edition"
_STATUS = {200: "200 OK", 304: "304 Not Modified"}
_SET_PER_ANSWER = {"content-length", "etag"}


class CachingHandler(WSGIHandler):
    request_class = Request

    def __init__(self) -> None:
        super().__init__()
        self.store = Store()
        self._last_edition: object = None
        self.gzip = GZipMiddleware(self.get_response)

    def __call__(  # type: ignore[override]
        self, environ: WSGIEnvironment, start_response: StartResponse
    ) -> Iterable[bytes]:
        if refusal := over_limit(environ):
            start_response(refusal[0], [("Content-Type", "text/plain")])
            return [refusal[1].encode()] if environ["REQUEST_METHOD"] != "HEAD" else []
        normalise(environ)
        key = _key(environ)
        if not key[2].startswith(str(settings.STATIC_URL)):
            # Read before rendering, so that an edit during the rendering makes the page stale.
            current = environ[_EDITION] = edition()
            page = self.store.get(key, current) if _only_reads(environ) else None
            if page and (page.ignores_query or not environ.get("QUERY_STRING")):
                status, headers, content = _answer(page, environ)
                start_response(_STATUS[status], headers)
                return [content]
            if current != self._last_edition:
                Site.clear_site_root_paths_cache()  # another process may have edited a site
                self._last_edition = current
        response = super().__call__(environ, start_response)
        if environ["REQUEST_METHOD"] == "HEAD":  # waitress would send the body
            response.close()
            return []
        return cast(Iterable[bytes], response)

    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        started = time.perf_counter()
        response = super().get_response(request)
        took = 1000 * (time.perf_counter() - started)
        log.debug("%s %r %s %.0f ms", request.method, request.path, response.status_code, took)
        if not isinstance(response, HttpResponse):
            return response
        if _is_shared(request, response):
            # Django stores `GET` on first use. So no view has to declare that it reads its query,
            # and none can forget to.
            ignores_query = "GET" not in vars(request)
            _, host, path = _key(request.META)
            plain = {"QUERY_STRING": "", "HTTP_HOST": host}
            if all(request.META.get(name, "") == value for name, value in plain.items()):
                return self._keep(request.META, response, ignores_query)
            if ignores_query or not request.META.get("QUERY_STRING"):
                # Render it again, so that no ?utm_source=… or made-up port gets into the kept page.
                return self.get_response(WSGIRequest(request.META | plain | {"PATH_INFO": path}))
        # Django pads what it compresses, so that its length gives away no secret in it.
        return self.gzip.process_response(request, response)

    def _keep(self, environ: Any, response: HttpResponse, ignores_query: bool) -> HttpResponse:
        patch_vary_headers(response, ["Accept-Encoding"])
        page = self.store.put(
            _key(environ),
            response.content,
            [header for header in response.items() if header[0].lower() not in _SET_PER_ANSWER],
            ignores_query=ignores_query,
            edition=environ[_EDITION],
            expires=expiry(),
        )
        response.status_code, headers, response.content = _answer(page, environ)
        for name in list(response.headers):
            del response[name]
        for name, value in headers:
            response[name] = value
        return response


def _is_shared(request: HttpRequest, response: HttpResponse) -> bool:
    """Whether every visitor may get this response. One that involves a cookie is made private."""
    if "public" not in response.get("Cache-Control", ""):
        return False
    varies = response.get("Vary", "").lower().replace("accept-encoding", "").strip(", ")
    if response.cookies or "cookie" in varies:
        patch_cache_control(response, private=True)
        return False
    storable = response.status_code == 200 and "Content-Encoding" not in response and not varies
    return (
        storable and _only_reads(request.META) and _EDITION in request.META and not settings.DEBUG
    )


def _only_reads(environ: WSGIEnvironment) -> bool:
    return environ["REQUEST_METHOD"] in ("GET", "HEAD")


def _key(environ: WSGIEnvironment) -> Key:
    if "solitaire.key" not in environ:  # taken once, since Django decodes PATH_INFO in place
        environ["solitaire.key"] = environ["wsgi.url_scheme"], _host(environ), environ["PATH_INFO"]
    return cast(Key, environ["solitaire.key"])


def _host(environ: WSGIEnvironment) -> str:
    """One spelling for each host. Django allows a name with any port, in either case."""
    given: str = environ.get("HTTP_HOST") or f"{environ['SERVER_NAME']}:{environ['SERVER_PORT']}"
    if given == settings.PUBLIC_URL.partition("://")[2]:
        return given
    name, port = split_domain_port(given)
    return f"{name}:{environ['SERVER_PORT']}" if port else name


def _answer(page: Page, environ: WSGIEnvironment) -> tuple[int, Headers, bytes]:
    status, headers, content = page.answer(
        environ.get("HTTP_ACCEPT_ENCODING", ""), environ.get("HTTP_IF_NONE_MATCH", "")
    )
    return status, headers, b"" if environ["REQUEST_METHOD"] == "HEAD" else content
