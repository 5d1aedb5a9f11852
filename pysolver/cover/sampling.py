"""The two Monte Carlo methods. Each works in numbered chunks, with a seed stream for each."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.cover.growth import START, TRIES, Grower, Sets
from pysolver.cover.keeper import best_distinct
from pysolver.cover.puzzle import Batch, Puzzle
from pysolver.streams import Work

_DRAWN_TOGETHER = 16_384
_DRAWS_A_CHUNK = 16
_TRIES_A_STEP = 100_000
_POPULATION = 4000
_STEPS = 4  # promise is counted in quarters of a doubling
_CHANCES = np.round(2 ** (np.arange(24 * _STEPS) / _STEPS)).astype(np.int64)
_WINDOW = 400  # the most words of one menu to try, before the last step


@dataclass
class Sampler:
    """What every Monte Carlo method knows. Calling one with a chunk's number does that chunk."""

    puzzle: Puzzle
    min_letters: int
    limit: int
    seed: int

    def stream(self, chunk: int) -> np.random.Generator:
        """The random numbers of one chunk."""
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=(chunk,)))

    def __call__(self, chunk: int) -> Work[Batch]:
        raise NotImplementedError


class Uniform(Sampler):
    """`random`: draws distinct words uniformly, and counts their letters."""

    def __call__(self, chunk: int) -> Work[Batch]:
        puzzle, rng = self.puzzle, self.stream(chunk)
        histogram = np.zeros(puzzle.ceiling + 1, np.int64)
        sets, letters, best = [], [], 0
        dropped = False
        for _ in range(_DRAWS_A_CHUNK):
            words, distinct = self._draw(rng)
            covered = np.full(words.shape[1], puzzle.start, puzzle.dtype)
            for column in words:
                covered |= puzzle.word_masks.take(column, mode="clip")
            counts = np.bitwise_count(covered)
            counts *= distinct  # a draw with a word twice is no trial; it goes to bin 0
            histogram += np.bincount(counts, minlength=len(histogram))
            if puzzle.required:
                counts *= ~covered & puzzle.required == 0
            best = max(best, int(counts.max()))
            good = np.flatnonzero(counts >= self.min_letters)
            if len(good):
                found = Batch(puzzle.family_of[words[:, good].T], counts[good], 0, 0)
                found = best_distinct(found, self.limit) if len(good) > self.limit > 0 else found
                sets.append(found.sets)
                letters.append(found.letters)
                dropped |= found.dropped
            yield
        histogram[0] = 0
        rows = np.concatenate([np.zeros((0, puzzle.size), np.intp), *sets])
        counts = np.concatenate([np.zeros(0, np.uint8), *letters])
        batch = Batch(rows, counts, int(histogram.sum()), best, histogram, dropped=dropped)
        return best_distinct(batch, self.limit)

    def _draw(self, rng: np.random.Generator) -> tuple[Ints, Bools]:
        """Word numbers [size, draws], and which draws have no word twice."""
        size, pool = self.puzzle.size, len(self.puzzle.word_masks)
        if size * size > pool:  # repeats would be the rule, so shuffle instead
            order = np.tile(np.arange(pool), (max(_DRAWN_TOGETHER * 8 // pool, 1), 1))
            words = rng.permuted(order, axis=1)[:, :size].T
            return words, np.ones(words.shape[1], np.bool_)
        words = rng.integers(0, pool, (size, _DRAWN_TOGETHER), np.int32)
        distinct = np.ones(_DRAWN_TOGETHER, np.bool_)
        for place in range(1, size):
            for earlier in words[:place]:
                distinct &= earlier != words[place]
        return words, distinct


class Guided(Sampler):
    """`guided`: grows a population of partial sets, keeping a random share at each step.

    A chunk aims at the most letters that could be, and lowers its aim until it finds a set. It
    then goes on down by chance, so every set at or above the threshold can turn up.
    """

    @cached_property
    def _grower(self) -> Grower:
        return Grower(self.puzzle, exhaustive=False)

    def __call__(self, chunk: int) -> Work[Batch]:
        rng = self.stream(chunk)
        found, trials = [], 0
        for target in range(self.puzzle.ceiling, 0, -1):
            sets, scored = yield from self._grow(target, rng)
            trials += scored
            found.append(sets)
            if any(len(s.covered) for s in found) and (
                target <= self.min_letters or rng.random() < 0.5
            ):
                break
        letters = np.bitwise_count(np.concatenate([sets.covered for sets in found]))
        families = np.concatenate([sets.families for sets in found])
        good = letters >= self.min_letters
        batch = Batch(families[good], letters[good], trials, int(letters.max(initial=0)))
        return best_distinct(batch, self.limit)

    def _grow(self, target: int, rng: np.random.Generator) -> Work[tuple[Sets, int]]:
        """Some finished sets of `target` letters or more, and how many sets were scored."""
        sets, scored = self._grower.root(), 0
        for words_left in range(self.puzzle.size, 0, -1):
            if len(sets.covered) > _POPULATION:
                sets = sets.select(self._survivors(sets, rng))
            branches = _thin(
                self._grower.branch(sets, target),
                _TRIES_A_STEP // self._grower.thrift,
                rng,
                whole_menus=words_left == 1,
            )
            yield
            sets, scored = (
                self._grower.grow(sets, branches),
                int(branches[:, TRIES].sum(dtype=np.int64)),
            )
            yield
        return sets, scored

    @cached_property
    def _promise(self) -> Ints:
        """What covering letters adds to a set's promise: a table [256] for each byte of a mask.

        A set that has spent rare letters and kept the common ones has more ways to go on. So a
        letter is worth two doublings, and one more for each halving of its frequency.
        """
        places = np.arange(8 * self.puzzle.dtype.itemsize, dtype=self.puzzle.dtype)
        holders = np.count_nonzero(self.puzzle.masks[:, None] >> places & 1, axis=0)
        doublings = np.log2(np.maximum(holders, 1))
        worth = np.round(_STEPS * (2 + doublings[holders > 0].mean() - doublings)).astype(np.int16)
        bits = (np.arange(256) >> np.arange(8)[:, None] & 1).astype(np.int16)
        tables: Ints = worth.reshape(-1, 8) @ bits
        return tables

    def _survivors(self, sets: Sets, rng: np.random.Generator) -> Ints:
        """A random share of a population, favouring the promising sets."""
        mask_bytes = sets.covered.view(np.uint8).reshape(len(sets.covered), -1).T
        promise = np.sum(
            [t.take(b) for t, b in zip(self._promise, mask_bytes, strict=True)], axis=0
        )
        chance = _CHANCES.take(promise - promise.max() + len(_CHANCES) - 1, mode="clip")
        return np.flatnonzero(rng.random(len(chance)) * (chance.sum() / _POPULATION) < chance)


def _thin(branches: Ints, most: int, rng: np.random.Generator, whole_menus: bool) -> Ints:
    """A random part of the branches and their menus, with about `most` tries."""
    tries = branches[:, TRIES].astype(np.int64)
    if tries.sum() <= most:
        return branches
    if not whole_menus:
        window = np.minimum(tries, _WINDOW)
        offset = (rng.random(len(tries)) * (tries + window) - window).astype(np.int64)
        branches[:, START] += np.clip(offset, 0, tries - window).astype(branches.dtype)
        branches[:, TRIES] = tries = window
    luck = rng.random(len(tries))
    thinned: Ints = branches.compress(luck <= max(most / tries.sum(), luck.min()), axis=0)
    return thinned
