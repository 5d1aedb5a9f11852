"""The search's vocabulary.

A *plan* says what to guess, now and after every reply. Its *cost* is each candidate's weight times
the guesses that it takes, plus a penalty on the weight of those that take too many.

Say that BILL, FILL and HILL are left, with a weight of 1 each. Guessing them in turn costs
1 + 2 + 3 = 6 turns. So does the probe BEEFY, which tells them apart: 2 + 2 + 2.
"""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from pysolver.rules.position import Position

Guess: TypeAlias = int  # a word's number in its list
WordSet: TypeAlias = int  # bit n stands for word n
Group: TypeAlias = tuple[int, ...]  # places among a position's candidates, so heaviest first
# A whole number of TURNs. The lost weight rides in the bits below, so one number tells both.
Cost: TypeAlias = int

TURN: Cost = 1 << 40
ENDLESS: Cost = 1 << 200
OUTSIDER: Guess = -1  # stands for a guess that need not be in the list
LOSS_PENALTY = 100  # guesses, where weights differ
_WINNING_FIRST = 1 << 30  # where they are equal, one loss outweighs any number of guesses


class Bounds(NamedTuple):
    """No plan costs less than `lower`, and a plan that was found costs `upper`."""

    lower: Cost
    upper: Cost = ENDLESS

    @property
    def proven(self) -> bool:
        """Whether the plan that was found is known to be the best."""
        return self.lower == self.upper


@dataclass(slots=True)
class Meter:
    """The work done so far, in units of about a microsecond.

    Work is counted and not timed, so that a position gets the same ranking on every device.
    """

    spent: int = 0


def loss_penalty(position: Position) -> int:
    """How many guesses a lost game counts for, on top of those that it takes."""
    return (
        LOSS_PENALTY if position.game.weighted and not position.board.unlisted else _WINNING_FIRST
    )


@dataclass(slots=True)
class Node:
    """A group, with so many turns left and such words legal.

    Every bound here is always true, however narrow the search was, and wherever it was stopped.
    """

    group: Group
    turns: int
    legal: WordSet
    weight: int
    loss: Cost  # what each unit of lost weight adds
    lower: Cost = 0  # no plan costs less
    upper: Cost = ENDLESS  # the cost of the best plan so far,
    move: Guess = OUTSIDER  # which starts with this
    # Lower bounds for the guesses worth trying, most promising first, and one for all others.
    moves: dict[Guess, Cost] = field(default_factory=dict)
    others_bound: Cost = 0

    # The rest only saves doing the same work twice.
    counted: int = 0  # answers whose doubles were counted
    shortlisted: int = 0  # moves that were asked for
    searched: tuple[int, Cost] = (0, 0)  # this width found no better plan below this cost

    @property
    def bounds(self) -> Bounds:
        """Where the cost of the best plan lies."""
        return Bounds(self.lower, self.upper)

    def least_cost(self, doubles: int, own: int) -> Cost:
        """The lower bound for a guess with this weight of doubles, and its own as the answer."""
        lost = self.weight - own if self.turns == 1 else doubles if self.turns == 2 else 0
        return (2 * self.weight + doubles - own) * TURN + lost * self.loss

    def tighten(self, others_bound: Cost = 0) -> None:
        """Draw `lower` from the moves' bounds, and from a new one for all other guesses."""
        self.others_bound = max(self.others_bound, others_bound)
        self.lower = max(self.lower, min(self.others_bound, ENDLESS, *self.moves.values()))
