"""How a result shows itself in a notebook, and turns into rows for a data frame."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, NamedTuple, TypeAlias

Cells: TypeAlias = dict[str, Any]  # one row, by its columns' names

_MOST_ROWS = 30  # that are drawn
_GROUNDS = {"G": "#157f5b", "Y": "#946800", "-": "#6b706d"}
_PLAIN = "#3d4a44"
_TILE = (
    "display:inline-block;min-width:1.7em;margin:1px;border-radius:4px;color:#fff;"
    "font:bold 1em/1.7 sans-serif;text-align:center"
)


class Tiles(NamedTuple):
    """A cell that is drawn as a word, with its marks on each board if it has any."""

    word: str
    marks: Sequence[str] = ("",)


class Result:
    """Something that a public function returns."""

    def to_rows(self) -> list[Cells]:
        """Plain dictionaries with the same keys, as `pandas.DataFrame` and `csv` take them."""
        return rows_of([self])

    def _drawn(self) -> list[str | list[Cells]]:
        """What a notebook shows: sentences and tables."""
        return [self.to_rows()]

    def _repr_html_(self) -> str:
        parts = filter(None, self._drawn())
        return "".join(f"<p>{escape(p)}</p>" if isinstance(p, str) else _table(p) for p in parts)


def rows_of(items: Iterable[object]) -> list[Cells]:
    """The fields of some results that are one value each."""
    plain = (str, int, float, type(None))
    return [{k: v for k, v in vars(item).items() if isinstance(v, plain)} for item in items]


def with_tiles(rows: list[Cells], word: str, *columns: str) -> list[Cells]:
    """Some columns of some rows, after the `word` as tiles, in the colours of its `marks`."""
    return [
        {word: Tiles(row[word], row.get("marks", "").split(","))} | {c: row[c] for c in columns}
        for row in rows
    ]


def _table(rows: list[Cells]) -> str:
    head = "".join(f"<th>{escape(name.replace('_', ' '))}</th>" for name in rows[0])
    lines = ("".join(f"<td>{_cell(v)}</td>" for v in row.values()) for row in rows[:_MOST_ROWS])
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    more = f"<p>And {len(rows) - _MOST_ROWS:,} more: see <code>to_rows()</code>.</p>"
    return f"<table><tr>{head}</tr>{body}</table>{more * (len(rows) > _MOST_ROWS)}"


def _cell(value: object) -> str:
    if isinstance(value, Tiles):
        boards = [marks for marks in value.marks if marks] or [""]
        return " ".join(_tiles(value.word, marks) for marks in boards)
    if isinstance(value, float):
        return f"{value:.5g}"
    return "" if value is None else escape(str(value))


def _tiles(word: str, marks: str) -> str:
    if marks and len(marks) != len(word):  # some tiles have several letters
        return f"{escape(word)} {_tiles(chr(160) * len(marks), marks)}"
    tiles = (
        f'<span style="{_TILE};background:{_GROUNDS.get(mark, _PLAIN)}">{escape(letter)}</span>'
        for letter, mark in zip(word, marks or [""] * len(word), strict=True)
    )
    style = "white-space:nowrap;text-transform:uppercase"
    return f'<span style="{style}" title="{escape(marks)}">{"".join(tiles)}</span>'
