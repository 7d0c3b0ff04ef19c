"""Finished responses, compressed once, in a bounded amount of this process's memory."""

import gzip
import hashlib
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

import brotli
from cachetools import LRUCache

Headers = list[tuple[str, str]]
Key = tuple[str, str, str]  # scheme, host, path

MAX_BYTES = 32_000_000
_OVERHEAD = 4_000  # of a page's key and headers


@dataclass(frozen=True)
class Body:
    digest: str
    encodings: dict[str, bytes]

    @property
    def size(self) -> int:
        return sum(map(len, self.encodings.values())) + _OVERHEAD


@dataclass(frozen=True)
class Page:
    body: Body
    headers: Headers
    ignores_query: bool
    edition: object
    expires: float

    def answer(self, accept_encoding: str, if_none_match: str) -> tuple[int, Headers, bytes]:
        headers = [*self.headers, ("ETag", f'W/"{self.body.digest}"')]
        if self.body.digest in if_none_match or if_none_match == "*":
            return 304, [header for header in headers if header[0] != "Content-Type"], b""
        encoding = accept_encoding.partition(",")[0] or "identity"  # `normalise` put the best first
        content = self.body.encodings[encoding]
        headers.append(("Content-Length", str(len(content))))
        if encoding != "identity":
            headers.append(("Content-Encoding", encoding))
        return 200, headers, content


class Store:
    def __init__(self) -> None:
        self.pages: LRUCache[Key, Page] = LRUCache(MAX_BYTES, lambda page: page.body.size)
        self._changing = threading.Lock()
        self._compressing = threading.Lock()

    def get(self, key: Key, edition: object) -> Page | None:
        with self._changing:
            page = self.pages.get(key)
        return (
            page if page and page.edition == edition and page.expires >= time.monotonic() else None
        )

    def put(
        self,
        key: Key,
        content: bytes,
        headers: Headers,
        *,
        ignores_query: bool,
        edition: object,
        expires: float,
    ) -> Page:
        digest = hashlib.sha256(content).hexdigest()[:20]
        # Compressing costs more than rendering, so an unchanged page keeps its compressed body.
        with self._compressing:
            with self._changing:
                old = self.pages.get(key)
            body = old.body if old and old.body.digest == digest else _compress(digest, content)
            page = Page(body, headers, ignores_query, edition, expires)
            with self._changing, suppress(ValueError):  # a page larger than the whole store
                self.pages[key] = page
        return page


def _compress(digest: str, content: bytes) -> Body:
    smaller = {"br": brotli.compress(content), "gzip": gzip.compress(content, mtime=0)}
    return Body(digest, {"identity": content, **smaller})
