"""The guesses that the search tries for a group of candidates, in order, with lower bounds.

A guess costs every candidate one turn. After it, the heaviest answer of each group needs at least
one more turn, and each other one (a *double*) at least two. So with total weight W, a guess costs
at least 2W + doubles - its own weight as the answer.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Floats, Ints, smallest
from pysolver.rules.feedback import pieces_of
from pysolver.rules.groups import Groups
from pysolver.rules.position import Board
from pysolver.solve import lookahead
from pysolver.solve.screening import PAIRED_ANSWERS, count_doubles, layout
from pysolver.streams import Work
from pysolver.words.wordlist import WordList

NO_BOUND = 1 << 100


class Moves(NamedTuple):
    """Promising guesses, best first, with their doubles and own weights.

    The last entry of `doubles` and `own` stands for every guess that is not listed: none has
    fewer doubles, or a lower doubles - own. `work` is what all this cost.
    """

    guesses: list[int]
    doubles: list[int]
    own: list[int]
    work: int


class Pool(NamedTuple):
    """The words that may be guessed: sorted numbers [g], and their pieces [length, g]."""

    guesses: Ints
    pieces: Ints
    obscurity: Ints | None = None  # breaks ties, where a player will see the guess


def pool_of(wordlist: WordList, guesses: Ints) -> Pool:
    """The pool of some sorted word numbers."""
    pieces = pieces_of(wordlist).of
    return Pool(guesses, pieces if len(guesses) == len(wordlist) else pieces.take(guesses, axis=1))


def small_group_moves(
    coloured: Ints, board: Board, pool: Pool, count: int, last_probe: bool
) -> Moves:
    """Moves for up to `PAIRED_ANSWERS` candidates, with bounds for every guess of the pool."""
    doubles, pairs = count_doubles(coloured, board.weights.tolist(), pool.pieces)
    own = np.zeros(len(doubles), np.int32)
    own[np.searchsorted(pool.guesses, board.candidates)] = board.weights
    order = lookahead.rank_by_doubles(doubles, pairs, own)
    if pool.obscurity is not None:
        order = 3.0 * order + pool.obscurity
    blocks = len(layout(len(board.weights)).fields)
    weights = len(set(board.weights.tolist()))
    work = (
        70 + blocks * (20 + len(coloured) // 8) + (blocks + weights + 1) * pool.pieces.size // 700
    )
    return _listed(pool.guesses, doubles, own, order, count, last_probe, work)


def large_group_moves(
    wordlist: WordList, board: Board, pool: Pool, count: int, last_probe: bool, cells: int
) -> Work[Moves]:
    """Moves for more candidates. Only the guesses that `cells` of work allow get a bound."""

    def figures(groups: Groups, length: int) -> Sequence[Floats | Ints]:
        own = lookahead.winning_weight(groups, length)
        return lookahead.expected_guesses(groups, length), lookahead.doubles(groups), own

    shortlist = max(cells // len(board.candidates), count)
    guesses = yield from lookahead.screen(wordlist, pool.guesses, [board], shortlist)
    expected, doubles, own = yield from lookahead.measure(
        wordlist, wordlist.codes[guesses], board, figures
    )
    work = 600 + len(guesses) * len(board.candidates) // 25
    moves = _listed(
        guesses, doubles.astype(np.int64), own.astype(np.int64), expected, count, last_probe, work
    )
    if len(guesses) == len(pool.guesses):
        return moves
    moves.doubles[-1], moves.own[-1] = 0, int(board.weights[0])
    return moves._replace(work=work + 3000)


def _listed(
    guesses: Ints,
    doubles: Ints,
    own: Ints,
    order: Ints | Floats,
    count: int,
    last_probe: bool,
    work: int,
) -> Moves:
    if last_probe:  # every double is then a lost game
        order = doubles * (2.0 * order.max() + 1) + order
    best = smallest(order, count)
    listed = Moves(guesses[best].tolist(), doubles[best].tolist(), own[best].tolist(), work)
    if len(best) == len(guesses):
        fewest, lowest = NO_BOUND, NO_BOUND
    else:
        doubles[best], own[best] = doubles.max(), 0
        fewest, lowest = int(doubles.min()), int((doubles - own).min())
    listed.doubles.append(fewest)
    listed.own.append(fewest - lowest)
    return listed


def is_small(group: Sequence[int]) -> bool:
    """Whether `small_group_moves` can take this group."""
    return len(group) <= PAIRED_ANSWERS
