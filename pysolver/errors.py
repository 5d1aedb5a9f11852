"""The one error that callers are expected to handle."""

from collections.abc import Iterator
from contextlib import contextmanager

# What a message calls each of the numbers in a request.
NUMBER_NAMES = {
    "boards": "The number of boards",
    "clusters": "The number of clusters",
    "effort": "The effort",
    "green_bonus": "The green bonus",
    "green_worth": "A green's worth",
    "jobs": "The number of jobs",
    "length": "The word length",
    "limit": "The number of sets to keep",
    "listed": "The number of candidates to list",
    "max_guesses": "The guess limit",
    "min_letters": "The fewest letters to keep",
    "sample": "The number of games",
    "seconds": "The time in seconds",
    "seed": "The seed",
    "size": "The number of words",
    "switch_turn": "The switch-over turn",
    "top": "The number of words to list",
    "trials": "The number of trials",
}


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


def check_range(field: str, value: float | None, low: float, high: float) -> None:
    """Refuse a setting outside `low` to `high`. None means "not set", and passes."""
    if value is not None and not low <= value <= high:
        name = NUMBER_NAMES[field]
        raise InputError(f"{name} must be from {low:,} to {high:,}, not {value:,}.", field)


def check_choice(field: str, value: str, choices: tuple[str, ...]) -> None:
    """Refuse a setting that is none of `choices`."""
    if value not in choices:
        raise InputError(
            f"There is no {field} “{value}”. Choose from: {', '.join(choices)}.", field
        )
