"""Names for array types.

NumPy's default integer has 32 bits in the browser, so code here states its dtypes.
"""

from typing import Any, TypeAlias

import numpy as np

Ints: TypeAlias = np.ndarray[Any, np.dtype[Any]]
Floats: TypeAlias = np.ndarray[Any, np.dtype[np.float64]]
Singles: TypeAlias = np.ndarray[Any, np.dtype[np.float32]]
Bools: TypeAlias = np.ndarray[Any, np.dtype[np.bool_]]

# 2^32 over the golden ratio. Its multiples, in 32 bits, spread evenly however many are taken.
SCATTER = 2654435761


def unsigned(bits: int) -> np.dtype[Any]:
    """The smallest unsigned type that holds this many bits."""
    return np.min_scalar_type((1 << bits) - 1)


def smallest(scores: Ints | Floats, count: int) -> Ints:
    """The places of the `count` lowest scores, lowest first; ties go to the earlier place.

    Unlike `argpartition`, the result is the same on every platform.
    """
    if count >= len(scores) or scores.itemsize <= 2:  # NumPy sorts 16 bits without comparing them
        return np.argsort(scores, kind="stable")[:count]
    edge = np.partition(scores, count - 1)[count - 1]
    below = np.flatnonzero(scores < edge)
    level = np.flatnonzero(scores == edge)[: count - len(below)]
    return np.concatenate((below[np.argsort(scores[below], kind="stable")], level))


def stable_order(labels: Ints) -> Ints:
    """A stable `argsort` of unsigned labels[..., n], along the last axis.

    NumPy sorts 16 bits ten times faster than more, so long rows of wide labels go 16 at a time.
    """
    if labels.itemsize <= 2 or labels.shape[-1] < 4096 or labels.dtype.kind != "u":
        return np.argsort(labels, kind="stable")
    shifts = range(0, int(labels.max()).bit_length() or 1, 16)
    return np.lexsort([(labels >> shift).astype(np.uint16) for shift in shifts])


def ranges(starts: Ints, counts: Ints) -> Ints:
    """The numbers from each start, so many of each, one run after another.

    >>> ranges(np.array([10, 20]), np.array([2, 3])).tolist()
    [10, 11, 20, 21, 22]
    """
    offsets = np.repeat(starts - (np.cumsum(counts) - counts), counts)
    numbers: Ints = offsets + np.arange(len(offsets))
    return numbers
