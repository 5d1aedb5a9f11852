"""The Monte Carlo search for quality: climb from random sets by swapping one word at a time."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from pysolver.arrays import Floats, Ints, smallest
from pysolver.cover.keeper import best_distinct
from pysolver.cover.messages import Goal
from pysolver.cover.puzzle import Batch
from pysolver.cover.quality import Judge, merit
from pysolver.cover.sampling import Sampler
from pysolver.rules.feedback import Pieces, count_colours, patterns_of
from pysolver.rules.groups import Groups, join_labels
from pysolver.rules.pairs import confusions
from pysolver.streams import Work

_PAIRS = 1536  # sampled to screen every word of the pool
_SCORED_CELLS = 60_000  # words scored in full at each swap, times answers
_KICKS = 5
_SLICE_CELLS = 500_000


@dataclass
class Climber(Sampler):
    """`quality`. Its sets hold places in the puzzle's pool, since anagrams differ in quality.

    To swap a word, it samples pairs of answers that the other words confuse, counts how many of
    them each word of the pool would still confuse, and scores the most promising words in full.
    When no swap helps, it replaces a word at random and climbs again.
    """

    judge: Judge
    goal: Goal
    green_worth: float
    first_set: list[int]  # a set that meets the letter constraints

    @cached_property
    def _codes(self) -> Ints:
        return self.puzzle.wordlist.codes[self.puzzle.numbers]

    @cached_property
    def _pieces(self) -> Pieces:
        return Pieces(self._codes)

    @cached_property
    def _included(self) -> Ints:
        codes = [self.puzzle.wordlist.encode(word) for word in self.puzzle.included]
        return np.array(codes, self._codes.dtype).reshape(-1, self._codes.shape[1])

    @cached_property
    def _colour_worth(self) -> Floats:
        """What each word's expected colours are worth, in yellows. Pieces add up."""
        pieces, judge = self._pieces, self.judge
        worth = np.zeros(len(pieces))
        step = max(_SLICE_CELLS // len(pieces), 1)
        for start in range(0, len(judge.codes), step):
            part = slice(start, start + step)
            greens, yellows = count_colours(pieces.colour(judge.codes[part]), pieces.length)
            worth += greens @ judge.weights[part] * self.green_worth + yellows @ judge.weights[part]
        copies = (pieces.of[:, None] == pieces.of[None]).sum(axis=0)
        mean: Floats = (worth[pieces.of] / copies).sum(axis=0) / judge.weights.sum()
        return np.round(mean, 9)

    def __call__(self, chunk: int) -> Work[Batch]:
        rng, size = self.stream(chunk), self.puzzle.size
        seen: dict[tuple[int, ...], float] = {}
        best, best_score, trials = self.first_set, -np.inf, 0
        for kick in range(min(chunk + 1, _KICKS)):  # early chunks are short, so results come soon
            words, score = list(best), -np.inf
            kicked = rng.permutation(size)[: max(size // 2, 1) if kick else size].tolist()
            for place in kicked:
                allowed = self._allowed(words[:place] + words[place + 1 :])
                words[place] = int(allowed[rng.integers(len(allowed), dtype=np.int32)])
            place, settled = kicked[-1], 0
            while settled < size:
                place = (place + 1) % size
                others = words[:place] + words[place + 1 :]
                tried, scores = yield from self._try_swaps(others, words[place], rng)
                trials += len(tried)
                for n in smallest(-scores, 3).tolist():
                    seen[tuple(sorted([*others, int(tried[n])]))] = float(scores[n])
                settled = 1 if scores.max() > score else settled + 1
                words[place], score = int(tried[scores.argmax()]), float(scores.max())
            if score >= best_score:
                best, best_score = words, score
        sets = np.array(list(seen), np.intp)
        covered = np.bitwise_or.reduce(self.puzzle.word_masks[sets], axis=1) | self.puzzle.start
        letters = np.bitwise_count(covered)
        batch = Batch(sets, letters, trials, int(letters.max()), scores=np.array([*seen.values()]))
        return best_distinct(batch, min(self.limit or 5, 5))._replace(dropped=False)

    def _allowed(self, others: list[int]) -> Ints:
        """The words that complete a set within the letter constraints."""
        puzzle = self.puzzle
        covered = puzzle.word_masks | reduce(
            int.__or__, puzzle.word_masks[others].tolist(), puzzle.start
        )
        fits = (np.bitwise_count(covered) >= self.min_letters) & (~covered & puzzle.required == 0)
        fits[others] = False
        return np.flatnonzero(fits)

    def _try_swaps(
        self, others: list[int], current: int, rng: np.random.Generator
    ) -> Work[tuple[Ints, Floats]]:
        """The most promising words to go with `others`, and each whole set's score."""
        allowed, judge = self._allowed(others), self.judge
        count = max(_SCORED_CELLS // len(judge.codes), 6)
        if self.goal == "colours":
            tried = allowed[smallest(-self._colour_worth[allowed], count)]
            yield
            return tried, np.round(self._colour_worth[tried] + self._colour_worth[others].sum(), 6)
        fixed = np.concatenate((self._included, self._codes[others]))
        labels = np.zeros(len(judge.codes), np.uint8)
        if len(fixed):
            labels = reduce(join_labels, patterns_of(fixed, judge.codes))
        groups = Groups(labels[None], judge.weights)
        left, right = self._confused_pairs(groups, rng)
        coloured = self._pieces.colour(judge.codes[np.concatenate((left, right))])
        pairs = np.arange(len(left))
        confused = np.zeros(len(self._codes), np.uint16)
        yield
        for block in confusions(coloured, pairs, pairs + len(left), self._pieces.of):
            confused += np.bitwise_count(block)
            yield
        tried = np.union1d(allowed[smallest(confused[allowed], count)], [current])
        patterns = patterns_of(self._codes[tried], judge.codes)
        return tried, merit(Groups(join_labels(labels, patterns), judge.weights), self.goal)

    def _confused_pairs(self, groups: Groups, rng: np.random.Generator) -> tuple[Ints, Ints]:
        """Pairs from the same group, each drawn about as often as parting it would help."""
        order = groups.order.ravel()
        size = np.repeat(groups.size, groups.size)
        start = np.repeat(np.cumsum(groups.size) - groups.size, groups.size)
        weights = self.judge.weights[order] if self.goal in ("bits", "pinned") else 1
        stake = weights * np.where(size > 1, size if self.goal == "largest" else 1, 0)
        stakes = np.cumsum(stake, dtype=np.int64)
        spread = (np.arange(_PAIRS) + rng.random()) / _PAIRS
        left = np.minimum(np.searchsorted(stakes, spread * stakes[-1], "right"), len(order) - 1)
        # The partner comes from the rest of the group, by the same stakes.
        floor = stakes[start[left]] - stake[start[left]]
        rest = stakes[start[left] + size[left] - 1] - floor - stake[left]
        point = floor + np.floor(rng.random(_PAIRS) * rest)
        point += stake[left] * (point >= stakes[left] - stake[left])
        right = np.minimum(np.searchsorted(stakes, point, "right"), len(order) - 1)
        return order[left], order[right]
