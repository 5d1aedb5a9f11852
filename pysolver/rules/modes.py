"""Which guesses the difficulty modes allow.

Hard: greens stay, and each letter appears at least as often as it was coloured. Ultra hard: a
guess must fit every clue. Sets of words are Python integers here, one bit a word, because a search
narrows and compares them millions of times.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.rules.feedback import GREEN, GREY
from pysolver.translation import tr, trn
from pysolver.wording import ordinal
from pysolver.words.game import Mode
from pysolver.words.language import Language
from pysolver.words.wordlist import WordList


def to_bits(flags: Bools) -> int:
    """Flags as a set of word numbers."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def from_bits(bits: int) -> Ints:
    """The word numbers in a set, in order."""
    packed = np.frombuffer(bits.to_bytes(bits.bit_length() + 7 >> 3, "little"), np.uint8)
    return np.flatnonzero(np.unpackbits(packed, bitorder="little").view(np.bool_))


class WordSets:
    """The sets of a list's words that clues can ask for."""

    def __init__(self, wordlist: WordList) -> None:
        letters = np.ascontiguousarray(wordlist.codes.T)
        self.all = (1 << len(wordlist)) - 1
        self.at = cache(lambda place, letter: to_bits(letters[place] == letter))
        self.at_least = cache(
            lambda letter, copies: to_bits(
                (letters == letter).sum(axis=0, dtype=np.uint8) >= copies
            )
        )

    def allowed_after(self, guess: Sequence[int], marks: str, mode: Mode) -> int:
        """The words that may follow one row, whose guess is given as letter numbers."""
        allowed = self.all
        if mode == "normal":
            return allowed
        coloured = [letter for letter, mark in zip(guess, marks, strict=True) if mark != GREY]
        for place, (letter, mark) in enumerate(zip(guess, marks, strict=True)):
            if mark != GREY:
                allowed &= self.at_least(letter, coloured.count(letter))
            if mark == GREEN:
                allowed &= self.at(place, letter)
            elif mode == "ultra":
                allowed &= ~self.at(place, letter)
                if mark == GREY:
                    allowed &= ~self.at_least(letter, coloured.count(letter) + 1)
        return allowed


word_sets = lru_cache(maxsize=2)(WordSets)


def ignored_clue(
    word: Sequence[str], guess: Sequence[str], marks: str, mode: Mode, language: Language
) -> str | None:
    """The first clue of a row that a later word breaks in this mode, as a sentence."""
    if mode == "normal":
        return None
    clues = list(enumerate(zip(guess, marks, strict=True)))
    coloured, used = Counter(letter for _, (letter, mark) in clues if mark != GREY), Counter(word)
    for place, (letter, mark) in clues:
        if mark == GREEN and word[place] != letter:
            nth, name = ordinal(place), language.capital(letter)
            return tr("The {nth} letter must be {letter}.", nth=nth, letter=name)
    for letter, copies in coloured.items():
        if used[letter] < copies:
            return trn(
                "It must contain one {letter}.",
                "It must contain {count} {letter}s.",
                copies,
                letter=language.capital(letter),
            )
    for place, (letter, mark) in clues if mode == "ultra" else ():
        if mark == GREY and used[letter] > coloured[letter]:
            return _has_no_more(language.capital(letter), coloured[letter])
        if mark != GREEN and word[place] == letter:
            nth, name = ordinal(place), language.capital(letter)
            return tr("The {nth} letter cannot be {letter}.", nth=nth, letter=name)
    return None


def _has_no_more(letter: str, copies: int) -> str:
    if not copies:
        return tr("The answer has no {letter}.", letter=letter)
    return trn(
        "The answer has only one {letter}.",
        "The answer has only {count} {letter}s.",
        copies,
        letter=letter,
    )
