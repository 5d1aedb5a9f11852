"""The colours that a guess gets.

*Marks* are colours as text: G (right place), Y (elsewhere), - (absent). A *pattern* is the same
as a number: bit p is set if place p is green, and bit length + p if it is yellow.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache

import numpy as np

from pysolver.arrays import Ints, unsigned
from pysolver.words.wordlist import WordList

GREEN, YELLOW, GREY = "G", "Y", "-"
UNKNOWN = "*"  # fills the marks of a board that the game does not show yet
Clue = tuple[Sequence[str], str]  # a row's tiles and its marks on one board


def marks_for(guess: Sequence[Hashable], answer: Sequence[Hashable]) -> str:
    """The marks of one guess. Yellows go to the leftmost copies of a letter.

    >>> marks_for("speed", "abide")
    '--Y-Y'
    """
    spare = Counter(a for g, a in zip(guess, answer, strict=True) if g != a)
    marks = ""
    for g, a in zip(guess, answer, strict=True):
        marks += GREEN if g == a else YELLOW if spare[g] > 0 else GREY
        spare[g] -= g != a
    return marks


def to_pattern(marks: str) -> int:
    """Marks as a number."""
    shifts = {GREEN: 0, YELLOW: len(marks)}
    return sum(1 << place + shifts[mark] for place, mark in enumerate(marks) if mark != GREY)


def to_marks(pattern: int, length: int) -> str:
    """A number as marks."""
    return "".join(
        GREEN if pattern >> place & 1 else YELLOW if pattern >> length + place & 1 else GREY
        for place in range(length)
    )


def is_shown(marks: str) -> bool:
    """Whether a row has colours on a board: that is neither solved nor hidden."""
    return bool(marks) and UNKNOWN not in marks


def is_win(marks: str) -> bool:
    """Whether these marks win their board."""
    return set(marks) == {GREEN}


def winning(length: int) -> int:
    """The pattern that is all green."""
    return (1 << length) - 1


def count_colours(patterns: Ints, length: int) -> tuple[Ints, Ints]:
    """How many greens, and how many yellows, each pattern has."""
    return np.bitwise_count(patterns & winning(length)), np.bitwise_count(patterns >> length)


class Pieces:
    """Guesses cut into pieces. A piece is one letter with all its places: ERROR has R at 2, 3, 5.

    A piece's colours do not depend on the rest of its guess, and thousands of guesses share a
    few hundred pieces. So pieces are coloured once, and a guess's pattern is the OR of its own.

    `of[place, guess]` numbers the piece at each place of each guess.
    """

    def __init__(self, guesses: Ints) -> None:
        self.length = length = guesses.shape[1]
        self._dtype = unsigned(2 * length)
        letters = np.ascontiguousarray(guesses.T)
        keys = letters.astype(unsigned(length + 8 * letters.itemsize)) << length
        for place in range(length):
            keys |= (letters == letters[place]).astype(keys.dtype) << place
        kinds, numbers = _distinct(keys.ravel())
        self.of: Ints = numbers.reshape(keys.shape)
        self._letters, self._letter = _distinct(kinds >> length)
        self._places = (kinds & winning(length)).astype(self._dtype)

    def __len__(self) -> int:
        return len(self._places)

    def colour(self, answers: Ints) -> Ints:
        """Each piece's part of the pattern against answers[n, length]: shape [pieces, n]."""
        held = self._places_held(answers)[self._letter]
        patterns: Ints = held & self._places[:, None]
        unmatched: Ints = patterns ^ self._places[:, None]
        spare: Ints = patterns ^ held
        copies = np.bitwise_count(self._places)
        rows = np.arange(len(self))
        for copy in range(1, int(copies.max(initial=0)) + 1):
            # The leftmost unmatched copy turns yellow, using up one spare copy in the answer.
            leftmost = unmatched & ~(unmatched - 1)
            patterns[rows if copy > 1 else slice(None)] |= (leftmost * (spare != 0)) << self.length
            more = np.flatnonzero(copies[rows] > copy)
            rows, unmatched, spare = rows[more], unmatched[more] ^ leftmost[more], spare[more]
            spare &= spare - 1
        return patterns

    def _places_held(self, answers: Ints) -> Ints:
        """Where each answer holds each of the guesses' letters, as bits: shape [letters, n]."""
        held = np.zeros((len(self._letters), len(answers)), self._dtype)
        letters = self._letters.astype(answers.dtype)[:, None]
        for column in np.ascontiguousarray(answers.T)[::-1]:
            held += held
            held += letters == column
        return held


def _distinct(keys: Ints) -> tuple[Ints, Ints]:
    """The sorted distinct keys, and each key's place among them."""
    if keys.max() >= 8 * len(keys) + 4096:
        return np.unique(keys, return_inverse=True)
    present = np.zeros(int(keys.max()) + 1, np.bool_)
    present[keys] = True
    return np.flatnonzero(present), (np.cumsum(present, dtype=np.intp) - 1)[keys]


def assemble(coloured: Ints, pieces: Ints) -> Ints:
    """Patterns [guesses, n] from coloured[piece, n] and the guesses' pieces[place, guess]."""
    patterns: Ints = coloured.take(pieces[0], axis=0)
    for place in pieces[1:]:
        patterns |= coloured.take(place, axis=0)
    return patterns


def patterns_of(guesses: Ints, answers: Ints) -> Ints:
    """The patterns of guesses[g, length] against answers[n, length]: shape [g, n]."""
    pieces = Pieces(guesses)
    return assemble(pieces.colour(answers), pieces.of)


def patterns_of_pairs(guesses: Ints, answers: Ints) -> Ints:
    """The pattern of each of guesses[n, length] against its own of answers[n, length]."""
    guessed, hidden = np.ascontiguousarray(guesses.T), np.ascontiguousarray(answers.T)
    length, is_open = len(guessed), guessed != hidden
    patterns = np.zeros(len(guesses), unsigned(2 * length))
    for place, letter in enumerate(guessed):
        spare = ((hidden == letter) & is_open).view(np.uint8).sum(axis=0, dtype=np.uint8)
        earlier = (guessed[:place] == letter) & is_open[:place]
        is_yellow = is_open[place] & (spare > earlier.view(np.uint8).sum(axis=0, dtype=np.uint8))
        patterns |= (~is_open[place]).astype(patterns.dtype) << place
        patterns |= is_yellow.astype(patterns.dtype) << length + place
    return patterns


@lru_cache(maxsize=2)
def pieces_of(wordlist: WordList) -> Pieces:
    """The pieces of every accepted word, cut once."""
    return Pieces(wordlist.codes)
