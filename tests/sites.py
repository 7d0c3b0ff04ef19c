"""Real `solitaire` processes on loopback, for tests and benchmarks."""

import html
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import requests

ROOT = Path(__file__).resolve().parents[1]
SOLITAIRE = [sys.executable, str(ROOT / "manage.py")]


def environment(data_dir, **variables):
    """This process's environment, with none of the site's settings but those given."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("SOLITAIRE_", "DJANGO_"))}
    return kept | {"SOLITAIRE_DATA_DIR": str(data_dir)} | variables


def solitaire(data_dir, *args, stdin="", **variables):
    env = environment(data_dir, **variables)
    return subprocess.run([*SOLITAIRE, *args], env=env, input=stdin, capture_output=True, text=True)


def script(data_dir, code, **variables):
    """Run Python in a process of the site's own, and give what it prints."""
    result = solitaire(data_dir, "shell", "-v0", "-c", code, **variables)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Visitor(requests.Session):
    """Keeps cookies, takes paths, and follows no redirect."""

    certificate = True  # or the file of one to trust

    def __init__(self, site) -> None:
        super().__init__()
        self.site, self.trust_env = site, False

    def request(self, method, path, **options):
        options |= {"allow_redirects": False, "timeout": 120, "verify": self.certificate}
        return super().request(method, self.site.url + path, **options)

    def submit(self, path, **fields):
        """Post one of the admin's forms."""
        if "csrftoken" not in self.cookies:
            self.get("/admin/login/")
        form = {"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields}
        return self.post(path, data=form, headers={"Origin": self.site.url})

    def press_stock(self, board=None) -> requests.Response:
        """Move on the session board, given its last answer if there is one."""
        path = "/en/play/session/1/"
        board = board or self.get(path)
        state = dict(re.findall(r'name="(turn|start)" value="([^"]*)"', board.text))
        form = {name: html.unescape(value) for name, value in state.items()} | {"do": "draw"}
        return self.post(path, data=form, headers={"HX-Request": "true"})

    def report(self, token) -> requests.Response:
        record = {"deal": 1, "draw": 1, "order": "fixed", "moves": "d"}
        game = {"begun": date.today().isoformat(), "seconds": 5, "kind": "random", "coached": False}
        return self.post(
            "/en/play/reports/", json={"v": 1, "token": token, "record": record} | game
        )


class Site:
    def __init__(self, process, port, data_dir):
        self.process, self.port, self.data_dir = process, port, data_dir
        self.url = f"http://127.0.0.1:{port}"
        self.log = data_dir / f"server-{port}.log"

    def get(self, path, **options):
        with Visitor(self) as visitor:
            return visitor.get(path, **options)


@contextmanager
def serving(data_dir, port=None, command=SOLITAIRE, **variables):
    port = port or free_port()
    Path(data_dir).mkdir(exist_ok=True)
    log = Path(data_dir) / f"server-{port}.log"
    with log.open("a") as output:
        process = subprocess.Popen(
            [*command, "serve", "--port", str(port)],
            env=environment(data_dir, **variables),
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + 300
        while not is_listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"the site did not start:\n{log.read_text()}")
            time.sleep(0.02)
        yield Site(process, port, Path(data_dir))
    finally:
        process.terminate()
        process.wait(60)
