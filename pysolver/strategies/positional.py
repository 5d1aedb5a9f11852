"""`positional`, `dual-list` and `clustered`: guess a typical remaining word, with no search."""

from weakref import WeakKeyDictionary

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.position import Board, Position
from pysolver.search.measuring import measure
from pysolver.strategies import estimating
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Stream, Work
from pysolver.words.game import Game


def positional(position: Position, top: int) -> Stream[list[Ranked]]:
    """Candidates by the product of each letter's frequency in its place among them."""
    yield (yield from _typical(position, position.board.candidates, top))


def dual_list(position: Position, top: int) -> Stream[list[Ranked]]:
    """`positional` on the common words at first, and then on the long list."""
    game = position.game
    if not (game.weighted and game.common.any()):
        yield from clustered(position, top)
        return
    yield (yield from _short_then_long(position, np.flatnonzero(game.common), top))


def clustered(position: Position, top: int) -> Stream[list[Ranked]]:
    """`dual-list` with a computed opener list as the short list."""
    openers = yield from opener_list(position.game, position.settings.clusters)
    yield (yield from _short_then_long(position, openers, top))


def _short_then_long(position: Position, short: Ints, top: int) -> Work[list[Ranked]]:
    """Use the first of these that has a candidate: the short list, the long one, every word."""
    board = position.board
    early = len(position.rows) + 1 < position.settings.switch_turn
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


_CLUSTERED_WORDS = 15_000  # of a longer list, the likeliest
_ROUNDS = 40
_SLICE = 2000
_SEED = 0

_made: WeakKeyDictionary[Game, dict[int, Ints]] = WeakKeyDictionary()


def first_centres(points: Floats, count: int, seed: int) -> Work[Floats]:
    """k-means++: each centre is a point, drawn by its squared distance from the nearest so far."""
    rng = np.random.default_rng(seed)
    chosen: list[int] = []
    distances = np.ones(len(points))
    while len(chosen) < count and distances.any():
        reach = np.cumsum(distances)
        chosen.append(int(np.searchsorted(reach, rng.random() * reach[-1], "right")))
        latest = ((points - points[chosen[-1]]) ** 2).sum(axis=1)
        distances = np.minimum(distances, latest) if len(chosen) > 1 else latest
        yield
    return points[chosen]


def k_means(points: Floats, centres: Floats) -> Work[Ints]:
    """Lloyd's method: the cluster of each of points[n, d], starting from centres[k, d]."""
    centres, cluster = centres.copy(), np.full(len(points), -1, np.intp)
    for _ in range(_ROUNDS):
        before = cluster.copy()
        for start in range(0, len(points), _SLICE):
            distances = (centres**2).sum(axis=1) / 2 - points[start : start + _SLICE] @ centres.T
            # Rounded, so that a tie falls the same way on every platform.
            cluster[start : start + _SLICE] = np.round(distances, 6).argmin(axis=1)
            yield
        if (cluster == before).all():
            break
        sizes = np.bincount(cluster, minlength=len(centres))
        sums = np.array([np.bincount(cluster, axis, len(centres)) for axis in points.T]).T
        centres[sizes > 0] = sums[sizes > 0] / sizes[sizes > 0, None]
    return cluster


def opener_list(game: Game, clusters: int) -> Work[Ints]:
    """From each cluster of answers, the word that gives the most distinct feedbacks within it."""
    made = _made.setdefault(game, {})
    if clusters not in made:
        codes = game.wordlist.codes
        words = game.likeliest_first[: min(len(game.answers), _CLUSTERED_WORDS)]
        points = codes[words].astype(np.float64)
        cluster = yield from k_means(points, (yield from first_centres(points, clusters, _SEED)))
        openers = []
        for members in (words[cluster == number] for number in np.unique(cluster)):
            board = Board(members, np.ones(len(members), np.int64), False)
            sure = members[~game.doubtful[members]]
            guesses = sure if len(sure) else members
            counts = yield from measure(
                game, codes[guesses], board, lambda groups, _: [groups.count()]
            )
            openers.append(guesses[counts[0].argmax()])
        made[clusters] = np.sort(openers)
    return made[clusters]
