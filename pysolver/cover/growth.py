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
_MENU_CELLS = 1 << 17  # bounds the cost of building the menus of one pivot


class Sets(NamedTuple):
    """Partial sets of equal size: masks of letters [n], and the families taken [n, size]."""

    covered: Ints
    skipped: Ints
    pivots: Ints
    families: Ints

    def select(self, which: Ints) -> "Sets":
        """Some of these sets."""
        return Sets(*(column.take(which, axis=0) for column in self))


class Branches(NamedTuple):
    """Ways to go on from partial sets. Each tries `tries` words of its menu from `start`."""

    parent: Ints
    skipped: Ints
    pivot: Ints
    need: Ints  # how many new letters the next word must bring
    start: Ints
    tries: Ints

    def select(self, which: Ints | slice) -> "Branches":
        """Some of these branches."""
        return Branches(*(column[which] for column in self))


class Grower:
    """Grows the sets of one puzzle.

    A *menu* lists the families worth trying for a pivot, a need, and a *key*: which of the
    commonest letters are used up. Most words fail on those letters, so menus are short.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._alphabet = len(puzzle.letters)
        self._key_bits = min(_KEY_BITS, self._alphabet)
        # The pivot past the last letter means "all letters are settled": every word holds it.
        self._pivot_bits = np.array([1 << n for n in range(self._alphabet)] + [0], puzzle.dtype)
        self._needs = puzzle.most_gain + 1
        kinds = (self._alphabet + 1) * self._needs
        self._built = np.zeros(kinds, np.bool_)
        self._starts = np.zeros((kinds, 1 << self._key_bits), np.intp)
        self._counts = np.zeros_like(self._starts)
        self._menus = np.zeros(0, np.int32)
        self._menu_masks = np.zeros(0, puzzle.dtype)
        self._menus_end = 0

    def root(self) -> Sets:
        """The one set that holds only the included words."""
        covered = np.array([self.puzzle.start], self.puzzle.dtype)
        return Sets(covered, covered & 0, covered & 0, np.zeros((1, 0), np.int32))

    def branch(self, sets: Sets, target: int) -> Branches:
        """Every way that these sets could still reach `target` letters."""
        puzzle = self.puzzle
        later_gain = (puzzle.size - sets.families.shape[1] - 1) * puzzle.most_gain
        shortfall = target - later_gain - np.bitwise_count(sets.covered).astype(np.intp)
        parent = np.flatnonzero(shortfall <= puzzle.most_gain)
        skipped = sets.skipped[parent]
        rounds: list[tuple[Ints, ...]] = []
        while len(parent) or not rounds:
            closed = sets.covered[parent] | skipped
            pivot = np.bitwise_count(closed & ~(closed + 1))
            rounds.append((parent, skipped, pivot, closed))
            may_skip = np.bitwise_count(skipped) < self._alphabet - target
            more = np.flatnonzero(may_skip & (pivot >= puzzle.required.bit_length()))
            more = more[pivot[more] < self._alphabet]
            parent, skipped = parent[more], skipped[more] | self._pivot_bits.take(pivot[more])
        parent, skipped, pivot, closed = map(np.concatenate, zip(*rounds, strict=True))
        need = np.maximum(shortfall[parent], 0)
        kind = pivot.astype(np.intp) * self._needs + need
        wanted = np.bincount(kind, minlength=len(self._built)) > 0
        for unbuilt in np.flatnonzero(wanted & ~self._built).tolist():
            self._build_menus(unbuilt)
        key = (closed >> self._alphabet - self._key_bits).astype(np.intp)
        menu = kind << self._key_bits | key
        count = self._counts.take(menu)
        live = np.flatnonzero(count)
        start, need = self._starts.take(menu[live]), need[live].astype(np.uint8)
        return Branches(parent[live], skipped[live], pivot[live], need, start, count[live])

    def _build_menus(self, kind: int) -> None:
        pivot, need = divmod(kind, self._needs)
        masks, bit = self.puzzle.masks, self._pivot_bits[pivot]
        open_letters = (1 << self._alphabet) - (1 << pivot) & ~self.puzzle.start
        holding = np.flatnonzero(masks & bit == bit)
        spare = np.bitwise_count(masks[holding] & open_letters).astype(np.int8) - need
        families, spare = holding[spare >= 0], spare[spare >= 0].astype(np.uint8)
        bits = min(self._key_bits, max((_MENU_CELLS // (len(families) + 1)).bit_length() - 1, 0))
        tops = ((masks[families] & open_letters) >> self._alphabet - bits).astype(np.uint16)
        clashes = np.bitwise_count(np.arange(1 << bits, dtype=np.uint16)[:, None] & tops)
        fits = np.flatnonzero(clashes <= spare)
        edges = np.searchsorted(fits, np.arange((1 << bits) + 1) * len(families))
        counts = np.diff(edges)
        listed = families.take(fits - np.repeat(np.arange(1 << bits) * len(families), counts))
        start, self._menus_end = self._menus_end, self._menus_end + len(listed)
        if self._menus_end > len(self._menus):
            room = max(self._menus_end, 1 << 18)
            self._menus = np.concatenate((self._menus[:start], np.empty(room, np.int32)))
            self._menu_masks = np.concatenate(
                (self._menu_masks[:start], np.empty(room, masks.dtype))
            )
        self._menus[start : self._menus_end] = listed
        self._menu_masks[start : self._menus_end] = masks.take(listed)
        self._starts[kind] = np.repeat(start + edges[:-1], 1 << self._key_bits - bits)
        self._counts[kind] = np.repeat(counts, 1 << self._key_bits - bits)
        self._built[kind] = True

    def grow(self, sets: Sets, branches: Branches) -> Sets:
        """The sets one word larger: every branch with every word of its menu that fits."""
        count = branches.tries
        branch = np.repeat(np.arange(len(count)), count)
        place = (branches.start - (np.cumsum(count) - count)).take(branch, mode="wrap")
        place += np.arange(len(place))
        masks = self._menu_masks.take(place, mode="wrap")
        open_letters = ~(sets.covered.take(branches.parent) | branches.skipped)
        gains = np.bitwise_count(masks & open_letters.take(branch, mode="wrap"))
        fits = np.flatnonzero(gains >= branches.need.take(branch, mode="wrap"))
        fits = fits[masks.take(fits) & branches.skipped.take(branch.take(fits)) == 0]
        branch, masks = branch.take(fits), masks.take(fits)
        parents = sets.select(branches.parent.take(branch))
        pivot = self._pivot_bits.take(branches.pivot.take(branch))
        families = np.column_stack((parents.families, self._menus.take(place.take(fits))))
        grown = Sets(
            parents.covered | masks, branches.skipped.take(branch), parents.pivots | pivot, families
        )
        keep = np.ones(len(branch), np.bool_)
        suspects = np.flatnonzero((masks & parents.pivots != 0) | (pivot == 0))
        if len(suspects):
            keep[suspects] = self._in_turn(parents.select(suspects), families[suspects, -1])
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
            allowed &= (family >= earlier) | (lacking & pivot != 0)
            uses += family == earlier
        allowed &= uses <= self.puzzle.family_sizes[family]
        return allowed
