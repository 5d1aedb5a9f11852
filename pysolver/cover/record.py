"""The course of a run: its clock, its counts, and why it ends."""

import time
from collections.abc import Callable

import numpy as np

from pysolver.cover.batch import Batch
from pysolver.cover.messages import CoverOptions, Done, Ending, Leader, Progress
from pysolver.cover.puzzle import Puzzle

DEFAULT_SECONDS = 10.0
_PROGRESS_EVERY, _LATE = 0.1, 1.0  # seconds
_OVERTIME = "The time is up, but the search goes on until it has scored its first set in full."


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
        return Progress(
            trials=self.trials,
            best=self.best,
            seconds=self.seconds(),
            fraction=round(min(fraction, 1.0), 4),
            min_letters=self.min_letters,
            seed=self.seed,
            histogram=self._histogram.tolist(),
            notes=[*self.notes, _OVERTIME] if is_late else self.notes,
            leaders=self.leaders,
        )

    def done(self, ended: Ending) -> Done:
        """The last event."""
        return Done(
            best=self.best,
            proven=self.proven or self.best == self._puzzle.ceiling,
            complete=ended == "finished",
            sets=self.sets,
            word_sets=self.word_sets,
            trials=self.trials,
            seconds=self.seconds(),
            capped=self.capped,
            min_letters=self.min_letters,
            seed=self.seed,
            histogram=self._histogram.tolist(),
            ended=ended,
            offensive=self._puzzle.pool.offensive,
            notes=self.notes,
            leaders=self.leaders,
        )
