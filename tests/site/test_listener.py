import resource
import select
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import requests

from solitaire.server import dispatcher
from solitaire.server.listener import Listener, connection_limit, reserve
from tests.sites import wait_until


@pytest.mark.parametrize(
    ("method", "path"), [("POST", "/id/play/coach/"), ("GET", "/en/play/solve-my-deal/?deck=AS")]
)
def test_pages_are_served_while_questions_hold_every_thread_they_can(method, path):
    held, release, stop = [], threading.Event(), threading.Event()

    def application(environ, start_response):
        if environ["REQUEST_METHOD"] == "POST" or environ["QUERY_STRING"]:
            held.append(environ)
            release.wait(120)
        start_response("200 OK", [])
        return [b""]

    def send(method, path):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, origin + path, timeout=60).status_code

    reserved = reserve("127.0.0.1", 0)
    origin = f"http://127.0.0.1:{reserved.getsockname()[1]}"
    listener = Listener(application, reserved)
    with ThreadPoolExecutor(31) as threads:
        threads.submit(listener.run, stop)
        try:
            questions = [threads.submit(send, method, path) for _ in range(30)]
            wait_until(lambda: held and len(listener._server.active_channels) == 30)
            assert send("GET", "/id/") == send("GET", "/id/play/solve-my-deal/") == 200
            assert len(held) < 30
            release.set()
            assert {question.result() for question in questions} == {200}
        finally:
            release.set()
            stop.set()


def test_questions_get_only_their_share_of_the_time(monkeypatch):
    clock = SimpleNamespace(now=100.0, cpu=0.0)

    def pass_time(seconds, cpu=0):
        clock.now, clock.cpu = clock.now + seconds, clock.cpu + cpu

    fake = SimpleNamespace(
        monotonic=lambda: clock.now, thread_time=lambda: clock.cpu, sleep=pass_time
    )
    monkeypatch.setattr(dispatcher, "time", fake)
    budget = dispatcher._CpuBudget()
    for _ in range(2):
        budget.spend(lambda: pass_time(0.125, 0.125))
    assert clock.now == 100.25, "a lone player never waits"
    for _ in range(1000):
        budget.spend(lambda: pass_time(0.125, 0.125))
    assert clock.cpu / (clock.now - 100) == pytest.approx(dispatcher.QUESTIONS_SHARE, rel=0.02)


@pytest.mark.parametrize(
    ("allowed", "raised_to", "connections"),
    [((256, 2**63 - 1), 1700, 800), ((256, 256), 256, 78), ((4096, 4096), None, 800)],
    ids=["macOS", "capped", "ample"],
)
def test_the_connections_fit_the_open_files(monkeypatch, allowed, raised_to, connections):
    changed = {}
    monkeypatch.setattr(resource, "getrlimit", lambda kind: allowed)
    monkeypatch.setattr(resource, "setrlimit", lambda kind, new: changed.update(files=new[0]))
    assert (connection_limit(), changed.get("files")) == (connections, raised_to)


def test_the_connections_fit_select_where_there_is_no_poll(monkeypatch):
    monkeypatch.delattr(select, "poll")
    assert connection_limit() < 500
