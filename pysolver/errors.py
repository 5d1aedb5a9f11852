"""The one error that callers are expected to handle."""


class InputError(ValueError):
    """The request cannot be met as given. The message names the cause, in a player's words."""


def check_range(name: str, value: float | None, low: float, high: float) -> None:
    """Refuse a setting outside `low` to `high`. None means "not set", and passes."""
    if value is not None and not low <= value <= high:
        raise InputError(f"{name} must be from {low:,} to {high:,}, not {value:,}.")


def check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    """Refuse a setting that is none of `choices`."""
    if value not in choices:
        raise InputError(f"There is no {name} “{value}”. Choose from: {', '.join(choices)}.")
