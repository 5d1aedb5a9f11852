"""The one error that callers are expected to handle."""

from collections.abc import Iterator
from contextlib import contextmanager

from pysolver.translation import to_translate, tr, translated
from pysolver.wording import decimal, sentences

_NO_SUCH = {
    "game": to_translate("There is no game “{value}”."),
    "setting": to_translate("There is no setting “{value}”."),
}
_NO_CHOICE = to_translate("“{option}” cannot be “{value}”.")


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


def check_range(field: str, label: str, value: float | None, low: float, high: float) -> None:
    """Refuse a number outside `low` to `high`. None means "not set", and passes."""
    if value is not None and not low <= value <= high:
        is_plain = abs(value) < 2**53 and round(value, 6) == value  # else `decimal` would round it
        message = tr(
            "“{option}” must be from {low} to {high}, not {value}.",
            option=translated(label),
            low=decimal(low),
            high=decimal(high),
            value=decimal(value) if is_plain else str(value),
        )
        raise InputError(message, field)


def check_choice(field: str, value: str, choices: tuple[str, ...]) -> None:
    """Refuse a setting that is none of `choices`."""
    if value not in choices:
        refusal = translated(_NO_SUCH.get(field, _NO_CHOICE), option=field, value=str(value))
        offer = tr("Choose from: {choices}.", choices=", ".join(choices))
        raise InputError(sentences(refusal, offer), field)
