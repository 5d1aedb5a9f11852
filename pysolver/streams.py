"""Long computations are generators. They yield events, and None as a pause for breath.

A pause comes every few milliseconds, so whoever drives a generator can stop it promptly.
"""

from collections.abc import Generator, Iterator
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, TypeAlias, TypeVar

from pysolver.notebook import Result

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]


@dataclass
class Event(Result):
    """Something that a computation reports."""

    event: ClassVar[str]

    def to_json(self) -> dict[str, Any]:
        """The event as plain data, with its kind under "event"."""
        return {"event": self.event, **asdict(self)}


Stream: TypeAlias = Generator[T | None, None, None]


def as_dict(value: Any) -> dict[str, Any]:
    """A dataclass's own fields, with an event's kind: the `default` for writing JSON."""
    return {"event": value.event, **vars(value)} if isinstance(value, Event) else vars(value)


def finish(work: Work[T]) -> T:
    """Run some work to its end, and give its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def events(stream: Stream[T]) -> Iterator[T]:
    """A stream without its pauses."""
    return (event for event in stream if event is not None)


def last(stream: Stream[T]) -> T:
    """Run a stream to its end, and give its final event."""
    *_, final = events(stream)
    return final


def last_of(stream: Stream[T]) -> Work[T]:
    """The same as `last`, with pauses."""
    latest: list[T] = []
    for event in stream:
        latest = latest if event is None else [event]
        yield
    return latest[0]
