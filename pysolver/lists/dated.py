"""Lists of past answers with their dates: a date and a word on each line."""

import re
from os import PathLike
from typing import NamedTuple

from pysolver.errors import InputError, blaming
from pysolver.limits import MAX_DATED_LINES, MAX_TYPED
from pysolver.lists.dates import Written, find_date, is_day_first
from pysolver.lists.decoding import decode, naming, read_file
from pysolver.wording import counted, quoted
from pysolver.words.catalogue import entry_for, read_bundled
from pysolver.words.days import Answers, date_of, day_begun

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
