"""What the groups that a guess makes say about it."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.feedback import winning
from pysolver.rules.groups import Groups
from pysolver.rules.position import Board
from pysolver.streams import Work
from pysolver.words.game import Game

# Figures for each row of some groups, given the word length: shape [figures, rows].
Measure: TypeAlias = Callable[[Groups, int], Sequence[Floats | Ints]]

SLICE_CELLS = 120_000  # guesses times answers between two pauses


def sample(board: Board, size: int) -> Board:
    """At most `size` of a board's candidates, spread evenly by weight and reweighted to match."""
    if len(board.candidates) <= size:
        return board
    reach = np.cumsum(board.weights, dtype=np.int64)
    points = (2 * np.arange(size, dtype=np.int64) + 1) * reach[-1] // (2 * size)
    drawn, times = np.unique(np.searchsorted(reach, points, "right"), return_counts=True)
    order = np.argsort(-times, kind="stable")
    return board._replace(candidates=board.candidates[drawn[order]], weights=times[order])


def measure(game: Game, guesses: Ints, board: Board, figures: Measure) -> Work[Floats]:
    """Some figures of guesses[g, length] on one board: shape [figures, g]."""
    step = max(SLICE_CELLS // len(board.candidates), 1)
    parts = []
    for batch in range(0, len(guesses), 8 * step):
        patterns = game.variant.patterns(guesses[batch : batch + 8 * step], board.candidates)
        for start in range(0, len(patterns), step):
            groups = game.variant.grouped(patterns[start : start + step], board)
            parts.append(np.array(figures(groups, game.length), np.float64))
            yield
    return np.concatenate(parts, axis=1)


def further_guesses(groups: Groups, length: int) -> Floats:
    """An estimate of the guesses that each group still needs.

    Guessing the likeliest word and then the right one takes 2 - p, where p is its chance. Larger
    groups add a term in log(1 / p), fitted to optimal play with five letters.
    """
    spread = groups.mass / groups.heaviest
    slope = 0.147 * (5 / length) ** 1.5
    needed = 2 - 1 / spread + slope * np.maximum(np.log2(spread) - 1.7, 0)
    return np.where(groups.label == winning(length), 0, needed)


def expected_guesses(groups: Groups, length: int) -> Floats:
    """An estimate of the guesses in all, for each row."""
    return 1 + groups.mean(further_guesses(groups, length))


def doubles(groups: Groups) -> Ints:
    """For each row, the weight of the answers that are not the heaviest of their group."""
    return groups.total - groups.sum(groups.heaviest)


def winning_weight(groups: Groups, length: int) -> Ints:
    """For each row, the weight of the guess itself as an answer."""
    return groups.sum(groups.mass * (groups.label == winning(length)))


def own_weights(guesses: Ints, board: Board) -> Ints:
    """The weight of each of some sorted guesses as a board's answer."""
    own = np.zeros(len(guesses), np.int32)
    places = np.minimum(np.searchsorted(guesses, board.candidates), len(guesses) - 1)
    is_guess = guesses[places] == board.candidates
    own[places[is_guess]] = board.weights[is_guess]
    return own
