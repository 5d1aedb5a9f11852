"""`positional`, `dual-list` and `clustered`: guess a typical remaining word, with no search."""

import numpy as np

from pysolver.arrays import Ints
from pysolver.rules.position import Position
from pysolver.solve.strategies import estimating
from pysolver.solve.strategies.clusters import opener_list
from pysolver.solve.strategies.strategy import Ranked, Settings
from pysolver.streams import Stream, Work


def positional(position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
    """Candidates by the product of each letter's frequency in its place among them."""
    yield (yield from _typical(position, position.board.candidates, top))


def dual_list(position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
    """`positional` on the common words at first, and then on the long list."""
    game = position.game
    if not (game.weighted and game.common.any()):
        yield from clustered(position, settings, top)
        return
    yield (yield from _short_then_long(position, np.flatnonzero(game.common), settings, top))


def clustered(position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
    """`dual-list` with a computed opener list as the short list."""
    openers = yield from opener_list(position.game, settings)
    yield (yield from _short_then_long(position, openers, settings, top))


def _short_then_long(
    position: Position, short: Ints, settings: Settings, top: int
) -> Work[list[Ranked]]:
    """Use the first of these that has a candidate: the short list, the long one, every word."""
    board = position.board
    early = len(position.rows) + 1 < settings.switch_turn
    lists = [np.isin(board.candidates, short) & early, board.weights * 10 >= board.weights[0]]
    return _typical(position, board.candidates[next(kept for kept in lists if kept.any())], top)


def _typical(position: Position, words: Ints, top: int) -> Work[list[Ranked]]:
    words = np.sort(words)
    product = np.ones(len(words))
    for letters in position.game.wordlist.codes[words].T:
        product *= np.bincount(letters)[letters]
    return estimating.with_estimates(
        position, estimating.best_first(position, words, -product, top)
    )
