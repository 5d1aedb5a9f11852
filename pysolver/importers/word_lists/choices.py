"""What a user chooses about a list. The readers are slow to import, so these stand apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from typing import NamedTuple, TypeAlias

from pysolver.wording import in_quotes

Source: TypeAlias = str | PathLike[str] | Iterable[str]  # a path, or the words themselves


@dataclass(frozen=True)
class Column:
    """A column to choose, or one of a file's several lists. Its `number` counts from 1."""

    number: int
    name: str
    examples: list[str]

    def __str__(self) -> str:
        return f"{self.number} ({in_quotes(self.name or ', '.join(self.examples))})"


@dataclass(frozen=True)
class TileChoice:
    """Letter rules, and a phrase that says how many words they keep."""

    rules: str
    keeps: str


class Picks(NamedTuple):
    """The columns that a user chose, each by its heading or number. An empty one is left open."""

    column: str = ""
    weight_column: str = ""
    guesses_column: str = ""
