"""Helpers as processes, for --jobs."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from typing import Any

from pysolver.errors import check_range
from pysolver.streams import Work, finish

_TASKS_A_HELPER = 3  # so that none waits while this process is busy with a task of its own
_perform: Callable[[Any], Work[Any]]


def _prepare(perform: Callable[[Any], Work[Any]]) -> None:
    global _perform
    _perform = perform
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(task: Any) -> Any:
    return finish(_perform(task))


class Processes:
    """A pool of processes that `share` can use."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: futures.ProcessPoolExecutor | None = None
        self._started: list[futures.Future[int]] = []
        self._pending: dict[futures.Future[Any], int] = {}

    def begin(self, perform: Callable[[Any], Work[Any]]) -> None:
        """Start the processes."""
        self.close()
        spawn = multiprocessing.get_context("spawn")
        self._pool = futures.ProcessPoolExecutor(self._count, spawn, _prepare, (perform,))
        self._started = [self._pool.submit(int) for _ in range(self._count)]

    def has_room(self) -> bool:
        """Whether a process is up and short of tasks."""
        return len(self._pending) < _TASKS_A_HELPER * sum(start.done() for start in self._started)

    def send(self, number: int, task: Any) -> None:
        """Queue a task."""
        assert self._pool
        self._pending[self._pool.submit(_run, task)] = number

    def collect(self, wait: bool) -> list[tuple[int, Any]]:
        """The finished tasks."""
        if wait:
            futures.wait(self._pending, 0.005, futures.FIRST_COMPLETED)
        done = [future for future in self._pending if future.done()]
        return [(self._pending.pop(future), future.result()) for future in done]

    def close(self) -> None:
        """End the processes."""
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


@contextmanager
def helpers_for(jobs: int) -> Iterator[Processes | None]:
    """The helpers that make `jobs` processes, counting this one."""
    check_range("The number of jobs", jobs, 1, 256)
    processes = Processes(jobs - 1)
    try:
        yield processes if jobs > 1 else None
    finally:
        processes.close()
