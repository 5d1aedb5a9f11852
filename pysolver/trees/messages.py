"""What is told of a tree. A tree is its *paths*: the rows of the game against each answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pysolver.bench.shortfalls import Shortfall
from pysolver.errors import check_choice
from pysolver.notebook import Cells
from pysolver.rules.notation import Row
from pysolver.streams import Event
from pysolver.wording import counted

Format: TypeAlias = Literal["paths", "selby", "json", "dot"]


@dataclass
class Paths(Event):
    """So many `games` take a `total` of guesses. `histogram` counts them by their guesses."""

    paths: list[list[Row]]
    games: int
    total: int
    worst: int
    histogram: dict[str, int]
    notes: list[str]

    def to_rows(self) -> list[Cells]:
        return [
            {"answer": p[-1].guess, "guesses": len(p), "path": " ".join(row.guess for row in p)}
            for p in self.paths
        ]

    def _summary(self) -> str:
        mean = f", mean {self.total / self.games:.4f}" if self.games else ""
        figures = f"{counted(self.games, 'game')}, {counted(self.total, 'guess')}{mean}"
        return f"{figures}, at worst {self.worst}."


def counted_up(paths: Sequence[list[Row]], notes: list[str]) -> Paths:
    """Some paths with their figures."""
    lengths = Counter(map(len, paths))
    histogram = {str(length): lengths[length] for length in sorted(lengths)}
    total = sum(map(len, paths))
    return Paths(list(paths), len(paths), total, max(lengths, default=0), histogram, notes)


@dataclass
class Tree(Paths):
    """Our tree from one opener. So many games `failed` to be won in time."""

    event = "tree"
    failed: int

    def text(self, format: Format = "paths") -> str:
        """The tree as the content of a file."""
        from pysolver.trees.writing import WRITERS

        check_choice("format", format, tuple(WRITERS))
        return WRITERS[format](self.paths)

    def __str__(self) -> str:
        return self.text().rstrip("\n")

    def _drawn(self) -> list[str | list[Cells]]:
        return [*self.notes, self._summary(), self.to_rows()]


@dataclass
class Checked(Paths):
    """Anyone's tree. `costliest` is where it loses most to ours; None until that is worked out."""

    event = "checked"
    valid: bool
    problems: list[str]
    costliest: list[Shortfall] | None = None

    def _lines(self) -> list[str]:
        if not self.valid:
            return [*self.notes, "The tree is not valid.", *self.problems]
        level = ["It loses no guess to our play."] if self.costliest == [] else []
        shortfalls = map(str, self.costliest or ())
        return [*self.notes, f"The tree is valid: {self._summary()}", *level, *shortfalls]

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _drawn(self) -> list[str | list[Cells]]:
        return [*self._lines()]


@dataclass
class Written(Event):
    """A tree as the content of a file."""

    event = "written"
    text: str
