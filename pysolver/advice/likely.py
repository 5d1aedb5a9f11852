"""What a player can see in the words that are left: which matter, their letters, and any trap."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Floats, Ints
from pysolver.rules.position import Board, Position
from pysolver.words.game import Game

FEW_WORDS = 8  # so few can be named
_TRAP_WORDS = 3  # at least
_WIDE_TRAP_WORDS = 8  # at least, where they differ in two places
_TRAP_SHARE = 0.5  # of the likely words, at least
_MOST_SEARCHED = 60  # likely words; among more, no one pattern holds that share
_WORTH_TESTING = 0.12  # a letter is in at least this share of the words, and missing from as many
_MOST_LETTERS = 5


def count_likely(position: Position) -> int:
    """The likely words that fit, over all unsolved boards."""
    likely = position.game.likely
    return sum(int(likely[board.candidates].sum()) for board in position.boards.values())


class Trap(NamedTuple):
    """Words that share `tiles`, which has "_" where they differ, and the `letters` there."""

    tiles: list[str]
    words: list[str]
    letters: list[str]

    @property
    def pattern(self) -> str:
        """Such as _IGHT."""
        return "".join(self.tiles)


class LikelyWords:
    """One board's likely words, likeliest first; or all that fit, if none is likely.

    Letters and words come in capitals, ready for a sentence.
    """

    def __init__(self, position: Position, board: Board) -> None:
        self.position, self.game = position, position.game
        is_likely = self.game.likely[board.candidates]
        is_kept = is_likely if is_likely.any() else ~is_likely
        self.numbers: Ints = board.candidates[is_kept]
        self.leaves_out_rare = not is_kept.all()

    def __len__(self) -> int:
        return len(self.numbers)

    def names(self, some: Ints | None = None) -> list[str]:
        """All the words, or those in some places."""
        numbers = self.numbers if some is None else self.numbers[some]
        return [self.game.capital(self.game.wordlist.words[n]) for n in numbers.tolist()]

    def includes(self, word: str) -> bool:
        """Whether a word is one of them."""
        number = self.game.wordlist.find(word)
        return number is not None and number in self.numbers

    def are_just(self, word: str) -> bool:
        """Whether a word is the only one."""
        return len(self) == 1 and self.includes(word)

    def letters_of(self, word: str) -> list[str]:
        """A word's tiles."""
        return list(map(self.game.capital, self.game.wordlist.tiles(word)))

    @cached_property
    def codes(self) -> Ints:
        """Their letter numbers: shape [words, length]."""
        return self.game.wordlist.codes.take(self.numbers, axis=0)

    @cached_property
    def _letters(self) -> list[str]:
        return list(map(self.game.capital, self.game.wordlist.letters))

    @cached_property
    def tried(self) -> set[str]:
        """The letters that the player has played, or been told of."""
        position = self.position
        told = map(self.game.capital, {position.first, *position.known_letters} - {""})
        return {*told, *(tile for row in position.rows for tile in self.letters_of(row.guess))}

    @property
    def worth_testing(self) -> list[str]:
        """The untried letters that come nearest to halving the words, the nearest first."""
        return self._in_doubt[:_MOST_LETTERS]

    def letters_in_doubt(self, word: str) -> list[str]:
        """A guess's untried letters that a fair share of the words have, and a fair share lack."""
        return [
            letter for letter in dict.fromkeys(self.letters_of(word)) if letter in self._in_doubt
        ]

    @cached_property
    def _in_doubt(self) -> list[str]:
        shares = holding(self.game, self.codes).mean(axis=0)
        evenness: Floats = np.minimum(shares, 1 - shares).round(9)
        order = np.argsort(-evenness, kind="stable").tolist()
        worth = (self._letters[n] for n in order if evenness[n] >= _WORTH_TESTING)
        return [letter for letter in worth if letter not in self.tried]

    @cached_property
    def trap(self) -> Trap | None:
        """Half of the words or more that differ in one place; or many that all differ in two."""
        if not _TRAP_WORDS <= len(self) <= _MOST_SEARCHED or self.game.length < 3:
            return None
        alike = defaultdict(list)
        for number, codes in enumerate(self.codes.tolist()):
            for place in range(len(codes)):
                alike[place, *codes[:place], *codes[place + 1 :]].append(number)
        members = max(alike.values(), key=len)
        is_narrow = len(members) >= max(_TRAP_WORDS, _TRAP_SHARE * len(self))
        members = sorted(members if is_narrow else range(len(self)), key=self.numbers.__getitem__)
        codes = self.codes[members]
        differs = (codes != codes[0]).any(axis=0)
        is_wide = len(self) >= _WIDE_TRAP_WORDS and differs.sum() == 2 < self.game.length - 2
        if not (is_narrow or is_wide):
            return None
        tiles = ["_" if d else self._letters[c] for c, d in zip(codes[0], differs, strict=True)]
        letters = [self._letters[code] for code in np.unique(codes[:, differs]).tolist()]
        letters = [letter for letter in letters if is_narrow or letter not in self.tried]
        return Trap(tiles, self.names(np.array(members)), letters)

    def trap_letters_in(self, word: str) -> list[str]:
        """Those of the trap's letters that a guess tests: it would show if that one is there."""
        trap, tiles = self.trap, self.letters_of(word)
        assert trap
        in_gaps = {tile for tile, known in zip(tiles, trap.tiles, strict=True) if known == "_"}
        return [
            letter
            for letter in trap.letters
            if letter in in_gaps or tiles.count(letter) > trap.tiles.count(letter)
        ]

    def groups_of(self, word: str) -> list[Ints]:
        """The places of the words that a guess cannot tell apart, the largest group first."""
        board = Board(self.numbers, np.ones(len(self), np.int64), False)
        return sorted(self.position.groups([word], board).members(), key=len, reverse=True)


def holding(game: Game, codes: Ints) -> Bools:
    """Which letters each of some words holds: shape [words, letters]."""
    holds = np.zeros((len(codes), len(game.wordlist.letters)), np.bool_)
    holds[np.arange(len(codes))[:, None], codes] = True
    return holds
