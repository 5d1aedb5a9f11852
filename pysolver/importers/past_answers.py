"""Lists of past answers with their dates: a date and a word on each line."""

import re
from collections.abc import Iterable
from os import PathLike
from typing import NamedTuple

from pysolver.errors import InputError, blaming
from pysolver.importers.files import decode, naming, read_file
from pysolver.limits import MAX_DATED_LINES, MAX_TYPED
from pysolver.wording import counted, quoted
from pysolver.words.bundled import read_bundled
from pysolver.words.catalogue import entry_for
from pysolver.words.days import MONTHS, Answers, date_of, day_begun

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


HEADING = "date,word"
_LENGTH = 5
_MOST_HEADINGS = 5  # lines with no date before the first that has one


class Dated(NamedTuple):
    """The answers in a list, and what there is to say of it."""

    answers: Answers
    notes: list[str]


def read_dated_file(path: str | PathLike[str]) -> Dated:
    """The answers in a file."""
    with blaming("past"), naming(str(path)):
        return read_dated(decode(read_file(path), "cp1252"))


def read_dated(text: str) -> Dated:
    """The answers in a text. Anything doubtful is refused, with its line."""
    lines, headings = _dated_lines(text)
    day_first = is_day_first(lines.values())
    answers: Answers = {}
    for number, written in lines.items():
        with naming(f"Line {number:,}"):
            day, word = day_begun(written.iso(day_first), "past"), _word_in(written.rest)
            if answers.setdefault(day, word) != word:
                both = f"{answers[day].upper()} and {word.upper()}"
                raise InputError(f"{date_of(day)} has two answers, {both}.")
    notes = [f"Passed over: {quoted(headings, 2)}."] if headings else []
    if any(written.is_open for written in lines.values()):
        notes.append(f"The dates are taken to have the {'day' if day_first else 'month'} first.")
    if doubles := len(lines) - len(answers):
        notes.append(f"Left out {counted(doubles, 'line')} that came twice.")
    days = range(min(answers, default=0), max(answers, default=0))
    if gaps := [day for day in days if day not in answers]:
        notes.append(f"It skips {counted(len(gaps), 'day')}, the first on {date_of(gaps[0])}.")
    if unlisted := [word for word in answers.values() if not is_accepted(word)]:
        notes.append(f"The game does not accept {quoted(unlisted, 3)}.")
    return Dated(answers, notes)


def is_accepted(word: str) -> bool:
    """Whether the live game takes a word."""
    return read_bundled(entry_for("nyt"), _LENGTH).find(word) is not None


def to_csv(answers: Answers) -> str:
    """The plain form of a list."""
    lines = [HEADING, *(f"{date_of(day)},{word}" for day, word in sorted(answers.items()))]
    return "\n".join(lines) + "\n"


def _dated_lines(text: str) -> tuple[dict[int, Written], list[str]]:
    """The lines with a date, by number; and any titles above them."""
    lines = {n: line.strip() for n, line in enumerate(text.split("\n"), 1) if line.strip()}
    if len(lines) > MAX_DATED_LINES:
        raise InputError(f"It has too many lines; the limit is {MAX_DATED_LINES:,}.")
    dated: dict[int, Written] = {}
    above: list[str] = []
    for number, line in lines.items():
        if len(line) > MAX_TYPED:
            raise InputError(f"Line {number:,} is too long. Give one day a line.")
        if line.startswith("#") and not line[1:2].isdigit():
            continue
        if written := find_date(line.lower()):
            dated[number] = written
        elif not any(map(str.isalnum, line)):
            continue
        elif dated or len(above) == _MOST_HEADINGS or re.search(r"\d[-/.]\d", line):
            raise InputError(
                f"Line {number:,}, “{line[:40]}”, has no date. Write lines like 2021-06-19,cigar."
            )
        else:
            above.append(line)
    titles = [line for line in above if not re.search(r"\bdate\b", line.lower())]
    if not dated and (titles or not above):
        raise InputError("It has no dates. Write lines like 2021-06-19,cigar.")
    return dated, titles


def _word_in(rest: str) -> str:
    if find_date(rest):
        raise InputError("It has more than one date. Give one day a line.")
    tokens: list[str] = re.findall(r"\w+", rest)
    words = [word for word in tokens if len(word) == _LENGTH and word.isalpha()]
    if len(words) > 1:
        raise InputError(f"It has more than one word of five letters: {quoted(words, 3)}.")
    if not words or not words[0].isascii():
        raise InputError("It has no answer of five letters from A to Z.")
    return words[0]
