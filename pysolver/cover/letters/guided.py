"""`guided`: short walks through the sets, which take the promising turns first, by chance."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.letters.growth import Grower, Walk
from pysolver.cover.letters.random import WORDS_A_CHUNK, Sampler
from pysolver.cover.letters.steps import Steps
from pysolver.cover.sets import Batch, best_distinct, joined
from pysolver.streams import Work

_WORK_A_WORD = 120_000  # what a walk may do, for each word of a set: 12 ms in the browser
_HALVINGS = 4  # chunks take turns to heed promise in full, by half, by a quarter and by an eighth
_UNIT = 16  # promise is counted in sixteenths of a doubling


class _ChanceWalk(Walk):
    """A walk that follows a step the sooner, the more its open letters promise."""

    def __init__(self, grower: Grower, target: int, rng: np.random.Generator, worth: Ints) -> None:
        super().__init__(grower, target, rng)
        self._chance, self._worth = rng, worth

    def best_first(self, steps: Steps) -> Ints:
        open_, wanted = steps.after()
        draws = self._chance.integers(0, 2**32, len(open_), np.uint32)
        # Luck is a doubling for each tail in a row, and a fraction of one.
        luck = _UNIT * np.bitwise_count(~draws & (draws - 1)).astype(np.int16) + (draws >> 28)
        promise = luck.astype(np.int16) - 2 * _UNIT * wanted.astype(np.int16)
        open_bytes = open_.view(np.uint8).reshape(len(open_), -1).T
        for lookup, byte in zip(self._worth, open_bytes, strict=True):
            promise += lookup.take(byte)
        return np.argsort(~promise, kind="stable")


class Guided(Sampler):
    """A chunk aims at the most letters that could be, and lowers its aim until it finds a set.

    It then goes on down by chance, so every set at or above the threshold can turn up. The very
    first chunk ends with its first sets.
    """

    @cached_property
    def _grower(self) -> Grower:
        return Grower(self.puzzle, exhaustive=False)

    @cached_property
    def _worth(self) -> Ints:
        """What open letters add to a set's promise: a lookup [256] for each byte of a mask.

        A set that has spent rare letters and kept the common ones has more ways to go on. So a
        letter adds a doubling for each doubling of the words that hold it.
        """
        masks = self.puzzle.masks
        holders = np.array([np.count_nonzero(masks & (1 << n)) for n in range(8 * masks.itemsize)])
        doublings = np.log2(np.maximum(holders, 1))
        worth = np.round(_UNIT * (doublings - doublings[holders > 0].mean())).astype(np.int16)
        bits = ((np.arange(256) >> np.arange(8)[:, None]) & 1).astype(np.int16)
        lookups: Ints = worth.reshape(-1, 8) @ bits
        return lookups

    def __call__(self, chunk: int) -> Work[Batch]:
        rng, size = self.stream(chunk), self.puzzle.size
        found: list[Batch] = []
        trials = 0
        # Promise finds good sets soon, but always the same ones. So some chunks heed it less.
        worth = self._worth >> (chunk % _HALVINGS)
        for target in range(self.puzzle.ceiling, 0, -1):
            walk = _ChanceWalk(self._grower, target, rng, worth)
            found += yield from self._collect(walk, WORDS_A_CHUNK if chunk else 1)
            trials += walk.trials
            if found and (not chunk or target <= self.min_letters or rng.random() < 0.5):
                break
        batch = joined(found, size)
        batch = batch._replace(trials=trials, best=int(batch.letters.max(initial=0)))
        return best_distinct(
            batch.select(np.flatnonzero(batch.letters >= self.min_letters)), self.limit
        )

    def _collect(self, walk: Walk, enough: int) -> Work[list[Batch]]:
        """The sets of a walk, until they hold `enough` words or its work runs out."""
        found, words = [], 0
        for sets in walk.whole_sets(self._grower.root()):
            if sets is not None and len(sets.covered):
                found.append(Batch(sets.families, np.bitwise_count(sets.covered)))
                words += sets.families.size
            if words >= enough or walk.work > _WORK_A_WORD * self.puzzle.size:
                break
            yield
        return found
