"""Runs waitress until told to stop, and then lets the requests under way finish."""

import errno
import os
import re
import select
import socket
import threading
import time
from typing import Any
from wsgiref.types import WSGIApplication

from django.core.management.base import CommandError
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser, ParsingError
from waitress.server import create_server

from play.limits import ADMIN

from .dispatcher import Dispatcher

STOP_SECONDS = 8  # Docker kills a process ten seconds after asking it to stop
MAX_CONNECTIONS = 800
OTHER_FILES = 100  # the database, the solvers' pipes, logs and the like
MAX_BLANKS = 1_000  # spaces, tabs and line ends in a request's head; a browser sends about 100

_REQUEST_LINE = re.compile(rb"[^ ]+ [^ ]+( HTTP/\d\.\d)?")


def reserve(host: str, port: int) -> socket.socket:
    """Take the port now, so that a clash is reported before the slow part of a start."""
    try:
        family, kind, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        reserved = socket.socket(family, kind)
        if os.name != "nt":  # on Windows this option would let another process share the port
            reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(address)
    except OSError as error:
        raise _cannot_listen(host, port, error) from None
    except UnicodeError:
        raise CommandError(f"--host must be an address or a host name, not {host!r}.") from None
    return reserved


def connection_limit() -> int:
    """As many as the system allows. Each needs a socket, and perhaps a file to send."""
    if not hasattr(select, "poll"):  # Windows: waitress uses select(), which takes 512 sockets
        return 450
    import resource

    wanted = 2 * MAX_CONNECTIONS + OTHER_FILES
    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if files < wanted:  # macOS starts with 256
        files = min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, ceiling))
    return min(MAX_CONNECTIONS, max(10, (files - OTHER_FILES) // 2))


class _Parser(HTTPRequestParser):
    """Refuses requests that would make waitress's regular expressions stall the whole server."""

    def parse_header(self, header_plus: bytes) -> None:
        if sum(map(header_plus.count, b" \t\n")) > MAX_BLANKS:
            raise ParsingError(f"The headers hold more than {MAX_BLANKS:,} blanks")
        if not _REQUEST_LINE.fullmatch(header_plus.partition(b"\r\n")[0].rstrip()):
            raise ParsingError("Start line is invalid")
        super().parse_header(header_plus)


class _Channel(HTTPChannel):
    parser_class = _Parser


class Listener:
    def __init__(self, application: WSGIApplication, reserved: socket.socket) -> None:
        self._channels: dict[int, Any] = {}
        try:
            self._server: Any = create_server(
                application,
                map=self._channels,
                sockets=[reserved],
                _dispatcher=Dispatcher(page_threads=8),  # type: ignore[arg-type]
                connection_limit=connection_limit(),
                channel_timeout=60,
                max_request_header_size=400_000,  # room to say why a long link is too long
                max_request_body_size=ADMIN.max_bytes,
                clear_untrusted_proxy_headers=False,  # `proxy.behind_proxy` decides which to trust
                ident="solitaire",
            )
        except OSError as error:
            host, port, *_ = reserved.getsockname()
            raise _cannot_listen(host, port, error) from None
        self._server.channel_class = _Channel  # type: ignore[union-attr]

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            self._poll(0.2)
        wasyncore.dispatcher.close(self._server)  # stop accepting, but keep open connections
        deadline = time.monotonic() + STOP_SECONDS
        while self._is_busy() and time.monotonic() < deadline:
            self._poll(0.05)
        self._server.task_dispatcher.shutdown(timeout=1)

    def _poll(self, seconds: float) -> None:
        wasyncore.loop(seconds, use_poll=True, map=self._channels, count=1)

    def _is_busy(self) -> bool:
        channels = self._server.active_channels.values()
        return any(each.request or each.requests or each.total_outbufs_len for each in channels)


def _cannot_listen(host: str, port: int, error: OSError) -> CommandError:
    if error.errno == errno.EADDRINUSE:
        return CommandError(f"Port {port} is in use. Stop what uses it, or choose with --port.")
    return CommandError(f"Can't listen on {host!r}, port {port}: {error.strerror}.")
