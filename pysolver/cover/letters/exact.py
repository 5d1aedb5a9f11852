"""`exact`: every set of each number of letters, from the most down, so the first is a best one.

The lead grows the beginnings of the sets. Each slice of those is a task that any worker can finish.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pysolver.cover.letters.growth import Grower, Sets, Walk
from pysolver.cover.letters.guided import Guided
from pysolver.cover.messages import CoverOptions, Ending, Found, Progress
from pysolver.cover.puzzle import Puzzle
from pysolver.cover.record import Describer, Record
from pysolver.cover.sets import Batch, joined
from pysolver.parallel import Helpers, share
from pysolver.streams import Stream, Work
from pysolver.translation import to_translate, translated

_WORDS_A_TASK = 3  # a task adds this many to each beginning, where sets are large enough
_WORDS_A_REPLY = 250_000  # the lead itself finishes a task that finds more
_GUIDED_INSTEAD = to_translate(
    "The exact search had found nothing yet, so this is from a short guided one."
)
_SETS_A_CHECK = 1000  # between looks at the clock


class Task(NamedTuple):
    """Some beginnings to finish. With none, it is only a pause, or marks the end of its target."""

    target: int
    beginnings: Sets | None
    searched: float  # the share of its target's search that is done once this task is
    ends_target: bool = False


class Reply(NamedTuple):
    """Sets of a task. If they are not all of them, `unfinished` has its beginnings again."""

    task: Task  # without its beginnings, which need not travel back
    batch: Batch
    unfinished: Sets | None = None


@dataclass
class Finisher:
    """Does a task, and replies with at most about `most` sets."""

    puzzle: Puzzle
    most: int

    @cached_property
    def grower(self) -> Grower:
        """Each worker makes its own."""
        return Grower(self.puzzle, exhaustive=True)

    def batches(self, beginnings: Sets, target: int) -> Stream[Batch]:
        """All sets with exactly `target` letters, each sorted, always in the same batches."""
        walk, trials = Walk(self.grower, target), 0
        for sets in walk.whole_sets(beginnings):
            if sets is None:
                yield None
                continue
            letters = np.bitwise_count(sets.covered)
            on_target = letters == target
            families = np.sort(sets.families[on_target], axis=1)
            yield Batch(families, letters[on_target], walk.trials - trials)
            trials = walk.trials
        yield joined([], self.puzzle.size)._replace(trials=walk.trials - trials)

    def __call__(self, task: Task) -> Work[Reply]:
        parts, count = [], 0
        for part in self.batches(task.beginnings, task.target) if task.beginnings else ():
            if part is not None:
                parts.append(part)
                count += len(part.sets)
            if count > self.most:
                break
            yield
        batch = joined(parts, self.puzzle.size)._replace(trials=sum(part.trials for part in parts))
        unfinished = task.beginnings if count > self.most else None
        return Reply(task._replace(beginnings=None), batch, unfinished)


class Exact:
    """The search, as the lead runs it."""

    def __init__(self, puzzle: Puzzle, options: CoverOptions, record: Record) -> None:
        self._puzzle, self._options, self._record = puzzle, options, record
        self._describer = Describer(puzzle, record, of_families=True)
        most = _WORDS_A_REPLY // max(puzzle.size, 1)
        self._finisher = Finisher(puzzle, min(options.limit or most, most))

    def events(self, helpers: Helpers | None) -> Generator[Found | Progress | None, None, Ending]:
        """The sets, and at the end why it ended."""
        record, lowest = self._record, self._options.min_letters
        target = self._puzzle.ceiling
        for reply in self._replies(helpers):
            if reply:
                task, batch = reply.task, reply.batch
                target, record.searched = task.target, task.searched
                record.add(batch)
                if len(batch.sets):
                    record.best, record.proven = max(record.best, target), True
                    if target < record.min_letters:
                        return "finished"
                if ending := (yield from self._report(batch)):
                    return ending
                if task.ends_target and record.proven and target <= (lowest or target):
                    return "finished"
            if self._puzzle.size and (ending := record.is_spent()):
                if ending != "stopped" and not record.best:
                    yield from self._score_a_set(target)
                return ending
            yield record.progress()
        return "finished"

    def _tasks(self) -> Iterator[Task]:
        size = self._puzzle.size
        begun = max(size - _WORDS_A_TASK, min(size // 2, 2))
        for target in range(self._puzzle.ceiling, 0, -1):
            walk = Walk(self._finisher.grower, target)
            for beginnings in walk.beginnings(begun):
                yield Task(target, beginnings, walk.fraction)
            yield Task(target, None, 1.0, ends_target=True)

    def _replies(self, helpers: Helpers | None) -> Stream[Reply]:
        """Each task's sets, in an order that does not depend on the helpers."""
        for reply in share(self._finisher, self._tasks(), helpers):
            yield reply
            if reply and reply.unfinished:
                # The lead does the task again, past the batches that the reply was made of.
                to_skip = len(reply.batch.sets)
                for batch in self._finisher.batches(reply.unfinished, reply.task.target):
                    yield Reply(reply.task, batch) if batch and not to_skip else None
                    to_skip -= len(batch.sets) if batch and to_skip else 0

    def _report(self, batch: Batch) -> Generator[Found, None, Ending | None]:
        record, limit = self._record, self._options.limit
        for start in range(0, len(batch.sets), _SETS_A_CHECK):
            if start and (ending := record.is_spent()) not in (None, "trials"):
                return ending
            part = batch.select(slice(start, start + _SETS_A_CHECK))
            room = limit - record.sets if limit else len(part.sets)
            yield from self._describer.events(part.select(slice(room)))
            if len(part.sets) > room:
                record.capped = True
                return "limit"
        return None

    def _score_a_set(self, target: int) -> Stream[Found]:
        """With its time gone and nothing found, a short guided search says what is within reach."""
        record = self._record
        work = Guided(self._puzzle, min_letters=record.min_letters, limit=1, seed=0)(0)
        while record.is_spent() != "stopped":
            try:
                yield next(work)
            except StopIteration as end:
                record.add(end.value)
                record.notes.append(translated(_GUIDED_INSTEAD))
                record.proven = record.best >= target
                yield from self._describer.events(end.value)
                return
