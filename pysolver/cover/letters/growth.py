"""Growing sets a word at a time: what the guided and the exact search share.

`steps.py` says which words can come next. Here they are added, by two rules that let each set grow
along exactly one path:

- No word holds a letter that its set gave up. BOX, which gave up J, is not followed by JAG; that
  set grows as JAG, BOX.
- Of a set's words that hold the same pivot, the first in the alphabet is taken first. So JAG, JOB
  grows, and JOB, JAG does not.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.cover.letters.dead_ends import MOST_LETTERS, WORDS_AHEAD, DeadEnds
from pysolver.cover.letters.steps import Scan, StepFinder, Steps, lowest_bit
from pysolver.cover.puzzle import Puzzle
from pysolver.streams import Stream, Work

# The steps that are followed together. Narrow at first, so that where sets abound one turns up at
# once; then wide, which NumPy does faster. Dead ends thin out the steps near the end of a set.
_FIRST_WIDTH, _WIDENING = 32, 8
_WIDEST, _WIDEST_NEAR_THE_END = 4096, 65_536


class Sets(NamedTuple):
    """Partial sets of equal size: three masks each [n], and the families taken [n, size]."""

    covered: Ints
    open: Ints
    pivots: Ints  # the letters that the words were taken for
    families: Ints

    @property
    def size(self) -> int:
        """The words in each set, apart from the included ones."""
        return int(self.families.shape[1])

    def select(self, which: Ints) -> Sets:
        """Some of these sets."""
        return Sets(*(column.take(which, axis=0) for column in self))


class Grower:
    """Grows the sets of one puzzle.

    Once no letter is open, the remaining words only fill a set up. A search that is not
    `exhaustive` takes those in any order, since words drawn by chance seldom come alphabetically.
    """

    def __init__(self, puzzle: Puzzle, exhaustive: bool) -> None:
        self.puzzle, self._exhaustive = puzzle, exhaustive
        self._finder = StepFinder(puzzle)
        self._dead_ends = DeadEnds(self._finder)

    def root(self) -> Sets:
        """The one set that holds only the included words."""
        covered = np.array([self.puzzle.start], self.puzzle.dtype)
        every_letter = (1 << len(self.puzzle.letters)) - 1
        return Sets(covered, covered ^ every_letter, covered & 0, np.zeros((1, 0), np.int32))

    def scan(self, sets: Sets, target: int, rng: np.random.Generator | None) -> Iterator[Scan]:
        """Every step that keeps `target` letters in reach of these sets."""
        wanted = target - np.minimum(np.bitwise_count(sets.covered), target)
        words_left = self.puzzle.size - sets.size
        return self._finder.scan(sets.open, wanted.astype(sets.open.dtype), words_left, rng)

    def without_dead_ends(self, steps: Steps, words_left: int) -> Work[Steps]:
        """The steps that may lead to a whole set, with so many words to go after them."""
        if not 1 <= words_left <= WORDS_AHEAD or len(self.puzzle.letters) > MOST_LETTERS:
            return steps
        open_, wanted = steps.after()
        if wanted.max() <= words_left:  # nearly any words will do
            return steps
        hopeful = yield from self._dead_ends.may_finish(open_, wanted, words_left)
        return steps.select(np.flatnonzero(hopeful))

    def grow(self, sets: Sets, steps: Steps) -> Sets:
        """The sets that these steps lead to, if they keep the two rules."""
        before = sets.select(steps.parent.astype(np.intp))
        pivot, family = lowest_bit(steps.open), steps.family.astype(np.int32)
        grown = Sets(
            covered=before.covered | steps.mask,
            open=steps.open & ~steps.mask,
            pivots=before.pivots | pivot,
            families=np.column_stack((before.families, family)),
        )
        given_up = ~(before.covered | steps.open)
        keep = (steps.mask & given_up) == 0
        may_be_late = ((steps.mask & before.pivots) != 0) | (pivot == 0)
        doubtful = np.flatnonzero(keep & may_be_late)
        if len(doubtful):
            keep[doubtful] = self._is_in_turn(before.select(doubtful), family[doubtful])
        if grown.size == self.puzzle.size:
            keep &= (~grown.covered & self.puzzle.required) == 0
        return grown if keep.all() else grown.select(np.flatnonzero(keep))

    def _is_in_turn(self, sets: Sets, family: Ints) -> Bools:
        """Whether each set's next family was not due earlier, and still has a word to give."""
        mask, pivots = self.puzzle.masks[family], sets.pivots
        in_turn = np.ones(len(family), np.bool_)
        uses = np.ones(len(family), np.intp)
        for earlier in sets.families.T:
            pivot = lowest_bit(pivots)  # the one that the earlier word was taken for
            pivots = pivots ^ pivot
            was_due = (family < earlier) & ((mask & pivot) == pivot)
            if not self._exhaustive:
                was_due &= pivot != 0
            in_turn &= ~was_due
            uses += family == earlier
        in_turn &= uses <= self.puzzle.family_sizes[family]
        return in_turn


class Walk:
    """One pass toward `target` letters. It counts the whole sets that it tries, and its work."""

    def __init__(self, grower: Grower, target: int, rng: np.random.Generator | None = None) -> None:
        self._grower, self._target, self._rng = grower, target, rng
        self._widths = [_FIRST_WIDTH] * grower.puzzle.size
        self.trials = self.work = 0
        self.fraction = 0.0

    def whole_sets(self, start: Sets) -> Stream[Sets]:
        """Every whole set that grows from some partial ones, with pauses between."""
        self._widths = [max(_FIRST_WIDTH, 16 * len(start.covered))] * len(self._widths)
        return self._below(start, self._grower.puzzle.size, 1.0)

    def beginnings(self, size: int) -> Stream[Sets]:
        """Every partial set of this size, with pauses between."""
        return self._below(self._grower.root(), size, 1.0)

    def best_first(self, steps: Steps) -> Ints:
        """The order in which to follow the steps that are far from the end: fullest sets first."""
        return np.argsort(steps.after()[1].astype(np.uint8), kind="stable")

    def _below(self, sets: Sets, size: int, share: float) -> Stream[Sets]:
        """`share` is how much of the whole pass these sets stand for."""
        grower, end = self._grower, self.fraction + share
        words_left = grower.puzzle.size - sets.size - 1  # after the next one
        if sets.size == size:
            self.fraction = end
            yield sets
            return
        for scan in grower.scan(sets, self._target, self._rng):
            count = len(scan.steps.parent)
            self.work += scan.work
            self.trials += 0 if words_left else scan.tries
            yield None
            if not count:
                self.fraction += share * scan.share
                continue
            for steps in self._parts(scan.steps, words_left, is_last=sets.size + 1 == size):
                part = share * scan.share * len(steps.parent) / count
                if size == grower.puzzle.size:
                    steps = yield from grower.without_dead_ends(steps, words_left)
                yield from self._below(grower.grow(sets, steps), size, part)
        self.fraction = end

    def _parts(self, steps: Steps, words_left: int, is_last: bool) -> Iterator[Steps]:
        count, order = len(steps.parent), None
        if words_left > WORDS_AHEAD:
            order = self.best_first(steps)
        elif self._rng and count > self._widths[words_left]:
            order = self._rng.permutation(count)
        widest = _WIDEST if words_left > WORDS_AHEAD or is_last else _WIDEST_NEAR_THE_END
        start = 0
        while start < count:
            width = min(self._widths[words_left], widest)
            part, self._widths[words_left] = slice(start, start + width), width * _WIDENING
            yield steps.select(part if order is None else order[part])
            start = part.stop
