"""Which guesses tell two answers apart, as a set of words.

One AND or OR of such sets judges every guess of the list, in about the time of one NumPy call.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from pysolver.rules.modes import word_sets
from pysolver.solve.search.costs import WordSet
from pysolver.words.wordlist import WordList

Places: TypeAlias = int  # bit p stands for place p of a word
Letters: TypeAlias = int  # bit n stands for letter n

_SET_BYTES = 12_000_000  # for each of the caches here


class Spelling(NamedTuple):
    """A word's letters, and where it has each."""

    letters: Letters
    places: dict[int, Places]


class Splitters:
    """The guesses of a list that colour two answers differently.

    A letter's colours depend only on where the answer has that letter. BILL and FILL have I and L
    in the same places, so just the guesses with a B or an F split them.
    """

    def __init__(self, wordlist: WordList) -> None:
        self._length, self._codes = wordlist.length, wordlist.codes
        self._sets = word_sets(wordlist)
        self.set_bytes = len(wordlist) // 7 + 40
        kept = _SET_BYTES // self.set_bytes
        self._holding = lru_cache(kept)(self._find_holding)
        self._by_letter = lru_cache(kept)(self._find_by_letter)
        self._yellows = lru_cache(kept // self._length)(self._find_yellows)

    def spelling(self, word: int) -> Spelling:
        """A word of the list, in the form that `of` takes."""
        places: dict[int, Places] = {}
        for place, letter in enumerate(self._codes[word].tolist()):
            places[letter] = places.get(letter, 0) | (1 << place)
        return Spelling(sum(1 << letter for letter in places), places)

    def of(self, one: Spelling, other: Spelling) -> WordSet:
        """The guesses that split two answers."""
        (ours, our_places), (theirs, their_places) = one, other
        shared = ours & theirs
        words = self._holding(ours ^ shared) | self._holding(theirs ^ shared)
        while shared:
            letter = shared.bit_length() - 1
            shared ^= 1 << letter
            if our_places[letter] != their_places[letter]:
                words |= self._by_letter(letter, our_places[letter], their_places[letter])
        return words

    def _find_holding(self, letters: Letters) -> WordSet:
        """The guesses that hold any of some letters."""
        if not letters:
            return 0
        letter = letters.bit_length() - 1
        return self._sets.at_least(letter, 1) | self._holding(letters ^ (1 << letter))

    def _find_by_letter(self, letter: int, ours: Places, theirs: Places) -> WordSet:
        """The guesses in which a letter gets different colours, if two answers have it so."""
        yellows = zip(self._yellows(letter, ours), self._yellows(letter, theirs), strict=True)
        words = 0
        for place, (one, other) in enumerate(yellows):
            green_for_one = ((ours ^ theirs) >> place) & 1
            words |= self._sets.at(place, letter) if green_for_one else one ^ other
        return words

    def _find_yellows(self, letter: int, held: Places) -> list[WordSet]:
        """For each place, the guesses in which a letter is yellow there.

        The answer's copies go to the greens first, and then to the others from the left.
        """
        yellows = [0] * self._length
        used = [0] * held.bit_count()  # used[n]: the guesses that have used more than n copies
        greens_first = sorted(range(self._length), key=lambda place: not (held >> place) & 1)
        for place in greens_first:
            here = self._sets.at(place, letter)
            if not (held >> place) & 1:
                yellows[place] = here ^ (here & used[-1])
            for copies in reversed(range(len(used))):
                used[copies] |= here & used[copies - 1] if copies else here
        return yellows


splitters_of = lru_cache(maxsize=2)(Splitters)
