"""How guesses split answers into groups: those that show the same colours."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from pysolver.arrays import Floats, Ints, stable_order

PAIRS_A_BLOCK = 64
_PAIRS_A_GATHER = 4 * PAIRS_A_BLOCK


class Groups:
    """The groups made by each row of labels[rows, n], where the n answers have `weights`.

    The groups of all rows stand in flat arrays, row after row: `label`, `size`, `mass` (total
    weight) and `first` (the earliest answer). `order[row]` lists the answers group by group.

    `earlier[n]` numbers groups that the answers are in already, and which each row splits further.
    The answers must then come in that order. Answers with the same `alike[n]` are won by one guess.
    """

    def __init__(
        self, labels: Ints, weights: Ints, earlier: Ints | None = None, alike: Ints | None = None
    ) -> None:
        rows, n = labels.shape
        self.weights, self._labels, self._alike = weights, labels, alike
        self.total = int(weights.sum(dtype=np.int64))
        self.order = stable_order(labels)
        ordered = labels.ravel().take(self.order + np.arange(0, rows * n, n)[:, None]).ravel()
        opens = np.ones(rows * n + 1, np.bool_)
        np.not_equal(ordered[1:], ordered[:-1], out=opens[1:-1])
        if earlier is not None:
            before = earlier.take(self.order.ravel(), mode="clip")
            opens[1:-1] |= before[1:] != before[:-1]
        opens[::n] = True
        edges = np.flatnonzero(opens)
        self._starts = edges[:-1]
        self._row_starts = np.searchsorted(self._starts, np.arange(0, rows * n, n))
        self.label: Ints = ordered[self._starts]
        self.size: Ints = edges[1:] - self._starts

    @cached_property
    def first(self) -> Ints:
        """The earliest answer of each group: its heaviest, if the answers come heaviest first."""
        return self.order.ravel()[self._starts]

    @cached_property
    def heaviest(self) -> Ints:
        """The most weight that one guess wins in each group, if the answers come heaviest first."""
        if self._alike is None:
            return self.weights.take(self.first)
        order = np.argsort(self._alike, kind="stable")
        parts = Groups(self._labels.take(order, axis=1), self.weights[order], self._alike[order])
        return np.maximum.reduceat(parts.mass, np.searchsorted(parts._starts, self._starts))

    @cached_property
    def mass(self) -> Ints:
        """The total weight of each group."""
        if self.total == len(self.weights):
            return self.size
        return np.add.reduceat(self.weights.take(self.order.ravel()), self._starts)

    def members(self) -> list[Ints]:
        """The answers in each group."""
        return np.split(self.order.ravel(), self._starts[1:])

    def sum(self, values: Ints | Floats) -> Ints:
        """Add up a value of each group, row by row."""
        wide = np.float64 if values.dtype.kind == "f" else np.int64
        return np.add.reduceat(values, self._row_starts, dtype=wide)

    def count(self) -> Ints:
        """How many groups each row makes."""
        return np.diff(self._row_starts, append=len(self._starts))

    def largest(self) -> Ints:
        """The size of each row's largest group."""
        return np.maximum.reduceat(self.size, self._row_starts)

    def mean(self, values: Ints | Floats) -> Floats:
        """A value of each group, averaged by weight, row by row.

        Rounded, because logarithms differ in their last digits from one platform to another.
        """
        return np.round(self.sum(self.mass * values.astype(np.float64)) / self.total, 9)

    def bits(self) -> Floats:
        """The information that each row gives, on average."""
        return self.mean(np.log2(self.total / self.mass))


def _same_as_bits(left: Ints, right: Ints) -> Ints:
    """Where left[pair, piece] equals right, as bits: uint64[piece, block of pairs].

    `packbits` would need the table turned over first, which takes longer than all the rest. Here
    eight pairs are merged into a byte, for eight pieces at a time, and only those bytes are turned.
    """
    pairs, pieces = left.shape
    same = np.zeros((pairs, pieces + -pieces % 8), np.bool_)
    np.equal(left, right, out=same[:, :pieces])
    by_eight = same.view(np.uint64).reshape(pairs // 8, 8, -1)
    merged = by_eight[:, 0].copy()
    for bit in range(1, 8):
        merged |= by_eight[:, bit] << np.uint64(bit)
    return np.ascontiguousarray(merged.view(np.uint8).T).view(np.uint64)


def confusions(coloured: Ints, left: Ints, right: Ints, pieces: Ints) -> Iterator[Ints]:
    """For each block of 64 pairs, the pairs that each guess confuses, as bits: uint64[guesses].

    A guess confuses two answers only if each of its pieces does. So with one bit a pair, an AND of
    a few numbers judges a guess on 64 pairs, and no pattern is ever built.

    coloured[piece, answer] comes from `Pieces.colour`, and pieces[place, guess] from `Pieces.of`.
    Pair k is the answers left[k] and right[k]; the number of pairs is a multiple of 64.
    """
    by_answer = np.ascontiguousarray(coloured.T)
    # In WebAssembly a gather costs much the same for a short row as for one number.
    for start in range(0, len(left), _PAIRS_A_GATHER):
        some = slice(start, start + _PAIRS_A_GATHER)
        blocks = _same_as_bits(
            by_answer.take(left[some], axis=0), by_answer.take(right[some], axis=0)
        )
        confused = blocks.take(pieces[0], axis=0, mode="clip")
        for place in pieces[1:]:
            confused &= blocks.take(place, axis=0, mode="clip")
        yield from confused.T
