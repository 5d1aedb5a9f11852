"""Adding the missing days to a file of past answers, from the Times' public address."""

import json
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from pysolver.errors import InputError
from pysolver.importers.files import decode, is_spreadsheet, naming, read_file
from pysolver.importers.past_answers import HEADING, is_accepted, read_dated, to_csv
from pysolver.wording import counted
from pysolver.words.days import Answers, Day, date_of, last_finished_day

PAUSE = 0.1  # seconds between requests
WAITS = (1.0, 2.0, 4.0)  # seconds before each further try of a day
PATIENCE = 10.0  # seconds for a reply to begin, and as long again for it to end
_LONGEST_WAIT = 60  # seconds; if the source asks for more, this run ends
_MOST_SKIPPED = 10  # days in a row
_MOST_OUTAGES = 2  # days that fail at every try
_LONGEST_REPLY = 10_000  # bytes
_PLAIN_LINE = re.compile(rf"|{HEADING}|\d{{4}}-\d\d-\d\d,[a-z]{{5}}")


@dataclass
class Update:
    """How many days were `added`, are `known` now, and are still `missing`; and what went wrong."""

    added: int = 0
    known: int = 0
    missing: int = 0
    problems: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        missing = f", and lacks {self.missing:,}" if self.missing else ""
        return f"Added {counted(self.added, 'day')}. The file has {self.known:,}{missing}."


class _BadDayError(Exception):
    """The source has no usable answer for one day."""


class _NoSourceError(Exception):
    """The source is down, at least for one day; or it `refuses`, and asking on would be rude."""

    def __init__(self, address: str, problem: str, refuses: bool) -> None:
        super().__init__(f"{address} could not be had: {problem}.")
        self.refuses = refuses


def update_file(path: Path, source: str, tell: Callable[[str], object] = str) -> Update:
    """Ask for each missing day that has ended everywhere. Only checked answers are written."""
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", source) or not source.isascii():
        raise InputError(f"The source must be a web address, not “{source}”.", "source")
    answers, update = _read_plain(path), Update()
    missing = [day for day in range(last_finished_day() + 1) if day not in answers]
    last, had = max(answers, default=-1), len(answers)
    new = [day for day in missing if day > last]
    fetcher, outages = _Fetcher(source.rstrip("/"), answers, update.problems, tell), 0
    try:
        # The new days from both ends, and then old gaps, so that bad days cannot hold up the rest.
        for days in (new, new[::-1], [day for day in missing[::-1] if day < last]):
            try:
                fetcher.fetch(days)
            except _NoSourceError as error:
                update.problems.append(str(error))
                outages += 1
                if error.refuses or outages == _MOST_OUTAGES:
                    break
    finally:
        if len(answers) > had:
            _replace(path, to_csv(answers))
    update.added, update.known = len(answers) - had, len(answers)
    update.missing = len(missing) - update.added
    return update


def _read_plain(path: Path) -> Answers:
    """A file that holds more than dates and words would lose that, so it is refused."""
    with naming(str(path)):
        if not os.access(path.parent, os.W_OK):
            raise InputError("Its folder is not there, or cannot be written to.")
        if not path.exists() or (path.is_file() and not path.stat().st_size):
            return {}
        content = read_file(path)
        text = decode(content, "en").text
        answers, _, second_answers = read_dated(text)
        if second_answers or is_spreadsheet(content):
            raise InputError(
                "It is not one line like 2021-06-19,cigar a day, and an update would rewrite it."
            )
        for number, line in enumerate(text.split("\n"), 1):
            if not _PLAIN_LINE.fullmatch(re.sub(r'["\s]', "", line.lower())):
                raise InputError(
                    f"Line {number:,} is not like 2021-06-19,cigar, and an update would rewrite it."
                )
    return answers


def _replace(path: Path, text: str) -> None:
    """In one step, so that the file is whole at every moment."""
    path = path.resolve()
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        draft.write_text(text, encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: It cannot be written: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)


@dataclass
class _Fetcher:
    """Adds to `answers` and `problems`, and asks for no day twice."""

    source: str
    answers: Answers
    problems: list[str]
    tell: Callable[[str], object]
    asked: set[Day] = field(default_factory=set)

    def fetch(self, days: list[Day]) -> None:
        skipped = 0
        for day in (day for day in days if day not in self.asked):
            self.asked.add(day)
            self.tell(f"Asking for {date_of(day)}")
            try:
                self.answers[day] = _checked(day, _download(f"{self.source}/{date_of(day)}.json"))
                skipped = 0
            except _BadDayError as error:
                self.problems.append(f"{date_of(day)}: {error}")
                skipped += 1
            time.sleep(PAUSE)
            if skipped == _MOST_SKIPPED:
                return


def _download(address: str) -> bytes:
    """A reply, after as many tries as it takes, with longer waits between them."""
    for wait in (*WAITS, None):
        asked, refuses = 0, False
        try:
            return _get(address)
        except HTTPError as error:
            error.close()
            problem = f"it answered {error.code}"
            if error.code in (404, 410):
                raise _BadDayError("The source has no such day.") from None
            refuses = error.code < 500
            if refuses and error.code not in (408, 429):
                break
            retry_after = error.headers.get("Retry-After", "")
            asked = int(retry_after) if re.fullmatch("[0-9]{1,9}", retry_after) else 0
        except (OSError, HTTPException, ValueError) as error:
            problem = str(getattr(error, "reason", error)) or "its reply was cut off"
        if wait is None or asked > _LONGEST_WAIT:
            break
        time.sleep(max(wait, asked))
    raise _NoSourceError(address, problem, refuses or asked > _LONGEST_WAIT)


def _get(address: str) -> bytes:
    request = Request(address, headers={"User-Agent": "Wordsieve update-past"})
    with urlopen(request, timeout=PATIENCE) as reply:
        content, deadline = b"", time.monotonic() + PATIENCE
        while len(content) <= _LONGEST_REPLY and (part := reply.read1(_LONGEST_REPLY)):
            if time.monotonic() > deadline:
                raise TimeoutError("timed out")
            content += part
    return content


def _checked(day: Day, content: bytes) -> str:
    """The answer in a reply, if that is of this very day."""
    try:
        reply = json.loads(content)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        raise _BadDayError("The reply is no puzzle in JSON.")
    if reply.get("print_date") != date_of(day) or reply.get("days_since_launch", 0) != day:
        raise _BadDayError("The reply is not of that day.")
    word = reply.get("solution")
    if not isinstance(word, str) or not is_accepted(word.lower()):
        raise _BadDayError("Its answer is no word that the game accepts.")
    return word.lower()
