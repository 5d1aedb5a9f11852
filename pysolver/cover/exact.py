"""The exact search: every set, depth first, in slices of bounded size."""

from collections.abc import Iterator

import numpy as np

from pysolver.cover.growth import TRIES, Grower, Sets
from pysolver.cover.puzzle import Batch

_SETS_A_SLICE = 8192
_TRIES_A_SLICE = 50_000
_FOUND_A_SLICE = 2000


def sets_reaching(grower: Grower, target: int) -> Iterator[tuple[Batch, float]]:
    """Every set of at least `target` letters, in batches, with the share of the search done.

    Many batches are empty: they only show progress.
    """
    size, slice_size = grower.puzzle.size, _SETS_A_SLICE // grower.thrift
    nothing = Batch(np.zeros((0, size), np.int32), np.zeros(0, np.uint8), trials=0, best=0)

    def descend(
        sets: Sets, trials: int, done: float, share: float
    ) -> Iterator[tuple[Batch, float]]:
        letters = np.bitwise_count(sets.covered)
        if sets.families.shape[1] == size:
            families = np.sort(sets.families[letters >= target], axis=1)
            letters = letters[letters >= target]
            for start in range(0, max(len(letters), 1), _FOUND_A_SLICE):
                part = slice(start, start + _FOUND_A_SLICE)
                best = int(letters[part].max(initial=0))
                yield Batch(families[part], letters[part], 0 if start else trials, best), done
            return
        # The fullest sets go first, so that where good sets abound one turns up at once.
        order = np.argsort(~letters, kind="stable")
        for start in range(0, len(order), slice_size):
            some = sets.select(order[start : start + slice_size])
            branches = grower.branch(some, target)
            tries = np.cumsum(branches[:, TRIES], dtype=np.int64)
            first = 0
            while first < len(tries):
                before = int(tries[first - 1]) if first else 0
                end = max(
                    int(np.searchsorted(tries, before + _TRIES_A_SLICE // grower.thrift)), first + 1
                )
                tried = int(tries[end - 1]) - before
                each = share * len(some.covered) / len(letters) / int(tries[-1])
                reached = done + share * start / len(letters) + each * before
                grown = grower.grow(some, branches[first:end])
                yield nothing, reached
                yield from descend(grown, tried, reached, each * tried)
                first = end

    return descend(grower.root(), 1, 0.0, 1.0)
