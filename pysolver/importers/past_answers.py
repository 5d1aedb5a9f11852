"""Lists of past answers with their dates: lines, a table, JSON or a program."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator
from os import PathLike
from typing import Any, NamedTuple

from pysolver.errors import InputError, blaming
from pysolver.importers.dates import (
    DATE,
    dates_meant,
    has_either_order,
    is_date,
    joined_dates,
    pattern_for,
)
from pysolver.importers.files import csv_rows, decode, naming, read_file
from pysolver.importers.word_lists.code import data_in, is_code
from pysolver.importers.word_lists.layouts import without_comments
from pysolver.limits import MAX_DATED_LINES, MAX_TYPED
from pysolver.translation import tr, trc, trn
from pysolver.wording import all_of, quoted, sentences, spoken
from pysolver.words.bundled import read_bundled
from pysolver.words.catalogue import entry_for
from pysolver.words.days import FIRST_DATE, Answers, Day, date_of, day_begun, newest_day

HEADING = "date,word"
_LENGTH = 5
_MOST_TITLES = 5  # lines with no date before the first that has one
_MOST_CHARACTERS = 250 * MAX_DATED_LINES
_WORD = re.compile(rf"\b[^\W\d_]{{{_LENGTH}}}\b")
_ANSWER_NAME = r"(?:answer|solution|target|lösung)(?!ed)"  # in a heading or a key
_WORD_NAME = r"(?<![a-z])(word|wordle|wort|mot)s?$"

Cells = dict[str, str]  # by their heading, key or column's number


class Dated(NamedTuple):
    """The answers in a list, any more that some days had, and what there is to say of it."""

    answers: Answers
    notes: list[str]
    second_answers: list[tuple[Day, str]]


class _Record(NamedTuple):
    """A line or an entry. `words` has the words of five letters in each cell that has some."""

    place: str
    date: re.Match[str]
    meant: dict[bool, datetime.date]
    words: dict[str, list[str]]
    numbers: set[int]
    cells: Cells


def read_dated_file(path: str | PathLike[str], encoding: str = "") -> Dated:
    """The answers in a file."""
    with blaming("past"), naming(str(path)):
        file = decode(read_file(path), "en", encoding)
        dated = read_dated(file.text)
    return dated._replace(notes=file.notes_on_text + dated.notes)


def read_dated(text: str) -> Dated:
    """The answers in a text. Anything doubtful is refused, with its place."""
    entries, titles = _entries(text)
    records = [_record(place, cells) for place, cells in entries]
    day_first, column = _is_day_first(records), _answer_column(records)
    answers: Answers = {}
    played: list[tuple[Day, str]] = []
    for record in records:
        with naming(record.place):
            date = record.meant[day_first]
            is_ahead = (date - FIRST_DATE).days > newest_day() and len(records) > 1
            if not is_ahead and (word := _answer_in(record, column)):
                played.append((day_begun(date.isoformat(), "past"), word))
                answers.setdefault(*played[-1])
    if records and not answers:
        raise _with_example(tr("It has no answer for a day that has begun."))
    seconds = [(day, word) for day, word in dict.fromkeys(played) if word != answers[day]]

    notes = [tr("Passed over: {texts}.", texts=quoted(titles, 2))] if titles else []
    if any(has_either_order(record.date) for record in records):
        notes.append(
            tr("The dates are taken to have the day first.")
            if day_first
            else tr("The dates are taken to have the month first.")
        )
    if unplayed := len(records) - len(played):
        notes.append(
            trn(
                "Left out {count} day with no answer, or still to come.",
                "Left out {count} days with no answer, or still to come.",
                unplayed,
            )
        )
    if doubles := len(played) - len(set(played)):
        notes.append(
            trn(
                "Left out {count} line that came twice.",
                "Left out {count} lines that came twice.",
                doubles,
            )
        )
    for day, word in seconds[:3]:
        both = all_of([answers[day].upper(), word.upper()])
        notes.append(
            tr(
                "{date} has two answers, {words}. Both count as past answers.",
                date=spoken(date_of(day)),
                words=both,
            )
        )
    days = range(min(answers, default=0), max(answers, default=0))
    if gaps := [day for day in days if day not in answers]:
        notes.append(
            trn(
                "It skips {count} day, the first on {date}.",
                "It skips {count} days, the first on {date}.",
                len(gaps),
                date=spoken(date_of(gaps[0])),
            )
        )
    if unlisted := [word for word in answers.values() if not is_accepted(word)]:
        notes.append(tr("The game does not accept {words}.", words=quoted(unlisted, 3)))
    return Dated(answers, notes, seconds)


def is_accepted(word: str) -> bool:
    """Whether the live game takes a word."""
    return read_bundled(entry_for("nyt"), _LENGTH).find(word) is not None


def to_csv(answers: Answers) -> str:
    """The plain form of a list."""
    lines = [HEADING, *(f"{date_of(day)},{word}" for day, word in sorted(answers.items()))]
    return "\n".join(lines) + "\n"


def _with_example(reason: str) -> InputError:
    return InputError(sentences(reason, tr("Write lines like 2021-06-19,cigar.")))


def _entries(text: str) -> tuple[list[tuple[str, Cells]], list[str]]:
    """Each day's place in the text, with its cells; and any titles above them."""
    if len(text) > _MOST_CHARACTERS:
        raise InputError(
            tr("It has too many characters; the limit is {limit}.", limit=_MOST_CHARACTERS)
        )
    bare = without_comments(text)
    if not (is_code(bare) and re.search("[\"']", bare)):
        _check_days(sum(bool(line.strip()) for line in text.split("\n")))
        return _line_entries(text.split("\n"))
    try:
        found = [*_json_entries(data_in(bare))]
    except RecursionError:
        raise InputError(tr("Its lists are nested too deeply.")) from None
    _check_days(len(found))
    if not found:
        raise _with_example(tr("It has no dates."))
    return [
        (trc("an item of a list in a file", "Entry {number}", number=str(number)), cells)
        for number, cells in enumerate(found, 1)
    ], []


def _check_days(count: int) -> None:
    if count > MAX_DATED_LINES:
        raise InputError(tr("It has too many lines; the limit is {limit}.", limit=MAX_DATED_LINES))


def _json_entries(data: Any, key: str = "") -> Iterator[Cells]:
    """Each day in some JSON. The `key` that holds a day may be its date, or its answer."""
    is_group = isinstance(data, list | dict)
    parts = data if isinstance(data, dict) else dict(enumerate(data if is_group else [data]))
    cells = {str(name): str(v or "") for name, v in parts.items() if not isinstance(v, list | dict)}
    names_answer = any(re.search(f"{_ANSWER_NAME}|{_WORD_NAME}", name.lower()) for name in cells)
    are_days = is_group and (any(map(is_date, cells)) or all(map(DATE.search, cells.values())))
    if len(cells) < len(parts) and not names_answer and not any(map(is_date, cells)):
        parts = {name: part for name, part in parts.items() if str(name) not in cells}
        are_days = True  # what stands beside the days describes the whole list
    if are_days:
        for name, part in parts.items():
            is_telling = isinstance(name, str) and not _is_heading([name])
            yield from _json_entries(part, str(name) if is_telling else key)
        return
    if is_date(key) or not (names_answer or _WORD.search(DATE.sub("", " ".join(cells.values())))):
        cells[""] = key
    if names_answer or any(map(DATE.search, cells.values())):
        yield cells


def _line_entries(lines: list[str]) -> tuple[list[tuple[str, Cells]], list[str]]:
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_TYPED:
            raise InputError(tr("Line {line} is too long. Give one day a line.", line=str(number)))
    lines = ["" if re.match(r"#(?!\d|[,;\t])|sep=", line) else joined_dates(line) for line in lines]
    dated = [line for line in lines if DATE.search(line)]
    marks = [mark for mark in "\t;|," if 2 * sum(mark in line for line in dated) > len(dated)]
    entries: list[tuple[str, Cells]] = []
    above: list[list[str]] = []
    for number, row in enumerate(csv_rows(lines, [*marks, " "][0]), 1):
        line = lines[number - 1].strip()
        if any(map(DATE.search, row)):
            names = above[-1] if above and _is_heading(above[-1]) else []
            cells = {
                f"{n + 1} {names[n] if n < len(names) else ''}".strip(): cell
                for n, cell in enumerate(row if marks or names else [line])
            }
            entries.append((tr("Line {line}", line=str(number)), cells))
        elif not any(map(str.isalnum, "".join(row))) or re.match(r"\W*total\b", line, re.I):
            continue
        elif entries or len(above) == _MOST_TITLES or re.search(r"\d[-/.]\d", line):
            raise _with_example(
                tr("Line {line}, “{text}”, has no date.", line=str(number), text=line[:40])
            )
        else:
            above.append([cell.strip() for cell in row])
    titles = [" ".join(row).strip() for row in above if not _is_heading(row)]
    if not entries and (titles or not above):
        raise _with_example(tr("It has no dates."))
    return entries, titles


def _is_heading(row: list[str]) -> bool:
    return bool(re.search(r"\b(dates?|datum|fecha|day)\b", " ".join(row).replace("_", " "), re.I))


def _record(place: str, cells: Cells) -> _Record:
    pattern = pattern_for("\n".join(cells.values()))
    dates = [(name, found) for name, cell in cells.items() for found in pattern.finditer(cell)]
    dates = [pair for pair in dates if _is_heading([pair[0]])] or dates
    rest = {name: pattern.sub(" ", cell).lower().strip() for name, cell in cells.items()}
    words = {name: found for name, cell in rest.items() if (found := _WORD.findall(cell))}
    numbers = re.findall(r"\b\d(?:[,.' ]\d{3}|\d{0,3})\b", "\n".join(rest.values()))
    with naming(place):
        if len({found["date"] for _, found in dates}) != 1:
            raise _with_example(
                tr("It has more than one date.") if dates else tr("It has no date.")
            )
        date = dates[0][1]
        as_numbers = {int(re.sub(r"\D", "", number)) for number in numbers}
        return _Record(place, date, dates_meant(date), words, as_numbers, rest)


def _is_day_first(records: list[_Record]) -> bool:
    """Whether 3/4/2025 has the day first. A number over 12 tells, or else the puzzle's number."""
    unsure = [r for r in records if r.meant.get(True) != r.meant.get(False)]
    orders = [order for order in (True, False) if all(order in r.meant for r in unsure)]

    def has_its_number(record: _Record, order: bool) -> bool:
        day = (record.meant[order] - FIRST_DATE).days
        return not record.numbers.isdisjoint((day, day + 1))  # some lists count from 1

    if len(orders) == 2:
        orders = [order for order in orders if all(has_its_number(r, order) for r in unsure)]
    if unsure and len(orders) != 1:
        raise InputError(
            tr(
                "It is unclear whether dates such as {date} have the day or the "
                "month first. Write them like 2025-09-30.",
                date=unsure[0].date["date"],
            )
        )
    return bool(unsure) and orders[0]


def _answer_column(records: list[_Record]) -> str | None:
    """The column that says that it has the answers, or else the only one that always has a word."""
    filled = Counter(name for record in records for name in record.words)
    every = {name for record in records for name in record.cells}
    for names, pattern in ((filled, _ANSWER_NAME), (filled, _WORD_NAME), (every, _ANSWER_NAME)):
        if len(named := [name for name in names if re.search(pattern, name.lower())]) == 1:
            return named[0]
    answered = sum(bool(record.words) for record in records)
    full = [name for name, count in filled.items() if count == answered]
    return full[0] if len(full) == 1 else None


def _answer_in(record: _Record, column: str | None) -> str:
    """A day's answer; or nothing, where its cell is still blank."""
    cells = record.words.values() if column is None else [record.words.get(column, [])]
    words = [word for cell in cells for word in cell]
    if len(words) > 1:
        raise InputError(
            tr(
                "It has more than one word of five letters: {words}. "
                "Put the heading “answer” over the right ones.",
                words=quoted(words, 3),
            )
        )
    written = "".join(record.cells.values()) if column is None else record.cells.get(column, "")
    if not (words[0].isascii() if words else not any(map(str.isalpha, written))):
        raise InputError(tr("It has no answer of five letters from A to Z."))
    return words[0] if words else ""
