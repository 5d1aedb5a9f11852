"""Telling a column of frequencies from ids and dates, and reading it however it is written."""

import math
import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from pysolver.errors import InputError
from pysolver.importers.word_lists.cells import (
    COUNT_HEADING,
    NUMBER,
    RANK_HEADING,
    Table,
    is_date,
    joined,
    most,
    says_frequency,
)

_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_TOTAL = re.compile("(grand )?total[e:]?|sum(me)?|gesamt", re.IGNORECASE)
_YEARS = range(1900, 2100)


class Weights(NamedTuple):
    """The column that says how likely each word is, and whether it does so by `ranks`."""

    column: int
    ranks: bool

    @classmethod
    def chosen(cls, table: Table, column: int) -> "Weights":
        """Any column holds frequencies, unless its heading says ranks."""
        return cls(column, bool(RANK_HEADING.fullmatch(table.heading(column))))


def likely_weights(table: Table, word: int) -> Weights | None:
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
            f"The line “{joined(table.rows[-1])[:60]}” has several numbers. Choose the column of "
            "frequencies, or “none”. Numbers with a comma in them need quotes.",
            "weight_column",
        )
    return Weights(unnamed[0], ranks=False) if unnamed else None


def _are_frequencies(cells: list[str], words: list[str], come_first: bool) -> bool:
    """Whether numbers with no heading are frequencies, and not ids, years or word lengths."""
    if 2 * sum(bool(NUMBER.fullmatch(cell)) for cell in cells) < len(cells):
        return False
    if most(cells, lambda cell: cell.startswith("#") or cell.endswith((".", ")"))):
        return False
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


def read_weights(
    words: list[str], rows: list[list[str]], table: Table, weights: Weights
) -> list[float]:
    """Each row's weight, but for a last row of totals. An empty cell counts as the rarest."""
    column = weights.column
    beyond = len(table.headings)
    spilt = (row for row in rows if len(row) > beyond and row[beyond].isdigit())
    if column + 1 == beyond and (row := next(spilt, None)):
        raise InputError(
            f"The line “{joined(row)[:60]}” has more cells than the heading. Numbers with a "
            "comma in them need quotes."
        )
    cells = [row[column] if column < len(row) else "" for row in rows]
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
    return [value or rarest for value in values]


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
                f"The frequency of “{word[:40]}” is “{cell[:40]}”, not a number from 0 up.",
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
        f"The frequency of “{word}”, {cell}, could be a decimal or thousands. "
        "Write the numbers without thousands separators, or all with decimals.",
        "weight_column",
    )
