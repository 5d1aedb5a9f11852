"""`entropy` and `minimax`: judge a guess by the groups that it makes, and look no further."""

from collections.abc import Sequence

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.feedback import count_colours
from pysolver.rules.groups import Groups
from pysolver.rules.position import Position
from pysolver.search.measuring import Measure
from pysolver.strategies import estimating
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Stream

_EVERY_GUESS = 40_000_000  # guesses times answers; beyond this, only promising guesses are scored
_PROMISING_GUESSES = 4_000_000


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
