"""The sets that a search finds: in batches, and then only the best of a whole run."""

from heapq import heappush, heapreplace
from typing import Any, NamedTuple

import numpy as np

from pysolver.arrays import Floats, Ints

# To tell a new set from an old one, a run must remember them all. This many take about 150 MB.
_MOST_SETS, _MOST_WORDS = 1_000_000, 8_000_000


class Batch(NamedTuple):
    """sets[n, size] with their letter counts; and the trials that were made, with their best."""

    sets: Ints
    letters: Ints
    trials: int = 0
    best: int = 0
    histogram: Ints | None = None
    scores: Floats | None = None  # higher is better; by default, sets rank by their letters
    qualities: np.ndarray[Any, np.dtype[np.object_]] | None = None  # a Quality for each set
    dropped: bool = False  # it found more sets than it holds

    def ranked_by(self) -> Floats:
        """Each set's score."""
        return self.letters.astype(np.float64) if self.scores is None else self.scores

    def select(self, rows: Ints | slice) -> "Batch":
        """This batch with only some of its sets."""
        return self._replace(
            sets=self.sets[rows],
            letters=self.letters[rows],
            scores=None if self.scores is None else self.scores[rows],
            qualities=None if self.qualities is None else self.qualities[rows],
        )


def joined(parts: list[Batch], size: int) -> Batch:
    """The sets of several batches, and nothing else of them."""
    return Batch(
        np.concatenate([np.zeros((0, size), np.int32), *(part.sets for part in parts)]),
        np.concatenate([np.zeros(0, np.uint8), *(part.letters for part in parts)]),
    )


def best_distinct(batch: Batch, limit: int) -> Batch:
    """The best `limit` distinct sets (0: all), each sorted; best first, then by the alphabet."""
    if batch.scores is None and len(batch.sets) > 2 * limit > 0:
        # Sorting every row is slow. Letters and first word alone say which could make the cut.
        first = np.minimum.reduce(np.ascontiguousarray(batch.sets.T))
        rough = first - (batch.letters.astype(np.int64) << 32)
        near = np.flatnonzero(rough <= np.partition(rough, 2 * limit)[2 * limit])
        shortlist = _in_order(batch.select(near), limit)
        if shortlist.dropped and len(shortlist.sets) == limit:
            return shortlist
    return _in_order(batch, limit)


def _in_order(batch: Batch, limit: int) -> Batch:
    batch = batch._replace(sets=np.sort(batch.sets, axis=1))
    # NumPy sorts numbers of up to 16 bits ten times faster.
    columns = batch.sets.T.astype(np.min_scalar_type(int(batch.sets.max(initial=0))), order="C")
    order = np.lexsort((*columns[::-1], ~batch.letters if batch.scores is None else -batch.scores))
    columns = columns.take(order, axis=1)
    new = np.ones(len(order), np.bool_)
    new[1:] = (columns[:, 1:] != columns[:, :-1]).any(axis=0)
    order = order[new]
    kept = batch.select(order[: limit or None])
    return kept._replace(dropped=batch.dropped or len(order) > limit > 0)


class BestSets:
    """The best `limit` sets of a whole run (0: all). The order of arrival does not change them."""

    def __init__(self, limit: int, size: int) -> None:
        self._room = min(_MOST_SETS, _MOST_WORDS // max(size, 1))
        self._limit = limit if limit <= self._room else 0
        self.capped = False
        self.is_full = False  # it should keep more sets than it has room for
        self._held: set[bytes] = set()
        self._worst_first: list[tuple[float, bytes]] = []  # a heap

    def admit(self, batch: Batch) -> Batch:
        """The sets of a batch, given best first, that earn a place."""
        self.capped |= batch.dropped
        # As these bytes, a set that comes earlier in the alphabet is the greater.
        text = (~np.sort(batch.sets, axis=1)).astype(">u4").tobytes()
        width, admitted = 4 * batch.sets.shape[1], []
        for row, score in enumerate(batch.ranked_by().tolist()):
            key = text[row * width : (row + 1) * width]
            if key in self._held:
                continue
            if not self._make_room(score, key):
                break
            self._held.add(key)
            admitted.append(row)
        return batch.select(np.array(admitted, np.intp))

    def _make_room(self, score: float, key: bytes) -> bool:
        if not self._limit:
            if len(self._held) == self._room:
                self.capped = self.is_full = True
            return not self.is_full
        if len(self._held) < self._limit:
            heappush(self._worst_first, (score, key))
            return True
        self.capped = True
        if (score, key) < self._worst_first[0]:
            return False
        self._held.remove(heapreplace(self._worst_first, (score, key))[1])
        return True
