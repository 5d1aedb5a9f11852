"""Keeping the best sets: no set twice, and never more than the limit."""

from heapq import heappush, heapreplace

import numpy as np

from pysolver.cover.batch import Batch

# To tell a new set from an old one, a run must remember them all. This many take about 150 MB.
_MOST_SETS, _MOST_WORDS = 1_000_000, 8_000_000


class Keeper:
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
