"""What the Monte Carlo methods share, and the plainest of them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.puzzle import Puzzle
from pysolver.cover.sets import Batch, best_distinct, joined
from pysolver.streams import Work

WORDS_A_CHUNK = 50_000  # a chunk ends early once its sets hold so many
_TRIALS_A_DEAL = 16_384
_DEALS_A_CHUNK = (16, 256)  # in the first chunk, so that results come soon; and at most
_DEALS_A_PAUSE = 16


@dataclass
class Sampler:
    """A method that works in numbered chunks. Calling it with a chunk's number does that chunk."""

    puzzle: Puzzle
    min_letters: int
    limit: int
    seed: int

    def stream(self, *chunk: int) -> np.random.Generator:
        """The random numbers of one chunk; or, with none, of the whole run."""
        return np.random.default_rng(np.random.SeedSequence(self.seed, spawn_key=chunk))

    def __call__(self, chunk: int) -> Work[Batch]:
        raise NotImplementedError


class Uniform(Sampler):
    """`random`: draws distinct words uniformly, and counts their letters.

    Drawing a number for every word would take nearly all the time. So the pool is shuffled into a
    ring, and a *deal* starts at one random place of it for each word of a set. The words at those
    places make the first trial, the words after them the second, and so on. Each trial is as
    likely to be any set as any other, and none costs more than a few operations on slices.
    """

    @cached_property
    def _rings(self) -> Ints:
        """Places in the pool [2 * pool, rings], written out twice. A small pool has many rings."""
        pool = len(self.puzzle.word_masks)
        rings = np.tile(np.arange(pool, dtype=np.int32), (max(_TRIALS_A_DEAL // pool, 1), 1))
        return np.tile(self.stream().permuted(rings, axis=1).T, (2, 1))

    @cached_property
    def _masks(self) -> Ints:
        masks: Ints = self.puzzle.word_masks.take(self._rings.ravel()) | self.puzzle.start
        return masks

    def __call__(self, chunk: int) -> Work[Batch]:
        puzzle, rng = self.puzzle, self.stream(chunk)
        pool, rings = len(puzzle.word_masks), self._rings.shape[1]
        trials = min(pool * rings, _TRIALS_A_DEAL)
        histogram = np.zeros(puzzle.ceiling + 1, np.int64)
        found: list[Batch] = []
        best = words = 0
        for deal in range(min(_DEALS_A_CHUNK[0] * (chunk + 1), _DEALS_A_CHUNK[1])):
            starts = rng.choice(pool, puzzle.size, replace=False).astype(np.intp) * rings
            covered = np.zeros(trials, puzzle.dtype)
            for start in starts.tolist():
                covered |= self._masks[start : start + trials]
            letters = np.bitwise_count(covered)
            histogram += np.bincount(letters, minlength=len(histogram))
            if puzzle.required:
                letters *= (~covered & puzzle.required) == 0
            most = int(letters.max())
            best = max(best, most)
            if most >= self.min_letters:
                good = np.flatnonzero(letters >= self.min_letters)
                places = self._rings.ravel()[good[:, None] + starts]
                found.append(Batch(puzzle.family_of[places], letters[good]))
                words += places.size
            if words >= WORDS_A_CHUNK:
                break
            if deal % _DEALS_A_PAUSE == 0:
                yield
        yield
        batch = best_distinct(joined(found, puzzle.size), self.limit)
        return batch._replace(trials=int(histogram.sum()), best=best, histogram=histogram)
