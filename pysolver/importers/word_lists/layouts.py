"""From a list's text to its tables: lines, separated values, Markdown, code or Hunspell."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from pysolver.errors import InputError
from pysolver.importers.dates import DATE, joined_dates
from pysolver.importers.files import csv_rows
from pysolver.importers.word_lists.code import is_code, tables_in_code
from pysolver.importers.word_lists.tables import SAMPLE, Table, is_word, most, to_table
from pysolver.limits import MAX_CELLS, MAX_WORDS
from pysolver.streams import Work
from pysolver.translation import tr
from pysolver.words.language import Language

_COMMENTS = re.compile(
    r"""(?<=[,;\t]) (?P<cell> "[^"]*" )  # a quoted cell has no comments
    | (?: ^ | (?<=\s) ) (?<!Wordle\ ) (?: //.* | ```.*
      # But "#1843" is a number, a "#" that is a whole cell is a heading, and "#N/A" is an error.
      | \#(?! \d | \ *[,;|\t] | N/A | [A-Z/0]+[!?] ).* )
    | ^sep=.$""",
    re.MULTILINE | re.VERBOSE,
)
_INITIAL = re.compile(r"^[A-Z]: ")  # before the words that start with it
_RULE = ',;|\t"-=:_+*~ '  # a line of these alone is a border, or an empty row
_WRAPPING = '"`“”«»*• \t'
_SINGLE_QUOTES = "'‘’"
_QUOTED = re.compile(r"(?<!\w)['‘]\w\S*['’](?!\w)")
_SEPARATORS = ("\t", ";", "|", ",", ": ", " - ", " – ", " — ", " = ")
_SLICE = 5000
_MOST_IN_A_LINE = 2 * MAX_WORDS  # each word with its frequency

Splitter = Callable[[list[str]], Iterator[list[str]]]


def _cells_in(text: str) -> int:
    """About how many cells a text has, by its commonest separator."""
    return max(*map(text.count, ",;|\t"), text.count(" ") - 2 * text.count("  "))


def _check_size(text: str) -> None:
    """Refuse too long a list before it is parsed, which would take seconds and gigabytes."""
    lines, cells = text.count("\n") - text.count("\n\n"), _cells_in(text)
    if lines > MAX_WORDS + 1:  # and a heading
        raise InputError(tr("The list has too many lines; the limit is {limit}.", limit=MAX_WORDS))
    if cells > MAX_CELLS:
        raise InputError(tr("The list has too many cells; the limit is {limit}.", limit=MAX_CELLS))
    if cells > _MOST_IN_A_LINE and max(map(_cells_in, text.split("\n"))) > _MOST_IN_A_LINE:
        raise InputError(
            tr("A line has too many cells; the limit is {limit}.", limit=_MOST_IN_A_LINE)
        )


def without_comments(text: str) -> str:
    """A text less its comments and code fences."""
    bare = _COMMENTS.sub(r"\g<cell>", text) if re.search("#|//|^sep=|```", text) else text
    closed, end, rest = bare.rpartition("*/")  # looking past the last end would take ages
    return re.sub(r"/\*.*?\*/", "", closed + end, flags=re.DOTALL) + rest if end else bare


def find_tables(text: str, language: Language) -> Work[dict[str, Table]]:
    """The tables in a text, by name. Only code can have more than one."""
    if not text.strip():
        raise InputError(tr("The file is empty."))
    _check_size(text)
    bare = without_comments(text)
    yield
    if is_code(bare):
        return tables_in_code(bare, language)
    # A lone quote may close a cell.
    lines = [s.strip(" ") for s in bare.split("\n") if s.strip(_RULE) or s.count('"') % 2]
    yield
    if not language.is_numeric and _is_hunspell(lines):
        stems = lines[1:] if lines[0].isdigit() else lines
        rows = [[line.partition("/")[0].partition("\t")[0]] for line in stems]
        return {"": Table(rows, loose=True)}
    if most(lines[-SAMPLE:], _INITIAL.match):
        lines = [_INITIAL.sub("", line) for line in lines]
    if most(lines[-SAMPLE:], DATE.search):
        lines = [*map(joined_dates, lines)]
    rows, cut = [], filter(any, _splitter(lines[-SAMPLE:], language)(lines))
    while some := list(islice(cut, _SLICE)):
        rows += some
        yield
    return {"": to_table(rows, language)}


def _is_hunspell(lines: list[str]) -> bool:
    flagged = re.compile(r"[^\s/,;\d]+/\S").match
    counted = len(lines) > 1 and lines[0].isdigit() and lines[1][0].isalpha()
    return (counted and not re.search("[,; ]", lines[1])) or most(lines[:SAMPLE], flagged)


def _splitter(sample: list[str], language: Language) -> Splitter:
    """How to cut lines into cells: by the separator that sets the most different words apart."""

    def words_found(split: Splitter) -> tuple[bool, bool]:
        """Whether most lines have a word as a cell; and whether one column has varied words."""
        rows = [*filter(None, split([line[:1000] for line in sample]))]
        words = [
            {cell for cell in cells if is_word(cell, language)} for cells in Table(rows).sample()
        ]
        with_word = sum(any(is_word(cell, language) for cell in row) for row in rows)
        return 2 * with_word >= len(rows), 2 * max(map(len, words), default=0) > len(rows)

    spaced_number = re.compile(r"[^\s,;]+ +[\d.,]+").fullmatch
    marks = [mark for mark in _SEPARATORS if _separates(mark, sample)]
    # In "crane - a tall, grey bird", the separator is the one that ends the first word.
    marks.sort(key=lambda m: most(sample, lambda line: " " in line.partition(m)[0].strip()))
    # Where an apostrophe is a letter, it is a quote only if most lines have a pair of them.
    is_quote = not language.rules.apostrophe or most(sample, _QUOTED.search)
    wrapping = _WRAPPING + _SINGLE_QUOTES * is_quote
    splitters: list[Splitter] = (
        [] if most(sample, spaced_number) else [partial(_by, m, wrapping) for m in marks]
    )
    if most(sample, lambda line: " " in line):
        splitters.append(partial(_by_spaces, wrapping))
    return max(splitters, key=words_found, default=partial(_whole, wrapping))


def _separates(mark: str, lines: list[str]) -> bool:
    """Whether at least half of some rows hold a mark. A row may take several lines."""
    cut = _cut(mark, [line[:1000] for line in lines])
    starts = [line for line, row in zip(lines, cut, strict=True) if row]
    return 2 * sum(mark in line for line in starts) >= len(starts) > 0


def _whole(wrapping: str, lines: list[str]) -> Iterator[list[str]]:
    return ([line.strip(wrapping)] for line in lines)


def _by_spaces(wrapping: str, lines: list[str]) -> Iterator[list[str]]:
    for line in lines:
        cells = (cell.strip(f"{wrapping},;:()[]") for cell in line.split())
        yield [cell for cell in cells if cell.strip("-–—|")]


def _by(mark: str, wrapping: str, lines: list[str]) -> Iterator[list[str]]:
    return ([cell.replace("\n", " ").strip(wrapping) for cell in row] for row in _cut(mark, lines))


def _cut(mark: str, lines: list[str]) -> Iterator[list[str]]:
    if len(mark) > 1:
        return (line.split(mark) for line in lines)
    return csv_rows([line.strip("|") for line in lines] if mark == "|" else lines, mark)
