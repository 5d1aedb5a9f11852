"""Every opener's best figure so far, and their order."""

from typing import Literal, TypeAlias

import numpy as np

from pysolver.arrays import Bools, Floats, Ints
from pysolver.rules.position import Position
from pysolver.solve.search.costs import LOSS_PENALTY
from pysolver.solve.strategies.strategy import Ranked

Among: TypeAlias = Literal["accepted", "familiar", "answers"]

LEADERS = 10  # so many of the best are always searched


def _middle(values: list[float]) -> float:
    return round(sorted(values)[len(values) // 2], 9)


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
        self.is_shifted = False  # the rough figures are those of another day, moved by the formula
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
        if self.start.game.weighted:
            return (figure.with_penalty,)
        return figure.losing or 0, figure.expected

    def ranked(self) -> tuple[Ints, Floats]:
        """The places of the words, best first, and each word's expected guesses."""
        by_cost = sorted(self.searched.values(), key=self.cost)
        searched = [self.place_of(figure.word) for figure in by_cost]
        is_estimate = np.ones(len(self.words), np.bool_)
        is_estimate[searched] = False
        # An opener that was not searched is taken to lose as seldom as the best that was.
        costs, expected = self._estimated((by_cost[0].losing or 0) if by_cost else 0)
        expected[searched] = [figure.expected for figure in by_cost]
        # A searched opener never passes one that `cost` puts before it.
        costs[searched] = np.maximum.accumulate([figure.with_penalty for figure in by_cost])
        ties, exact = costs.copy(), [self.cost(figure) for figure in by_cost]
        ties[searched] = [exact.index(cost) for cost in exact]
        for among in self.settled:  # no estimate claims to beat the leaders
            kind = self.among(among)
            if leaders := [place for place in searched if kind[place]][:LEADERS]:
                ahead = kind & is_estimate & (costs < costs[leaders[-1]])
                costs[ahead] = costs[leaders[-1]]
                expected[ahead] = np.maximum(expected[ahead], expected[leaders[-1]])
        likelier = -self.start.game.weights[self.words]
        return np.lexsort((likelier, ties, is_estimate, costs)), expected

    def _estimated(self, least_losing: float) -> tuple[Floats, Floats]:
        """Each word's cost and expected guesses, by its narrow search or else by the formula."""
        expected, losing = self.estimates + self.offset, np.maximum(self._losing, least_losing)
        for word, figure in self.rough.items():
            expected[self.place_of(word)] = figure.expected
            if self.trusts_rough:
                losing[self.place_of(word)] = figure.losing or 0
        pairs = [(f, self.rough[word]) for word, f in self.searched.items() if word in self.rough]
        if self.is_shifted and pairs:  # they are all out by about as much
            expected = expected + _middle([new.expected - old.expected for new, old in pairs])
            risks = [(new.losing or 0) - (old.losing or 0) for new, old in pairs]
            losing[[self.place_of(word) for word in self.rough]] += max(_middle(risks), 0)
        return np.round(expected + LOSS_PENALTY * losing, 10), expected

    def best_of(self, among: Among, count: int) -> list[int]:
        """The best words of some kind, as they stand."""
        order, _ = self.ranked()
        best: list[int] = self.words[order[self.among(among)[order]][:count]].tolist()
        return best
