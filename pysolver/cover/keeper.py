"""Keeping the best sets: no set twice, and never more than the limit."""

from bisect import insort
from collections.abc import Iterator

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.cover.puzzle import Batch

Ranked = tuple[float, tuple[int, ...]]  # minus the score, then the set: lowest is best


def _scores(batch: Batch) -> Floats:
    return batch.letters.astype(np.float64) if batch.scores is None else batch.scores


def _select(batch: Batch, rows: Ints) -> Batch:
    scores = None if batch.scores is None else batch.scores[rows]
    return batch._replace(sets=batch.sets[rows], letters=batch.letters[rows], scores=scores)


def best_distinct(batch: Batch, limit: int) -> Batch:
    """A batch's best `limit` distinct sets (0: all), best first, ties in alphabetical order."""
    if batch.scores is None and len(batch.sets) > 2 * limit > 0:
        # Sorting every row is slow. Letters and first word alone say which could make the cut.
        rough = batch.sets.min(axis=1) - (batch.letters.astype(np.int64) << 32)
        near = np.flatnonzero(rough <= np.partition(rough, 2 * limit)[2 * limit])
        shortlist = _in_order(_select(batch, near), limit)
        if shortlist.dropped and len(shortlist.sets) == limit:
            return shortlist
    return _in_order(batch, limit)


def _in_order(batch: Batch, limit: int) -> Batch:
    batch = batch._replace(sets=np.sort(batch.sets, axis=1))
    order = np.lexsort((*batch.sets.T[::-1], -_scores(batch)))
    sets = batch.sets[order]
    new = np.ones(len(order), np.bool_)
    new[1:] = (sets[1:] != sets[:-1]).any(axis=1)
    order = order[new]
    kept = _select(batch, order[: limit or None])
    return kept._replace(dropped=batch.dropped or len(order) > limit > 0)


class Keeper:
    """The best `limit` sets of a whole run (0: all). The order of arrival does not change them."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.capped = False
        self._held: set[tuple[int, ...]] = set()
        self._ranked: list[Ranked] = []

    def admit(self, batch: Batch) -> Iterator[tuple[tuple[int, ...], float]]:
        """The sets of a batch, given best first, that earn a place; each with its score."""
        self.capped |= batch.dropped
        for score, row in zip((-_scores(batch)).tolist(), batch.sets.tolist(), strict=True):
            found = tuple(row)
            if found in self._held:
                continue
            if self.limit:
                if len(self._ranked) == self.limit:
                    self.capped = True
                    if (score, found) > self._ranked[-1]:
                        return
                    self._held.remove(self._ranked.pop()[1])
                insort(self._ranked, (score, found))
            self._held.add(found)
            yield found, -score
