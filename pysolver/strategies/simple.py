"""The strategies that do no search.

`entropy` and `minimax` judge a guess by the groups that it makes, and look no further.
`positional`, `dual-list` and `clustered` guess a typical remaining word.
"""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.feedback import count_colours
from pysolver.rules.groups import Groups
from pysolver.rules.position import Board, Position
from pysolver.search.measuring import Measure, measure
from pysolver.strategies import estimating
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Stream, Work
from pysolver.words.game import Game

_EVERY_GUESS = 40_000_000  # guesses times answers; beyond this, only promising guesses are scored
_PROMISING_GUESSES = 4_000_000

_CLUSTERED_WORDS = 15_000  # of a longer list, the likeliest
_ROUNDS = 40
_SLICE = 2000
_SEED = 0


def entropy(position: Position, top: int) -> Stream[list[Ranked]]:
    """The most information, plus `green_bonus` bits for each expected green."""

    def cost(groups: Groups, length: int) -> Sequence[Floats]:
        greens = (
            groups.mean(count_colours(groups.label, length)[0])
            if position.settings.green_bonus
            else 0
        )
        return [-groups.bits() - position.settings.green_bonus * greens]

    return _rank(position, cost, top)


def minimax(position: Position, top: int) -> Stream[list[Ranked]]:
    """The smallest largest group."""

    def cost(groups: Groups, length: int) -> Sequence[Ints]:
        return [groups.largest()]

    return _rank(position, cost, top)


def _rank(position: Position, cost: Measure, top: int) -> Stream[list[Ranked]]:
    everything = len(position.guesses) * sum(len(b.candidates) for b in position.boards.values())
    stages = [_EVERY_GUESS if everything <= _EVERY_GUESS else _PROMISING_GUESSES]
    if top > 1 and everything > 4 * estimating.GLANCE:
        stages.insert(0, estimating.GLANCE)
    for cells in stages:
        guesses, measured = yield from estimating.measure_position(position, cost, cells)
        costs = np.round(measured[:, 0].sum(axis=0), 8)
        if position.turns == 1:  # nothing is left to learn
            costs = np.zeros(len(costs))
        best = estimating.best_first(position, guesses, costs, top)
        yield (yield from estimating.with_estimates(position, best))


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
            sure = members[~game.may_be_refused[members]]
            guesses = sure if len(sure) else members
            counts = yield from measure(
                game, codes[guesses], board, lambda groups, _: [groups.count()]
            )
            openers.append(guesses[counts[0].argmax()])
        made[clusters] = np.sort(openers)
    return made[clusters]
