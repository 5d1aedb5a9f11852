"""Long computations are generators. They yield events, and None as a pause for breath.

A pause comes every few milliseconds, so whoever drives a generator can stop it promptly.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, ClassVar, TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]


@dataclass
class Event:
    """Something that a computation reports."""

    event: ClassVar[str]

    def to_json(self) -> dict[str, Any]:
        """The event as plain data, with its kind under "event"."""
        return {"event": self.event, **plain(self)}


Stream: TypeAlias = Generator[T | None, None, None]


def plain(value: Any) -> Any:
    """Dataclasses as dicts, all the way down."""
    if isinstance(value, list | tuple):
        return value if not value or isinstance(value[0], str) else [plain(v) for v in value]
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value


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
