"""Finding the entries in a word-list file: lines, tables, arrays or Hunspell."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from pysolver.errors import InputError
from pysolver.streams import Work

_WORD_HEADINGS = re.compile(
    r"(\w+[ _])?(words?|word[ _]?list|answers?|solutions?|guess(es)?|lemma|terms?|entry|"
    r"wort|wörter|mots?|palabras?|palavras?|parol[ae]|woord(en)?|слов[оа])",
    re.IGNORECASE,
)
_FREQUENCY_HEADINGS = re.compile(r"freq|fréq|frec|count|weight|prob|häuf|occur|частот", re.I)
_NUMBER = re.compile(r"[-+]?(\d[\d.,．' \u202f]*|[.,]\d+)([eE][-+]?\d+)?\s?%?")
_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#|//).*|^sep=.$|^```.*", re.MULTILINE)
_ARRAY_START = re.compile(r"\s*(?:[\w$. :\[\]<>]+=\s*|export default\s*)?(?:new Set\()?[\[{]")
_QUOTED = re.compile(r"""(["'`])((?:\\.|(?!\1).)*)\1""")
_QUOTES = "\"'`“”‘’«» \t"
_SAMPLE = 400  # lines looked at to tell the layout
_TITLE_LINES = 5
_SLICE = 5000


@dataclass
class Entries:
    """A file's entries as written, their frequencies if it has any, and the lines passed over."""

    words: list[str] = field(default_factory=list)
    frequencies: list[str] | None = None
    headings: list[str] = field(default_factory=list)


def find_entries(text: str, numeric_words: bool) -> Work[Entries]:
    """Tell the layout of a text and read it. `numeric_words`: the words may be numbers."""
    bare = _without_comments(text)
    yield
    if _starts_array(bare):
        return _array(bare)
    lines = [line for line in map(str.strip, bare.split("\n")) if line.strip(',;|\t"')]
    yield
    if not numeric_words and _is_hunspell(lines):
        stems = lines[1:] if lines[0].isdigit() else lines
        return Entries([line.partition("/")[0].partition("\t")[0] for line in stems])
    sample = lines[-_SAMPLE:]
    split = _splitter(sample)
    rows: list[list[str]] = []
    for start in range(0, len(lines), _SLICE):
        rows += split(lines[start : start + _SLICE])
        yield
    entries = _table(rows, numeric_words) or _plain(rows)
    yield
    return entries


def is_array(text: str) -> bool:
    """Whether a text, or the start of one, is JSON or a JavaScript array."""
    return _starts_array(_without_comments(text))


def _without_comments(text: str) -> str:
    bare = _COMMENT.sub("", text) if re.search("#|//|^sep=|```", text) else text
    return re.sub(r"/\*.*?\*/", "", bare, flags=re.DOTALL) if "/*" in bare else bare


def _starts_array(bare: str) -> bool:
    title_in_brackets = re.match(r"\s*\[[^\n,\"']*\]\s*\n\s*\w", bare)
    return bool(_ARRAY_START.match(bare)) and not title_in_brackets


def _most(items: list[Any], test: Callable[[Any], object]) -> bool:
    return 2 * sum(1 for item in items if test(item)) > len(items)


def _is_hunspell(lines: list[str]) -> bool:
    flagged = re.compile(r"[^\s/,;]+/\S").match
    counted = len(lines) > 1 and lines[0].isdigit() and not lines[1][0].isdigit()
    return (counted and not re.search("[,; ]", lines[1])) or _most(lines[:_SAMPLE], flagged)


def _splitter(sample: list[str]) -> Callable[[list[str]], Iterator[list[str]]]:
    """How to cut lines into cells: by the separator that most lines have."""
    spaced_number = re.compile(r"[^\s,;]+ +[\d.,]+").fullmatch
    if not _most(sample, spaced_number):
        for mark in "\t;|,":
            if 2 * sum(mark in line for line in sample) >= len(sample) > 0:
                return lambda lines: _cells(lines, mark)
    if _most(sample, lambda line: " " in line):
        return lambda lines: ([cell.strip(_QUOTES) for cell in line.split()] for line in lines)
    return lambda lines: ([line.strip(_QUOTES)] for line in lines)


def _cells(lines: list[str], mark: str) -> Iterator[list[str]]:
    for line in lines:
        # One line at a time, so that a stray quote cannot swallow the lines after it.
        quoted = '"' in line and len(line) < csv.field_size_limit()
        cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True)) if quoted else None
        yield [cell.strip(_QUOTES) for cell in cells or line.split(mark)]


def _table(rows: list[list[str]], numeric_words: bool) -> Entries | None:
    """Read rows as a table, if they have a column of numbers or a heading over the words."""
    sample = rows[-_SAMPLE:]
    width = max(map(len, sample), default=0)
    if not 1 < width < 100:
        return None
    rows = [row if len(row) >= width else row + [""] * (width - len(row)) for row in rows]
    sample = rows[-_SAMPLE:]
    columns = [[row[n] for row in sample if row[n]] for n in range(width)]
    numbers = [n for n, cells in enumerate(columns) if _numeric(cells)]
    start, heading = 0, [""] * width
    for n, row in enumerate(rows[:_TITLE_LINES]):
        named = [cell for cell in row if _WORD_HEADINGS.fullmatch(cell)]
        labels = [row[c] for c in numbers if row[c] and not _NUMBER.fullmatch(row[c])]
        uneven = len({len(cell) for cell in row if cell}) > 1 and len(rows) > 1
        even_below = len({len(cell) for row in sample[-2:] for cell in row if cell}) == 1
        if labels or (named and uneven and not even_below and all(row) and not numbers):
            start, heading = n + 1, row[:width]
            if named and all(row[c] for c in numbers):
                break
    texts = [n for n, cells in enumerate(columns) if cells and n not in numbers]
    if numeric_words and not texts and start:
        texts = [numbers.pop(0)]
    if not texts or not (start or (numbers and not numeric_words)):
        return None
    word = next((n for n in texts if _WORD_HEADINGS.fullmatch(heading[n])), texts[0])
    while (
        numbers
        and not any(heading)
        and start < min(_TITLE_LINES, len(rows) - 1)
        and _is_title(rows[start], numbers)
    ):
        start += 1
    body = [row for row in rows[start:] if row[word]]
    entries = Entries([row[word] for row in body], None, [_joined(row) for row in rows[:start]])
    named_numbers = [n for n in numbers if _FREQUENCY_HEADINGS.search(heading[n])]
    numbers = [
        n
        for n in numbers
        if n in named_numbers or not _counts_lines([row[n] for row in body[:_SAMPLE]])
    ]
    if len(numbers) > 1 and not named_numbers:
        raise InputError(
            f"The line “{_joined(body[-1])}” has several numbers. Put the heading “frequency” "
            "over the right column, and quote numbers that have a decimal comma."
        )
    if numbers:
        entries.frequencies = [row[(named_numbers or numbers)[0]] for row in body]
    return entries


def _numeric(cells: list[str]) -> bool:
    headed = any(map(_FREQUENCY_HEADINGS.search, cells[:1])) or len(cells) == 2
    return _most(cells, _NUMBER.fullmatch) or (headed and any(map(_NUMBER.fullmatch, cells)))


def _is_title(row: list[str], numbers: list[int]) -> bool:
    return not any(_NUMBER.fullmatch(row[n]) for n in numbers)


def _counts_lines(cells: list[str]) -> bool:
    """Whether a column just numbers the lines: 0, 1, 2... or 1., 2., 3...."""
    counts = [cell.rstrip(".") for cell in cells]
    return any(counts == [str(n + first) for n in range(len(cells))] for first in (0, 1))


def _joined(row: list[str]) -> str:
    return " ".join(cell for cell in row if cell)


def _plain(rows: list[list[str]]) -> Entries:
    """Read every cell as a word, after any title lines."""
    lengths = {len(cell) for row in rows[1:][-_SAMPLE:][_TITLE_LINES:] or rows[-1:] for cell in row}
    lengths.discard(0)
    start = 0
    for n, row in enumerate(rows[:-1][:_TITLE_LINES]):
        cells = [cell for cell in row if cell]
        phrase = len(cells) == 1 and " " in cells[0] and len(_parts(cells[0])) == 1
        ragged = (
            len(cells) > 1 and len(lengths) == 1 and not _most(cells, lambda c: len(c) in lengths)
        )
        if n == start and (phrase or ragged or _is_heading(cells, rows[n + 1 : n + 9], lengths)):
            start += 1
    words = [cell for row in rows[start:] for cell in row if cell]
    if re.search("[,;\t ]", "".join(words)):
        words = [part.strip(_QUOTES) for word in words for part in _parts(word)]
    return Entries([word for word in words if word], None, [_joined(row) for row in rows[:start]])


def _parts(cell: str) -> list[str]:
    """The entries in a cell. Spaces part only words of one length: not "ice cream" or a title."""
    spaced = cell.split()
    even = len(spaced) > 1 and len({len(part) for part in spaced}) == 1
    return spaced if even and not re.search("[,;]", cell) else re.split("[,;\t]", cell)


def _is_heading(cells: list[str], below: list[list[str]], lengths: set[int]) -> bool:
    """Whether a lone first word is a heading. WORDS and GUESS are also words, so look below."""
    if len(cells) != 1 or not _WORD_HEADINGS.fullmatch(cells[0]):
        return False
    title, words = cells[0], [row[0] for row in below]
    in_order = all(a.lower() <= b.lower() for a, b in pairwise(words))
    if in_order and len(title) in lengths and title.istitle() == words[0].istitle():
        return title.lower() > words[0].lower()
    return len(title) not in lengths or title.istitle() or title.lower().startswith("word")


def _array(text: str) -> Entries:
    """Read JSON, or the quoted strings of a JavaScript array."""
    start = _ARRAY_START.match(text)
    body = text[start.end() - 1 if start else 0 :]
    try:
        return _json(json.loads(re.sub(r",(\s*[\]}])", r"\1", body.rstrip("); \n"))))
    except (json.JSONDecodeError, RecursionError):
        if "]" not in body:
            raise InputError("The array has no closing “]”. Is the file cut off?") from None
    if body.count("[") > 1 or "{" in body:
        raise InputError("The file is neither valid JSON nor one plain array of words.")
    inside = body[1 : body.index("]")]
    return Entries([m[2] for m in _QUOTED.finditer(inside)] or re.findall(r"[^\s,]+", inside))


def _json(data: Any) -> Entries:
    if isinstance(data, dict):
        arrays = [key for key, value in data.items() if isinstance(value, list | dict)]
        if len(arrays) > 1:
            names = ", ".join(arrays[:4])
            raise InputError(f"The file holds several lists ({names}). Give one list a file.")
        return _json(data[arrays[0]] if arrays else [list(pair) for pair in data.items()])
    if all(isinstance(item, dict) for item in data) and data:
        keys = list(data[0])
        data = [keys] + [[item.get(key) for key in keys] for item in data]
        if len(keys) == 1:
            data = data[1:]
    items = [item if isinstance(item, list) else [item] for item in data]
    rows = [["" if cell is None else str(cell).strip() for cell in item] for item in items]
    return _table(rows, False) or Entries([cell for row in rows for cell in row if cell])
