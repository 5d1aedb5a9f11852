"""One coverage search, from its options to its events."""

import os
import time
from collections.abc import Callable
from itertools import count
from typing import get_args

import numpy as np

from pysolver.cover.climbing import Climber
from pysolver.cover.describe import Describer
from pysolver.cover.exact import sets_reaching
from pysolver.cover.growth import Grower
from pysolver.cover.keeper import Keeper
from pysolver.cover.messages import CoverOptions, Done, Found, Goal, Method, Progress
from pysolver.cover.puzzle import Batch, Puzzle, letters_in, named
from pysolver.cover.quality import Judge
from pysolver.cover.sampling import Guided, Sampler, Uniform
from pysolver.crew import Helpers, share
from pysolver.errors import InputError, check_choice, check_range
from pysolver.streams import Stream, Work
from pysolver.words.game import Game

DEFAULT_SECONDS = 10.0
MAX_SIZE = 64
_PROGRESS_EVERY = 0.1  # seconds

CoverEvent = Found | Progress | Done


class CoverRun:
    """A search. It refuses impossible settings when made, and searches when `events` is read."""

    def __init__(self, game: Game, options: CoverOptions, stop: Callable[[], bool] = bool) -> None:
        self._began = self._reported = time.perf_counter()
        _check(options)
        self._game, self._options, self._stop = game, options, stop
        self._puzzle = puzzle = Puzzle(game, options)
        if (options.min_letters or 0) > puzzle.ceiling:
            words = "word holds" if options.size == 1 else "words hold"
            raise InputError(
                f"No set can reach {options.min_letters} letters: "
                f"{options.size} of these {words} {puzzle.ceiling} at most.",
                "min_letters",
            )
        self._method = options.method if puzzle.size else "exact"
        open_ended = self._method != "exact" and options.trials is None
        self._seconds = options.seconds or (DEFAULT_SECONDS if open_ended else None)
        seed = int.from_bytes(os.urandom(3)) if options.seed is None else options.seed
        self._seed = None if self._method == "exact" else seed
        # For five five-letter words this is 21, which random sets reach a few times in a million.
        usual = puzzle.ceiling - puzzle.ceiling // 6 if self._method == "random" else 1
        self._min_letters = options.min_letters or usual
        self._judge = Judge(game) if options.method == "quality" and puzzle.size else None
        self._describer = Describer(puzzle, self._judge)
        self._trials = self._best = 0
        self._histogram = np.zeros(puzzle.ceiling + 1 if self._method == "random" else 0, np.int64)
        self._proven = self._complete = self._capped = False

    def events(self, helpers: Helpers | None = None) -> Stream[CoverEvent]:
        """Sets as they are found, progress now and then, and last of all Done."""
        yield from self._exact() if self._method == "exact" else self._monte_carlo(helpers)
        yield Done(
            best=self._best,
            proven=self._proven or self._best == self._puzzle.ceiling,
            complete=self._complete,
            sets=self._describer.sets,
            word_sets=self._describer.word_sets,
            trials=self._trials,
            seconds=self._elapsed(),
            capped=self._capped,
            min_letters=self._min_letters,
            seed=self._seed,
            histogram=self._histogram.tolist(),
        )

    def _elapsed(self) -> float:
        return round(time.perf_counter() - self._began, 4)

    def _must_end(self) -> bool:
        out_of_time = self._seconds is not None and self._elapsed() >= self._seconds
        return out_of_time or self._stop() or self._trials >= (self._options.trials or np.inf)

    def _tally(self, batch: Batch) -> None:
        self._trials += batch.trials
        self._best = max(self._best, batch.best)
        if batch.histogram is not None:
            self._histogram += batch.histogram

    def _progress(self, fraction: float) -> Progress | None:
        """A progress event if one is due, or else a pause."""
        if time.perf_counter() - self._reported < _PROGRESS_EVERY:
            return None
        self._reported = time.perf_counter()
        fraction = round(min(fraction, 1.0), 4)
        histogram = self._histogram.tolist()
        return Progress(
            self._trials,
            self._best,
            self._elapsed(),
            fraction,
            self._min_letters,
            self._seed,
            histogram,
        )

    def _monte_carlo(self, helpers: Helpers | None) -> Stream[CoverEvent]:
        options = self._options
        sampler = yield from self._sampler()
        if sampler is None:
            return
        keeper = Keeper(options.limit)
        for batch in share(sampler, count(), helpers):
            if batch is not None:
                self._tally(batch)
                for found, score in keeper.admit(batch):
                    yield self._describer.found(found, score, self._elapsed())
                self._capped = keeper.capped
            if self._must_end():
                return
            by_time = self._elapsed() / (self._seconds or np.inf)
            yield self._progress(max(by_time, self._trials / (options.trials or np.inf)))

    def _sampler(self) -> Work[Sampler | None]:
        """The method's sampler, once the constraints are known to leave it something to find."""
        options, puzzle = self._options, self._puzzle
        settings = (puzzle, self._min_letters, options.limit, self._seed or 0)
        example = None
        if puzzle.required or self._judge:
            example = yield from self._any_set(self._min_letters if self._judge else 1)
            if example is None:
                return None
        if self._judge and example:
            return Climber(*settings, self._judge, options.goal, options.green_worth, example)
        return Uniform(*settings) if self._method == "random" else Guided(*settings)

    def _any_set(self, letters: int) -> Work[list[int] | None]:
        """Places in the pool of some set that meets the constraints; None if stopped first."""
        puzzle = self._puzzle
        for batch, _ in sets_reaching(
            Grower(puzzle, exhaustive=True), max(letters, puzzle.required.bit_count())
        ):
            if len(batch.sets):
                families = batch.sets[0].tolist()
                return [
                    int(np.flatnonzero(puzzle.family_of == family)[families[:n].count(family)])
                    for n, family in enumerate(families)
                ]
            if self._must_end():
                return None
            yield
        raise self._unmet(letters)

    def _unmet(self, letters: int) -> InputError:
        game, options = self._game, self._options
        wishes = []
        if required := letters_in(game, options.require):
            wishes.append(f"hold all of {named(game, required)}")
        if letters > 1:
            wishes.append(f"reach {letters} letters")
        if options.include:
            wishes.append(f"include {game.capital(', '.join(self._puzzle.included))}")
        if options.avoid:
            wishes.append(f"avoid {named(game, letters_in(game, options.avoid))}")
        return InputError(f"No set of {options.size} from this pool can {' and '.join(wishes)}.")

    def _exact(self) -> Stream[CoverEvent]:
        """Try each number of letters from the most down, so that the first set is a best one."""
        options, puzzle = self._options, self._puzzle
        grower = Grower(puzzle, exhaustive=True)
        if puzzle.required and (yield from self._any_set(1)) is None:
            return
        for target in range(puzzle.ceiling, 0, -1):
            wanted = target >= self._min_letters
            for batch, fraction in sets_reaching(grower, target):
                self._tally(batch)
                self._proven = self._best > 0
                if self._proven and not wanted:
                    self._complete = True
                    return
                for found in batch.sets[batch.letters == target].tolist():
                    if self._describer.sets == options.limit > 0:
                        self._capped = True
                        return
                    yield self._describer.found(found, target, self._elapsed())
                if self._must_end() and puzzle.size:
                    return
                yield self._progress(fraction)
            if self._proven and target <= (options.min_letters or target):
                self._complete = True
                return


def _check(options: CoverOptions) -> None:
    check_choice("method", options.method, get_args(Method))
    check_choice("goal", options.goal, get_args(Goal))
    check_range("size", options.size, 1, MAX_SIZE)
    check_range("min_letters", options.min_letters, 0, 999)
    check_range("seconds", options.seconds, 0.001, 10**6)
    check_range("trials", options.trials, 1, 10**15)
    check_range("limit", options.limit, 0, 10**9)
    check_range("seed", options.seed, 0, 2**63)
    check_range("green_worth", options.green_worth, 0, 100)
