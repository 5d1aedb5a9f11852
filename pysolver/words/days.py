"""The days of the live game: their dates and numbers, and the answers known before each."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cached_property, lru_cache
from typing import TypeAlias

from pysolver.errors import InputError
from pysolver.translation import tr, trn
from pysolver.wording import spoken

Day: TypeAlias = int  # a puzzle's number
Answers: TypeAlias = dict[Day, str]

FIRST_DATE = date(2021, 6, 19)  # of day 0
# A date begins first in Kiribati, and ends last on Baker Island.
_EARLIEST_ZONE, _LATEST_ZONE = timedelta(hours=14), timedelta(hours=-12)
TIMES = "https://www.nytimes.com/svc/wordle/v2"  # serves each day as YYYY-MM-DD.json

_LAG = 2  # days; a site holds an answer only once its day has ended everywhere


def date_of(day: Day) -> str:
    """A day's date.

    >>> date_of(1564)
    '2025-09-30'
    """
    return (FIRST_DATE + timedelta(day)).isoformat()


def newest_day() -> Day:
    """The latest day that has begun anywhere."""
    return ((datetime.now(UTC) + _EARLIEST_ZONE).date() - FIRST_DATE).days


def last_finished_day() -> Day:
    """The latest day that has ended everywhere."""
    return ((datetime.now(UTC) + _LATEST_ZONE).date() - FIRST_DATE).days - 1


def day_of(text: str, field: str = "date") -> Day:
    """The day of a date such as 2025-09-30, if the game had one then."""
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise InputError(
            tr("“{text}” is not a date like 2025-09-30: year, month, day.", text=text), field
        )
    try:
        day = (date.fromisoformat(text) - FIRST_DATE).days
    except ValueError:
        raise InputError(tr("There is no such date as {date}.", date=text), field) from None
    if day < 0:
        raise InputError(
            tr(
                "{date} is before the first Wordle, of {first}.",
                date=spoken(text),
                first=spoken(date_of(0)),
            ),
            field,
        )
    return day


def day_begun(text: str, field: str = "date") -> Day:
    """The same, refusing a day that is still to come."""
    day = day_of(text, field)
    if day > newest_day():
        raise InputError(tr("{date} is in the future.", date=spoken(text)), field)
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
                tr("“{text}” is not a run of answers like 2021-06-19.cigar.rebut.", text=run[:24]),
                "past",
            )
        answers.update(enumerate(words, day_of(first, "past")))
    return answers


@dataclass(frozen=True)
class History:
    """The `dated` answers before a day. So many days from the first have `undated` ones.

    `seen` counts the player's further answers with no date. `is_assumed`: no date was given.
    The `unplayed` words count as never played, whichever list has them.
    """

    day: Day
    dated: Answers
    undated: int
    seen: int = 0
    is_assumed: bool = False
    unplayed: tuple[str, ...] = ()

    @cached_property
    def unknown(self) -> list[Day]:
        """The earlier days with no known answer. Those that were seen stand for the first."""
        return [day for day in range(self.undated, self.day) if day not in self.dated][self.seen :]

    @property
    def note(self) -> str:
        """Says so if some past answers are not known."""
        if self.unknown and self.unknown[0] < self.day - _LAG:
            if self.is_assumed:
                return tr("The latest past answers are not known here. The odds allow for that.")
            return trn(
                "{count} past answer is not known here. The odds allow for that.",
                "{count} past answers are not known here. The odds allow for that.",
                len(self.unknown),
            )
        if self.is_assumed and self.day + self.seen < newest_day() - _LAG:
            return tr(
                "Past answers are known up to {date}, so this plays the day after.",
                date=spoken(date_of(self.day - 1)),
            )
        return ""


def history_on(date: str, past: str, undated_until: str, earliest: Day = 0) -> History:
    """The history on a date; with none, on the day after the last one known, or on `earliest`.

    Undated answers count only after the last day that they cover, or one might be the day's own.
    """
    answers = from_runs(past)
    undated = day_of(undated_until) + 1 if undated_until else 0
    day = day_begun(date) if date else max(earliest, undated, max(answers, default=-1) + 1)
    earlier = {known: word for known, word in answers.items() if known < day}
    return History(day, earlier, undated if undated <= day else 0, is_assumed=not date)
