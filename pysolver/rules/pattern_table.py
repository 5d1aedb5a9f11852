"""A table of every guess's colours against every answer, for a user's own analysis."""

from collections.abc import Sequence

import numpy as np

from pysolver.arrays import Ints
from pysolver.errors import InputError
from pysolver.limits import MAX_PATTERNS
from pysolver.rules.feedback import patterns_of
from pysolver.translation import trn
from pysolver.words.game import Game

_CELLS_A_STEP = 2_000_000


def pattern_table(game: Game, guesses: Sequence[str], answers: Sequence[str]) -> Ints:
    """Shape [guesses, answers], in base 3: grey 0, yellow 1, green 2. The first tile leads."""
    wordlist, length = game.wordlist, game.length
    if len(guesses) * len(answers) > MAX_PATTERNS:
        raise InputError(
            trn(
                "The table would be too large; the limit is {count} pattern.",
                "The table would be too large; the limit is {count} patterns.",
                MAX_PATTERNS,
            )
        )
    code_of = {letter: code for code, letter in enumerate(wordlist.letters)}

    def encode(words: Sequence[str]) -> Ints:
        """Unlike the list's own numbers, these tell apart the letters that no word has."""
        tiles = (tile for word in words for tile in wordlist.tiles(word))
        codes = [code_of.setdefault(tile, len(code_of)) for tile in tiles]
        return np.array(codes, np.uint16).reshape(-1, length)

    guessed, hidden, listed = encode(guesses), encode(answers), [*map(wordlist.find, answers)]
    table = np.zeros((len(guesses), len(answers)), np.min_scalar_type(3**length - 1))
    step = _CELLS_A_STEP // max(len(answers), 1) + 1
    for start in range(0, len(guesses) if answers else 0, step):
        some, rows = guessed[start : start + step], table[start : start + step]
        if None in listed:
            patterns = patterns_of(some, hidden)
        else:
            patterns = game.variant.patterns(some, np.array(listed))
        for place in range(length):
            rows *= 3
            rows += (2 * (patterns >> place & 1) + (patterns >> length + place & 1)).astype(
                rows.dtype
            )
    return table
