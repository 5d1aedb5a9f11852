"""Which pairs of answers a guess cannot tell apart, 64 pairs at a time.

A guess confuses two answers only if each of its pieces does. So with one bit a pair, an AND of a
few numbers judges a guess on 64 pairs, and no pattern is ever built.
"""

from collections.abc import Iterator

import numpy as np

from pysolver.arrays import Ints

PAIRS_A_BLOCK = 64


def confusions(coloured: Ints, left: Ints, right: Ints, pieces: Ints) -> Iterator[Ints]:
    """For each block of 64 pairs, the pairs that each guess confuses, as bits: uint64[guesses].

    coloured[piece, answer] comes from `Pieces.colour`, and pieces[place, guess] from `Pieces.of`.
    Pair k is the answers left[k] and right[k]; the number of pairs is a multiple of 64.
    """
    same = coloured.take(left, axis=1) == coloured.take(right, axis=1)
    blocks = np.packbits(same, axis=1, bitorder="little").view(np.uint64).T.copy()
    for block in blocks:
        confused = block.take(pieces[0], mode="wrap")
        for place in pieces[1:]:
            confused &= block.take(place, mode="wrap")
        yield confused
