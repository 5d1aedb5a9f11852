"""The exact chance that a random set holds each number of letters.

If `c` words use only the letters of some subset of the alphabet, then comb(c, size) sets stay
within it. Summing that over the subsets of each size, and correcting by inclusion and exclusion,
counts the sets that use exactly so many letters. The work is to find `c` for all 2^26 subsets.
"""

from math import comb

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.puzzle import Puzzle
from pysolver.streams import Work

MOST_LETTERS = 27  # each one more doubles the time
_BLOCK_BITS = 18  # the subsets of so many letters are counted together
_BLOCKS_A_PAUSE = 8  # a few slices' worth, so that the odds come early in a search that shares them


def _add_subsets(table: Ints) -> None:
    """Makes each row the sum of those whose numbers have only some of its bits."""
    rows, step = table.view(np.uint64) if table.shape[1] % 4 == 0 else table, 1
    while step < len(rows):
        halves = rows.reshape(-1, 2, step * rows.shape[1])
        halves[:, 1] += halves[:, 0]
        step *= 2


def _words_within(masks: Ints, letters: int) -> Work[Ints]:
    """subsets[n, c]: how many subsets of n letters have c of the words within them."""
    bits, width = min(letters, _BLOCK_BITS), len(masks) + 1
    low, high = (masks % (1 << bits)).astype(np.intp), (masks >> bits).astype(np.intp)
    # Sums are quick only along whole rows, so the block is a square that is turned over half-way.
    shape = 1 << bits // 2, 1 << bits - bits // 2
    sizes = np.bitwise_count(np.arange(1 << bits)).astype(np.intp)
    subsets = np.zeros((letters + 1, width), np.int64)
    for others in range(1 << letters - bits):
        words = low[(high & ~others) == 0]
        table: Ints = np.zeros(shape, np.uint16 if width <= 1 << 16 else np.uint32)
        np.add.at(table.ravel(), words, table.dtype.type(1))
        _add_subsets(table)
        table = np.ascontiguousarray(table.T)
        _add_subsets(table)
        keys = table.ravel() * np.intp(bits + 1)
        keys += sizes
        found = np.bincount(keys, minlength=(len(words) + 1) * (bits + 1)).reshape(-1, bits + 1)
        subsets[others.bit_count() :][: bits + 1, : len(found)] += found.T
        if others % _BLOCKS_A_PAUSE == 0:
            yield
    return subsets


def letter_odds(puzzle: Puzzle) -> Work[list[float]]:
    """The chance of each number of letters; nothing, if the alphabet is too large."""
    held = puzzle.start.bit_count()
    free = [bit for bit in range(len(puzzle.letters)) if not puzzle.start >> bit & 1]
    if len(free) > MOST_LETTERS:
        return []
    masks = np.zeros(len(puzzle.word_masks), np.int64)
    for place, bit in enumerate(free):
        masks |= (puzzle.word_masks >> bit & 1).astype(np.int64) << place
    within = []
    for subsets in (yield from _words_within(masks, len(free))):
        counts = np.flatnonzero(subsets)
        ways = (comb(words, puzzle.size) for words in counts.tolist())
        within.append(sum(map(int.__mul__, ways, subsets[counts].tolist())))
        yield
    exactly = [
        sum((-1) ** (n - m) * comb(len(free) - m, n - m) * within[m] for m in range(n + 1))
        for n in range(len(free) + 1)
    ]
    return [0.0] * held + [sets / within[-1] for sets in exactly]
