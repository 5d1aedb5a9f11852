"""Spotting the partial sets that their last words cannot finish.

That depends on a set's open letters and not on its words, and very many sets share theirs: on the
way to 24 letters in `original`, 5.7 million sets of three words leave only 260,000 different
choices of open letters. So each verdict is worked out once, and remembered.
"""

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.cover.letters.steps import StepFinder, Steps
from pysolver.streams import Work

WORDS_AHEAD = 2  # a third costs more than it saves
_PLENTY = 128  # a set with more next words than this is given the benefit of the doubt
_BATCHES_WAITING = 32  # steps wait, since a later pivot may have plenty and spare the work
_FEWEST_SLOTS, _MOST_SLOTS = 1 << 18, 1 << 21
_SCATTER = 0x9E3779B97F4A7C15  # Fibonacci hashing
# A question is one number: the open letters, then how many are wanted, the words left, and a last
# bit for the verdict. Larger alphabets do not fit, and their sets would seldom be alike anyway.
_OPEN_SHIFT, _WANTED_SHIFT, _WORDS_SHIFT = 10, 3, 1
MOST_LETTERS = 64 - _OPEN_SHIFT


class DeadEnds:
    """A verdict never depends on what is remembered, so it is the same on every worker."""

    def __init__(self, finder: StepFinder) -> None:
        self._finder = finder
        self._memory: Ints = np.zeros(_FEWEST_SLOTS, np.uint64)
        self._remembered = 0

    def may_finish(self, open_: Ints, wanted: Ints, words_left: int) -> Work[Bools]:
        """For each set [n]: False if so many words cannot cover `wanted` of its open letters."""
        questions = open_.astype(np.uint64) << _OPEN_SHIFT
        questions |= (wanted << _WANTED_SHIFT) | (words_left << _WORDS_SHIFT)
        # This leaves the verdict where the question is known, and a larger number where it is not.
        recalled = self._memory.take(_slots(questions, len(self._memory)), mode="clip") ^ questions
        verdicts: Bools = recalled == 1
        new = np.flatnonzero(recalled > 1)
        if len(new):
            twin = new[_twins(questions[new])]
            asked = new.compress(twin == new)
            worked_out = yield from self._work_out(open_[asked], wanted[asked], words_left)
            self._remember(questions[asked] | worked_out)
            verdicts[asked] = worked_out
            verdicts[new] = verdicts[twin]
        return verdicts

    def _work_out(self, open_: Ints, wanted: Ints, words_left: int) -> Work[Bools]:
        verdicts = np.zeros(len(open_), np.bool_)
        waiting: list[Steps] = []
        for steps, *_ in self._finder.scan(open_, wanted, words_left):
            if words_left == 1:
                verdicts[steps.parent] = True
            elif len(steps.parent):
                waiting.append(_without_plenty(steps, verdicts))
            if len(waiting) == _BATCHES_WAITING:
                yield from self._follow(waiting.pop(0), words_left - 1, verdicts)
            yield
        for steps in waiting:
            yield from self._follow(steps, words_left - 1, verdicts)
        return verdicts

    def _follow(self, steps: Steps, words_left: int, verdicts: Bools) -> Work[None]:
        """Sets the verdict of each parent that has a step which may finish."""
        if verdicts.any():
            steps = steps.select(np.flatnonzero(~verdicts.take(steps.parent.astype(np.intp))))
        hopeful = yield from self.may_finish(*steps.after(), words_left)
        verdicts[steps.parent[hopeful]] = True
        yield

    def _remember(self, answered: Ints) -> None:
        """Each replaces whatever had its slot. The memory grows once, when it is a quarter full."""
        self._remembered += len(answered)
        if len(self._memory) == _FEWEST_SLOTS and 4 * self._remembered > _FEWEST_SLOTS:
            answered = np.concatenate((self._memory[self._memory > 0], answered))
            self._memory = np.zeros(_MOST_SLOTS, np.uint64)
        self._memory[_slots(answered >> 1 << 1, len(self._memory))] = answered


def _without_plenty(steps: Steps, verdicts: Bools) -> Steps:
    """Sets the verdict of each parent that has plenty of steps, and gives the other steps.

    They are counted by pivot, since a pivot's steps are never split between two batches.
    """
    turns = (steps.parent[1:] != steps.parent[:-1]) | (steps.open[1:] != steps.open[:-1])
    counts = np.diff(np.flatnonzero(turns), prepend=-1, append=len(turns))
    if counts.max() <= _PLENTY:
        return steps
    verdicts[steps.parent[(np.cumsum(counts) - 1)[counts > _PLENTY]]] = True
    return steps.select(np.flatnonzero(np.repeat(counts <= _PLENTY, counts)))


def _slots(questions: Ints, count: int) -> Ints:
    """A place for each question, in a lookup whose size is a power of two."""
    slots: Ints = ((questions * _SCATTER) >> (65 - count.bit_length())).astype(np.intp)
    return slots


def _twins(questions: Ints) -> Ints:
    """For each question, the place of one that is the same and stands for it. Sorting is slower."""
    places = np.arange(len(questions))
    holder = np.empty(2 << len(questions).bit_length(), np.intp)
    slots = _slots(questions, len(holder))
    holder[slots] = places
    other = holder[slots]
    return np.where(questions[other] == questions, other, places)
