"""Ranking guesses by an estimate, from the groups that they make on each board."""

from collections.abc import Sequence

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.groups import Groups
from pysolver.rules.position import Position
from pysolver.search.costs import LOSS_PENALTY
from pysolver.search.measuring import (
    Measure,
    doubles,
    expected_guesses,
    measure,
    own_weights,
    sample,
    winning_weight,
)
from pysolver.search.move_order import screen
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Work

GLANCE = 120_000  # guesses times answers: enough for a first ranking
EXACT_ANSWERS = 4096  # beyond this, guesses are compared on a sample of the answers
_FINALISTS = 10


def thorough(effort: float) -> int:
    """Guesses times answers for a final ranking."""
    return int(2_000_000 * min(effort, 20))


def measure_position(position: Position, figures: Measure, cells: int) -> Work[tuple[Ints, Floats]]:
    """Promising guesses, as many as `cells` of work allow, and figures [boards, figures, g]."""
    wordlist = position.game.wordlist
    size = min(EXACT_ANSWERS, max(cells // 100, 1000))
    boards = [sample(board, size) for board in position.boards.values()]
    count = max(cells // sum(len(board.candidates) for board in boards), 40)
    guesses = yield from screen(wordlist, position.guesses, boards, count)
    measured: dict[bytes, Floats] = {}  # before the first guess, all boards are alike
    for board in boards:
        if board.candidates.tobytes() not in measured:
            measured[board.candidates.tobytes()] = yield from measure(
                position.game, wordlist.codes[guesses], board, figures
            )
    return guesses, np.array([measured[board.candidates.tobytes()] for board in boards])


def outlook(groups: Groups, length: int) -> Sequence[Floats]:
    """For each row: the estimated guesses, and the chance of winning now."""
    return expected_guesses(groups, length), winning_weight(groups, length) / groups.total


def combine(outlooks: Floats, shared: float) -> Floats:
    """Estimated guesses to finish all boards, from outlooks [boards, 2, guesses].

    Each board takes one winning guess, and its other guesses are waste. A guess for one board
    also tells about the others, so only a `shared` part of their waste counts.
    """
    expected, win = outlooks.transpose(1, 0, 2)
    waste = (expected - 2 + win).sum(axis=0) * (shared if len(outlooks) > 1 else 1)
    total: Floats = np.round(1 + len(outlooks) - win.sum(axis=0) + waste, 9)
    return total


def estimate(position: Position, guesses: Ints) -> Work[Floats]:
    """The estimated guesses to finish after each of guesses[g, length], over all candidates."""
    outlooks = []
    for board in position.boards.values():
        outlooks.append((yield from measure(position.game, guesses, board, outlook)))
    return combine(np.array(outlooks), 1.25 / len(outlooks))  # this one predicts best


def with_estimates(position: Position, words: Ints) -> Work[list[Ranked]]:
    """Chosen words, in the order given, each with its estimate."""
    expected = yield from estimate(position, position.game.wordlist.codes[words])
    return [Ranked(*pair) for pair in zip(words.tolist(), expected.tolist(), strict=True)]


def best_first(position: Position, guesses: Ints, costs: Floats, top: int) -> Ints:
    """The `top` cheapest of some sorted guesses. Ties go to the likelier, then the plainer word."""
    chances = [own_weights(guesses, b) / b.weights.sum() for b in position.boards.values()]
    own = np.sum(chances, axis=0)
    return guesses[np.lexsort((position.game.obscurity[guesses], -own, costs))[:top]]


def rank_by_estimate(position: Position, cells: int, top: int) -> Work[list[Ranked]]:
    """The guesses with the best estimates. Near the guess limit, not losing comes first."""

    def figures(groups: Groups, length: int) -> Sequence[Floats]:
        return *outlook(groups, length), doubles(groups) / groups.total

    guesses, measured = yield from measure_position(position, figures, cells)
    costs = combine(
        measured[:, :2], 2 / len(measured) ** 0.5
    )  # this weight plays best, on 2 to 8 boards
    spare = (position.turns or np.inf) - len(position.boards)
    if spare in (0, 1):
        risk = 1 - measured[:, 1].max(axis=0) if spare == 0 else measured[:, 2].min(axis=0)
        costs = costs + LOSS_PENALTY * risk
    ranked = yield from with_estimates(
        position, best_first(position, guesses, costs, max(top, _FINALISTS))
    )
    if (
        spare > 1 and len(position.boards) == 1
    ):  # the costs may have come from a sample; these estimates do not
        ranked[:_FINALISTS] = sorted(ranked[:_FINALISTS], key=lambda r: r.expected)
    return ranked[:top]
