"""From the chances of letters to words, with the help of the list and of the colours."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pysolver.arrays import Bools, Floats, Ints
from pysolver.importers.screenshots.colours import HIDDEN
from pysolver.rules.feedback import GREEN, GREY, YELLOW, patterns_of, to_marks, to_pattern
from pysolver.words.game import Game

# How much likelier a listed word is than any other string. A clear letter outweighs it.
_LISTED = 150
_FAMILIAR = (1, 0.5, 0.25)  # by a word's obscurity
_MISFIT = 1e-4  # for a word that no answer would give its row's colours
_SURE = 0.98
_MOST_WORDS, _MOST_ANSWERS = 400, 3000


@dataclass
class Spellings:
    """The words that a row may show, as letter numbers [words, length], likeliest first.

    Their `chances` sum to 1 with `rest`, the chance of any other string.
    """

    codes: Ints
    chances: Floats
    rest: float

    @property
    def is_sure(self) -> bool:
        """Whether the first is beyond doubt."""
        return bool(self.chances[0] >= _SURE)

    def weighed(self, factors: Floats, rest_factor: float) -> "Spellings":
        """With more evidence for each word."""
        chances, rest = self.chances * factors, self.rest * rest_factor
        order, total = np.argsort(-chances, kind="stable"), chances.sum() + rest
        return Spellings(self.codes[order], chances[order] / total, rest / total)


def spellings(logs: Floats, game: Game) -> Spellings:
    """The spellings of one row, from logs[place, letter]. The list's own letters come first."""
    listed = game.wordlist.codes
    scores = np.zeros(len(listed))
    for place, column in enumerate(listed.T):
        scores += logs[place].take(column)
    near = np.flatnonzero(scores > scores.max() - 12)
    near = near[np.argsort(-scores[near], kind="stable")[:_MOST_WORDS]]
    codes, chances = listed[near].astype(np.uint16), np.exp(scores[near])
    factors = _LISTED * np.array(_FAMILIAR)[game.obscurity[near]]
    written = logs.argmax(axis=1).astype(np.uint16)
    if not np.array_equal(written, codes[0]):
        codes = np.vstack((codes, written))
        chances, factors = np.append(chances, np.exp(logs.max(axis=1).sum())), np.append(factors, 1)
    return Spellings(codes, chances, max(1 - chances.sum(), 0)).weighed(factors, 1)


def _fits(guesses: Ints, marks: str, answers: Ints) -> Bools:
    """Which guesses get these marks from which answers. A hidden mark may be any."""
    seen = sum(
        to_pattern("".join(GREY if mark == HIDDEN else colour for mark in marks))
        for colour in (GREEN, YELLOW)
    )
    fits: Bools = (patterns_of(guesses, answers) & seen) == to_pattern(marks.replace(HIDDEN, GREY))
    return fits


def possible_answers(rows: Sequence[Spellings], marks: Sequence[str], game: Game) -> Ints:
    """The words that fit a board's sure rows, likeliest first. A winning one may be unlisted."""
    answers = game.wordlist.codes.take(game.likeliest_first, axis=0).astype(np.uint16)
    if marks and set(marks[-1]) <= {GREEN, HIDDEN}:
        answers = np.vstack((answers, rows[len(marks) - 1].codes[:3]))
    for row, colours in zip(rows, game.variant.telling(marks), strict=False):
        if row.is_sure and len(answers):
            answers = answers[_fits(row.codes[:1], colours, answers)[0]]
    return answers


def settle(rows: list[Spellings], boards: Sequence[Sequence[str]], game: Game) -> None:
    """Let each board's colours weigh in on the doubtful rows. One that gets sure helps the rest."""
    before = list(rows)
    for _ in range(2):
        doubtful = [number for number, row in enumerate(rows) if not row.is_sure]
        answers = [possible_answers(rows, marks, game) for marks in boards] if doubtful else []
        for number in doubtful:
            row, fitting = before[number], np.ones(len(before[number].codes), np.bool_)
            for marks, words in zip(boards, answers, strict=True):
                if number < len(game.variant.telling(marks)) and len(words):
                    fitting &= _fits(row.codes, marks[number], words[:_MOST_ANSWERS]).any(axis=1)
            if fitting.any():
                rows[number] = row.weighed(np.where(fitting, 1, _MISFIT), fitting.mean())


def uncovered(row: Spellings, marks: str, answers: Ints) -> str:
    """Marks with the hidden ones filled in, as the likeliest answer that fits would give them."""
    fitting = answers[_fits(row.codes[:1], marks, answers)[0]] if len(answers) else answers
    if not len(fitting):
        return marks.replace(HIDDEN, GREY)
    return to_marks(int(patterns_of(row.codes[:1], fitting[:1])[0, 0]), len(marks))
