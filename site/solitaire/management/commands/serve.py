import logging
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit
from wsgiref.util import setup_testing_defaults

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from guides.editing.accounts import first_account_advice
from play.coach.pool import solvers
from solitaire.server.listener import Listener, reserve

log = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Set the site up if need be, and serve it."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="8000 unless given; 0 for any")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")

    def handle(self, *args: str, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        host = host.strip().strip("[]")  # an IPv6 address may be written as in a link
        if "/" in host or host.count(":") == 1:
            raise CommandError(f"--host takes an address alone, as 192.168.1.20, not {host!r}.")
        _on_stop_signal(sys.exit)  # every step of the set-up can be taken up again
        reserved = reserve(host, port)
        call_command("setup")
        from solitaire.wsgi import application  # it needs the built files and the database

        if host in ("0.0.0.0", "::"):
            host = "localhost"
            if not settings.PUBLIC_URL:
                log.warning("Other machines are refused until SOLITAIRE_PUBLIC_URL names this one.")
        name = f"[{host}]" if ":" in host else host
        port = reserved.getsockname()[1]
        address = f"{name}:{port}"
        settings.ALLOWED_HOSTS.append(name)
        settings.WAGTAILADMIN_BASE_URL = settings.PUBLIC_URL or f"http://{address}"  # for mail
        stop = threading.Event()
        _on_stop_signal(stop.set)
        listener = Listener(application, reserved)
        public_host = urlsplit(settings.PUBLIC_URL).netloc or address
        threading.Thread(
            target=_warm_up, args=[application, public_host, port], daemon=True
        ).start()
        solvers.start()
        advice = first_account_advice("solitaire" if settings.INSTALLED else "python3 run.py")
        with suppress(OSError):  # the output may go to a file on a full disk
            self.stdout.write(f"Serving on http://{address}/ (stop with Ctrl-C)\n{advice or ''}")
            self.stdout.flush()
        listener.run(stop)
        log.info("Stopped.")


def _warm_up(application: Any, host: str, port: int) -> None:
    """Render and compress the home pages, so that the first visitor doesn't wait for it."""
    for language, _ in settings.LANGUAGES:
        environ = {"PATH_INFO": f"/{language}/", "HTTP_HOST": host, "SERVER_PORT": str(port)}
        setup_testing_defaults(environ)
        response = application(environ, lambda *details: None)
        if hasattr(response, "close"):
            response.close()


def _on_stop_signal(action: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *details: action())
