"""The words that hold one pivot, and which of them bring enough open letters to each of many sets.

Both ways of finding out take the sets' open letters [n], and give the pairs that fit as two arrays:
the set, and the word's place in `words`. They are sorted by set, and then by word.
"""

from functools import cached_property

import numpy as np

from pysolver.arrays import Ints
from pysolver.cover.puzzle import Puzzle

_LETTERS_A_TABLE = 9
_KEY = (1 << _LETTERS_A_TABLE) - 1
_MOST_TABLED = 1_000_000  # families times letters; their tables then take 60 MB at most
_WORTH_A_TABLE = 32  # sets
_TRIES_PLAIN, _TRIES_TABLED = 65_536, 1_000_000  # in one block; either takes about 0.3 ms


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
        self._has_tables = is_tight and len(puzzle.masks) * self._alphabet <= _MOST_TABLED

    def sets_at_once(self) -> int:
        """How many sets to give `fitting`, to keep it quick."""
        return (_TRIES_TABLED if self._has_tables else _TRIES_PLAIN) // len(self.words)

    def fitting(self, open_: Ints) -> tuple[Ints, Ints]:
        """The pairs that fit, by the faster way."""
        is_worth_it = self._has_tables and len(open_) >= _WORTH_A_TABLE
        return self.fitting_by_tables(open_) if is_worth_it else self.fitting_plainly(open_)

    def fitting_plainly(self, open_: Ints) -> tuple[Ints, Ints]:
        """Tries every set with every word."""
        fits = np.flatnonzero(np.bitwise_count(open_[:, None] & self._masks) >= self._need)
        sets = fits // len(self._masks)
        return sets, fits - sets * len(self._masks)

    def fitting_by_tables(self, open_: Ints) -> tuple[Ints, Ints]:
        """Tries a set with 64 words at a time, one bit each, where none can spare two letters.

        A table stands for nine letters. For each choice of which of those are open, it holds the
        words that need none of the others, and the words that need at most one of them.
        """
        loses_none, loses_one = self._tables
        shifts = range(self._pivot + 1, self._alphabet + 1, _LETTERS_A_TABLE)[: len(loses_none)]
        keys = [((open_ >> shift) & _KEY).astype(np.intp) for shift in shifts]
        whole = loses_none[0].take(keys[0], axis=0, mode="clip")
        if loses_one is None:
            for table, key in zip(loses_none[1:], keys[1:], strict=True):
                whole &= table.take(key, axis=0, mode="clip")
            return _set_bits(whole)
        nearly = loses_one[0].take(keys[0], axis=0, mode="clip")
        for none, one, key in zip(loses_none[1:], loses_one[1:], keys[1:], strict=True):
            none_here = none.take(key, axis=0, mode="clip")
            nearly = (nearly & none_here) | (whole & one.take(key, axis=0, mode="clip"))
            whole &= none_here
        return _set_bits(nearly)

    @cached_property
    def _tables(self) -> tuple[Ints, Ints | None]:
        """Twice [tables, 512, words / 64]; the second only if some word can spare a letter."""
        count = max(-(-(self._alphabet - self._pivot - 1) // _LETTERS_A_TABLE), 1)
        letters = np.arange(count * _LETTERS_A_TABLE, dtype=self._masks.dtype)[:, None]
        holds = ((self._masks >> self._pivot >> 1 >> letters) & 1).astype(np.bool_)
        lacks = ~_as_bits(holds).reshape(count, _LETTERS_A_TABLE, 1, -1)
        one = _as_bits(np.ones((count, 1, len(self._masks)), np.bool_))
        none = one.copy()
        if can_spare := self._spare.any():
            # A word with no letter to spare counts as having lost one already.
            none[0] = _as_bits(self._spare > 0)
        for letter in lacks.transpose(1, 0, 2, 3):  # each doubles the tables: closed, then open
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
