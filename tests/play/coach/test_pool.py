"""Real solver processes, which each test finds through the pool that started them."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import pytest

from play.coach import pool as pooling
from play.coach.pool import WAITING_PLACES, Busy, Pool, Starting
from play.engine.position import is_won
from play.engine.record import Record, replay
from tests.sites import ROOT, Visitor, serving, wait_until

pytestmark = pytest.mark.slow

GAME = Record.numbered(2)
EASY = replay(GAME)


@pytest.fixture(scope="module")
def started():
    pool = Pool(1)
    with pytest.raises(Starting):
        pool.solve(EASY, 1)
    yield pool
    pool.stop()


@pytest.fixture
def pool(started):
    wait_until(lambda: started.ready, 300)
    return started


def process_of(pool):
    return next(iter(pool.ready))


def test_the_process_makes_room_and_comes_back(pool, caplog):
    process = process_of(pool)
    with pool.making_room(even_if_ready=False):
        assert process.poll() is None
    with pool.making_room(even_if_ready=True):
        assert process.poll() is not None
        with pytest.raises(Busy):
            pool.solve(EASY, 1)
    wait_until(lambda: pool.ready)
    assert pool.solve(EASY, 1).moves
    assert not caplog.records


def expect_replaced(pool, process):
    wait_until(lambda: pool.ready - {process}, 300)
    assert process.poll() is not None
    assert pool.solve(EASY, 60).verdict == "winnable"


def test_a_niced_process_finds_the_win(pool):
    assert is_won(replay(GAME.with_moves(pool.solve(EASY, 60).moves)))
    assert os.getpriority(os.PRIO_PROCESS, process_of(pool).pid) >= 10


def test_a_process_killed_while_idle_is_replaced_unasked(pool):
    process = process_of(pool)
    process.kill()
    expect_replaced(pool, process)


def test_a_flood_is_turned_away_and_a_kill_ends_the_wait(pool):
    process = process_of(pool)
    process.send_signal(signal.SIGSTOP)  # as good as a position that takes for ever
    with ThreadPoolExecutor(12) as threads:
        questions = [threads.submit(pool.solve, EASY, 600) for _ in range(12)]
        wait_until(lambda: sum(question.done() for question in questions) == 11)
        process.kill()
        assert all(type(question.exception(60)) is Busy for question in questions)
    expect_replaced(pool, process)


def test_only_a_few_callers_ever_wait(pool, monkeypatch):
    monkeypatch.setattr(pooling, "QUEUE_SECONDS", 600)
    process, places = process_of(pool), pool.size + WAITING_PLACES
    process.send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor(places + 1) as threads:
        questions = [threads.submit(pool.solve, EASY, 600) for _ in range(places + 1)]
        try:
            assert type(next(as_completed(questions, 60)).exception()) is Busy
        finally:
            process.send_signal(signal.SIGCONT)
    assert sum(question.exception() is None for question in questions) == places


def test_a_stuck_process_is_replaced(pool, monkeypatch):
    process = process_of(pool)
    process.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(pooling, "STUCK_SECONDS", 0.1)
        with pytest.raises(Busy):
            pool.solve(EASY, 0.1)
    expect_replaced(pool, process)


def test_a_solver_that_cannot_start_means_busy_and_is_logged(monkeypatch, caplog, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    pool = Pool(1)
    pool.start()
    wait_until(lambda: "missing" in caplog.text)
    pool.stop()
    with pytest.raises(Busy) as raised:
        pool.solve(EASY, 1)
    assert raised.type is Busy


def text_of(path):
    try:
        return path.read_text()
    except OSError:  # its process has gone
        return ""


def is_running(pid):
    return text_of(Path(f"/proc/{pid}/stat")).split()[2:3] not in ([], ["Z"])


def test_processes_die_with_a_killed_server_which_never_loads_numba():
    code = """if True:
        import sys, time
        from play.coach.pool import Pool
        from play.engine.record import Record, replay
        pool = Pool(1)
        pool.start()
        while not pool.ready:
            time.sleep(0.05)
        verdict = pool.solve(replay(Record.numbered(2)), 60).verdict
        print(next(iter(pool.ready)).pid, verdict, "numba" in sys.modules, flush=True)
        time.sleep(600)
    """
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE) as server:
        try:
            pid, *seen = server.stdout.readline().decode().split()
            assert seen == ["winnable", "False"]
            assert is_running(pid)
        finally:
            server.kill()
    wait_until(lambda: not is_running(pid), 30)


def test_a_served_site_answers_without_numba_and_its_solvers_stop_with_it(data_dir):
    with serving(data_dir) as site, Visitor(site) as visitor:

        def is_answered():
            time.sleep(0.5)  # within the rate limit
            return visitor.post("/en/play/coach/", json=GAME.as_dict()).ok

        wait_until(is_answered, 300)
        server = Path(f"/proc/{site.process.pid}")
        assert "llvmlite" not in (server / "maps").read_text()
        statuses = Path("/proc").glob("[0-9]*/status")
        children = [s.parent.name for s in statuses if f"PPid:\t{server.name}\n" in text_of(s)]
        assert children
    assert not any(map(is_running, children))
    assert "Traceback" not in site.log.read_text()
