"""Sentences in the player's language. docs/translating.md has the rules for writing them.

>>> tr("{word} was better.", word="SLATE")
'SLATE was better.'
>>> trn("{count} word fits.", "{count} words fit.", 2315)
'2,315 words fit.'

Only the page chooses another language. The command line and Python's callers get English.
"""

from collections.abc import Sequence
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Literal

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


class Formats:
    """How English writes numbers, lists and dates. For other languages, web/formats.ts does."""

    def number(self, value: float, decimals: int) -> str:
        """1,234.5"""
        return f"{value:,.{decimals}f}"

    def percent(self, share: float, decimals: int) -> str:
        """33%"""
        return f"{share:.{decimals}%}"

    def list(self, items: Sequence[str], kind: Literal["conjunction", "disjunction"]) -> str:
        """A, B and C; A, B or C."""
        *others, last = items
        joint = "and" if kind == "conjunction" else "or"
        return f"{', '.join(others)} {joint} {last}" if others else last

    def date(self, date: str) -> str:
        """A date that is given as 2025-09-30: 30 September 2025."""
        year, month, day = map(int, date.split("-"))
        return f"{day} {MONTHS[month - 1]} {year}"

    def ordinal(self, number: int) -> str:
        """Unicode's name for the ending that a number takes: "one" for 1st and 21st."""
        ending = 0 if number % 100 in (11, 12, 13) else number % 10
        return {1: "one", 2: "two", 3: "few"}.get(ending, "other")


class _Language:
    messages = NullTranslations()
    formats = Formats()


def speak(catalogue: bytes | None = None, formats: Formats | None = None) -> None:
    """Write in the language of a compiled gettext catalogue from now on; with none, in English."""
    _Language.messages = GNUTranslations(BytesIO(catalogue)) if catalogue else NullTranslations()
    _Language.formats = formats or Formats()


def formats() -> Formats:
    """Those of the language in use."""
    return _Language.formats


def _filled(message: str, values: dict[str, str | int]) -> str:
    return message.format_map(
        {
            name: value if isinstance(value, str) else formats().number(int(value), 0)
            for name, value in values.items()
        }
    )


def tr(message: str, /, **values: str | int) -> str:
    """A message, translated, with its values. A whole number is written as a count: 2,315."""
    return _filled(_Language.messages.gettext(message), values)


def trn(one: str, many: str, count: int, /, **values: str | int) -> str:
    """The form of a message that suits a count, which it may name as {count}."""
    return _filled(_Language.messages.ngettext(one, many, int(count)), values | {"count": count})


def trc(context: str, message: str, /, **values: str | int) -> str:
    """A message that needs a note for its translators, or that has several meanings."""
    return _filled(_Language.messages.pgettext(context, message), values)


def to_translate(message: str) -> str:
    """Marks a message in a table, which is made before the language is known."""
    return message


def translated(message: str, /, **values: str | int) -> str:
    """A message that was marked so, a game's name or an option's label, in the language in use."""
    return tr(message, **values) if message else ""
