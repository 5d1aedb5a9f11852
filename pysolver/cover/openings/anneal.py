"""Simulated annealing, for sets that tell nearly all the answers apart.

A *clash* is a few answers that must not all get the same colours: any two, for the most groups; or
as many as could lose a game. A good set leaves so few that no single swap helps, and climbing
stops. But good sets all stumble on the same few thousand. So those are noted as they are met, each
with the words that fail to part it, and a swap then judges the whole pool by adding up a few rows.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, islice

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.openings.score import Judge, Split
from pysolver.cover.openings.shortlist import Shortlister
from pysolver.rules.feedback import marks_for
from pysolver.streams import Work

Words = tuple[int, ...]  # places in the pool, in the order of play
Clash = tuple[int, ...]  # places among the judge's answers, sorted

FEW_CLASHES = 40  # with more, climbing does as well
# The temperature, over the root of the clashes that a swap weighs: where they are pairs, and where
# they are more. These were the quickest for five and for four words of `original`.
_PAIRS_HEAT, _HEAT = 0.18, 0.06
_SWAPS_A_CHECK = 10  # of the set in hand against all answers, which finds new clashes
_SWAPS_A_PAUSE = 20
_MOST_NOTED, _MOST_CELLS = 6000, 32_000_000  # clashes; and those times the words of the pool
_MOST_WEIGHED = 255  # clashes in a swap, so that each word's count fits in a byte
_MOST_LISTED = 100  # clashes of one set
_KEPT = 10  # of the best sets


class Clashes:
    """The ways to miss with so many `turns` left. Each is those guesses, and the answer."""

    def __init__(self, judge: Judge, turns: int) -> None:
        self.turns, self._codes = turns, judge.codes
        self._marks = cache(self._marks_of)

    def _marks_of(self, guess: int, answer: int) -> str:
        return marks_for(self._codes[guess].tolist(), self._codes[answer].tolist())

    def _misses(self, group: Sequence[int], turns: int) -> Iterator[Clash]:
        if turns == 1:
            yield from combinations(group, 2)
            return
        for guess in group if len(group) > turns else ():
            alike: dict[str, list[int]] = {}
            for answer in group:
                alike.setdefault(self._marks(guess, answer), []).append(answer)
            for others in alike.values():
                for later in self._misses(others, turns - 1):
                    yield tuple(sorted((guess, *later)))

    def within(self, split: Split) -> list[Clash]:
        """The first few in some groups."""
        sizes = np.bincount(split.group)
        large = np.flatnonzero(sizes > self.turns)[:_MOST_LISTED]
        starts = (np.cumsum(sizes) - sizes)[large].tolist()
        groups = (
            split.order[start : start + min(size, _MOST_LISTED)].tolist()
            for start, size in zip(starts, sizes[large].tolist(), strict=True)
        )
        found = (clash for group in groups for clash in self._misses(group, self.turns))
        return list(dict.fromkeys(islice(found, _MOST_LISTED)))


class Annealer:
    """`split_by` checks a set against all answers. `allowed` has the words to complete one."""

    def __init__(
        self,
        shortlister: Shortlister,
        pool: int,
        clashes: Clashes,
        split_by: Callable[[Words], Work[Split]],
        allowed: Callable[[Words], Ints] | None,
    ) -> None:
        self._shortlister, self._pool = shortlister, pool
        self._clashes, self._split_by, self._allowed = clashes, split_by, allowed
        # fails[clash, word]. Rows are padded, so that eight words are added at a time.
        room = min(_MOST_NOTED, _MOST_CELLS // pool)
        self._fails = np.zeros((room, -(-pool // 8) * 8), np.bool_)
        self._noted: set[Clash] = set()
        self._checked: dict[Words, int] = {}  # each set's clashes
        self._fewest = _MOST_LISTED

    def _check(self, words: Sequence[int]) -> Work[None]:
        key = tuple(sorted(words))
        if key not in self._checked:
            clashes = self._clashes.within((yield from self._split_by(key)))
            self._checked[key], self._fewest = len(clashes), min(self._fewest, len(clashes))
            for clash in clashes:
                if clash not in self._noted and len(self._noted) < len(self._fails):
                    self._fails[len(self._noted), : self._pool] = self._shortlister.confusing(clash)
                    self._noted.add(clash)

    def _counts(self, others: Words) -> tuple[Ints, int]:
        """For each word, the known clashes that it leaves beside some others; and theirs alone."""
        noted = self._fails[: len(self._noted)]
        is_left = np.ones(len(noted), np.bool_)
        for word in others:
            is_left &= noted[:, word]
        left = is_left.nonzero()[0][:_MOST_WEIGHED]
        sums = noted.view(np.uint64).take(left, axis=0).sum(axis=0)
        counts = sums.view(np.uint8)[: self._pool].astype(np.int32)
        if self._allowed:
            allowed, everything = self._allowed(others), counts
            counts = np.full(self._pool, 1 << 20, np.int32)
            counts[allowed] = everything[allowed]
        counts[list(others)] = 1 << 20
        return counts, len(left)

    def best_from(self, start: Words, swaps: int, rng: np.random.Generator) -> Work[list[Words]]:
        """The sets with the fewest clashes that so many swaps come upon."""
        # The least of the counts less such noise is a draw in which fewer clashes are likelier.
        heat = _PAIRS_HEAT if self._clashes.turns == 1 else _HEAT
        noise = np.round(rng.gumbel(size=20 * self._pool) * heat, 6)
        shifts, words = rng.integers(19 * self._pool, size=swaps, dtype=np.int32), list(start)
        for swap, shift in enumerate(shifts.tolist()):
            if swap % _SWAPS_A_CHECK == 0:
                yield from self._check(words)
            if swap % _SWAPS_A_PAUSE == 0:
                yield
            place = swap % len(words)
            others = (*words[:place], *words[place + 1 :])
            counts, weighed = self._counts(others)
            if counts[best := int(counts.argmin())] < max(self._fewest, 1):
                yield from self._check((*others, best))
            luck = noise[shift : shift + self._pool] * max(weighed, 1) ** 0.5
            words[place] = int((counts - luck).argmin())
        return sorted(self._checked, key=self._checked.__getitem__)[:_KEPT]
