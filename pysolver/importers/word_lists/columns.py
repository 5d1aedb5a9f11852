"""Choosing a table's column of words and its column of weights, and saying which they are."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from pysolver.errors import InputError
from pysolver.importers.word_lists.cells import (
    WORD_HEADING,
    Table,
    is_date,
    is_word,
    joined,
    most,
    rules_hint,
)
from pysolver.importers.word_lists.choices import Column
from pysolver.importers.word_lists.frequencies import Weights, likely_weights, read_weights
from pysolver.words.language import Language

EVERY_COLUMN, NO_COLUMN = "all", "none"
_EXAMPLES = 3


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
    raise InputError(f"There is no column “{wanted}”. Choose from: {_offer(columns)}.", what)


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
        return Entries(words, notes=[f"The words are from all its lists: {_offer(lists)}."])
    if not column:
        raise InputError(
            f"It holds several lists. Choose one as the column: {_offer(lists)}.", "column"
        )
    number = _named(column, lists, "column")
    entries = _from_table([*tables.values()][number], language, "", weight_column)
    entries.column, entries.weight_column = number + 1, 0
    entries.notes.insert(0, f"The words are from list {lists[number]}.")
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
        raise InputError(f"It has nothing under its heading, “{joined(table.headings)[:60]}”.")
    wordy, sample = word_columns(table, language), table.sample()
    if not wordy:
        hint = max(map(rules_hint, sample), key=len, default="")
        raise InputError(f"No column holds playable words: {_offer(columns)}.{hint}", "column")
    is_even = len(set(map(len, sample[wordy[0]]))) == 1
    if len(wordy) == len(sample) > 1 and not (table.headings or table.keyed or is_even):
        raise InputError(
            f"It has several columns of words. Choose one, or “{EVERY_COLUMN}”: {_offer(columns)}.",
            "column",
        )
    return wordy[0]


def _from_table(table: Table, language: Language, column: str, weight_column: str) -> Entries:
    columns = columns_of({"": table})
    weighs = weight_column not in ("", NO_COLUMN)
    if column == EVERY_COLUMN or (table.loose and not column and not weighs):
        words = [cell for row in table.rows for cell in row if cell]
        notes = ["Every cell is read as a word."] if len(columns) > 1 < len(table.rows) else []
        return Entries(words, None, table.titles, notes=notes)
    word = _named(column, columns, "column") if column else _word_column(table, language, columns)
    rows, skipped = _records(table, word)
    entries = Entries(
        [row[word] for row in rows], None, list(table.titles), skipped, column=word + 1
    )
    if len(columns) > 1:
        entries.notes.append(f"The words are from column {columns[word]}.")
    weights: Weights | None = None
    if weighs:
        weights = Weights.chosen(table, _named(weight_column, columns, "weight_column"))
    elif not weight_column:
        weights = likely_weights(table, word)
    if weights:
        _weigh(entries, rows, table, weights)
        meaning = "ranks, where the first is likeliest" if weights.ranks else "frequencies"
        entries.notes.append(f"Column {columns[weights.column]} is read as {meaning}.")
    elif len(columns) > 1:
        entries.notes.append("No column is read as frequencies.")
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
    entries.weights = read_weights(entries.words, rows, table, weights)
    if len(entries.weights) < len(entries.words):
        entries.titles.append(entries.words.pop())  # a spreadsheet's row of totals
