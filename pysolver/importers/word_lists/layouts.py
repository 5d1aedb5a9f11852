"""From a list's text to its tables: lines, separated values, Markdown, code or Hunspell."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial

from pysolver.importers.word_lists.cells import SAMPLE, WRITTEN_DATE, Table, is_word, most
from pysolver.importers.word_lists.code import is_code, tables_in_code
from pysolver.importers.word_lists.headings import to_table
from pysolver.streams import Work
from pysolver.words.language import Language

# "#1843" is a number, and a "#" that is a whole cell is a heading.
COMMENT = r"#(?!\d| *[,;|\t]).*|//.*|```.*"
_COMMENTS = re.compile(rf"(?:^|(?<=\s))(?<!Wordle )(?:{COMMENT})|^sep=.$", re.MULTILINE)
_INITIAL = re.compile(r"^[A-Z]: ")  # before the words that start with it
_RULE = ',;|\t"-=:_+*~ '  # a line of these alone is a border, or an empty row
_WRAPPING = '"`“”«»*• \t'
_SINGLE_QUOTES = "'‘’"
_QUOTED = re.compile(r"(?<!\w)['‘]\w\S*['’](?!\w)")
_SEPARATORS = ("\t", ";", "|", ",", ": ", " - ", " – ", " — ", " = ")
_SLICE = 5000

Splitter = Callable[[list[str]], Iterator[list[str]]]


def without_comments(text: str) -> str:
    """A text less its comments and code fences."""
    bare = _COMMENTS.sub("", text) if re.search("#|//|^sep=|```", text) else text
    closed, end, rest = bare.rpartition("*/")  # looking past the last end would take ages
    return re.sub(r"/\*.*?\*/", "", closed + end, flags=re.DOTALL) + rest if end else bare


def find_tables(text: str, language: Language) -> Work[dict[str, Table]]:
    """The tables in a text, by name. Only code can have more than one."""
    bare = without_comments(text)
    yield
    if is_code(bare):
        return tables_in_code(bare, language)
    lines = [line.strip(" ") for line in bare.split("\n") if line.strip(_RULE)]
    yield
    if not language.is_numeric and _is_hunspell(lines):
        stems = lines[1:] if lines[0].isdigit() else lines
        rows = [[line.partition("/")[0].partition("\t")[0]] for line in stems]
        return {"": Table(rows, loose=True)}
    if most(lines[-SAMPLE:], _INITIAL.match):
        lines = [_INITIAL.sub("", line) for line in lines]
    if most(lines[-SAMPLE:], WRITTEN_DATE.search):
        lines = [WRITTEN_DATE.sub(lambda d: re.sub("[, ]+", "_", d[0]), line) for line in lines]
    split, rows = _splitter(lines[-SAMPLE:], language), []
    for start in range(0, len(lines), _SLICE):
        rows += filter(any, split(lines[start : start + _SLICE]))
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
        rows = [*split([line[:1000] for line in sample])]
        words = [
            {cell for cell in cells if is_word(cell, language)} for cells in Table(rows).sample()
        ]
        with_word = sum(any(is_word(cell, language) for cell in row) for row in rows)
        return 2 * with_word >= len(rows), 2 * max(map(len, words), default=0) > len(rows)

    spaced_number = re.compile(r"[^\s,;]+ +[\d.,]+").fullmatch
    marks = [m for m in _SEPARATORS if 2 * sum(m in line for line in sample) >= len(sample) > 0]
    # In "crane - a tall, grey bird", the separator is the one that ends the first word.
    marks.sort(key=lambda m: most(sample, lambda line: " " in line.partition(m)[0].strip()))
    # Where an apostrophe is a letter, it is a quote only if most lines have a pair of them.
    is_quote = not language.rules.apostrophe or most(sample, _QUOTED.search)
    wrapping = _WRAPPING + _SINGLE_QUOTES * is_quote
    splitters = [] if most(sample, spaced_number) else [_by(mark, wrapping) for mark in marks]
    if most(sample, lambda line: " " in line):
        splitters.append(partial(_by_spaces, wrapping))
    return max(splitters, key=words_found, default=partial(_whole, wrapping))


def _whole(wrapping: str, lines: list[str]) -> Iterator[list[str]]:
    return ([line.strip(wrapping)] for line in lines)


def _by_spaces(wrapping: str, lines: list[str]) -> Iterator[list[str]]:
    for line in lines:
        cells = (cell.strip(f"{wrapping},;:()[]") for cell in line.split())
        yield [cell for cell in cells if cell.strip("-–—|")]


def _by(mark: str, wrapping: str) -> Splitter:
    def split(lines: list[str]) -> Iterator[list[str]]:
        for line in lines:
            line = line.strip("|") if mark == "|" else line
            # One line at a time, so that a stray quote cannot swallow the lines after it.
            if '"' in line and len(mark) == 1 and len(line) < csv.field_size_limit():
                cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
            else:
                cells = line.split(mark)
            yield [cell.strip(wrapping) for cell in cells]

    return split
