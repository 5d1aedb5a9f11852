"""Adding the missing days to a file of past answers, from the Times' public address."""

import json
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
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
_MOST_PROBLEMS = 100  # by then, the source has moved
_MOST_OUTAGES = 2  # days that fail at every try
_LONGEST_REPLY = 10_000  # bytes
_PLAIN_LINE = re.compile(rf"|{HEADING}|\d{{4}}-\d\d-\d\d,[a-z]{{5}}")


@dataclass
class Update:
    """How many days were `added`, are `known` now, and are still `missing`; and what went wrong.

    `failed`: the source refused a request, or did not reply.
    """

    added: int
    known: int
    missing: int
    problems: list[str]
    failed: bool

    def __str__(self) -> str:
        missing = f", and lacks {self.missing:,}" if self.missing else ""
        return f"Added {counted(self.added, 'day')}. The file has {self.known:,}{missing}."


class _BadDayError(Exception):
    """The source has no usable answer for one day."""


class _SourceDownError(Exception):
    """The source gave no reply for one day, at any try."""


class _RefusedError(Exception):
    """The source refuses, and asking on would be rude."""


def update_file(path: Path, source: str, tell: Callable[[str], object] = str) -> Update:
    """Ask for each missing day that has ended everywhere. Only checked answers are written."""
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", source) or not source.isascii():
        raise InputError(f"The source must be a web address, not “{source}”.", "source")
    answers = _read_plain(path)
    missing = [day for day in range(last_finished_day() + 1) if day not in answers]
    added: Answers = {}
    problems: list[str] = []
    outages = 0
    try:
        for day in reversed(missing):  # so that no old gap can hold up the new days
            tell(f"Asking for {date_of(day)}")
            address = f"{source.rstrip('/')}/{date_of(day)}.json"
            try:
                added[day] = _checked(day, _download(address))
            except _BadDayError as error:
                problems.append(f"{date_of(day)}: {error}")
            except (_SourceDownError, _RefusedError) as error:
                problems.append(f"{address} could not be had: {error}.")
                outages += 1
                if isinstance(error, _RefusedError) or outages == _MOST_OUTAGES:
                    break
            if len(problems) == _MOST_PROBLEMS:
                break
            time.sleep(PAUSE)
    finally:
        if added:
            _replace(path, to_csv(answers | added))
    return Update(
        len(added), len(answers | added), len(missing) - len(added), problems, outages > 0
    )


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


def _download(address: str) -> bytes:
    """A reply, after as many tries as it takes, with longer waits between them."""
    waits = list(WAITS)
    while True:
        try:
            return _get(address)
        except HTTPError as error:
            error.close()
            if error.code in (404, 410):
                raise _BadDayError("The source has no such day.") from None
            problem, told = f"it answered {error.code}", error.headers.get("Retry-After", "")
            asked = int(told) if re.fullmatch("[0-9]{1,9}", told) else 0
            may_pass = error.code >= 500 or (error.code in (408, 429) and waits)
            if not may_pass or asked > _LONGEST_WAIT:
                raise _RefusedError(problem) from None
        except (OSError, HTTPException, ValueError) as error:
            problem, asked = str(getattr(error, "reason", error)) or "its reply was cut off", 0
        if not waits:
            raise _SourceDownError(problem)
        time.sleep(max(waits.pop(0), asked))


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
