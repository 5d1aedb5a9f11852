"""Finding patches that could be tiles: squarish, solid, and all lighter or darker than a level."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.streams import Work

# Closer together near black and white, where a dimmed tile differs little from its page.
LEVELS = (12, 19, 28, 40, 54, 70, 88, 108, 130, 154, 178, 200, 216, 229, 239, 247)
BETWEEN_LEVELS = tuple((low + high) // 2 for low, high in pairwise(LEVELS))
_SMALLEST = 11  # pixels a side
_NARROWEST, _WIDEST = 0.65, 2.0  # width over height; Quordle's tiles are wide
_SOLID = 0.55  # of its box: a round tile, less its letter, fills a little more
_MOST_RUNS = 250_000  # more than this at one level is a photograph's grain


def find_patches(shades: Ints, levels: Sequence[int]) -> Work[Floats]:
    """Boxes as rows of x, y, width, height. A tile is found at several levels, and so repeats."""
    found = []
    for level in levels:
        found.append(_patches(shades, level))
        yield
    return np.unique(np.concatenate(found), axis=0)


def _patches(shades: Ints, level: int) -> Floats:
    """A run is a stretch of one line that stays on one side of the level."""
    width = shades.shape[1]
    light = (shades > level).ravel()
    changes = np.empty_like(light)
    np.not_equal(light[1:], light[:-1], out=changes[1:])
    changes[::width] = True
    starts = np.flatnonzero(changes)
    if len(starts) > _MOST_RUNS:
        return np.zeros((0, 4))
    patch = _joined(starts, light[starts], width)
    lengths = np.diff(starts, append=len(light))
    area = np.bincount(patch, lengths)
    large = np.flatnonzero(area[patch] >= _SOLID * _SMALLEST**2)
    patch, lengths = patch[large], lengths[large]
    tops, lefts = np.divmod(starts[large], width)
    firsts = np.flatnonzero(area >= _SOLID * _SMALLEST**2)
    number = np.searchsorted(firsts, patch)
    top, left = np.divmod(starts[firsts], width)
    bottom, right = top.copy(), left.copy()
    np.minimum.at(left, number, lefts)
    np.maximum.at(right, number, lefts + lengths)
    np.maximum.at(bottom, number, tops + 1)
    wide, tall = right - left, bottom - top
    squarish = (wide >= _NARROWEST * tall) & (wide <= _WIDEST * tall)
    kept = squarish & (np.minimum(wide, tall) >= _SMALLEST) & (area[firsts] >= _SOLID * wide * tall)
    boxes: Floats = np.stack((left + wide / 2, top + tall / 2, wide, tall), axis=1)[kept]
    return boxes


def _joined(starts: Ints, light: Ints, width: int) -> Ints:
    """For each run, the first run of its patch. Of two runs that touch, one starts by the other."""
    runs, pairs = np.arange(len(starts)), []
    for shift in (-width, width):
        beside = np.searchsorted(starts, starts + shift, side="right") - 1
        touches = (beside >= 0) & (light[beside] == light)
        touches &= starts + shift < (starts[-1] // width + 1) * width
        pairs.append((runs[touches], beside[touches]))
    ones, others = map(np.concatenate, zip(*pairs, strict=True))
    return connect(len(starts), ones, others)


def connect(count: int, ones: Ints, others: Ints) -> Ints:
    """For each of `count` things, the lowest that it reaches through the pairs (one, other).

    >>> connect(4, np.array([3, 1]), np.array([1, 2])).tolist()
    [0, 1, 1, 1]
    """
    lowest = np.arange(count)
    while len(ones):
        lowest[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(lowest, lower := lowest[lowest]):
            lowest = lower
        ones, others = lowest[ones], lowest[others]
        apart = ones != others
        ones, others = ones[apart], others[apart]
    return lowest
