"""The proof that no opener beats the best: each other one needs only a lower bound that high."""

from collections.abc import Iterator

import numpy as np

from pysolver.arrays import SCATTER
from pysolver.openers.leaders import Standings
from pysolver.parallel import Helpers, share
from pysolver.rules.position import Position
from pysolver.search.branch_and_bound import FULL_WIDTH, Search
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Stream, Work


class Challenger:
    """Tries to beat the best opener with others. All share one search, and so its bounds."""

    def __init__(self, start: Position) -> None:
        self._start = start
        self._search: Search | None = None

    def __call__(self, task: tuple[int, Ranked]) -> Work[list[Ranked]]:
        """A word's proven figure if it beats the best one, and otherwise none."""
        word, best = task
        search = self._search = self._search or Search(self._start)
        search.width = FULL_WIDTH
        cutoff = search.cost_of(best.expected, best.losing or 0)
        bounds = yield from search.try_guess(search.root, word, cutoff)
        if bounds.lower >= cutoff:
            return []
        assert bounds.proven
        expected, losing = search.figures(bounds.upper)
        return [Ranked(word, round(expected, 12), round(losing, 12), True, 0.0)]


def in_fair_order(standings: Standings) -> list[int]:
    """All openers, scattered so that any first part is as hard to rule out as the rest."""
    by_estimate = standings.words[np.argsort(standings.estimates, kind="stable")]
    golden = np.arange(1, len(by_estimate) + 1, dtype=np.uint32) * np.uint32(SCATTER)
    order: list[int] = by_estimate[np.argsort(np.argsort(golden))].tolist()
    return order


def rule_out_all(standings: Standings, helpers: Helpers | None) -> Stream[float]:
    """Leaves the best of all openers in the lead, and gives the share of them that is ruled out."""

    def best() -> Ranked:
        return min((f for f in standings.searched.values() if f.proven), key=standings.cost)

    def tasks() -> Iterator[tuple[int, Ranked]]:
        return ((word, best()) for word in words)

    proven = {figure.word for figure in standings.searched.values() if figure.proven}
    words, done = [word for word in in_fair_order(standings) if word not in proven], 0
    for better in share(Challenger(standings.start), tasks(), helpers):
        if better is None:
            yield None
            continue
        standings.searched.update({figure.word: figure for figure in better})
        done += 1
        yield done / len(words)
