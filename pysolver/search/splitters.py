"""Which guesses tell two answers apart, as a set of words.

One AND or OR of such sets judges every guess of the list, in about the time of one NumPy call.
"""

from functools import cache, lru_cache, reduce
from operator import and_
from typing import NamedTuple, TypeAlias

from pysolver.rules.modes import word_sets
from pysolver.search.costs import Group, Meter, WordSet
from pysolver.words.wordlist import WordList

Places: TypeAlias = int  # bit p stands for place p of a word
Letters: TypeAlias = int  # bit n stands for letter n

_SET_BYTES = 12_000_000  # for each of the caches here

_KEPT_BYTES = 40_000_000  # all pairs of 200 candidates, in a list of 13,000 words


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


class Pairs:
    """Finds a pair's splitters when they are first needed, and keeps them while there is room."""

    def __init__(self, wordlist: WordList, candidates: list[int], meter: Meter) -> None:
        splitters = splitters_of(wordlist)
        self.meter = meter
        self.as_guess = cache(lambda answer: 1 << candidates[answer])
        self._spelling = cache(lambda answer: splitters.spelling(candidates[answer]))
        self._split, self._set_bytes = splitters.of, splitters.set_bytes
        self._work = 1 + splitters.set_bytes // 800  # for each ten operations on a set
        self._kept: dict[int, dict[int, WordSet]] = {}
        self._kept_bytes = 0

    def alone(self, answer: int, heavier: Group, guesses: WordSet) -> WordSet:
        """Those of some guesses for which a candidate is no double: it is split from all these."""
        if self._kept_bytes > _KEPT_BYTES:
            self._kept, self._kept_bytes = {}, 0
        known = self._kept.setdefault(answer, {})
        self.meter.spent += (len(heavier) + 12) * self._work // 12
        try:
            return reduce(and_, map(known.__getitem__, heavier), guesses)
        except KeyError:
            split, spelling, ours = self._split, self._spelling, self._spelling(answer)
            new = {other: split(ours, spelling(other)) for other in heavier if other not in known}
            known |= new
            self._kept_bytes += len(new) * self._set_bytes
            self.meter.spent += 2 + len(new) * (1 + self._work) // 2
            return reduce(and_, map(known.__getitem__, heavier), guesses)
