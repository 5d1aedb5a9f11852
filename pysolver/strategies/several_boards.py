"""`optimal` on several boards, where a search is out of reach: play the finalists out instead.

Each finalist is followed by a plain policy (guess a candidate of the board that has the fewest)
against the same sampled answers. That shows what estimates board by board cannot: one sure word
often settles the next board, and so on down the line.
"""

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.feedback import winning
from pysolver.rules.position import Position
from pysolver.strategies import estimating
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Stream, Work

_FINALISTS = 8  # for each of the weights below
_WASTE_WEIGHTS = (2.0, 0.7)  # over the root of the boards: one favours probes, one likely winners
_MOST_CANDIDATES = 1200
_CELLS = 100_000  # sampled games times candidates, for each finalist
_FEWEST_GAMES, _MOST_GAMES = 250, 1500
_LOSS = 3  # guesses; kept low, since the plain policy loses games that real play would save


def several_boards(position: Position, top: int) -> Stream[list[Ranked]]:
    """Rankings by estimate, and then by play where the candidates are few enough."""
    if top > 1:
        yield (yield from estimating.rank_by_estimate(position, estimating.GLANCE, top))
    cells = estimating.thorough(position.settings.effort)
    candidates = sum(len(board.candidates) for board in position.boards.values())
    if candidates > _MOST_CANDIDATES or len(position.board.candidates) == 1:
        yield (yield from estimating.rank_by_estimate(position, cells, top))
        return
    guesses, outlooks = yield from estimating.measure_position(position, estimating.outlook, cells)
    costs = [
        estimating.combine(outlooks, weight / len(outlooks) ** 0.5) for weight in _WASTE_WEIGHTS
    ]
    shortlists = [estimating.best_first(position, guesses, cost, _FINALISTS) for cost in costs]
    finalists = np.unique(np.concatenate(shortlists))
    games = min(max(_CELLS // candidates, _FEWEST_GAMES), _MOST_GAMES)
    turns = yield from _play_out(position, finalists, games)
    losing = (turns > (position.turns or np.inf)).mean(axis=1)
    means = turns.mean(axis=1)
    best = estimating.best_first(position, finalists, np.round(means + _LOSS * losing, 9), top)
    expected = means[np.searchsorted(finalists, best)]
    yield [Ranked(*pair) for pair in zip(best.tolist(), expected.tolist(), strict=True)]


def _play_out(position: Position, guesses: Ints, games: int) -> Work[Floats]:
    """The turns taken after each guess in each sampled game: shape [guesses, games]."""
    boards, wordlist = position.boards.values(), position.game.wordlist
    words = np.concatenate([board.candidates for board in boards])
    sizes = [len(board.candidates) for board in boards]
    starts = np.cumsum([0, *sizes[:-1]])
    board_of = np.repeat(np.arange(len(sizes)), sizes)
    rng, rows = np.random.default_rng(0), np.arange(games)
    hidden = np.empty((games, len(sizes)), np.intp)  # places in `words`
    for n, board in enumerate(boards):
        reach = np.cumsum(board.weights, dtype=np.int64)
        spread = (rng.permutation(games) + 0.5) / games * reach[-1]
        hidden[:, n] = starts[n] + np.searchsorted(reach, spread)
    playable = np.concatenate((words, guesses))
    patterns = position.game.variant.patterns(wordlist.codes[playable], words)
    turns = np.zeros((len(guesses), games))
    for n in range(len(guesses)):
        live, guess = rows, np.full(games, len(words) + n)
        alive = np.ones((games, len(words)), np.bool_)  # [live games, candidates]
        while len(live):
            turns[n, live] += 1
            shown = patterns[guess[:, None], hidden[live]]
            alive &= patterns.take(guess, axis=0) == shown.take(board_of, axis=1)
            alive &= (shown != winning(wordlist.length)).take(board_of, axis=1)
            left = np.add.reduceat(alive, starts, axis=1, dtype=np.uint16)
            going = np.flatnonzero(left.any(axis=1))
            live, alive = live[going], alive.take(going, axis=0)
            nearest = (left[going] - 1).argmin(axis=1)  # a solved board wraps round to the most
            guess = (alive & (board_of == nearest[:, None])).argmax(axis=1)
            yield
    return turns
