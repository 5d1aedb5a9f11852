"""Going through the sets that reach a target: depth first, and many at a time."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.dead_ends import WORDS_AHEAD
from pysolver.cover.growth import Grower, Sets
from pysolver.cover.steps import Steps
from pysolver.streams import Stream

# The steps that are followed together. Narrow at first, so that where sets abound one turns up at
# once; then wide, which NumPy does faster. Dead ends thin out the steps near the end of a set.
_FIRST_WIDTH, _WIDENING = 32, 8
_WIDEST, _WIDEST_NEAR_THE_END = 4096, 65_536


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
