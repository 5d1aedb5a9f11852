"""Which pairs of answers a guess cannot tell apart, 64 pairs at a time.

A guess confuses two answers only if each of its pieces does. So with one bit a pair, an AND of a
few numbers judges a guess on 64 pairs, and no pattern is ever built.
"""

from collections.abc import Iterator

import numpy as np

from pysolver.arrays import Ints

PAIRS_A_BLOCK = 64
_PAIRS_A_GATHER = 4 * PAIRS_A_BLOCK


def confusions(coloured: Ints, left: Ints, right: Ints, pieces: Ints) -> Iterator[Ints]:
    """For each block of 64 pairs, the pairs that each guess confuses, as bits: uint64[guesses].

    coloured[piece, answer] comes from `Pieces.colour`, and pieces[place, guess] from `Pieces.of`.
    Pair k is the answers left[k] and right[k]; the number of pairs is a multiple of 64.
    """
    by_answer = np.ascontiguousarray(coloured.T)
    # In WebAssembly a gather costs much the same for a short row as for one number.
    for start in range(0, len(left), _PAIRS_A_GATHER):
        some = slice(start, start + _PAIRS_A_GATHER)
        same = by_answer.take(left[some], axis=0) == by_answer.take(right[some], axis=0)
        blocks = np.packbits(np.ascontiguousarray(same.T), axis=1, bitorder="little").view(
            np.uint64
        )
        confused = blocks.take(pieces[0], axis=0, mode="clip")
        for place in pieces[1:]:
            confused &= blocks.take(place, axis=0, mode="clip")
        yield from confused.T
