"""What the search knows of one group of candidates."""

from dataclasses import dataclass, field

from pysolver.solve.search.costs import ENDLESS, OUTSIDER, TURN, Bounds, Cost, Group, Guess, WordSet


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
    unlisted: Cost = 0

    # The rest only saves doing the same work twice.
    counted: int = 0  # answers whose doubles were counted
    listed: int = 0  # moves that were asked for
    searched: tuple[int, Cost] = (0, 0)  # this width found no better plan below this cost

    @property
    def bounds(self) -> Bounds:
        """Where the cost of the best plan lies."""
        return Bounds(self.lower, self.upper)

    def least_cost(self, doubles: int, own: int) -> Cost:
        """The lower bound for a guess with this weight of doubles, and its own as the answer."""
        lost = self.weight - own if self.turns == 1 else doubles if self.turns == 2 else 0
        return (2 * self.weight + doubles - own) * TURN + lost * self.loss

    def tighten(self, unlisted: Cost = 0) -> None:
        """Draw `lower` from the moves' bounds, and from a new one for the guesses not listed."""
        self.unlisted = max(self.unlisted, unlisted)
        self.lower = max(self.lower, min(self.unlisted, ENDLESS, *self.moves.values()))
