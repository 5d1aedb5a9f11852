"""The guesses that the search tries for a group: a shortlist, most promising first."""

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.feedback import assemble, pieces_of
from pysolver.rules.groups import Groups
from pysolver.rules.modes import from_bits
from pysolver.rules.position import Board, Position
from pysolver.solve.search import measuring
from pysolver.solve.search.bounding import Bounding
from pysolver.solve.search.costs import ENDLESS, Cost, Meter
from pysolver.solve.search.node import Node
from pysolver.solve.search.patterns import Patterns
from pysolver.solve.search.screening import screen
from pysolver.streams import Work

_SCREENED_CELLS = 10  # answers times guesses, for the square of the moves that were asked for
_HEAVY_SHARE = 0.9  # of a group's weight: its answers up to there stand for it well enough


class Listing:
    """Lists the moves of one position's nodes."""

    def __init__(
        self, position: Position, patterns: Patterns, bounding: Bounding, meter: Meter
    ) -> None:
        self._game, self._board = position.game, position.board
        self._patterns, self._bounding, self._meter = patterns, bounding, meter

    def list_moves(self, node: Node, count: int, cutoff: Cost, most_counted: int) -> Work[None]:
        """Give a node about `count` moves, or else all that could cost less than the cutoff."""
        if node.listed >= count or node.unlisted >= cutoff:
            return
        places = np.array(node.group, np.intp)
        board = Board(self._board.candidates[places], self._board.weights[places], False)
        if int(board.weights[:most_counted].sum(dtype=np.int64)) >= _HEAVY_SHARE * node.weight:
            guesses, unlisted = yield from self._by_bound(node, count, cutoff, most_counted)
        else:
            guesses, unlisted = yield from self._by_screen(node, board, count)
        if len(guesses):
            moves = yield from self._in_order(node, guesses, places)
            node.moves = moves | {g: max(b, moves.get(g, 0)) for g, b in node.moves.items()}
        node.tighten(unlisted)
        if unlisted < cutoff:
            node.listed = count

    def _by_bound(self, node: Node, count: int, cutoff: Cost, most: int) -> Work[tuple[Ints, Cost]]:
        """The guesses with the lowest bounds, and a bound for the others."""
        doubles, size = self._bounding.doubles(node), min(len(node.group), most)
        while doubles.counted < size:
            doubles.count(size)
            yield
        self._meter.steps += 40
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
            self._meter.steps += 3
        return from_bits(chosen), ENDLESS

    def _by_screen(self, node: Node, board: Board, count: int) -> Work[tuple[Ints, Cost]]:
        """For a group too large to count: the guesses that look best, which bound no others."""
        allowed = from_bits(self._bounding.guesses(node))
        size = max(count * count * _SCREENED_CELLS // len(node.group), count // 2)
        if size >= len(allowed):
            return allowed, ENDLESS
        self._meter.steps += 2000 + len(allowed) // 8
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
            self._meter.steps += 150 + some.shape[1] * (len(places) + 40) // 35
            yield
        expected, doubles, own = (np.concatenate(part) for part in zip(*parts, strict=True))
        lost = doubles * (node.turns == 2)  # on the last turn but one, every double is a lost game
        order = np.lexsort((self._game.obscurity[guesses], expected, lost))
        bounds = map(node.least_cost, doubles[order].tolist(), own[order].tolist())
        return dict(zip(guesses[order].tolist(), bounds, strict=True))
