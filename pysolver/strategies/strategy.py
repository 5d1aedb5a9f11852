"""What a strategy is: a function from a position to better and better rankings."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from pysolver.rules.position import Position
from pysolver.search.costs import LOSS_PENALTY
from pysolver.streams import Stream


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


def filled_up(searched: list[Ranked], others: list[Ranked]) -> list[Ranked]:
    """Searched guesses, and then others as estimates. No estimate claims to beat them."""
    words, worst = {ranked.word for ranked in searched}, searched[-1].expected
    return searched + [
        Ranked(r.word, max(r.expected, worst)) for r in others if r.word not in words
    ]


# The last argument is how many guesses to rank. It never changes which guess comes first.
Strategy: TypeAlias = Callable[[Position, int], Stream[list[Ranked]]]
