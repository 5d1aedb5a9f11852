"""The one error that callers are expected to handle."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """The request cannot be met as given. The message names the cause, in a player's words.

    `field` is the name of the request's field that is at fault, where one is.
    """

    def __init__(self, message: str = "", field: str = "") -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Put any bad input that is met inside down to one field."""
    try:
        yield
    except InputError as error:
        error.field = error.field or field
        raise


def check_range(field: str, noun: str, value: float | None, low: float, high: float) -> None:
    """Refuse a number outside `low` to `high`. None means "not set", and passes."""
    if value is not None and not low <= value <= high:
        raise InputError(f"The {noun} must be from {low:,} to {high:,}, not {value:,}.", field)


def check_choice(field: str, value: str, choices: tuple[str, ...]) -> None:
    """Refuse a setting that is none of `choices`."""
    if value not in choices:
        raise InputError(
            f"There is no {field} “{value}”. Choose from: {', '.join(choices)}.", field
        )
