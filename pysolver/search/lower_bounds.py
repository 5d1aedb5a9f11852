"""Lower bounds for a group, found for every guess at once and without trying any in depth.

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
from operator import itemgetter, or_

from pysolver.rules.position import Board, Position
from pysolver.search.costs import ENDLESS, Cost, Meter, Node, WordSet
from pysolver.search.patterns import Patterns
from pysolver.search.splitters import Pairs
from pysolver.streams import Work

_PAIRS_A_PAUSE = 2000

# These sizes were the quickest on the second moves of `original` and `nyt`. None affects a proof.
_CANDIDATES = 12  # the likeliest are tried as guesses before any other word is looked at
_TINY_GROUP = 6  # up to here, one of the candidates is most often the best guess
_SMALL_GROUP = 12  # up to here, any guess with the lowest bound most often reaches it
_FIRST_COUNTED = 11  # fewer answers can nearly always be told apart
_PAUSED_FROM = 30  # counted answers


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
        pairs.meter.spent += 6 + len(node.group) // 4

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
            self._pairs.meter.spent += 3


class LowerBounds:
    """Raises the lower bounds of one position's nodes."""

    def __init__(self, position: Position, board: Board, patterns: Patterns, meter: Meter) -> None:
        self._patterns, self._meter = patterns, meter
        self._words: list[int] = board.candidates.tolist()
        self._weights: list[int] = board.weights.tolist()
        self._pairs = Pairs(position.game.wordlist, self._words, meter)
        self._long_shots = sum(1 << word for word in position.long_shots.tolist())

    def guesses(self, node: Node) -> WordSet:
        """The words that may be guessed. The last turn goes to a likeliest word."""
        if node.turns == 1:
            most = self._weights[node.group[0]]
            return sum(1 << self._words[n] for n in node.group if self._weights[n] == most)
        is_root = len(node.group) == len(self._words)
        return node.legal & ~self._long_shots if is_root else node.legal

    def doubles(self, node: Node) -> Doubles:
        """A count of a node's doubles, yet to begin."""
        return Doubles(node, self.guesses(node), self._pairs, self._weights)

    def has_favourites(self, node: Node) -> bool:
        """Whether a group is so small, or a word so likely, that a candidate may well be best."""
        return self._weights[node.group[0]] * _SMALL_GROUP >= node.weight

    def shortlist_candidates(self, node: Node) -> None:
        """Give a node with no moves its likeliest candidates."""
        if node.moves:
            return
        group, weights = node.group, [self._weights[n] for n in node.group]
        allowed = self.guesses(node) if len(group) == len(self._words) else None
        # Lightest first, so that a dictionary by pattern keeps the heaviest weight of each group.
        pick, rising = itemgetter(*group[::-1], group[0]), [*weights[::-1], weights[0]]
        unseen = weights[_CANDIDATES] if len(group) > _CANDIDATES else 0
        moves = []
        for answer, own in zip(group[:_CANDIDATES], weights, strict=False):
            guess = self._words[answer]
            if node.turns == 1 and own < weights[0]:
                break
            if allowed is not None and not (allowed >> guess) & 1:
                continue
            firsts = dict(zip(pick(self._patterns.of(guess)), rising, strict=True))
            moves.append((guess, node.least_cost(node.weight - sum(firsts.values()), own)))
            self._meter.spent += 3 + len(group) // 8
            if len(firsts) == len(group):  # no later candidate can do better
                unseen = own
                break
        node.moves = dict(sorted(moves, key=itemgetter(1)))
        self._meter.spent += 6 + len(group) // 8
        is_all = node.turns == 1 and unseen < weights[0]
        node.tighten(ENDLESS if is_all else node.least_cost(0, unseen))

    def raise_lower(self, node: Node, goal: Cost, most: int) -> Work[None]:
        """Count doubles among up to `most` answers, but only until `lower` reaches the goal."""
        size, heaviest = min(len(node.group), most), self._weights[node.group[0]]
        if node.counted >= size:
            return
        if heaviest * _TINY_GROUP >= node.weight:
            self.shortlist_candidates(node)
            if node.lower >= goal or min(node.moves.values()) <= node.others_bound:
                return
        doubles, step = self.doubles(node), max(_FIRST_COUNTED, node.counted)
        while doubles.counted < size and node.lower < goal:
            if doubles.counted > _PAUSED_FROM:
                yield
            # About two answers in three turn out to be doubles.
            step += 3 * (goal - node.lower) // (2 * heaviest * doubles.price)
            doubles.count(min(doubles.counted + step, size))
            lowest, guesses = next(doubles.cheapest_first())
            node.tighten(lowest)
            step = 3
        node.counted = max(node.counted, doubles.counted)
        if doubles.counted == len(node.group) <= _SMALL_GROUP and node.lower < goal:
            self.shortlist_candidates(node)
            if lowest < min(node.moves.values()):
                node.moves = {guesses.bit_length() - 1: lowest} | node.moves
