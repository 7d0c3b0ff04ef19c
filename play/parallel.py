"""Spreads a long job over every core."""

import os
import signal
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from queue import Queue
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_ALONE_SECONDS = 1  # a shorter job is over before more processes could start
_AHEAD = 2000  # items in hand, so that one slow item keeps no core idle


def parallel_map(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Like `map`: in order, and each result comes without waiting for the next item."""
    items = iter(items)
    started = None
    for item in items:
        yield function(item)
        started = started or time.process_time()  # the first item pays for loading
        if time.process_time() - started > _ALONE_SECONDS and cores() > 1:
            yield from _pooled_map(function, items)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _pooled_map(function: Callable[[Item], Result], items: Iterator[Item]) -> Iterator[Result]:
    pool = ProcessPoolExecutor(cores(), get_context("spawn"), _follow_parent)
    futures: Queue[Future[Result] | Exception | None] = Queue(_AHEAD)

    def feed() -> None:
        # Workers start from this thread. One that is still importing must not see Ctrl+C.
        _mask_interrupts(blocked=True)
        try:
            for item in items:
                futures.put(pool.submit(function, item))
            futures.put(None)
        except Exception as error:
            futures.put(error)

    Thread(target=feed, daemon=True).start()
    try:
        while future := futures.get():
            if isinstance(future, Exception):
                raise future
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """End a worker quietly on Ctrl+C, and when its parent is killed."""

    def wait() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _mask_interrupts(blocked=False)
    Thread(target=wait, daemon=True).start()


def _mask_interrupts(blocked: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK if blocked else signal.SIG_UNBLOCK, [signal.SIGINT])
