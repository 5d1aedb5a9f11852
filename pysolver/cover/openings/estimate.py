"""An estimate of the guesses that fixed openers take, a thousand times quicker than playing them.

The sizes of the groups alone would mislead: PARSE CLINT leaves fewer groups than SOARE CLINT, yet
wins sooner, because its groups are easier to finish. So in each group a few of its own words are
tried as the next guess.
"""

from collections.abc import Sequence

import numpy as np

from pysolver.arrays import Floats, Ints, ranges, stable_order, unsigned
from pysolver.cover.openings.score import Judge, Split
from pysolver.rules.feedback import winning

_WEIGHT_HELD = 0.99  # the rarest answers are left out,
_RARE_COST = 2.0  # and taken to need this many more guesses than the others
_MOST_TRIED, _MOST_PAIRS = 16, 60_000  # words in a group; and those times its answers, in all
# Fitted to best play on `original`. Good pairs then come within about 0.002 of a guess.
_PROBE_LEAVES, _PROBE_SPARES = 0.65, 1.0
_LARGE_BITS, _LARGE_SLOPE = 4.0, 0.08


class Estimator:
    """For the answers of one judge."""

    def __init__(self, judge: Judge) -> None:
        reach = np.cumsum(judge.weights, dtype=np.int64)
        count = int(np.searchsorted(reach, _WEIGHT_HELD * judge.total)) + 1
        self._count = int(np.count_nonzero(judge.weights >= judge.weights[count - 1]))
        self._weights = judge.weights[: self._count].astype(np.float64)
        self._rare_share = 1 - self._weights.sum() / judge.total
        self._codes = judge.codes[: self._count] & 63  # in a larger alphabet, letters share bits
        self._length = judge.wordlist.length
        one: Ints = np.ones(1, np.uint32 if len(judge.wordlist.letters) <= 32 else np.uint64)
        self._letters: Ints = np.bitwise_or.reduce(one << self._codes, axis=1)

    def guesses(self, openers: Sequence[Ints]) -> float:
        """The mean guesses with some openers, given as their patterns [answers], in order.

        An answer that stands alone is guessed next, even with openers still to come. However
        rare another answer in its group is, it does not stand alone.
        """
        weights = np.zeros(len(openers[0]))
        weights[: self._count] = self._weights
        split = Split.of(len(weights))
        total = weights.sum() * len(openers)
        for turn, patterns in enumerate(openers, 1):
            split = split.further(patterns)
            total -= weights[patterns == winning(self._length)].sum()
            if turn < len(openers):
                total -= weights[split.order[np.bincount(split.group)[split.group] == 1]].sum()
        mean = (total + self._finishing(split.of_heaviest(self._count)).sum()) / weights.sum()
        return round(float(mean + _RARE_COST * self._rare_share), 9)

    def _finishing(self, split: Split) -> Floats:
        """Each group's further guesses, times its weight.

        Guessing the likeliest word and then the right one takes two each, less one for that word.
        """
        sizes, weights = np.bincount(split.group), self._weights[split.order]
        starts = np.cumsum(sizes) - sizes
        mass, heaviest = np.add.reduceat(weights, starts), weights[starts]
        guesses: Floats = 2 * mass - heaviest
        if len(larger := np.flatnonzero(sizes > 2)):
            mass, heaviest = mass[larger], heaviest[larger]
            by_own = heaviest + self._cost_of_own_word(split.order, starts[larger], sizes[larger])
            # Another word cannot win at once, but it tells more of them apart.
            by_probe = heaviest + _PROBE_LEAVES * np.maximum(by_own - _PROBE_SPARES * heaviest, 0)
            is_large = np.maximum(np.log2(mass / heaviest) - _LARGE_BITS, 0)
            guesses[larger] += np.minimum(by_own, by_probe) + _LARGE_SLOPE * is_large * mass
        return guesses

    def _cost_of_own_word(self, order: Ints, starts: Ints, sizes: Ints) -> Floats:
        """For each group's best word: the weight that then needs a third guess, less its own."""
        most = min(max(_MOST_PAIRS // int(sizes.sum()), 1), _MOST_TRIED)
        tried = np.minimum(sizes, most)
        guesses = order[ranges(starts, tried)]
        each = np.repeat(sizes, tried)
        guess = np.repeat(np.arange(len(guesses)), each)
        answers = order[ranges(np.repeat(starts, tried), each)]
        colours = self._rough_colours(guesses[guess], answers)
        by_colours = stable_order(colours)
        colours, guess = colours[by_colours], guess[by_colours]
        later = 1 + np.flatnonzero((colours[1:] == colours[:-1]) & (guess[1:] == guess[:-1]))
        doubled = np.bincount(guess[later], self._weights[answers[by_colours[later]]], len(guesses))
        return np.minimum.reduceat(doubled - self._weights[guesses], np.cumsum(tried) - tried)

    def _rough_colours(self, guesses: Ints, answers: Ints) -> Ints:
        """The patterns of some pairs of answers, as if a repeated letter were always coloured."""
        guessed, hidden = self._codes.take(guesses, axis=0), self._codes.take(answers, axis=0)
        letters = self._letters.take(answers)
        colours = np.zeros(len(guesses), unsigned(2 * self._length))
        for mine, theirs in zip(guessed.T, hidden.T, strict=True):
            colours <<= 2
            colours += ((letters >> mine) & 1).astype(np.uint8) + (mine == theirs)
        return colours
