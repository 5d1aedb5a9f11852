"""The colours that guesses get from a position's candidates, and the words that stay legal."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from pysolver.arrays import Ints
from pysolver.rules.feedback import marks_for, patterns_of, pieces_of, to_marks, to_pattern
from pysolver.rules.modes import word_sets
from pysolver.rules.position import Board
from pysolver.search.costs import OUTSIDER, Guess, Meter, WordSet
from pysolver.words.game import Game

_KEPT_PATTERNS = 10_000_000  # guesses times candidates
_SHORT_ROW = 100  # a list is quicker to read than an array, but slower to make
_KEPT_CLUES = 20_000
_PIECES_A_MARKING = 100  # so many are coloured in the time of one call of `marks_for`


class Patterns:
    """Patterns, made when first needed."""

    def __init__(self, game: Game, board: Board, meter: Meter) -> None:
        self._game, self._meter = game, meter
        self._answers = self._game.wordlist.codes[board.candidates]
        self._pieces = pieces_of(self._game.wordlist)
        # Long words have tens of thousands of pieces, and their groups are mostly of two or three.
        self._are_few = len(self._answers) ** 2 * _PIECES_A_MARKING < len(self._pieces)
        self._rows: dict[Guess, Sequence[int]] = {}
        self._outsider = self._answers[0]
        self._allowed: dict[tuple[Guess, int], WordSet] = {}
        meter.spent += len(self._pieces) * len(self._answers) // 100

    @cached_property
    def coloured(self) -> Ints:
        """Every piece's colours: shape [piece, candidate]."""
        return self._pieces.colour(self._answers)

    def adopt(self, letters: Ints) -> None:
        """Make OUTSIDER stand for a guess, given as letter numbers. Call it before any search."""
        self._outsider = letters

    def of(self, guess: Guess) -> Sequence[int]:
        """A guess's pattern for each candidate."""
        if guess not in self._rows:
            if len(self._rows) * len(self._answers) > _KEPT_PATTERNS:
                self._rows.clear()
            if guess == OUTSIDER:
                row = patterns_of(self._outsider[None], self._answers)[0]
            elif self._are_few:
                letters = self._game.wordlist.codes[guess].tolist()
                marks = [marks_for(letters, answer) for answer in self._answers.tolist()]
                row = np.array([to_pattern(each) for each in marks], np.uint64)
            else:
                row = np.bitwise_or.reduce(self.coloured.take(self._pieces.of[:, guess], axis=0))
            self._rows[guess] = row.tolist() if len(row) < _SHORT_ROW else row.data
            self._meter.spent += 7 + len(row) // 200
        return self._rows[guess]

    def legal_after(self, legal: WordSet, guess: Guess, pattern: int) -> WordSet:
        """In a hard mode, those of the legal words that may follow a row."""
        game = self._game
        if (guess, pattern) not in self._allowed:
            if len(self._allowed) > _KEPT_CLUES:
                self._allowed.clear()
            letters = self._outsider if guess == OUTSIDER else game.wordlist.codes[guess]
            self._allowed[guess, pattern] = word_sets(game.wordlist).allowed_after(
                letters.tolist(), to_marks(pattern, game.length), game.mode
            )
            self._meter.spent += 8
        self._meter.spent += 2
        return legal & self._allowed[guess, pattern]
