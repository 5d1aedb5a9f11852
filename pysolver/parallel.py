"""Sharing numbered tasks between this process and its helpers.

Results come back in task order, so they do not depend on how many helpers there are.
"""

from collections.abc import Callable, Generator, Iterable
from itertools import chain, takewhile
from typing import Any, Protocol, TypeVar

from pysolver.streams import Work

Task = TypeVar("Task")
Result = TypeVar("Result")

WAIT: Any = object()
_AHEAD = 64  # how far work may run ahead of the oldest unfinished task


class Helpers(Protocol):
    """Other processes, or other Web Workers."""

    def begin(self, perform: Callable[[Any], Work[Any]]) -> None:
        """Say what to do with each task. It must pickle."""

    def has_room(self) -> bool:
        """Whether a helper could take a task now."""

    def send(self, number: int, task: Any) -> None:
        """Hand over a task."""

    def collect(self, wait: bool) -> Iterable[tuple[int, Any]]:
        """The results that came in since the last call. `wait` allows a brief sleep."""

    def lost(self) -> Iterable[tuple[int, Any]]:
        """The tasks whose helper has died since the last call."""


def share(
    perform: Callable[[Task], Work[Result]], tasks: Iterable[Task], helpers: Helpers | None
) -> Generator[Result | None, None, None]:
    """Each task's result, in order, with pauses between.

    A task of WAIT is none: the next is not asked for until all results so far have been taken.
    """
    if helpers is None:
        for task in tasks:
            if task is not WAIT:
                yield (yield from perform(task))
        return
    helpers.begin(perform)
    left = iter(tasks)
    for first in left:
        stage = takewhile(lambda task: task is not WAIT, chain([first], left))
        yield from _share_out(perform, stage, helpers)


def _share_out(
    perform: Callable[[Task], Work[Result]], tasks: Iterable[Task], helpers: Helpers
) -> Generator[Result | None, None, None]:
    waiting = enumerate(tasks)
    upcoming = next(waiting, None)
    own: tuple[int, Work[Result]] | None = None
    results: dict[int, Result] = {}
    redo: list[tuple[int, Task]] = []
    due = started = 0
    while upcoming or due < started:
        results.update(
            helpers.collect(wait=own is None and not (upcoming and started < due + _AHEAD))
        )
        redo += helpers.lost()
        if redo and own is None:
            number, task = redo.pop(0)
            own = number, perform(task)
        while upcoming and started < due + _AHEAD and (own is None or helpers.has_room()):
            if own is None:
                own = upcoming[0], perform(upcoming[1])
            else:
                helpers.send(*upcoming)
            upcoming, started = next(waiting, None), started + 1
        if own:
            try:
                next(own[1])
            except StopIteration as end:
                results[own[0]], own = end.value, None
        if due in results:
            due += 1
            yield results.pop(due - 1)
        else:
            yield None
