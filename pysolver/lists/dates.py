"""Finding a date in a line of text, in the ways that lists and spreadsheets write one."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from pysolver.errors import InputError
from pysolver.words.days import MONTHS

_NAMES = [name.lower() for name in MONTHS]
_MONTH = "(?P<month>" + "|".join([*_NAMES, "sept", *(name[:3] for name in _NAMES)]) + r")\b\.?"
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>\d{4})"
_TIME = r"(?:[t ]\d\d?:\d\d(?::[\d.]+)?(?:z|[+-]\d\d:?\d\d)?)?"
_SPELLINGS = [
    re.compile(rf"(?<!\w){pattern}{_TIME}(?!\w)", re.ASCII)
    for pattern in (
        rf"{_YEAR}[-/.](?P<month>\d\d?)[-/.]{_DAY}",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        rf"{_DAY}\.(?P<month>\d\d?)\.{_YEAR}",
        r"(?P<one>\d\d?)[-/](?P<other>\d\d?)[-/]" + _YEAR,
        r"(?P<one>\d\d?)/(?P<other>\d\d?)/(?P<year>\d\d)",
        rf"{_MONTH} {_DAY},? {_YEAR}",
        rf"{_DAY}\.?[ -]{_MONTH},?[ -](?P<year>\d{{4}}|\d\d)",
    )
]


class Written(NamedTuple):
    """A date as it was written, and the rest of its line. In 3/4/2025, the order is `open`."""

    year: int
    month: int
    day: int
    is_open: bool
    rest: str

    def iso(self, day_first: bool) -> str:
        """Such as 2025-09-30. It may be no real date."""
        swaps = self.is_open and day_first
        month, day = (self.day, self.month) if swaps else (self.month, self.day)
        return f"{self.year:04}-{month:02}-{day:02}"


def find_date(line: str) -> Written | None:
    """The first date in a line of small letters.

    >>> find_date("march 5, 2024: hunch").iso(day_first=False)
    '2024-03-05'
    """
    found = next(filter(None, (spelling.search(line) for spelling in _SPELLINGS)), None)
    if not found:
        return None
    parts, rest = found.groupdict(), f"{line[: found.start()]} {line[found.end() :]}"
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if "one" in parts:
        return Written(year, int(parts["one"]), int(parts["other"]), True, rest)
    month = parts["month"]
    number = int(month) if month.isdigit() else [name[:3] for name in _NAMES].index(month[:3]) + 1
    return Written(year, number, int(parts["day"]), False, rest)


def is_day_first(dates: Iterable[Written]) -> bool:
    """Whether dates such as 3/4/2025 have the day first. Only a number over 12 can tell."""
    unsure = [date for date in dates if date.is_open and date.month != date.day]
    day_first, month_first = any(d.month > 12 for d in unsure), any(d.day > 12 for d in unsure)
    if unsure and day_first == month_first:
        first = unsure[0]
        raise InputError(
            f"It is unclear whether dates such as {first.month}/{first.day}/{first.year} have the "
            "day or the month first. Write them like 2025-09-30."
        )
    return day_first
