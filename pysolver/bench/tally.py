"""What a benchmark's games add up to."""

import time
from collections import Counter
from dataclasses import dataclass, field
from math import floor, log10, sqrt

from pysolver.notebook import Cells, with_tiles
from pysolver.rules.notation import Row, as_cells
from pysolver.streams import Event
from pysolver.wording import counted

_DECIMALS = 4
_STANDARD_ERRORS = 1.96  # a margin that holds 19 times in 20


@dataclass
class Played(Event):
    """One game. It is `found` unless a target is outside the list, and `won` within the limit."""

    event = "played"
    number: int
    answers: list[str]
    rows: list[Row]
    found: bool
    won: bool

    def to_rows(self) -> list[Cells]:
        return as_cells(self.rows)

    def _drawn(self) -> list[str | list[Cells]]:
        return [with_tiles(self.to_rows(), "guess")]

    def __str__(self) -> str:
        return "\n".join(f"{row.guess} {' '.join(row.marks)}" for row in self.rows)


@dataclass
class Tally(Event):
    """Games so far. `total`, `mean` and `histogram` (guesses: games) count those found.

    If they are a `fair` sample, the mean of all games is within `margin`, 19 times in 20.
    `weighted_mean` counts each by its answer's weight, once every answer of a game is played.
    For days of the live game, `surprise` is the mean of -log2 of the answer's chance.
    """

    event = "tally"
    games: int
    total: int
    mean: float | None
    failed: int
    histogram: dict[str, int]
    seconds: float
    planned: int
    fair: bool = True
    margin: float | None = None
    decimals: int = _DECIMALS  # of the mean, as many as the margin allows
    weighted_mean: float | None = None
    notes: list[str] = field(default_factory=list)
    surprise: float | None = None

    def to_rows(self) -> list[Cells]:
        return [{"guesses": int(n), "games": games} for n, games in self.histogram.items()]

    def _drawn(self) -> list[str | list[Cells]]:
        tallest = max(self.histogram.values(), default=1)
        bars = [row | {"": "█" * round(20 * row["games"] / tallest)} for row in self.to_rows()]
        return [*self.notes, self._summary(), bars]

    def __str__(self) -> str:
        tallest = max(self.histogram.values(), default=1)
        bars = [
            f"{n:>3} {c:>6,} {'█' * round(40 * c / tallest)}" for n, c in self.histogram.items()
        ]
        return "\n".join([*bars, self._summary()])

    def _summary(self) -> str:
        mean = "no mean" if self.mean is None else f"mean {self.mean:.{self.decimals}f}"
        if self.margin:
            mean += f" ± {self.margin:.{self.decimals}f}"
        if self.weighted_mean:
            mean += f" ({self.weighted_mean:.4f} by likelihood)"
        if self.surprise:
            mean += f", surprise {self.surprise:.2f} bits"
        summary = (
            f"{counted(self.games, 'game')}, {counted(self.total, 'guess')}, {mean}, "
            f"{self.failed:,} failed"
        )
        return f"{summary}, in {self.seconds:.1f} s"


class Scorer:
    """Counts the `planned` games, which are drawn from a `population` of games."""

    def __init__(self, planned: int, population: float) -> None:
        self._planned, self._population, self._began = planned, population, time.perf_counter()
        self._lengths: Counter[int] = Counter()
        self._games = self._failed = self._weight = self._weighted_guesses = 0
        self.notes: list[str] = []

    def add(self, game: Played, weight: int = 0) -> None:
        """Count a game; and by its weight too, if it has one."""
        self._games, self._failed = self._games + 1, self._failed + (not game.won)
        self._lengths[len(game.rows)] += game.found
        self._weight += weight
        self._weighted_guesses += weight * len(game.rows)

    def tally(self, fair: bool) -> Tally:
        """The games so far."""
        lengths, found = +self._lengths, self._lengths.total()
        total = sum(length * times for length, times in lengths.items())
        is_all = self._games >= self._population
        margin, decimals = None, 0
        if is_all:
            margin, decimals = 0.0, _DECIMALS
        elif fair and found > 1:
            margin = self._margin(total, found)
            decimals = -floor(log10(float(f"{margin:.1g}")))  # down to the margin's first digit
        return Tally(
            games=self._games,
            total=total,
            mean=total / found if found else None,
            failed=self._failed,
            histogram={str(length): lengths[length] for length in sorted(lengths)},
            seconds=round(time.perf_counter() - self._began, 3),
            planned=self._planned,
            fair=fair,
            margin=margin,
            decimals=min(max(decimals, 0), _DECIMALS),
            weighted_mean=self._weighted_guesses / self._weight
            if is_all and self._weight
            else None,
            notes=list(self.notes),
        )

    def _margin(self, total: int, found: int) -> float:
        squares = sum(length * length * times for length, times in self._lengths.items())
        # A few games that all took as long do not show that every game does.
        variance = max((squares - total * total / found) / (found - 1), 1 / found)
        return round(_STANDARD_ERRORS * sqrt(variance / found * (1 - found / self._population)), 6)
