"""The guesses worth trying: a quick screen of all, and then a shortlist, most promising first."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Floats, Ints, smallest
from pysolver.rules.feedback import assemble, pieces_of
from pysolver.rules.groups import PAIRS_A_BLOCK, Groups, confusions
from pysolver.rules.modes import from_bits
from pysolver.rules.position import Board
from pysolver.search import measuring
from pysolver.search.costs import ENDLESS, Cost, Meter, Node
from pysolver.search.lower_bounds import LowerBounds
from pysolver.search.measuring import own_weights, sample
from pysolver.search.patterns import Patterns
from pysolver.streams import Work
from pysolver.words.game import Game
from pysolver.words.wordlist import WordList

_SCREEN_CELLS = 150_000
_DOUBLE_RANK = 12  # a double costs about as much as this many more confused pairs
PAIRED_ANSWERS = 48  # the most answers that `count_doubles` takes

_SCREENED_CELLS = 10  # answers times guesses, for the square of the moves that were asked for
_HEAVY_SHARE = 0.9  # of a group's weight: its answers up to there stand for it well enough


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


class MoveOrder:
    """Shortlists and orders the moves of one position's nodes."""

    def __init__(
        self, game: Game, board: Board, patterns: Patterns, lower_bounds: LowerBounds, meter: Meter
    ) -> None:
        self._game, self._board = game, board
        self._patterns, self._lower_bounds, self._meter = patterns, lower_bounds, meter

    def shortlist(self, node: Node, count: int, cutoff: Cost, most_counted: int) -> Work[None]:
        """Give a node about `count` moves, or else all that could cost less than the cutoff."""
        if node.shortlisted >= count or node.others_bound >= cutoff:
            return
        places = np.array(node.group, np.intp)
        board = Board(self._board.candidates[places], self._board.weights[places], False)
        if int(board.weights[:most_counted].sum(dtype=np.int64)) >= _HEAVY_SHARE * node.weight:
            guesses, others_bound = yield from self._by_bound(node, count, cutoff, most_counted)
        else:
            guesses, others_bound = yield from self._by_screen(node, board, count)
        if len(guesses):
            moves = yield from self._in_order(node, guesses, places)
            node.moves = moves | {g: max(b, moves.get(g, 0)) for g, b in node.moves.items()}
        node.tighten(others_bound)
        if others_bound < cutoff:
            node.shortlisted = count

    def _by_bound(self, node: Node, count: int, cutoff: Cost, most: int) -> Work[tuple[Ints, Cost]]:
        """The guesses with the lowest bounds, and a bound for the others."""
        doubles, size = self._lower_bounds.doubles(node), min(len(node.group), most)
        while doubles.counted < size:
            doubles.count(size)
            yield
        self._meter.spent += 40
        chosen = taken = 0
        for bound, guesses in doubles.cheapest_first():
            if bound >= cutoff or taken >= count:
                return from_bits(chosen), bound
            if taken + guesses.bit_count() > 2 * count:
                tied = from_bits(guesses)
                plainest = np.argsort(self._game.obscurity[tied], kind="stable")[
                    : 2 * count - taken
                ]
                return np.concatenate((from_bits(chosen), tied[plainest])), bound
            chosen, taken = chosen | guesses, taken + guesses.bit_count()
            self._meter.spent += 3
        return from_bits(chosen), ENDLESS

    def _by_screen(self, node: Node, board: Board, count: int) -> Work[tuple[Ints, Cost]]:
        """For a group too large to count: the guesses that look best, which bound no others."""
        allowed = from_bits(self._lower_bounds.guesses(node))
        size = max(count * count * _SCREENED_CELLS // len(node.group), count // 2)
        if size >= len(allowed):
            return allowed, ENDLESS
        self._meter.spent += 2000 + len(allowed) // 8
        return (yield from screen(self._game.wordlist, allowed, [board], size)), 0

    def _in_order(self, node: Node, guesses: Ints, places: Ints) -> Work[dict[int, Cost]]:
        """Some guesses with their bounds, in the order of their estimates."""
        coloured, weights = (
            self._patterns.coloured.take(places, axis=1),
            self._board.weights[places],
        )
        pieces, length = pieces_of(self._game.wordlist).of, self._game.length
        step = max(measuring.SLICE_CELLS // len(places), 1)
        parts: list[tuple[Floats, Ints, Ints]] = []
        for start in range(0, len(guesses), step):
            some = pieces.take(guesses[start : start + step], axis=1)
            groups = Groups(assemble(coloured, some), weights)
            expected = measuring.expected_guesses(groups, length)
            parts.append(
                (expected, measuring.doubles(groups), measuring.winning_weight(groups, length))
            )
            self._meter.spent += 150 + some.shape[1] * (len(places) + 40) // 35
            yield
        expected, doubles, own = (np.concatenate(part) for part in zip(*parts, strict=True))
        lost = doubles * (node.turns == 2)  # on the last turn but one, every double is a lost game
        order = np.lexsort((self._game.obscurity[guesses], expected, lost))
        bounds = map(node.least_cost, doubles[order].tolist(), own[order].tolist())
        return dict(zip(guesses[order].tolist(), bounds, strict=True))
