"""Quick looks at every guess, to find the few that deserve a closer one."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Floats, Ints, smallest
from pysolver.rules.feedback import pieces_of
from pysolver.rules.groups import Groups
from pysolver.rules.pairs import PAIRS_A_BLOCK, confusions
from pysolver.rules.position import Board
from pysolver.solve.search.measuring import own_weights, sample
from pysolver.streams import Work
from pysolver.words.wordlist import WordList

_SCREEN_CELLS = 150_000
_DOUBLE_RANK = 12  # a double costs about as much as this many more confused pairs
PAIRED_ANSWERS = 48  # the most answers that `count_doubles` takes


class Layout(NamedTuple):
    """Where each pair of n answers stands in blocks of 64 bits.

    Answer i has a *field* of i bits, one for each earlier answer, and then one guard bit.
    """

    left: Ints
    right: Ints
    fields: list[list[tuple[int, int, int]]]  # for each block: (answer, its field, its guard)


@cache
def layout(answers: int) -> Layout:
    """The layout for this many answers."""
    pairs: list[tuple[int, int]] = []
    fields: list[list[tuple[int, int, int]]] = []
    for answer in range(1, answers):
        used = len(pairs) % PAIRS_A_BLOCK
        if used == 0 or used + answer + 1 > PAIRS_A_BLOCK:
            pairs += [(0, 0)] * (-used % PAIRS_A_BLOCK)
            fields.append([])
            used = 0
        fields[-1].append((answer, (1 << answer) - 1 << used, 1 << used + answer))
        pairs += [(answer, earlier) for earlier in range(answer + 1)]
    pairs += [(0, 0)] * (-len(pairs) % PAIRS_A_BLOCK)
    left, right = np.array(pairs, np.intp).reshape(-1, 2).T.copy()
    return Layout(left, right, fields)


def count_doubles(coloured: Ints, weights: list[int], pieces: Ints) -> tuple[Ints, Ints]:
    """For each guess, the weight of its *doubles*, and of the pairs that it confuses.

    A double is an answer that shares its group with an earlier, heavier one; a pair weighs as
    much as its lighter answer. coloured[piece, answer] and pieces[place, guess] are as in
    `confusions`. Adding a field of ones to itself carries into its guard bit only if some bit was
    set, so one addition finds all the doubles in a block.
    """
    left, right, blocks = layout(len(weights))
    dtype = np.int16 if weights[0] == 1 else np.int32
    doubles, pairs = np.zeros((2, pieces.shape[1]), dtype)
    for confused, fields in zip(confusions(coloured, left, right, pieces), blocks, strict=True):
        by_weight: dict[int, tuple[int, int]] = {}
        for answer, field, guard in fields:
            ones, guards = by_weight.get(weights[answer], (0, 0))
            by_weight[weights[answer]] = ones | field, guards | guard
        for weight, (ones, guards) in by_weight.items():
            bits = confused & ones
            count = np.bitwise_count(bits)
            pairs += count if weight == 1 else count * dtype(weight)
            bits += ones
            bits &= guards
            count = np.bitwise_count(bits)
            doubles += count if weight == 1 else count * dtype(weight)
    return doubles, pairs


def piece_bits(coloured: Ints, weights: Ints, pieces: Ints) -> Floats:
    """For each guess, the information that its letters would give if they were independent."""
    bits = Groups(coloured, weights).bits()
    total: Floats = bits.take(pieces[0])
    for place in range(1, len(pieces)):
        # A letter that stands twice is one piece, and counts once.
        total += bits.take(pieces[place]) * (pieces[:place] != pieces[place]).all(axis=0)
    return total


def screen(wordlist: WordList, guesses: Ints, boards: Sequence[Board], count: int) -> Work[Ints]:
    """The `count` most promising of some sorted guesses, and the likeliest candidates."""
    if len(guesses) <= count:
        return guesses
    pieces = pieces_of(wordlist)
    theirs = pieces.of if len(guesses) == len(wordlist) else pieces.of.take(guesses, axis=1)
    yield
    order = np.zeros(len(guesses))
    for board in boards:
        own, total = own_weights(guesses, board), board.weights.sum(dtype=np.int64)
        head = board.weights[:PAIRED_ANSWERS]
        if len(boards) == 1 and 10 * head.sum(dtype=np.int64) >= 9 * total:
            coloured = pieces.colour(wordlist.codes[board.candidates[:PAIRED_ANSWERS]])
            doubles, pairs = count_doubles(coloured, head.tolist(), theirs)
            order += (doubles - own) * _DOUBLE_RANK + pairs
        else:
            some = sample(board, max(_SCREEN_CELLS // len(pieces), 64))
            coloured = pieces.colour(wordlist.codes[some.candidates])
            order -= np.round(piece_bits(coloured, some.weights, theirs) + 4 * own / total, 6)
        yield
    likeliest = np.concatenate([board.candidates[: count // 8 + 1] for board in boards])
    return np.union1d(guesses[smallest(order, count)], likeliest[np.isin(likeliest, guesses)])
