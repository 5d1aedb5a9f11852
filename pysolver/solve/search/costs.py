"""The search's vocabulary.

A *plan* says what to guess, now and after every reply. Its *cost* is each candidate's weight times
the guesses that it takes, plus a penalty on the weight of those that take too many.

Say that BILL, FILL and HILL are left, with a weight of 1 each. Guessing them in turn costs
1 + 2 + 3 = 6 turns. So does the probe BEEFY, which tells them apart: 2 + 2 + 2.
"""

from dataclasses import dataclass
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
    """The work done so far, in steps of about a microsecond.

    Steps are counted and not timed, so that a position gets the same ranking on every device.
    """

    steps: int = 0


def loss_penalty(position: Position) -> int:
    """How many guesses a lost game counts for, on top of those that it takes."""
    return (
        LOSS_PENALTY if position.game.weighted and not position.board.unlisted else _WINNING_FIRST
    )
