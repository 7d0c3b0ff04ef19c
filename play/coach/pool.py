"""A few solver processes, each kept alive by a thread of the web process."""

import atexit
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import BoundedSemaphore, Event, Lock, Thread, Timer
from typing import IO, Any, TypeVar, cast

from play.engine.position import Position
from play.parallel import cores
from play.solver import Solution

from .trim import trimmed_solution

log = logging.getLogger(__name__)

WAITING_PLACES = 3  # questions that may wait while every process is busy
QUEUE_SECONDS = 0.7  # the longest wait for a free process
GRACE_SECONDS = 0.7  # extra wait for an answer, since a task's limit counts only CPU time
STUCK_SECONDS = 30  # a process this late with its answer is replaced
START_SECONDS = 900  # the first compile, on a slow and busy machine

Answer = TypeVar("Answer")
_Job = tuple[Callable[[], Any], float, Future[Any]]
_ENDED = (EOFError, OSError, pickle.UnpicklingError)


class Busy(Exception):
    """No solver can answer just now."""


class Starting(Busy):
    """The first process is still loading or compiling."""


class Pool:
    def __init__(self, size: int) -> None:
        self.size = size
        self.ready: set[_Process] = set()
        self._processes: set[_Process] = set()
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        self._places = BoundedSemaphore(size + WAITING_PLACES)
        self._begun, self._launching, self._room = Lock(), Lock(), Lock()
        self._has_tried, self._stopped, self._stopped_for_room = Event(), Event(), Event()

    def start(self) -> None:
        """Start the processes in the background, unless that has been done."""
        if self._begun.acquire(blocking=False):
            atexit.register(self.stop)
            for _ in range(self.size):
                Thread(target=self._keep_one_alive, name="solver", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        for process in list(self._processes):
            process.kill()
            process.wait()

    @contextmanager
    def making_room(self, *, even_if_ready: bool) -> Iterator[None]:
        """Free a small server's memory for this block, by stopping its only solver process."""
        with self._room:
            for process in list(self._processes):
                if self.size == 1 and (even_if_ready or process not in self.ready):
                    self._stopped_for_room.set()
                    self.ready.discard(process)
                    process.kill()
                    process.wait()
            yield

    def solve(self, position: Position, seconds: float) -> Solution:
        return self.run(seconds, trimmed_solution, position, seconds)

    def run(self, seconds: float, task: Callable[..., Answer], *args: object) -> Answer:
        """Call a module's function, which takes `seconds` at most, in one of the processes.

        Raises `Busy` rather than wait long. Only a few callers can be waiting at once.
        """
        self.start()
        if not self.ready:
            raise Busy if self._has_tried.is_set() else Starting
        if not self._places.acquire(blocking=False):
            raise Busy
        answer: Future[Answer] = Future()
        try:
            self._jobs.put((partial(task, *args), seconds, answer))
            with suppress(TimeoutError):
                return answer.result(QUEUE_SECONDS)
            if not answer.cancel():  # it has begun
                with suppress(TimeoutError):
                    return answer.result(seconds + GRACE_SECONDS)
            raise Busy
        finally:
            self._places.release()

    def _keep_one_alive(self) -> None:
        pause = 0
        while not self._stopped.wait(pause):
            pause = min(2 * pause + 1, 60)
            try:
                with self._process() as process:
                    pause = 0
                    self._serve(process)
            except _ENDED as cause:
                if self._stopped_for_room.is_set():
                    self._stopped_for_room.clear()
                    pause = 0
                elif not self._stopped.is_set():
                    log.warning("A solver process ended (%s). Starting another.", cause)

    @contextmanager
    def _process(self) -> Iterator["_Process"]:
        process = None
        try:
            with self._launching:  # one compiles, and the others load what it cached
                process = self._launch()
                if process.receive(START_SECONDS) == "compiled":  # a restart frees 100 MB
                    self._end(process)
                    process = self._launch()
                    process.receive(START_SECONDS)
            self.ready.add(process)
            self._has_tried.set()
            yield process
        finally:
            self._has_tried.set()
            if process:
                self._end(process)

    def _launch(self) -> "_Process":
        with self._room:
            self._processes.add(process := _Process())
        return process

    def _end(self, process: "_Process") -> None:
        self.ready.discard(process)
        self._processes.discard(process)
        process.kill()
        process.communicate()

    def _serve(self, process: "_Process") -> None:
        while not self._stopped.is_set():
            if process.poll() is not None:
                raise EOFError(f"exit status {process.returncode}")
            try:
                task, seconds, answer = self._jobs.get(timeout=0.5)
            except Empty:
                continue
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(process.run(task, seconds))
                except _ENDED:
                    answer.set_exception(Busy())
                    raise


class _Process(subprocess.Popen[bytes]):
    def __init__(self) -> None:
        super().__init__(
            [sys.executable, "-P", "-m", "play.coach.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        )

    def run(self, task: Callable[[], object], seconds: float) -> object:
        os.write(cast(IO[bytes], self.stdin).fileno(), pickle.dumps(task))
        return self.receive(seconds + STUCK_SECONDS)

    def receive(self, seconds: float) -> object:
        """Its next answer. If none comes in time it is killed, which raises `EOFError`."""
        watchdog = Timer(seconds, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            return pickle.load(cast(IO[bytes], self.stdout))
        finally:
            watchdog.cancel()


solvers = Pool(max(1, min(cores() - 1, 3)))
