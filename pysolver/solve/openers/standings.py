"""Every opener's best figure so far, and their order."""

from typing import Literal, TypeAlias

import numpy as np

from pysolver.arrays import Bools, Floats, Ints
from pysolver.rules.position import Position
from pysolver.solve.search.costs import LOSS_PENALTY
from pysolver.solve.strategies.strategy import Ranked

Among: TypeAlias = Literal["accepted", "familiar", "answers"]

LEADERS = 10  # so many of the best are always searched


class Standings:
    """The openers of a starting position. Arrays run parallel to `words`, which are sorted.

    A word has the figure of a formula, then maybe a `rough` one from a narrow search, and then
    maybe a `searched` one. The first two are estimates.
    """

    def __init__(self, start: Position, words: Ints, estimates: Floats, losing: Floats) -> None:
        self.start, self.words, self.estimates, self._losing = start, words, estimates, losing
        self.offset = 0.0  # how far the formula is found to be out, in this game
        self.rough: dict[int, Ranked] = {}
        self.searched: dict[int, Ranked] = {}
        self.settled: list[Among] = []  # their leaders are known
        # In a hard mode, a narrow search loses games that a wider one spends guesses to win.
        self.trusts_rough = start.game.weighted or start.game.mode == "normal"

    def among(self, among: Among) -> Bools:
        """Which of the words are of some kind."""
        game = self.start.game
        kinds = {"familiar": game.familiar, "answers": game.weights > 0}
        return kinds[among][self.words] if among in kinds else np.ones(len(self.words), np.bool_)

    def place_of(self, word: int) -> int:
        """Where a word stands in `words`."""
        return int(np.searchsorted(self.words, word))

    def first_order(self) -> Floats:
        """What each word costs by the formula alone."""
        return self.estimates + LOSS_PENALTY * self._losing

    def cost(self, figure: Ranked) -> tuple[float, ...]:
        """The order of searched openers. With equal weights, winning every game comes first."""
        losing = figure.losing or 0
        if self.start.game.weighted:
            return (round(figure.expected + LOSS_PENALTY * losing, 10),)
        return losing, figure.expected

    def ranked(self) -> tuple[Ints, Floats]:
        """The places of the words, best first, and each word's expected guesses."""
        game, by_cost = self.start.game, sorted(self.searched.values(), key=self.cost)
        # An opener that was not searched is taken to lose as seldom as the best that was.
        least = (by_cost[0].losing or 0) if by_cost else 0
        expected, losing = self.estimates + self.offset, np.maximum(self._losing, least)
        for word, figure in self.rough.items():
            expected[self.place_of(word)] = figure.expected
            if self.trusts_rough:
                losing[self.place_of(word)] = figure.losing or 0
        order = np.round(expected + LOSS_PENALTY * losing, 10)
        is_searched, floor = np.zeros(len(self.words), np.bool_), 0.0
        for figure in by_cost:
            place = self.place_of(figure.word)
            floor = max(floor, round(figure.expected + LOSS_PENALTY * (figure.losing or 0), 10))
            order[place], expected[place], is_searched[place] = floor, figure.expected, True
        among_equals = np.where(is_searched, 0, order)
        among_equals[[self.place_of(figure.word) for figure in by_cost]] = self._ties(by_cost)
        for among in self.settled:  # no estimate claims to beat the leaders
            kind = self.among(among)
            places = [self.place_of(figure.word) for figure in by_cost]
            if leaders := [place for place in places if kind[place]][:LEADERS]:
                behind = kind & ~is_searched & (order < order[leaders[-1]])
                order[behind] = order[leaders[-1]]
                expected[behind] = np.maximum(expected[behind], expected[leaders[-1]])
        keys = (-game.weights[self.words], among_equals, ~is_searched, order)
        return np.lexsort(keys), expected

    def _ties(self, by_cost: list[Ranked]) -> list[int]:
        """For figures in order, numbers that rise with the cost, and are equal where it is."""
        costs = [self.cost(figure) for figure in by_cost]
        return [costs.index(cost) for cost in costs]

    def best_of(self, among: Among, count: int) -> list[int]:
        """The best words of some kind, as they stand."""
        order, _ = self.ranked()
        best: list[int] = self.words[order[self.among(among)[order]][:count]].tolist()
        return best
