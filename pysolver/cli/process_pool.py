"""A pool of helper processes, for --jobs. Each reads pickles: what to do, and then the tasks.

The standard library's pools cannot stop a task that has begun, give up when one child dies, and
leave their children behind when the parent is killed.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from pysolver.cli.output import warn
from pysolver.errors import check_range
from pysolver.streams import Work, finish

_TASKS_A_HELPER = 3  # so that none waits while this process is busy with a task of its own
_WAIT_SECONDS = 0.005
_SERVE = "import sys; sys.path = sys.argv[1:]; from pysolver.cli.process_pool import serve; serve()"


class _Child:
    """One process, with a thread for each of its pipes, so that it can never hold this one up."""

    def __init__(self, perform: bytes, results: SimpleQueue[tuple[int, Any]]) -> None:
        self.ready = False
        self.tasks: dict[int, Any] = {}
        self.orders: SimpleQueue[bytes] = SimpleQueue()
        self.orders.put(perform)
        self._process = subprocess.Popen(
            [sys.executable, "-c", _SERVE, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C at the terminal is for this process alone.
            start_new_session=os.name != "nt",
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._writer = Thread(target=self._write, args=(self._process.stdin,), daemon=True)
        self.reader = Thread(target=self._read, args=(self._process.stdout, results), daemon=True)
        self._writer.start()
        self.reader.start()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while order := self.orders.get():
                pipe.write(order)
                pipe.flush()

    def _read(self, pipe: IO[bytes], results: SimpleQueue[tuple[int, Any]]) -> None:
        with suppress(EOFError, pickle.UnpicklingError), pipe:
            pickle.load(pipe)
            self.ready = True
            while True:
                results.put(pickle.load(pipe))

    def end(self) -> None:
        """Kill the process, whatever it is doing."""
        self._process.kill()
        self.orders.put(b"")
        self._process.wait()
        self._writer.join()
        self.reader.join()


class Processes:
    """A pool of processes that `share` can use."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._children: list[_Child] = []
        self._results: SimpleQueue[tuple[int, Any]] = SimpleQueue()

    def begin(self, perform: Callable[[Any], Work[Any]]) -> None:
        """Start the processes."""
        self.close()
        self._results, pickled = SimpleQueue(), pickle.dumps(perform)
        try:
            for _ in range(self._count):
                self._children.append(_Child(pickled, self._results))
        except (OSError, RuntimeError) as error:
            warn(f"pysolver: Not every helper process could start: {error}.")

    def _idlest(self) -> _Child | None:
        free = [c for c in self._children if c.ready and len(c.tasks) < _TASKS_A_HELPER]
        return min(free, key=lambda child: len(child.tasks), default=None)

    def has_room(self) -> bool:
        """Whether a process is up and short of tasks."""
        return self._idlest() is not None

    def send(self, number: int, task: Any) -> None:
        """Queue a task."""
        child = self._idlest()
        assert child
        child.tasks[number] = task
        child.orders.put(pickle.dumps((number, task)))

    def collect(self, wait: bool) -> list[tuple[int, Any]]:
        """The finished tasks."""
        results: list[tuple[int, Any]] = []
        with suppress(Empty):
            while True:
                results.append(self._results.get(wait and not results, _WAIT_SECONDS))
        for number, _ in results:
            for child in self._children:
                child.tasks.pop(number, None)
        return results

    def lost(self) -> list[tuple[int, Any]]:
        """The tasks of processes that have died, once all that they finished is collected."""
        dead = [child for child in self._children if not child.reader.is_alive()]
        if not dead or not self._results.empty():
            return []
        warn("pysolver: A helper process died. The others take over its work.")
        for child in dead:
            child.end()
            self._children.remove(child)
        return [task for child in dead for task in child.tasks.items()]

    def close(self) -> None:
        """End the processes."""
        while self._children:
            self._children.pop().end()


@contextmanager
def helpers_for(jobs: int) -> Iterator[Processes | None]:
    """The helpers that make `jobs` processes, counting this one."""
    check_range("jobs", "Number of jobs", jobs, 1, 256)
    processes = Processes(jobs - 1)
    try:
        yield processes if jobs > 1 else None
    finally:
        processes.close()


def _read_orders(orders: SimpleQueue[Any]) -> None:
    """The input ends when the parent does, however that happens, and so does this process."""
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _reply(message: Any) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def serve() -> None:
    """Say that this process is ready, and then answer each task with its number and result."""
    orders: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_read_orders, args=(orders,), daemon=True).start()
    try:
        perform = orders.get()
        _reply(None)
        while True:
            number, task = orders.get()
            _reply((number, finish(perform(task))))
    finally:
        os._exit(1)  # the parent does the task again, and so meets the same error itself
