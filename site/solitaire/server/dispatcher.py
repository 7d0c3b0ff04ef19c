"""Questions for the solver get threads of their own, so that pages never queue behind them."""

import re
import time
from collections.abc import Callable
from threading import Lock
from types import SimpleNamespace
from typing import Any

from waitress.task import ThreadedTaskDispatcher

from play.coach.pool import WAITING_PLACES, solvers

# The part of the web process's time that questions may use. Even refusing one costs as much as
# serving several cached pages.
QUESTIONS_SHARE = 0.2
BURST_SECONDS = 2  # the share of this many idle seconds may be used at once, with no wait

_ASKS_SOLVER = re.compile(r"/[^/]+/play/(coach|solve-my-deal)/")


class Dispatcher:
    """Stands in for waitress's dispatcher, which has one queue for all requests."""

    def __init__(self, page_threads: int) -> None:
        self._pages, self._questions = ThreadedTaskDispatcher(), ThreadedTaskDispatcher()
        self._pages.set_thread_count(page_threads)
        # More than can be waiting for a solver, so that some are always free to say “busy”.
        self._questions.set_thread_count(solvers.size + WAITING_PLACES + 2)
        self._budget = _CpuBudget()

    def add_task(self, channel: Any) -> None:
        request = channel.requests[0]
        if not request.error and _is_question(request):
            task: Any = SimpleNamespace(
                service=lambda: self._budget.spend(channel.service), cancel=channel.cancel
            )
            self._questions.add_task(task)
        else:
            self._pages.add_task(channel)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> None:
        for threads in (self._pages, self._questions):
            threads.shutdown(cancel_pending, timeout)


def _is_question(request: Any) -> bool:
    return bool((request.query or request.command == "POST") and _ASKS_SOLVER.match(request.path))


class _CpuBudget:
    """Delays work so that its processor time stays within `QUESTIONS_SHARE` of the clock's."""

    def __init__(self) -> None:
        self._free_at = 0.0
        self._waiting, self._charging = Lock(), Lock()

    def spend(self, work: Callable[[], None]) -> None:
        with self._waiting:
            while (wait := self._free_at - time.monotonic()) > 0:
                time.sleep(wait)
        started = time.thread_time()
        try:
            work()
        finally:
            cost = (time.thread_time() - started) / QUESTIONS_SHARE
            with self._charging:
                self._free_at = max(self._free_at, time.monotonic() - BURST_SECONDS) + cost
