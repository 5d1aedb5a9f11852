"""A lower bound for every guess at once.

A guess costs every candidate one turn. After it, the heaviest answer of each group needs at least
one more, and each other one (a *double*) at least two. So with total weight W, a guess costs at
least 2W + its doubles - its own weight as the answer.

Among BILL, FILL and HILL, the guess BILL leaves FILL and HILL together: 6 + 1 - 1 = 6.
"""

from collections.abc import Iterator
from functools import reduce
from heapq import heappop, heappush
from itertools import groupby
from math import isqrt
from operator import or_

from pysolver.solve.search.costs import Cost, WordSet
from pysolver.solve.search.node import Node
from pysolver.solve.search.pairs import Pairs

_PAIRS_A_PAUSE = 2000


class Counts:
    """A count for every guess, in binary: digit d is the set of guesses whose bit d is 1."""

    def __init__(self) -> None:
        self.added = 0
        self._digits: list[WordSet] = []

    def add(self, guesses: WordSet) -> None:
        """Add 1 to the count of each of some guesses."""
        self.added += 1
        digits, carry = self._digits, guesses
        for place, digit in enumerate(digits):
            digits[place], carry = digit ^ carry, digit & carry
            if not carry:
                return
        digits.append(carry)

    def highest(self, guesses: WordSet) -> tuple[int, WordSet]:
        """The highest count among some guesses, and those that have it."""
        count = 0
        for digit in reversed(self._digits):
            count *= 2
            if higher := guesses & digit:
                count, guesses = count + 1, higher
        return count, guesses


class Doubles:
    """The doubles of some guesses in a group. Any first part of the group gives a lower bound."""

    def __init__(self, node: Node, guesses: WordSet, pairs: Pairs, weights: list[int]) -> None:
        self._group, self._guesses, self._pairs, self._weights = node.group, guesses, pairs, weights
        self.price = node.least_cost(1, 0) - node.least_cost(0, 0)  # of a double of weight 1
        self._alone: dict[int, Counts] = {}  # for each weight: how many answers are no double
        self.counted = 1
        self._starts: list[tuple[Cost, WordSet]] = []  # the bounds before any double is counted
        for own, answers in groupby(node.group, weights.__getitem__):
            members = guesses & reduce(or_, map(pairs.as_guess, answers))
            self._starts.append((node.least_cost(0, own), members))
            guesses ^= members
        self._starts.append((node.least_cost(0, 0), guesses))
        pairs.meter.steps += 6 + len(node.group) // 4

    def count(self, size: int) -> None:
        """Go on counting, up to this many of the group's answers, or until a pause is due."""
        group, alone = self._group, self._pairs.alone
        size = min(size, max(isqrt(self.counted**2 + 2 * _PAIRS_A_PAUSE), self.counted + 1))
        for place in range(self.counted, size):
            weight = self._weights[group[place]]
            if weight not in self._alone:
                self._alone[weight] = Counts()
            self._alone[weight].add(alone(group[place], group[:place], self._guesses))
        self.counted = size

    def cheapest_first(self) -> Iterator[tuple[Cost, WordSet]]:
        """The guesses in sets, each after the lower bound that its guesses share."""
        weights = list(self._alone.items())
        # An entry has a bound, the number of weights still to add, the cost so far, and guesses.
        heap = sorted((cost, len(weights), cost, words) for cost, words in self._starts if words)
        while heap:
            _, left, cost, guesses = heappop(heap)
            if not left:
                yield cost, guesses
                continue
            weight, counts = weights[-left]
            alone, best = counts.highest(guesses)
            raised = cost + (counts.added - alone) * weight * self.price
            heappush(heap, (raised, left - 1, raised, best))
            if rest := guesses ^ best:
                heappush(heap, (raised + weight * self.price, left, cost, rest))
            self._pairs.meter.steps += 3
