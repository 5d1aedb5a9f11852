"""From a set's numbers to the event that reports it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pysolver.cover.messages import Found
from pysolver.cover.puzzle import Puzzle
from pysolver.cover.quality import Judge


class _Place(NamedTuple):
    words: list[str]
    mask: int


class Describer:
    """Makes found events, and counts them.

    Without a judge, sets hold families. With one, they hold single words and get their quality.
    """

    def __init__(self, puzzle: Puzzle, judge: Judge | None = None) -> None:
        self.sets = self.word_sets = 0
        self._puzzle, self._judge = puzzle, judge
        self._included = [self._place([word]) for word in puzzle.included]
        self._numbered = cache(lambda number: self._place(self._words(number)))
        self._missing = cache(puzzle.missing)
        self._repeats = cache(self._find_repeats)

    def _words(self, number: int) -> list[str]:
        puzzle = self._puzzle
        return (
            [puzzle.wordlist.words[puzzle.numbers[number]]]
            if self._judge
            else puzzle.family(number)
        )

    def _place(self, words: list[str]) -> _Place:
        return _Place(words, self._puzzle.mask_of(self._puzzle.wordlist.language.tiles(words[0])))

    def _find_repeats(self, word: str, covered: int) -> int:
        """The tiles of a word whose letter is in `covered` or earlier in the word, as bits."""
        repeats = 0
        for place, tile in enumerate(self._puzzle.wordlist.language.tiles(word)):
            bit = self._puzzle.mask_of([tile])
            repeats |= bool(covered & bit) << place
            covered |= bit
        return repeats

    def found(self, numbers: Sequence[int], score: float, seconds: float) -> Found:
        """The event for one set, given as sorted numbers."""
        places = list(map(self._numbered, numbers))
        if self._included:
            places = sorted(places + self._included)
        words: list[list[str]] = []
        repeats, covered, ways, copies = [], 0, 1, 0
        for family, mask in places:
            # A family that fills several places offers combinations, not a product.
            copies = copies + 1 if words and family is words[-1] else 0
            ways = ways * (len(family) - copies) // (copies + 1)
            words.append(family)
            repeats.append(self._repeats(family[0], covered & mask))
            covered |= mask
        self.sets += 1
        self.word_sets += ways
        quality = self._judge.quality([family[0] for family in words]) if self._judge else None
        return Found(
            covered.bit_count(), words, self._missing(covered), seconds, repeats, score, quality
        )
