import os
from threading import Event

import pytest

from play import parallel


@pytest.fixture(autouse=True)
def _every_job_is_long(monkeypatch):
    monkeypatch.setattr(parallel, "_ALONE_SECONDS", -1)
    monkeypatch.setattr(parallel, "cores", lambda: 2)


def test_results_keep_their_order():
    assert list(parallel.parallel_map(abs, range(0, -3000, -1))) == list(range(3000))


def test_a_long_job_moves_to_other_processes():
    first, *rest = parallel.parallel_map(eval, ["__import__('os').getpid()"] * 5)
    assert first == os.getpid()
    assert first not in rest


def test_a_result_does_not_wait_for_the_next_item():
    answered = Event()

    def items():
        yield from (-1, -2)
        assert answered.wait(60)

    results = parallel.parallel_map(abs, items())
    assert [next(results), next(results)] == [1, 2]
    answered.set()
    assert list(results) == []


def test_an_error_in_the_items_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(parallel.parallel_map(abs, (1 // n for n in (2, 1, 0))))
