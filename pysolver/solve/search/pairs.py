"""The guesses that split each pair of a position's candidates."""

from functools import cache, reduce
from operator import and_

from pysolver.solve.search.costs import Group, Meter, WordSet
from pysolver.solve.search.splitters import splitters_of
from pysolver.words.wordlist import WordList

_KEPT_BYTES = 40_000_000  # all pairs of 200 candidates, in a list of 13,000 words


class Pairs:
    """Finds a pair's splitters when they are first needed, and keeps them while there is room."""

    def __init__(self, wordlist: WordList, candidates: list[int], meter: Meter) -> None:
        splitters = splitters_of(wordlist)
        self.meter = meter
        self.as_guess = cache(lambda answer: 1 << candidates[answer])
        self._spelling = cache(lambda answer: splitters.spelling(candidates[answer]))
        self._split, self._set_bytes = splitters.of, splitters.set_bytes
        self._steps = 1 + splitters.set_bytes // 800  # for each ten operations on a set
        self._kept: dict[int, dict[int, WordSet]] = {}
        self._kept_bytes = 0

    def alone(self, answer: int, heavier: Group, guesses: WordSet) -> WordSet:
        """Those of some guesses for which a candidate is no double: it is split from all these."""
        if self._kept_bytes > _KEPT_BYTES:
            self._kept, self._kept_bytes = {}, 0
        known = self._kept.setdefault(answer, {})
        self.meter.steps += (len(heavier) + 12) * self._steps // 12
        try:
            return reduce(and_, map(known.__getitem__, heavier), guesses)
        except KeyError:
            split, spelling, ours = self._split, self._spelling, self._spelling(answer)
            new = {other: split(ours, spelling(other)) for other in heavier if other not in known}
            known |= new
            self._kept_bytes += len(new) * self._set_bytes
            self.meter.steps += 2 + len(new) * (1 + self._steps) // 2
            return reduce(and_, map(known.__getitem__, heavier), guesses)
