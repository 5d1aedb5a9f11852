"""The course of a run, and the events that tell it: its clock, its sets, and why it ends."""

import time
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import repeat

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.messages import CoverOptions, Done, Ending, Found, Leader, Progress, Report
from pysolver.cover.puzzle import Puzzle
from pysolver.cover.sets import Batch
from pysolver.translation import to_translate, translated

DEFAULT_SECONDS = 10.0
_WORDS_TOGETHER = 2500
_PROGRESS_EVERY, _LATE = 0.1, 1.0  # seconds
_OVERTIME = to_translate(
    "The time is up, but the search goes on until it has scored its first set in full."
)


class Record:
    """Made when the search starts, which starts the clock. A `seed` of None means `exact`."""

    def __init__(
        self,
        puzzle: Puzzle,
        options: CoverOptions,
        *,
        min_letters: int,
        seed: int | None,
        stop: Callable[[], bool],
    ) -> None:
        self._began = self._reported = time.perf_counter()
        self._puzzle, self._stop = puzzle, stop
        open_ended = seed is not None and options.trials is None
        self._most_seconds = options.seconds or (DEFAULT_SECONDS if open_ended else np.inf)
        self._most_trials = options.trials or np.inf
        self.min_letters, self.seed = min_letters, seed
        self.trials = self.best = self.sets = self.word_sets = 0
        self.has_scored = self.proven = self.capped = False
        self.searched = 0.0  # the share done of an exact search, or of the first set's play-out
        self.notes = list(puzzle.pool.notes)
        self.leaders: list[Leader] = []
        is_random = options.method == "random" and seed is not None
        self._histogram = np.zeros(puzzle.ceiling + 1 if is_random else 0, np.int64)

    def seconds(self) -> float:
        """The time since the search started."""
        return round(time.perf_counter() - self._began, 4)

    def add(self, batch: Batch) -> None:
        """Count a batch's trials."""
        self.trials += batch.trials
        self.best = max(self.best, batch.best)
        if batch.histogram is not None:
            self._histogram += batch.histogram

    def is_spent(self) -> Ending | None:
        """What has run out, if anything has."""
        if self._stop():
            return "stopped"
        if self.trials >= self._most_trials:
            return "trials"
        return "time" if time.perf_counter() - self._began >= self._most_seconds else None

    def ending(self) -> Ending | None:
        """Why the run must end now, if it must. Only a stop ends one that has scored no set."""
        spent = self.is_spent()
        return spent if self.has_scored or spent == "stopped" else None

    def progress(self) -> Progress | None:
        """A progress event if one is due, or else a pause."""
        if time.perf_counter() - self._reported < _PROGRESS_EVERY:
            return None
        self._reported = time.perf_counter()
        spent = max(self.seconds() / self._most_seconds, self.trials / self._most_trials)
        if self.seed is None:
            fraction = self.searched
        else:
            fraction = spent if self.has_scored else min(spent, self.searched)
        is_late = self.seconds() > self._most_seconds + _LATE and not self.has_scored
        notes = [*self.notes, translated(_OVERTIME)] if is_late else self.notes
        return Progress(**vars(self._report(notes)), fraction=round(min(fraction, 1.0), 4))

    def done(self, ended: Ending) -> Done:
        """The last event."""
        return Done(
            **vars(self._report(self.notes)),
            proven=self.proven or self.best == self._puzzle.ceiling,
            complete=ended == "finished",
            sets=self.sets,
            word_sets=self.word_sets,
            capped=self.capped,
            ended=ended,
            offensive=self._puzzle.pool.offensive,
        )

    def _report(self, notes: list[str]) -> Report:
        return Report(
            trials=self.trials,
            best=self.best,
            seconds=self.seconds(),
            min_letters=self.min_letters,
            seed=self.seed,
            histogram=self._histogram.tolist(),
            notes=notes,
            leaders=self.leaders,
        )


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
