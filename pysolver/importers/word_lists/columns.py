"""Choosing a table's column of words and its column of weights, and saying which they are."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest
from typing import NamedTuple

from pysolver.errors import InputError
from pysolver.importers.dates import is_date
from pysolver.importers.word_lists.choices import Column
from pysolver.importers.word_lists.tables import (
    COUNT_HEADING,
    NUMBER,
    RANK_HEADING,
    WORD_HEADING,
    Table,
    is_word,
    joined,
    most,
    rules_hint,
    says_frequency,
)
from pysolver.translation import tr
from pysolver.wording import quoted, sentences
from pysolver.words.language import Language

EVERY_COLUMN, NO_COLUMN = "all", "none"
_EXAMPLES = 3
_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_TOTAL = re.compile("(grand )?total[e:]?|sum(me)?|gesamt", re.IGNORECASE)
_UNKNOWN = re.compile(r"\D*|#?DIV/0!|Err:\d+")  # nothing, n/a, or a spreadsheet's error
_YEARS = range(1900, 2100)


class Weights(NamedTuple):
    """The column that says how likely each word is, and whether it does so by `ranks`."""

    column: int
    ranks: bool

    @classmethod
    def chosen(cls, table: Table, column: int) -> "Weights":
        """Any column holds frequencies, unless its heading says ranks."""
        return cls(column, bool(RANK_HEADING.fullmatch(table.heading(column))))


@dataclass
class Entries:
    """A list's entries as written, and what was understood of the rest.

    `column` and `weight_column` are numbers from 1, or 0 if none was used.
    """

    words: list[str] = field(default_factory=list)
    weights: list[float] | None = None
    titles: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    column: int = 0
    weight_column: int = 0


def columns_of(tables: dict[str, Table]) -> list[Column]:
    """What there is to choose from: a file's several lists, or the columns of its one table."""
    if len(tables) > 1:
        parts = [(name, [*map(joined, table.rows[:_EXAMPLES])]) for name, table in tables.items()]
    else:
        (table,) = tables.values()
        top, bottom = Table(table.rows[:20]).sample(), table.sample()
        pairs = zip_longest(top, bottom, fillvalue=list[str]())
        parts = [(table.heading(n), first or last) for n, (first, last) in enumerate(pairs)]
    return [
        Column(number, name[:40], [cell[:20] for cell in cells[:_EXAMPLES]])
        for number, (name, cells) in enumerate(parts, 1)
    ]


def _offer(columns: Sequence[Column]) -> str:
    return ", ".join(map(str, columns[:8])) + (", ..." if len(columns) > 8 else "")


def _named(wanted: str, columns: Sequence[Column], what: str) -> int:
    """The place of a column that the user chose by its heading or its number."""
    wanted = wanted.strip().casefold()
    for key in (lambda c: str(c.number), lambda c: c.name.casefold()):
        for column in columns:
            if key(column) == wanted[:40]:
                return column.number - 1
    refusal = tr("There is no column “{name}”.", name=wanted)
    raise InputError(
        sentences(refusal, tr("Choose from: {choices}.", choices=_offer(columns))), what
    )


def choose(
    tables: dict[str, Table], language: Language, column: str = "", weight_column: str = ""
) -> Entries:
    """The entries of the chosen columns. One that was left open is guessed, or else asked for."""
    if len(tables) == 1:
        return _from_table(next(iter(tables.values())), language, column, weight_column)
    lists = columns_of(tables)
    if column == EVERY_COLUMN:
        parts = [_from_table(table, language, "", NO_COLUMN) for table in tables.values()]
        words = [word for part in parts for word in part.words]
        return Entries(
            words, notes=[tr("The words are from all its lists: {lists}.", lists=_offer(lists))]
        )
    if not column:
        raise InputError(
            tr("It holds several lists. Choose one as the column: {lists}.", lists=_offer(lists)),
            "column",
        )
    number = _named(column, lists, "column")
    entries = _from_table([*tables.values()][number], language, "", weight_column)
    entries.column, entries.weight_column = number + 1, 0
    entries.notes.insert(0, tr("The words are from list {list}.", list=str(lists[number])))
    return entries


def word_columns(table: Table, language: Language) -> list[int]:
    """The columns that hold words, the likeliest to be the list first."""
    sample = table.sample()

    def merit(number: int) -> tuple[bool, ...]:
        """The signs of being the list, the strongest first."""
        cells = sample[number]
        named = bool(WORD_HEADING.fullmatch(table.heading(number)))
        is_varied = 2 * len(set(cells)) > len(cells)
        is_filled = 2 * len(cells) > max(map(len, sample))
        is_even = len(set(map(len, cells))) == 1
        is_long = language.is_numeric and len(cells[0]) > 3  # unlike the number of a line
        is_answer = bool(re.search("answer|solution|target", table.heading(number), re.IGNORECASE))
        return (
            named and is_answer,
            named,
            is_varied,
            is_filled,
            is_long,
            is_even and not table.headings,
        )

    def holds_words(number: int) -> bool:
        playable = sum(is_word(cell, language) for cell in sample[number])
        named = WORD_HEADING.fullmatch(table.heading(number))
        return playable > 0 and (bool(named) or 2 * playable >= len(sample[number]))

    return sorted(filter(holds_words, range(len(sample))), key=merit, reverse=True)


def _word_column(table: Table, language: Language, columns: list[Column]) -> int:
    if not table.rows:
        raise InputError(
            tr(
                "It has nothing under its heading, “{heading}”.",
                heading=joined(table.headings)[:60],
            )
        )
    wordy, sample = word_columns(table, language), table.sample()
    if not wordy:
        refusal = tr("No column holds playable words: {columns}.", columns=_offer(columns))
        raise InputError(sentences(refusal, rules_hint(*sample)), "column")
    is_even = len(set(map(len, sample[wordy[0]]))) == 1
    if len(wordy) == len(sample) > 1 and not (table.headings or table.keyed or is_even):
        raise InputError(
            tr(
                "It has several columns of words. Choose one, or “{all}”: {columns}.",
                all=EVERY_COLUMN,
                columns=_offer(columns),
            ),
            "column",
        )
    return wordy[0]


def _from_table(table: Table, language: Language, column: str, weight_column: str) -> Entries:
    columns = columns_of({"": table})
    weighs = weight_column not in ("", NO_COLUMN)
    if column == EVERY_COLUMN or (table.loose and not column and not weighs):
        words = [cell for row in table.rows for cell in row if cell]
        notes = [tr("Every cell is read as a word.")] if len(columns) > 1 < len(table.rows) else []
        return Entries(words, None, table.titles, notes=notes)
    word = _named(column, columns, "column") if column else _word_column(table, language, columns)
    rows, skipped = _records(table, word)
    entries = Entries(
        [row[word] for row in rows], None, list(table.titles), skipped, column=word + 1
    )
    if len(columns) > 1:
        entries.notes.append(tr("The words are from column {column}.", column=str(columns[word])))
    weights: Weights | None = None
    if weighs:
        weights = Weights.chosen(table, _named(weight_column, columns, "weight_column"))
    elif not weight_column:
        weights = _likely_weights(table, word)
    if weights:
        _weigh(entries, rows, table, weights)
        name = str(columns[weights.column])
        entries.notes.append(
            tr("Column {column} is read as ranks, where the first is likeliest.", column=name)
            if weights.ranks
            else tr("Column {column} is read as frequencies.", column=name)
        )
    elif len(columns) > 1:
        entries.notes.append(tr("No column is read as frequencies."))
    return entries


def _records(table: Table, word: int) -> tuple[list[list[str]], list[str]]:
    """The rows that have a word, and the others. In a dated list, MARCH alone is a heading."""
    dated = any(most(cells, is_date) for cells in table.sample())
    rows, skipped = [], []
    for row in table.rows:
        is_month = dated and len(row) <= 2 and not any(map(is_date, row))
        if word < len(row) and row[word] and not is_month:
            rows.append(row)
        else:
            skipped.append(joined(row))
    return rows, skipped


def _weigh(entries: Entries, rows: list[list[str]], table: Table, weights: Weights) -> None:
    entries.weight_column = weights.column + 1
    entries.weights, unknown = _read_weights(entries.words, rows, table, weights)
    if unknown:
        entries.notes.append(
            tr(
                "With no number for a frequency, and so the rarest: {words}.",
                words=quoted(unknown, 8),
            )
        )
    if len(entries.weights) < len(entries.words):
        entries.titles.append(entries.words.pop())  # a spreadsheet's row of totals


def _likely_weights(table: Table, word: int) -> Weights | None:
    """The column that clearly holds frequencies, or else ranks, if there is one."""
    sample = table.sample()
    numeric = [
        n for n, cells in enumerate(sample) if n != word and any(map(NUMBER.fullmatch, cells))
    ]
    with_digits = [n for n, cells in enumerate(sample) if re.search(r"\d", "".join(cells))]
    named = [n for n in with_digits if n != word and says_frequency(table.heading(n))]
    named += [n for n in numeric if RANK_HEADING.fullmatch(table.heading(n))]
    if named:
        return Weights.chosen(table, named[0])
    if any(table.headings) or any(most(cells, is_date) for cells in sample):
        return None
    unnamed = [
        n
        for n in numeric
        if not (table.keyed and n == 0) and _are_frequencies(sample[n], sample[word], n < word)
    ]
    if len(unnamed) > 1 or (unnamed and unnamed[0] + 1 in numeric and unnamed[0] > word):
        raise InputError(
            tr(
                "The line “{text}” has several numbers. Choose the column of "
                "frequencies, or “{none}”. Numbers with a comma in them need quotes.",
                text=joined(table.rows[-1])[:60],
                none=NO_COLUMN,
            ),
            "weight_column",
        )
    return Weights(unnamed[0], ranks=False) if unnamed else None


def _are_frequencies(cells: list[str], words: list[str], come_first: bool) -> bool:
    """Whether numbers with no heading are frequencies, and not ids, years or word lengths."""
    if 2 * sum(bool(NUMBER.fullmatch(cell)) for cell in cells) < len(cells):
        return False
    if most(cells, lambda cell: cell.startswith("#") or cell.endswith((".", ")"))):
        return False
    words = [w for w, cell in zip(words, cells, strict=False) if not _UNKNOWN.fullmatch(cell)]
    cells = [cell for cell in cells if not _UNKNOWN.fullmatch(cell)]
    if not all(cell.isdecimal() and len(cell) < 20 for cell in cells):
        return True
    values = [int(cell) for cell in cells]
    if values == [*map(len, words)] or len(set(values)) == 1 or all(v in _YEARS for v in values):
        return False
    if len(set(values)) < len(values):
        return True
    falls = all(a > b for a, b in pairwise(values))
    if max(values) - min(values) < 1.2 * len(values):  # nearly every number in a range
        return falls and min(values) == 1 and not come_first
    return not come_first or (falls and len(values) > 2)


def _read_weights(
    words: list[str], rows: list[list[str]], table: Table, weights: Weights
) -> tuple[list[float], list[str]]:
    """Each row's weight, but for a last row of totals; and the words with no number for one."""
    column = weights.column
    beyond = len(table.headings)
    spilt = (row for row in rows if len(row) > beyond and row[beyond].isdigit())
    if column + 1 == beyond and (row := next(spilt, None)):
        raise InputError(
            tr(
                "The line “{text}” has more cells than the heading. Numbers with a "
                "comma in them need quotes.",
                text=joined(row)[:60],
            )
        )
    cells = [row[column] if column < len(row) else "" for row in rows]
    unknown = [n for n, cell in enumerate(cells) if _UNKNOWN.fullmatch(cell)]
    for row_number in unknown if any(map(NUMBER.fullmatch, cells)) else ():
        cells[row_number] = ""
    are_counts = weights.ranks or bool(COUNT_HEADING.search(table.heading(column)))
    values = _numbers(words, cells, are_counts)
    if weights.ranks:  # a word's frequency is about inverse to its rank, in any language
        from_zero = "0" in cells
        values = [
            1 / (v + from_zero) if cell and v + from_zero else 0
            for v, cell in zip(values, cells, strict=True)
        ]
    elif words and _TOTAL.fullmatch(words[-1]):
        is_total = math.isclose(2 * values[-1], sum(values), rel_tol=1e-3)
        values = values[:-1] if is_total else values
    rarest = min((value for value in values if value), default=1.0)
    return [value or rarest for value in values], [words[n] for n in unknown]


def _numbers(words: list[str], cells: list[str], are_counts: bool) -> list[float]:
    text = unicodedata.normalize("NFKC", "\0".join(cells))
    cells = re.sub("['’ %#]", "", text).split("\0")
    decimal = _decimal_mark(words, cells, are_counts)
    plain = "\0".join(cells).replace("," if decimal == "." else ".", "").replace(decimal, ".")
    values = []
    for word, cell, number in zip(words, cells, plain.split("\0"), strict=False):
        try:
            value = float(number or 0)
        except ValueError:
            value = math.nan
        if not 0 <= value < math.inf or (cell.count(".") == 2 and is_date(cell)):
            raise InputError(
                tr(
                    "The frequency of “{word}” is “{text}”, not a number from 0 up.",
                    word=word[:40],
                    text=cell[:40],
                ),
                "weight_column",
            )
        values.append(value)
    return values


def _decimal_mark(words: list[str], cells: list[str], are_counts: bool) -> str:
    """Whether "." or "," is the decimal mark, by the first number that can be read only one way."""
    other = {".": ",", ",": "."}
    marked = [n for n, cell in enumerate(cells) if "." in cell or "," in cell]
    for cell in (cells[n] for n in marked if not _GROUPED.fullmatch(cells[n])):
        mark = max(".,", key=cell.rfind)
        return mark if cell.count(mark) == 1 else other[mark]
    if not marked:
        return "."
    word, cell = words[marked[0]], cells[marked[0]]
    mark = cell[-4]
    if any(len(number) > 3 and number.isdigit() for number in cells):
        return mark  # thousands are not marked here
    # Where every number is marked alike, either reading gives the same proportions.
    if are_counts or mark == "," or len(marked) == len(cells):
        return other[mark]
    raise InputError(
        tr(
            "The frequency of “{word}”, {number}, could be a decimal or thousands. "
            "Write the numbers without thousands separators, or all with decimals.",
            word=word,
            number=cell,
        ),
        "weight_column",
    )
