"""Simulated annealing, for sets that tell nearly all the answers apart.

A *clash* is a few answers that must not all get the same colours: any two, for the most groups; or
as many as could lose a game. A good set leaves so few that no single swap helps, and climbing
stops. But good sets all stumble on the same few thousand. So those are noted as they are met, each
with the words that fail to part it, and a swap then judges the whole pool by adding up a few rows.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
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
# The temperature, over the root of the clashes that a swap weighs. For five words of `original`,
# 0.15 to 0.22 do about as well.
_HEAT = 0.18
_SWAPS_A_CHECK = 10  # of the set in hand against all answers, which finds new clashes
_SWAPS_A_PAUSE = 20
_MOST_NOTED, _MOST_CELLS = 6000, 32_000_000  # clashes; and those times the words of the pool
_MOST_WEIGHED = 255  # clashes in a swap, so that each word's count fits in a byte
_MOST_LISTED = 100  # clashes of one set
_KEPT = 10  # of the best sets


def clashes_in(judge: Judge, split: Split, turns: int) -> list[Clash]:
    """Some of the ways to miss with so many `turns` left, each as the guesses and the answer."""

    def misses(group: Sequence[int], turns: int) -> Iterator[Clash]:
        if turns == 1:
            yield from combinations(group, 2)
            return
        tiles = dict(zip(group, judge.codes[list(group)].tolist(), strict=True))
        for guess in group if len(group) > turns else ():
            alike: dict[str, list[int]] = {}
            for answer in group:
                alike.setdefault(marks_for(tiles[guess], tiles[answer]), []).append(answer)
            for others in alike.values():
                yield from (tuple(sorted((guess, *later))) for later in misses(others, turns - 1))

    sizes = np.bincount(split.group)
    large = np.flatnonzero(sizes > turns)[:_MOST_LISTED]
    ends = np.cumsum(sizes)[large]
    groups = (
        split.order[end - size : end].tolist() for end, size in zip(ends, sizes[large], strict=True)
    )
    found = (clash for group in groups for clash in misses(group[:_MOST_LISTED], turns))
    return list(dict.fromkeys(islice(found, _MOST_LISTED)))


class Annealer:
    """`clashes_of` checks a set against all answers. `allowed` has the words to complete one."""

    def __init__(
        self,
        shortlister: Shortlister,
        pool: int,
        clashes_of: Callable[[Words], Work[list[Clash]]],
        allowed: Callable[[Words], Ints] | None,
    ) -> None:
        self._shortlister, self._pool = shortlister, pool
        self._clashes_of, self._allowed = clashes_of, allowed
        # fails[clash, word]. Rows are padded, so that eight words are added at a time.
        room = min(_MOST_NOTED, _MOST_CELLS // pool)
        self._fails = np.zeros((room, -(-pool // 8) * 8), np.bool_)
        self._noted: set[Clash] = set()
        self._checked: dict[Words, int] = {}  # each set's clashes
        self._fewest = _MOST_LISTED

    def _check(self, words: Sequence[int]) -> Work[None]:
        key = tuple(sorted(words))
        if key not in self._checked:
            clashes = yield from self._clashes_of(key)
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
        noise = np.round(rng.gumbel(size=20 * self._pool) * _HEAT, 6)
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
