"""Reading a column of frequencies, however its numbers are written."""

import math
import re
import unicodedata

from pysolver.errors import InputError

_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def read_frequencies(words: list[str], cells: list[str]) -> list[float]:
    """The numbers in a column. An empty cell or a zero counts as the rarest listed word."""
    cells = re.sub("[' \u202f%]", "", unicodedata.normalize("NFKC", "\n".join(cells))).split("\n")
    decimal = _decimal_mark(words, cells)
    plain = "\n".join(cells).replace("," if decimal == "." else ".", "").replace(decimal, ".")
    values = []
    for word, cell, number in zip(words, cells, plain.split("\n"), strict=False):
        try:
            value = float(number or 0)
        except ValueError:
            value = math.nan
        if not 0 <= value < math.inf:
            raise InputError(f"The frequency of “{word}” is “{cell}”, not a number from 0 up.")
        values.append(value)
    rarest = min((value for value in values if value), default=1.0)
    return [value or rarest for value in values]


def _decimal_mark(words: list[str], cells: list[str]) -> str:
    """Whether "." or "," is the decimal mark, by the first number that can be read only one way."""
    marked = [n for n, cell in enumerate(cells) if "." in cell or "," in cell]
    for cell in (cells[n] for n in marked if not _GROUPED.fullmatch(cells[n])):
        mark = max(".,", key=cell.rfind)
        return mark if cell.count(mark) == 1 else {".": ",", ",": "."}[mark]
    if marked and len(marked) < len(cells):
        word, cell = words[marked[0]], cells[marked[0]]
        raise InputError(
            f"The frequency of “{word}”, {cell}, could be a decimal or thousands. "
            "Write the numbers without thousands separators, or all with decimals."
        )
    return "."  # every number is marked alike, so either reading gives the same proportions
