"""A helper process. Pickles come in on standard input: what to do, and then the tasks."""

import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import Any

from pysolver.streams import finish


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
