"""From the numbers of some sets to the events that report them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.batch import Batch
from pysolver.cover.messages import Found
from pysolver.cover.puzzle import Puzzle
from pysolver.cover.record import Record

_WORDS_TOGETHER = 2500


class Describer:
    """Makes found events, and counts them in the record.

    Sets hold families, or else places in the pool. The included words are numbered after those.
    """

    def __init__(self, puzzle: Puzzle, record: Record, *, of_families: bool) -> None:
        self._puzzle, self._record, self._of_families = puzzle, record, of_families
        count = len(puzzle.masks if of_families else puzzle.word_masks)
        self._included = np.arange(count, count + len(puzzle.included), dtype=np.int32)
        # Filled in as they are first needed: each number's words, and its first word's letters.
        self._words = np.empty(count + len(puzzle.included), object)
        self._counts = np.zeros(len(self._words), np.int64)
        self._codes = np.zeros((len(self._words), puzzle.wordlist.length), np.uint8)
        for number, word in enumerate(puzzle.included, count):
            self._words[number], self._counts[number] = [word], 1
            self._codes[number] = puzzle.wordlist.encode(word)
        self._missing = lru_cache(4096)(puzzle.missing)

    def events(self, batch: Batch) -> Iterator[Found]:
        """An event for each set. A family that fills several places must have them together."""
        step = _WORDS_TOGETHER // (self._puzzle.size + len(self._included))
        for start in range(0, len(batch.sets), step):
            yield from self._describe(batch.select(slice(start, start + step)))

    def _describe(self, batch: Batch) -> list[Found]:
        count = len(batch.sets)
        self._look_up(batch.sets)
        sets = np.hstack((np.tile(self._included, (count, 1)), batch.sets))
        tiles = self._puzzle.bits.take(self._codes.take(sets, axis=0)).reshape(count, -1)
        covered = np.bitwise_or.accumulate(tiles, axis=1)
        is_repeat = np.zeros(tiles.shape, np.bool_)
        is_repeat[:, 1:] = covered[:, 1:] == covered[:, :-1]
        places = 1 << np.arange(self._codes.shape[1], dtype=np.uint32)
        repeats = is_repeat.reshape(*sets.shape, -1) @ places
        self._record.sets += count
        self._record.word_sets += self._spellings(sets)
        fields = (
            batch.letters.tolist(),
            self._words.take(sets).tolist(),
            map(self._missing, covered[:, -1].tolist()),
            repeat(self._record.seconds()),
            repeats.tolist(),
            batch.ranked_by().tolist(),
            repeat(None) if batch.qualities is None else batch.qualities,
        )
        return list(map(Found, *fields))

    def _look_up(self, sets: Ints) -> None:
        puzzle = self._puzzle
        for number in set(sets[self._counts.take(sets) == 0].tolist()):
            places = puzzle.members(number) if self._of_families else [number]
            self._words[number], self._counts[number] = [*map(puzzle.word, places)], len(places)
            self._codes[number] = puzzle.wordlist.codes[puzzle.pool.numbers[places[0]]]

    def _spellings(self, sets: Ints) -> int:
        """The sets of words that these stand for. A family in several places gives combinations."""
        is_large = float(self._counts.max()) ** sets.shape[1] > 2**40
        ways: Ints = np.ones(len(sets), object if is_large else np.int64)
        copies = np.zeros(len(sets), np.int64)
        for place, family in enumerate(sets.T):
            if place:
                copies = np.where(family == sets[:, place - 1], copies + 1, 0)
            ways = ways * (self._counts.take(family) - copies) // (copies + 1)
        return int(ways.sum())
