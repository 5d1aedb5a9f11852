"""What a strategy is: a function from a position to better and better rankings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from pysolver.errors import check_choice, check_range
from pysolver.rules.position import Position
from pysolver.search.costs import LOSS_PENALTY
from pysolver.streams import Stream

StrategyName = Literal["optimal", "entropy", "minimax", "positional", "dual-list", "clustered"]


@dataclass(frozen=True)
class Settings:
    """How to choose guesses. docs/strategies.md explains each."""

    strategy: StrategyName = "optimal"
    effort: float = 1.0
    green_bonus: float = 0.0
    switch_turn: int = 3
    clusters: int = 100
    familiar: bool = False

    def __post_init__(self) -> None:
        check_choice("strategy", self.strategy, get_args(StrategyName))
        check_range("effort", self.effort, 0.01, 1000)
        check_range("green_bonus", self.green_bonus, 0, 100)
        check_range("switch_turn", self.switch_turn, 1, 99)
        check_range("clusters", self.clusters, 1, 1000)


class Ranked(NamedTuple):
    """A guess, and the guesses that it is expected to take, itself included.

    `losing` is the chance of running out of turns. It is None where `expected` is an estimate
    rather than the exact figure of a plan that the search found. `within` is the most that the
    best of all plans could save on this one, where the search has such a bound.
    """

    word: int
    expected: float
    losing: float | None = None
    proven: bool = False
    within: float | None = None

    @property
    def with_penalty(self) -> float:
        """What a guess is ranked by: its expected guesses, and more for the chance of losing."""
        return round(self.expected + LOSS_PENALTY * (self.losing or 0), 10)


# The last argument is how many guesses to rank. It never changes which guess comes first.
Strategy: TypeAlias = Callable[[Position, Settings, int], Stream[list[Ranked]]]
