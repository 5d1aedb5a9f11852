"""Which words can come next in a partial set.

A letter is *open* until a set covers it or gives it up. The set turns to its rarest open letter,
the *pivot*. It takes a word that holds the pivot; or, if it can spare a letter, it gives the pivot
up and turns to the next. The word must bring enough open letters to keep the target in reach.

Say the letters, from the rarest, are J X G B O A T, and two words of three letters should cover
six. The pivot is J, so JOB and JAG can come first. One letter can be spared, so J can be given up
for the pivot X, and BOX and TAX can come first too. TAG cannot: that would give up both J and X.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.choices import Choices
from pysolver.cover.puzzle import Puzzle

_WORK_A_BLOCK = 1500  # work is counted in steps found; a block of tries takes as long as this many
_MANY_WORDS = 8
_WORK_A_BATCH = 70_000  # about 7 ms in the browser


class Steps(NamedTuple):
    """Steps from some partial sets, each with one more word: five arrays [n]."""

    parent: Ints  # which of the sets it starts from
    open: Ints  # that set's open letters, the lowest being the pivot
    wanted: Ints  # how many of them it must still cover
    mask: Ints  # the word's letters
    family: Ints

    def select(self, which: Ints | slice) -> Steps:
        """Some of these steps."""
        return Steps(*(column[which] for column in self))

    def after(self) -> tuple[Ints, Ints]:
        """The open letters once the word is taken, and how many of them are still wanted."""
        gained = self.open & self.mask
        return self.open ^ gained, self.wanted - np.minimum(np.bitwise_count(gained), self.wanted)


class Scan(NamedTuple):
    """A batch of steps, the words tried and the work done for it, and its share of all batches."""

    steps: Steps
    tries: int
    work: int
    share: float


def lowest_bit(masks: Ints) -> Ints:
    """The rarest letter of each mask; 0 if it has none."""
    lowest: Ints = masks & ~(masks - 1)
    return lowest


class StepFinder:
    """Finds steps by trying, for each pivot, all its sets against all its words at once."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._made: dict[int, Choices] = {}

    def scan(
        self, open_: Ints, wanted: Ints, words_left: int, rng: np.random.Generator | None = None
    ) -> Iterator[Scan]:
        """Every step from some sets, given as two arrays [n]. `rng` shuffles the pivots."""
        alike = self._by_pivot_and_need(self._with_letters_given_up(open_, wanted), words_left)
        if rng:
            alike = [alike[n] for n in rng.permutation(len(alike)).tolist()]
        left = all_tries = sum(len(sets) * len(choices.words) for choices, sets in alike)
        found_sets, found_words, tries, work = [], [], 0, 0
        # A search holds a batch for each word of a set, so those of large sets are small.
        smaller = 8 if words_left > _MANY_WORDS else 1
        for choices, sets in alike:
            count = max(choices.sets_at_once() // smaller, 1)
            for first in range(0, len(sets), count):
                block = sets[first : first + count]
                rows, places = choices.fitting(block[:, 1])
                # In WebAssembly a gather costs much the same for a short row as for one number.
                found_sets.append(block.take(rows, axis=0, mode="clip"))
                found_words.append(choices.words.take(places, axis=0, mode="clip"))
                work += _WORK_A_BLOCK + len(rows)
                tries += len(block) * len(choices.words)
                if tries == left or work * smaller >= _WORK_A_BATCH:
                    steps = Steps(*np.concatenate(found_sets).T, *np.concatenate(found_words).T)
                    scan, left = Scan(steps, tries, work, tries / all_tries), left - tries
                    found_sets, found_words, tries, work = [], [], 0, 0
                    yield scan

    def _with_letters_given_up(self, open_: Ints, wanted: Ints) -> Ints:
        """Rows of (parent, open, wanted): each set, and again for each pivot that it can spare."""
        sets = np.column_stack((np.arange(len(open_), dtype=open_.dtype), open_, wanted))
        rounds = [sets]
        while len(sets):
            has_spare = np.bitwise_count(sets[:, 1]) > sets[:, 2]
            # Required letters have the lowest bits, so any other pivot is a larger number.
            is_optional = lowest_bit(sets[:, 1]) > self._puzzle.required
            sets = sets.compress(has_spare & is_optional, axis=0)
            sets[:, 1] &= sets[:, 1] - 1
            rounds.append(sets)
        return np.concatenate(rounds)

    def _by_pivot_and_need(self, sets: Ints, words_left: int) -> list[tuple[Choices, Ints]]:
        """The sets in groups, by their pivot and the open letters that a word must bring."""
        later = (words_left - 1) * self._puzzle.most_gain
        need = np.maximum(sets[:, 2].astype(np.int32) - later, 0)
        pivot = np.bitwise_count(lowest_bit(sets[:, 1]) - 1)
        kinds = (pivot.astype(np.uint16) << 8) | need.astype(np.uint16)
        order = np.argsort(kinds, kind="stable")
        kinds, sets = kinds.take(order), sets.take(order, axis=0)
        starts = [0, *(np.flatnonzero(kinds[1:] != kinds[:-1]) + 1).tolist(), len(kinds)]
        groups = [(self._choices(int(kinds[a])), sets[a:b]) for a, b in pairwise(starts) if b > a]
        return [(choices, sets) for choices, sets in groups if len(choices.words)]

    def _choices(self, kind: int) -> Choices:
        if kind not in self._made:
            self._made[kind] = Choices(self._puzzle, pivot=kind >> 8, need=kind & 255)
        return self._made[kind]
