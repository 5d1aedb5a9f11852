"""A game is data: words, how likely each is as the answer, and a few rules."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.errors import check_choice
from pysolver.words.wordlist import WordList

Mode = Literal["normal", "hard", "ultra"]
Pool = Literal["accepted", "answers"]


@dataclass(frozen=True)
class GameChoice:
    """Which game to play, and how. None leaves a setting to the game."""

    game: str = "nyt"
    length: int | None = None
    language: str | None = None
    letter_rules: str = ""
    plurals: bool = False
    mode: Mode = "normal"
    boards: int | None = None
    max_guesses: int | None = None
    first: str = ""
    absurd: bool = False
    history: bool = True
    seen: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Game:
    """A playable game. Make one with `load_game`; the arrays run parallel to `wordlist`."""

    id: str
    mode: Mode
    boards: int
    max_guesses: int | None
    wordlist: WordList = field(repr=False)
    # Whole numbers, so that sums are exact on every platform. 0: accepted, but no answer.
    weights: Ints = field(repr=False)
    plural: Bools = field(repr=False)
    common: Bools = field(repr=False)
    # Words that a real game may well refuse: suggested only when they could be the answer.
    doubtful: Bools = field(repr=False)
    first: str = ""
    absurd: bool = False
    # The name of the precomputed moves that fit this game, if there are any.
    book: str | None = None

    @property
    def length(self) -> int:
        """The number of tiles in a word."""
        return self.wordlist.length

    @cached_property
    def answers(self) -> Ints:
        """The numbers of the words that can be the answer."""
        return np.flatnonzero(self.weights)

    @cached_property
    def weighted(self) -> bool:
        """Whether some answers are likelier than others."""
        return bool(self.weights.max() > 1)

    def numbers(self, pool: Pool) -> Ints:
        """The numbers of the accepted words, or of the answers."""
        check_choice("pool", pool, get_args(Pool))
        return self.answers if pool == "answers" else np.arange(len(self.wordlist))

    def words(self, pool: Pool = "accepted") -> list[str]:
        """The accepted words, or the possible answers, in alphabetical order."""
        return [self.wordlist.words[number] for number in self.numbers(pool).tolist()]
