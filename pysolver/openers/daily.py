"""The live game's figure for any opener on any day: a formula that is fitted to full searches.

Its weights change daily, so no search could be stored, and one takes seconds for each word. The
formula takes a moment for all words, and a word's figure depends on no other's.

It looks at the groups that an opener makes. Two answers drawn from a group by weight are the same
with some chance p, and the group then holds log2(1 / p) *bits*. More bits take more guesses. So do
more greens and yellows, since such words have more in common, and some letters of the opener.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.feedback import GREEN, GREY, YELLOW, Pieces, to_pattern
from pysolver.rules.position import Position
from pysolver.streams import Work

_LIKELIEST = 3200  # answers, a multiple of 8; the others count only by their share of the weight
_WORDS_A_PAUSE = 100
FIRST_LETTER_TERM = 11  # from here on, the terms are about the opener's letters

# Every reply to five letters, numbered in base 3 so that it fits a byte. The last one wins.
_REPLIES = ["".join(marks) for marks in product((GREY, YELLOW, GREEN), repeat=5)]
_COLOURS = np.array(
    [(1, marks.count(GREEN), marks.count(YELLOW)) for marks in _REPLIES[:-1]], float
)


class Formula(NamedTuple):
    """What each of `terms` adds; and what the searches of a few words found on top of that."""

    constants: list[float]
    corrections: dict[str, float]


def _replies(pieces: Pieces, answers: Ints) -> tuple[Ints, Ints]:
    """Each piece's part of the replies, eight answers to a number; and each guess's pieces."""
    numbers = np.zeros(1 << 10, np.uint8)
    numbers[list(map(to_pattern, _REPLIES))] = range(len(_REPLIES))
    parts = np.vstack((numbers[pieces.colour(answers)], np.zeros(len(answers), np.uint8)))
    once = pieces.of.copy()  # a letter that stands twice is one piece, and is added once
    for place in range(1, len(once)):
        once[place, (pieces.of[:place] == pieces.of[place]).any(axis=0)] = len(pieces)
    return parts.view(np.uint64), once


def _group_terms(replies: Ints, chances: Floats) -> Floats:
    """Means over the groups of replies[guess, answer]: shape [guess, term].

    In order: the bits, alone and times the greens and the yellows; the same for their square; the
    chance that the opener does not win; p; and the cube of the bits.
    """
    squares, count = chances * chances, len(_REPLIES)
    sums = np.array(
        [(np.bincount(row, chances, count), np.bincount(row, squares, count)) for row in replies]
    )
    mass, same = sums[:, 0, :-1] + 1e-20, sums[:, 1, :-1] + 1e-40  # an empty group has no bits
    same /= mass
    bits = np.log2(mass / same)
    once = mass * bits
    twice = once * bits
    plain = mass.sum(axis=1), same.sum(axis=1), (twice * bits).sum(axis=1)
    return np.column_stack((once @ _COLOURS, twice @ _COLOURS, *plain))


def terms(start: Position, guesses: Ints) -> Work[Floats]:
    """All that the formula knows of guesses[g, 5]: shape [g, term].

    In order: the nine of `_group_terms`; two about the day; for each of the 26 letters, the bits
    if the opener holds it; and the squared bits times its number of different letters.
    """
    wordlist, board = start.game.wordlist, start.board
    weights = board.weights[:_LIKELIEST]
    chances = weights / weights.sum(dtype=np.int64)
    parts, pieces = _replies(Pieces(guesses), wordlist.codes[board.candidates[:_LIKELIEST]])
    measured = []
    for first in range(0, len(guesses), _WORDS_A_PAUSE):
        yield
        packed = sum(parts.take(some, axis=0) for some in pieces[:, first : first + _WORDS_A_PAUSE])
        measured.append(_group_terms(np.asarray(packed).view(np.uint8).astype(np.intp), chances))
    groups = np.concatenate(measured)
    holds = (guesses[:, :, None] == np.arange(len(wordlist.letters))).any(axis=1)
    bits, letters = groups[:, :1], holds.sum(axis=1, keepdims=True)
    # The day as a whole: the share of the other answers, and how uneven the chances are.
    others = 1 - weights.sum(dtype=np.int64) / board.weights.sum(dtype=np.int64)
    uneven = np.log2(chances @ chances) - chances @ np.log2(chances)
    day = np.tile((10 * others, uneven), (len(guesses), 1))
    return np.hstack((groups, day, bits * holds / 4, groups[:, 3:4] * letters / 4))


def figures(start: Position, formula: Formula, guesses: Ints) -> Work[Floats]:
    """The expected guesses of the openers guesses[g, 5]."""
    expected = 1 + (yield from terms(start, guesses)) @ np.array(formula.constants)
    for word, correction in formula.corrections.items():
        expected[(guesses == start.game.wordlist.encode(word)).all(axis=1)] += correction
    rounded: Floats = np.round(expected, 6)  # to be the same on every platform
    return rounded
