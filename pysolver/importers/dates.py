"""Dates in a user's file. One pattern says where they stand, and dateutil what they mean."""

import datetime
import re

from pysolver.errors import InputError
from pysolver.translation import MONTHS, tr

_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r?s?day|nesday|urday)?\.?,?[ _])?"
_MONTH = "(?:" + "|".join([*MONTHS, "sept", *(name[:3] for name in MONTHS)]) + r")\.?"
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_YEAR = r"(?:,?[ _-]20\d\d|-\d\d)(?![-/.]\d)"  # and not the start of another date
_IN_NUMBERS = (
    r"\d{4}(?P<mark>[-/.])\d\d?(?P=mark)\d\d?|20[0-4]\d[01]\d[0-3]\d"
    r"|(?P<first>\d\d?)(?P<by>[-/.])\d\d?(?P=by)(?:\d\d){1,2}"
)
_TIME = r"(?:[T _]\d\d?:\d\d[\d:.]*(?:Z|[+-]\d\d:?\d\d|[ _]?[AP]M)?)?"


def _pattern(needs_year: bool) -> re.Pattern[str]:
    once = "" if needs_year else "?"
    in_words = (
        rf"{_WEEKDAY}(?:{_MONTH}[ _-]{_DAY}(?:{_YEAR}){once}"
        rf"|{_DAY}[ _-](?:of[ _])?{_MONTH}(?:{_YEAR}|[ _]\d\d(?![:\d]| {_MONTH})){once})"
    )
    # "3 March" is a date, but "march 3.5" is a word with its frequency.
    return re.compile(rf"\b(?P<date>{_IN_NUMBERS}|{in_words}){_TIME}(?!\w|\.\d)", re.IGNORECASE)


DATE = _pattern(needs_year=False)
WHOLE_DATE = _pattern(needs_year=True)


def pattern_for(text: str) -> re.Pattern[str]:
    """What finds a text's dates. Beside one with a year, "12 march" is a number and a word."""
    return WHOLE_DATE if WHOLE_DATE.search(text) else DATE


def is_date(cell: str) -> bool:
    """Whether a cell is a date, in numbers or in English."""
    return bool(DATE.fullmatch(cell))


def joined_dates(text: str) -> str:
    """A text whose dates stay whole when its lines are cut at commas or spaces.

    >>> joined_dates("March 5, 2024, HUNCH")
    'March_5_2024, HUNCH'
    """
    return pattern_for(text).sub(lambda found: re.sub("[, ]+", "_", found[0]), text)


def has_either_order(found: re.Match[str]) -> bool:
    """Whether a date is written like 3/4/2025. One like 3.4.2025 always has the day first."""
    return found["by"] in ("/", "-")


def dates_meant(found: re.Match[str]) -> dict[bool, datetime.date]:
    """What a date means if days come first (True), and if months do (False), where it can be."""
    from dateutil import parser

    written, meant = found["date"].replace("_", " "), {}
    for day_first in (True, False):
        starts_with_day = day_first if has_either_order(found) else found["by"] == "."
        try:
            date = parser.parse(
                written, default=datetime.datetime(4, 1, 1), dayfirst=starts_with_day
            )
        except ValueError:
            continue
        if date.year == 4:
            raise InputError(tr("The date “{date}” has no year.", date=written))
        # dateutil takes the other order where the one that it is told cannot be.
        if not found["first"] or int(found["first"]) == (
            date.day if starts_with_day else date.month
        ):
            meant[day_first] = date.date()
    if not meant:
        raise InputError(tr("There is no such date as {date}.", date=written))
    return meant
