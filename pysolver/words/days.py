"""The days of the live game: their dates, their numbers, and answers with dates as short text."""

import re
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from typing import TypeAlias

from pysolver.errors import InputError

Day: TypeAlias = int  # a puzzle's number
Answers: TypeAlias = dict[Day, str]

FIRST_DATE = date(2021, 6, 19)  # of day 0
# A date begins first in Kiribati, and ends last on Baker Island.
_EARLIEST_ZONE, _LATEST_ZONE = timedelta(hours=14), timedelta(hours=-12)
MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip
TIMES = "https://www.nytimes.com/svc/wordle/v2"  # serves each day as YYYY-MM-DD.json


def date_of(day: Day) -> str:
    """A day's date.

    >>> date_of(1564)
    '2025-09-30'
    """
    return (FIRST_DATE + timedelta(day)).isoformat()


def spoken(day: Day) -> str:
    """A day's date for a sentence, in English whatever the locale: 30 September 2025."""
    when = FIRST_DATE + timedelta(day)
    return f"{when.day} {MONTHS[when.month - 1]} {when.year}"


def newest_day() -> Day:
    """The latest day that has begun anywhere."""
    return ((datetime.now(UTC) + _EARLIEST_ZONE).date() - FIRST_DATE).days


def last_finished_day() -> Day:
    """The latest day that has ended everywhere."""
    return ((datetime.now(UTC) + _LATEST_ZONE).date() - FIRST_DATE).days - 1


def day_of(text: str, field: str = "date") -> Day:
    """The day of a date such as 2025-09-30, if the game had one then."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise InputError(f"“{text}” is not a date like 2025-09-30: year, month, day.", field)
    try:
        day = (date.fromisoformat(text) - FIRST_DATE).days
    except ValueError:
        raise InputError(f"There is no such date as {text}.", field) from None
    if day < 0:
        raise InputError(f"{text} is before the first Wordle, of {date_of(0)}.", field)
    return day


def day_begun(text: str, field: str = "date") -> Day:
    """The same, refusing a day that is still to come."""
    day = day_of(text, field)
    if day > newest_day():
        raise InputError(f"{text} is in the future.", field)
    return day


def to_runs(answers: Answers) -> str:
    """Answers as requests and links carry them: each run of days after its first date.

    >>> to_runs({0: "cigar", 1: "rebut", 3: "humph"})
    '2021-06-19.cigar.rebut_2021-06-22.humph'
    """
    pieces = [
        f".{word}" if day - 1 in answers else f"_{date_of(day)}.{word}"
        for day, word in sorted(answers.items())
    ]
    return "".join(pieces).removeprefix("_")


@lru_cache(maxsize=2)
def from_runs(text: str) -> Answers:
    """The reverse of `to_runs`. Where a day comes twice, the later run counts."""
    answers: Answers = {}
    for run in filter(None, text.split("_")):
        first, *words = run.split(".")
        if not words or not all(word.isalpha() for word in words):
            raise InputError(
                f"“{run[:24]}” is not a run of answers like 2021-06-19.cigar.rebut.", "past"
            )
        answers.update(enumerate(words, day_of(first, "past")))
    return answers
