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
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.puzzle import Puzzle

_WORK_A_BLOCK = 1500  # work is counted in steps found; a block of tries takes as long as this many
_MANY_WORDS = 8
_WORK_A_BATCH = 70_000  # about 7 ms in the browser

_LETTERS_A_LOOKUP = 9
_KEY = (1 << _LETTERS_A_LOOKUP) - 1
_MOST_LOOKED_UP = 1_000_000  # families times letters; their lookups then take 60 MB at most
_WORTH_A_LOOKUP = 32  # sets
_TRIES_PLAIN, _TRIES_LOOKED_UP = 65_536, 1_000_000  # in one block; either takes about 0.3 ms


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


class Choices:
    """A pivot past the last letter means that no letter is open, and then any word will do."""

    def __init__(self, puzzle: Puzzle, pivot: int, need: int) -> None:
        self._pivot, self._need, self._alphabet = pivot, need, len(puzzle.letters)
        every_letter = (1 << self._alphabet) - 1
        bit = (1 << pivot) & every_letter
        may_be_open = puzzle.masks & ((every_letter >> pivot << pivot) & ~puzzle.start)
        families = np.flatnonzero(
            ((may_be_open & bit) == bit) & (np.bitwise_count(may_be_open) >= need)
        )
        self._masks = may_be_open[families]
        self.words = np.column_stack((puzzle.masks[families], families.astype(puzzle.dtype)))
        # How many of its letters each word can afford to find closed.
        self._spare = np.bitwise_count(self._masks) - need
        is_tight = need > 0 and self._spare.max(initial=0) <= 1
        self._has_lookups = is_tight and len(puzzle.masks) * self._alphabet <= _MOST_LOOKED_UP

    def sets_at_once(self) -> int:
        """How many sets to give `fitting`, to keep it quick."""
        return (_TRIES_LOOKED_UP if self._has_lookups else _TRIES_PLAIN) // len(self.words)

    def fitting(self, open_: Ints) -> tuple[Ints, Ints]:
        """The pairs that fit, by the faster way."""
        is_worth_it = self._has_lookups and len(open_) >= _WORTH_A_LOOKUP
        return self.fitting_by_lookups(open_) if is_worth_it else self.fitting_plainly(open_)

    def fitting_plainly(self, open_: Ints) -> tuple[Ints, Ints]:
        """Tries every set with every word."""
        fits = np.flatnonzero(np.bitwise_count(open_[:, None] & self._masks) >= self._need)
        sets = fits // len(self._masks)
        return sets, fits - sets * len(self._masks)

    def fitting_by_lookups(self, open_: Ints) -> tuple[Ints, Ints]:
        """Tries a set with 64 words at a time, one bit each, where none can spare two letters.

        A lookup stands for nine letters. For each choice of which of those are open, it holds the
        words that need none of the others, and the words that need at most one of them.
        """
        loses_none, loses_one = self._lookups
        shifts = range(self._pivot + 1, self._alphabet + 1, _LETTERS_A_LOOKUP)[: len(loses_none)]
        keys = [((open_ >> shift) & _KEY).astype(np.intp) for shift in shifts]
        whole = loses_none[0].take(keys[0], axis=0, mode="clip")
        if loses_one is None:
            for lookup, key in zip(loses_none[1:], keys[1:], strict=True):
                whole &= lookup.take(key, axis=0, mode="clip")
            return _set_bits(whole)
        nearly = loses_one[0].take(keys[0], axis=0, mode="clip")
        for none, one, key in zip(loses_none[1:], loses_one[1:], keys[1:], strict=True):
            none_here = none.take(key, axis=0, mode="clip")
            nearly = (nearly & none_here) | (whole & one.take(key, axis=0, mode="clip"))
            whole &= none_here
        return _set_bits(nearly)

    @cached_property
    def _lookups(self) -> tuple[Ints, Ints | None]:
        """Twice [lookups, 512, words / 64]; the second only if some word can spare a letter."""
        count = max(-(-(self._alphabet - self._pivot - 1) // _LETTERS_A_LOOKUP), 1)
        letters = np.arange(count * _LETTERS_A_LOOKUP, dtype=self._masks.dtype)[:, None]
        holds = ((self._masks >> self._pivot >> 1 >> letters) & 1).astype(np.bool_)
        lacks = ~_as_bits(holds).reshape(count, _LETTERS_A_LOOKUP, 1, -1)
        one = _as_bits(np.ones((count, 1, len(self._masks)), np.bool_))
        none = one.copy()
        if can_spare := self._spare.any():
            # A word with no letter to spare counts as having lost one already.
            none[0] = _as_bits(self._spare > 0)
        for letter in lacks.transpose(1, 0, 2, 3):  # each doubles the lookups: closed, then open
            if can_spare:
                one = np.concatenate(((one & letter) | none, one), axis=1)
            none = np.concatenate((none & letter, none), axis=1)
        return none, one if can_spare else None


def _as_bits(flags: Ints) -> Ints:
    """flags[..., n] as uint64[..., n / 64]."""
    padded = np.zeros((*flags.shape[:-1], -(-flags.shape[-1] // 64) * 64), np.bool_)
    padded[..., : flags.shape[-1]] = flags
    return np.packbits(padded, axis=-1, bitorder="little").view(np.uint64)


def _set_bits(rows: Ints) -> tuple[Ints, Ints]:
    """The row and the place of each set bit of uint64[n, width]. Most are not set."""
    bytes_ = rows.ravel().view(np.uint8)
    used = np.flatnonzero(bytes_.astype(np.bool_))
    bits = np.flatnonzero(np.unpackbits(bytes_[used], bitorder="little").view(np.bool_))
    places = (used.take(bits >> 3, mode="clip") << 3) | (bits & 7)
    row = places // (64 * rows.shape[1])
    return row, places - row * (64 * rows.shape[1])
