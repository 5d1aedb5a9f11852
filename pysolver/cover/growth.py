"""Growing sets a word at a time: the step that the guided and the exact search share.

A partial set looks at its *pivot*: the rarest letter that it has neither covered nor skipped. It
either takes a word that holds the pivot, or skips the pivot for good and looks at the next. A word
must add enough new letters to keep the target in reach, so any slack can be spent at any step.
Of a set's words that hold a pivot, the lowest-numbered is taken first. That way each set grows
along exactly one path.
"""

from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.cover.puzzle import Puzzle

_KEY_BITS = 10


class Sets(NamedTuple):
    """Partial sets of equal size: masks of letters [n], and the families taken [n, size]."""

    covered: Ints
    skipped: Ints
    pivots: Ints
    families: Ints

    def select(self, which: Ints) -> "Sets":
        """Some of these sets."""
        return Sets(*(column.take(which, axis=0) for column in self))


# A *branch* is one way to go on from a partial set: a row of a table with these columns. It tries
# TRIES words of the menus from START, and a word must bring NEED new letters. One table, not six
# arrays, because in WebAssembly a gather costs much the same for a short row as for one number.
PARENT, CLOSED, SKIPPED, NEED, START, TRIES = range(6)


class Grower:
    """Grows the sets of one puzzle.

    A *menu* lists the families worth trying for a pivot, a need, and a *key*: which of the
    commonest letters are used up. Most words fail on those letters, so menus are short.
    """

    def __init__(self, puzzle: Puzzle, exhaustive: bool) -> None:
        self.puzzle, self._exhaustive = puzzle, exhaustive
        # Shorter menus cost more to build, which pays only when every set is tried.
        self._menu_cells = 1 << (20 if exhaustive else 17)
        # Steps on large sets cost more, and there are more of them, so each should try fewer.
        self.thrift = max(puzzle.size // 5, 1) ** 3
        self._alphabet = len(puzzle.letters)
        self._key_bits = min(_KEY_BITS, self._alphabet)
        self._needs = puzzle.most_gain + 1
        # The pivot past the last letter means "all letters are settled": every word holds it.
        kinds = (self._alphabet + 1) * self._needs
        self._built = np.zeros(kinds, np.bool_)
        self._spans = np.zeros((kinds, 1 << self._key_bits, 2), puzzle.dtype)  # START, TRIES
        self._menus = np.zeros((0, 2), puzzle.dtype)  # a family's mask, and its number
        self._menus_end = 0

    def root(self) -> Sets:
        """The one set that holds only the included words."""
        covered = np.array([self.puzzle.start], self.puzzle.dtype)
        return Sets(covered, covered & 0, covered & 0, np.zeros((1, 0), np.int32))

    def _pivot(self, closed: Ints) -> Ints:
        """The rarest letter that is not closed, as a bit; 0 if there is none."""
        pivot: Ints = ~closed & (closed + 1) & (1 << self._alphabet) - 1
        return pivot

    def branch(self, sets: Sets, target: int) -> Ints:
        """Every way that these sets could still reach `target` letters: a table of branches."""
        puzzle = self.puzzle
        later_gain = (puzzle.size - sets.families.shape[1] - 1) * puzzle.most_gain
        table = np.empty((len(sets.covered), 6), puzzle.dtype)
        table[:, PARENT] = np.arange(len(table))
        table[:, CLOSED], table[:, SKIPPED] = sets.covered | sets.skipped, sets.skipped
        letters = np.bitwise_count(sets.covered).astype(np.intp)
        table[:, NEED] = np.maximum(target - later_gain - letters, 0)
        rounds = [table]
        while len(table):
            may_skip = np.bitwise_count(table[:, SKIPPED]) < self._alphabet - target
            may_skip &= self._pivot(table[:, CLOSED]) > puzzle.required
            table = table.compress(may_skip, axis=0)
            pivot = self._pivot(table[:, CLOSED])
            table[:, CLOSED] |= pivot
            table[:, SKIPPED] |= pivot
            rounds.append(table)
        table = np.concatenate(rounds)
        closed = table[:, CLOSED]
        kind = np.bitwise_count(closed & ~(closed + 1)).astype(np.intp) * self._needs
        kind += table[:, NEED].astype(np.intp)
        wanted = np.bincount(kind, minlength=len(self._built)) > 0
        for unbuilt in np.flatnonzero(wanted & ~self._built).tolist():
            self._build_menus(unbuilt)
        key = (closed >> self._alphabet - self._key_bits).astype(np.intp)
        spans = self._spans.reshape(-1, 2).take(kind << self._key_bits | key, axis=0, mode="clip")
        table[:, START], table[:, TRIES] = spans.T
        live: Ints = table.compress(spans[:, 1] > 0, axis=0)
        return live

    def _build_menus(self, kind: int) -> None:
        pivot, need = divmod(kind, self._needs)
        masks, every_letter = self.puzzle.masks, (1 << self._alphabet) - 1
        bit = 1 << pivot & every_letter
        open_letters = every_letter + 1 - (1 << pivot) & ~self.puzzle.start
        spare = np.bitwise_count(masks & open_letters).astype(np.int8) - need
        families = np.flatnonzero((masks & bit == bit) & (spare >= 0))
        entries = np.column_stack((masks[families], families.astype(masks.dtype)))
        bits = min(
            self._key_bits, max((self._menu_cells // (len(families) + 1)).bit_length() - 1, 0)
        )
        tops = ((entries[:, 0] & open_letters) >> self._alphabet - bits).astype(np.uint16)
        clashes = np.bitwise_count(np.arange(1 << bits, dtype=np.uint16)[:, None] & tops)
        fits = np.flatnonzero(clashes <= spare[families].view(np.uint8))
        edges = np.searchsorted(fits, np.arange((1 << bits) + 1) * len(families))
        start, self._menus_end = self._menus_end, self._menus_end + len(fits)
        if self._menus_end > len(self._menus):
            room = np.empty((max(self._menus_end, 1 << 18), 2), masks.dtype)
            self._menus = np.concatenate((self._menus[:start], room))
        self._menus[start : self._menus_end] = entries.take(fits % max(len(families), 1), axis=0)
        spans = np.column_stack((start + edges[:-1], np.diff(edges)))
        self._spans[kind] = np.repeat(spans, 1 << self._key_bits - bits, axis=0)
        self._built[kind] = True

    def grow(self, sets: Sets, branches: Ints) -> Sets:
        """The sets one word larger: every branch with every word of its menu that fits."""
        tries = branches[:, TRIES].astype(np.intp)
        branches = branches.copy()
        branches[:, START] -= (np.cumsum(tries) - tries).astype(branches.dtype)  # may wrap round
        tried = np.repeat(branches, tries, axis=0)
        place = (tried[:, START] + np.arange(len(tried), dtype=tried.dtype)).astype(np.intp)
        entries = self._menus.take(place, axis=0, mode="clip")
        fits = np.flatnonzero(np.bitwise_count(entries[:, 0] & ~tried[:, CLOSED]) >= tried[:, NEED])
        taken = tried.take(fits, axis=0)
        masks, family = entries.take(fits, axis=0).T
        parent, pivot = taken[:, PARENT].astype(np.intp), self._pivot(taken[:, CLOSED])
        skipped, pivots = taken[:, SKIPPED].copy(), sets.pivots.take(parent)
        families = np.column_stack((sets.families.take(parent, axis=0), family.astype(np.int32)))
        grown = Sets(taken[:, CLOSED] ^ skipped | masks, skipped, pivots | pivot, families)
        keep = masks & skipped == 0
        suspects = np.flatnonzero(keep & ((masks & pivots != 0) | (pivot == 0)))
        if len(suspects):
            keep[suspects] = self._in_turn(sets.select(parent[suspects]), families[suspects, -1])
        if families.shape[1] == self.puzzle.size:
            keep &= ~grown.covered & self.puzzle.required == 0
        return grown if keep.all() else grown.select(np.flatnonzero(keep))

    def _in_turn(self, sets: Sets, family: Ints) -> Bools:
        """Whether each set's next family has a word to spare, and was not due earlier."""
        lacking, pivots = ~self.puzzle.masks[family], sets.pivots
        allowed = np.ones(len(family), np.bool_)
        uses = np.ones(len(family), np.intp)
        for earlier in sets.families.T:
            pivot = pivots & ~(pivots - 1)  # pivots were taken from the lowest bit up
            pivots = pivots ^ pivot
            in_order = (family >= earlier) | (lacking & pivot != 0)
            # Words that only fill a set up would soon run out of order if drawn by chance.
            allowed &= in_order if self._exhaustive else in_order | (pivot == 0)
            uses += family == earlier
        allowed &= uses <= self.puzzle.family_sizes[family]
        return allowed
