"""One solver process: `python -m play.coach.worker`, with pickles on its standard streams."""

import os
import pickle
import signal
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import NoReturn

from numba.core.event import install_recorder

from play.expert import warm_up
from play.solver.kernel.jit import cache_folder

NICENESS = 10  # pages come first


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is meant for the server
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)  # so that nothing a library prints is taken for an answer
    jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
    Thread(target=_listen, args=[jobs], daemon=True).start()
    try:
        with install_recorder("numba:compile") as compiles:
            warm_up()
        pickle.dump("compiled" if compiles.buffer and cache_folder() else "ready", answers)
        while True:
            task = jobs.get()
            pickle.dump(task(), answers)
    except BrokenPipeError:
        os._exit(0)


def _listen(jobs: SimpleQueue[Callable[[], object]]) -> NoReturn:
    """However the server ends, its pipe closes; that ends this process, even while it compiles."""
    try:
        questions = os.fdopen(os.dup(0), "rb")
        while True:
            jobs.put(pickle.load(questions))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
