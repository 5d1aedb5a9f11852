"""A coverage problem as bits: which letters each word holds, under the user's constraints."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from pysolver.arrays import Ints, unsigned
from pysolver.cover.messages import CoverOptions
from pysolver.cover.pool import check_constraints, letters_in, word_pool
from pysolver.errors import InputError, blaming
from pysolver.words.game import Game

MAX_LETTERS = 64


class Puzzle:
    """Choose `size` more words of the pool to go with the included ones.

    A *mask* holds some letters, one bit a letter. Required letters have the lowest bits, and then
    come the others, from the rarest. Words with the same letters form a *family*, and the searches
    for letters choose families. These are numbered in alphabetical order, and have `masks`.
    """

    def __init__(self, game: Game, options: CoverOptions) -> None:
        self.wordlist = wordlist = game.wordlist
        if len(wordlist.letters) > MAX_LETTERS:
            raise InputError(
                f"This list uses {len(wordlist.letters)} letters; Cover can handle {MAX_LETTERS}."
            )
        self.included = list(dict.fromkeys(map(wordlist.spell, options.include)))
        with blaming("include"):
            held = {tile for word in self.included for tile in wordlist.tiles(word)}
        required = letters_in(game, options.require)
        check_constraints(game, options, self.included, held)
        self.size = options.size - len(self.included)
        self.pool = word_pool(game, options, self.included, required - held)
        places = wordlist.codes.take(self.pool.numbers, axis=0).T

        counts = sum(np.bincount(place, minlength=len(wordlist.letters)) for place in places)
        count_of = dict(zip(wordlist.letters, np.asarray(counts).tolist(), strict=True))
        letters = [letter for letter in wordlist.letters if count_of[letter] or letter in held]
        self.letters = sorted(
            letters, key=lambda letter: (letter not in required, count_of[letter])
        )
        self._bit_of = {letter: 1 << place for place, letter in enumerate(self.letters)}
        self.dtype = unsigned(max(len(self.letters), 32))
        # By letter number, as in `wordlist.codes`.
        self.bits = np.array([self._bit_of.get(c, 0) for c in wordlist.letters], self.dtype)
        self.word_masks: Ints = np.zeros(len(self.pool.numbers), self.dtype)
        for place in places:
            self.word_masks |= self.bits.take(place)
        self.start = self.mask_of(list(held))
        self.required = self.mask_of(list(required))

        _, firsts, kind = np.unique(self.word_masks, return_index=True, return_inverse=True)
        is_first = np.bincount(firsts, minlength=len(self.word_masks)) > 0
        self.masks: Ints = self.word_masks[is_first]
        self.family_of: Ints = (np.cumsum(is_first, dtype=np.int32) - 1)[firsts][kind]
        self.family_sizes: Ints = np.bincount(self.family_of)
        gains = np.bitwise_count(self.word_masks | self.start) - len(held)
        best_gains = np.sort(gains, kind="stable")[::-1][: self.size].tolist()
        self.most_gain = int(gains.max(initial=0))
        # No set can hold more letters than this.
        self.ceiling = min(len(self.letters), len(held) + sum(best_gains))

    @cached_property
    def _by_family(self) -> tuple[Ints, Ints]:
        order = np.argsort(
            self.family_of.astype(np.min_scalar_type(len(self.masks))), kind="stable"
        )
        return order, np.cumsum(self.family_sizes) - self.family_sizes

    def members(self, family: int) -> list[int]:
        """The places in the pool of one family's words."""
        order, starts = self._by_family
        return list(order[starts[family] : starts[family] + self.family_sizes[family]].tolist())

    def word(self, place: int) -> str:
        """The word at a place in the pool."""
        return self.wordlist.words[int(self.pool.numbers[place])]

    def letters_of(self, places: Sequence[int]) -> int:
        """The mask of some words of the pool, with the included ones."""
        return int(np.bitwise_or.reduce(self.word_masks[list(places)])) | self.start

    def mask_of(self, tiles: Sequence[str]) -> int:
        """Some letters as bits."""
        return sum(self._bit_of[letter] for letter in set(tiles))

    def missing(self, mask: int) -> str:
        """The game's letters that are not in a mask. A space follows each, if two could be one."""
        missing = [c for c in self.wordlist.letters if not mask & self._bit_of.get(c, 0)]
        rules = self.wordlist.language.rules
        after = " " if rules.joined or rules.marks else ""
        return "".join(letter + after for letter in missing)
