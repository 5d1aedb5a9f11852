"""The few words of the pool that are worth scoring in full beside some others.

It samples pairs of answers that the other words confuse, and counts how many of them each word
would still confuse. A first few pairs weed out most of the pool, and more pairs rank the rest.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from pysolver.arrays import Bools, Ints, smallest
from pysolver.cover.messages import Goal
from pysolver.cover.openings.score import Judge, Split
from pysolver.rules.feedback import Pieces, assemble
from pysolver.rules.groups import confusions
from pysolver.streams import Work

_PAIRS_A_ROUND = 256
_SURVIVORS = (8, 2, 2, 1, 1)  # one in so many words outlasts each round but the last
# Long words have very many pieces. Past these sizes, each call screens a random part of the pool.
_MOST_TILES, _MOST_PIECE_BITS = 600_000, 60_000
_CELLS_KEPT = 8_000_000  # pieces times answers
_CELLS_A_PAUSE = 400_000


class Shortlister:
    """For a pool's words, given as codes[words, length]."""

    def __init__(self, judge: Judge, goal: Goal, codes: Ints) -> None:
        self._judge, self._goal, self._codes = judge, goal, codes
        self._coloured: Ints | None = None  # [pieces, answers], where that is small enough to keep
        self._by_answer: Ints | None = None

    @cached_property
    def _most_screened(self) -> int:
        """How many words can be screened at once."""
        codes, length = self._codes, self._codes.shape[1]
        stride = -(-codes.size // _MOST_TILES)
        while len(Pieces(codes[::stride])) * 2 * length > _MOST_PIECE_BITS:
            stride *= 2
        return len(codes[::stride])

    @cached_property
    def _pieces(self) -> Pieces:
        return Pieces(self._codes)

    def prepare(self) -> Work[None]:
        """Colours every answer once, if the result is small enough to keep."""
        if self._coloured is not None or self._most_screened < len(self._codes):
            return
        yield
        answers, step = self._judge.codes, max(_CELLS_A_PAUSE // len(self._pieces), 1)
        if len(self._pieces) * len(answers) <= _CELLS_KEPT:
            parts = []
            for start in range(0, len(answers), step):
                parts.append(self._pieces.colour(answers[start : start + step]))
                yield
            self._coloured = np.concatenate(parts, axis=1)
            yield
            self._by_answer = np.ascontiguousarray(self._coloured.T)

    def patterns(self, words: Ints) -> Work[Ints]:
        """The patterns [words, answers] of some places in the pool."""
        if self._coloured is None:
            return (yield from self._judge.patterns(self._codes[words]))
        return assemble(self._coloured, self._pieces.of[:, words])

    @property
    def holds_all_colours(self) -> bool:
        """Whether `prepare` could keep what `confusing` needs."""
        return self._by_answer is not None

    def confusing(self, answers: Sequence[int]) -> Bools:
        """Which words of the pool give some answers all the same colours."""
        assert self._by_answer is not None
        first, *others = self._by_answer.take(answers, axis=0)
        is_same = np.logical_and.reduce([other == first for other in others])
        confusing: Bools = is_same.take(self._pieces.of).all(axis=0)
        return confusing

    def best(self, allowed: Ints, split: Split, count: int, rng: np.random.Generator) -> Work[Ints]:
        """The `count` most promising of the `allowed` words, for splitting some groups further."""
        if self._most_screened < len(self._codes):
            if len(allowed) > self._most_screened:
                allowed = np.sort(rng.choice(allowed, self._most_screened, replace=False))
            pieces = Pieces(self._codes[allowed])
            theirs = pieces.of
        else:
            pieces, theirs = self._pieces, self._pieces.of.take(allowed, axis=1, mode="clip")
        left, right = self._confused_pairs(split, rng)
        confused = np.zeros(len(allowed), np.uint16)
        pairs = np.arange(_PAIRS_A_ROUND)
        for turn, one_in in enumerate((*_SURVIVORS, len(allowed))):
            yield
            some = slice(turn, None, len(_SURVIVORS) + 1)
            answers = np.concatenate((left[some], right[some]))
            if self._by_answer is None:
                coloured = pieces.colour(self._judge.codes[answers])
            else:
                coloured = self._by_answer.take(answers, axis=0).T
            for block in confusions(coloured, pairs, pairs + _PAIRS_A_ROUND, theirs):
                confused += np.bitwise_count(block)
            if one_in > 1:
                least = count if turn == len(_SURVIVORS) else 8 * count
                kept = smallest(confused, max(len(allowed) // one_in, least))
                allowed, confused, theirs = allowed[kept], confused[kept], theirs.take(kept, axis=1)
        return allowed

    def _confused_pairs(self, split: Split, rng: np.random.Generator) -> tuple[Ints, Ints]:
        """Pairs from the same group, each drawn about as often as parting it would help."""
        count = _PAIRS_A_ROUND * (len(_SURVIVORS) + 1)
        sizes = np.bincount(split.group)
        size = sizes[split.group]
        # Each answer has a share of a line, as long as the help that parting it would be.
        share = (size > 1).astype(np.int64)
        if self._goal in ("largest", "safe"):
            share *= size
        if self._goal not in ("largest", "groups"):
            share *= self._judge.weights[split.order]
        line = np.concatenate(([0], np.cumsum(share)))

        def answers_at(points: Ints) -> Ints:
            return np.minimum(np.searchsorted(line, points, "right"), len(share)) - 1

        left = answers_at(((np.arange(count) + rng.random()) / count * line[-1]).astype(np.int64))
        # The partner comes from the rest of the same group.
        first = (np.cumsum(sizes) - sizes)[split.group[left]]
        rest = line[first + size[left]] - line[first] - share[left]
        points = line[first] + (rng.random(count) * rest).astype(np.int64)
        right = answers_at(points + share[left] * (points >= line[left]))
        return split.order[left], split.order[right]
