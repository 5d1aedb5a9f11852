"""Hints: one nudge at a time, each true of the words that fit, and as sure as it is known."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from pysolver.advice.counts import still_possible, trap_in_outline
from pysolver.advice.likely import LikelyWords, holding
from pysolver.arrays import Bools, Floats
from pysolver.rules.contradictions import Fix
from pysolver.rules.feedback import GREEN
from pysolver.rules.position import Board, Position
from pysolver.rules.reading import Suited
from pysolver.streams import Event
from pysolver.translation import tr, trn
from pysolver.wording import all_of, ordinal, percent, sentences

Nudge = Literal["count", "trap", "shape", "letter", "place"]
Asked = Literal["nothing", "count", "trap", "shape", "letter", "place", "word"]


@dataclass
class Hint(Event):
    """Only what was asked for. `is_only`: no other word than `word` fits."""

    event = "hint"
    notes: list[str]
    doubts: list[Fix]
    sentence: str = ""
    word: str | None = None
    is_only: bool = False
    board: int = 0  # the one that `sentence` is about
    suited: Suited | None = None  # as in `Advice`


@dataclass
class Fit(Event):
    """Whether a player's word fits the clues, and no more."""

    event = "fit"
    fits: bool
    sentence: str


def _chances(board: Board) -> Floats:
    chances: Floats = board.weights / board.weights.sum(dtype=np.int64)
    return chances


class _Claim:
    """A claim about the answer, given the candidates that it `holds` for."""

    def __init__(self, board: Board, holds: Bools) -> None:
        self._is_sure, self._chance = bool(holds.all()), float(_chances(board)[holds].sum())
        self.percent = percent(self._chance)

    def worded(self, sure: str, probable: str, possible: str = "") -> str:
        """The sentence for when it is certain, for when it is likelier than not, or otherwise."""
        if self._is_sure:
            return sure
        return probable if self._chance >= 0.5 or not possible else possible


def _count(position: Position, board: Board) -> str:
    likely = int(position.game.likely[board.candidates].sum())
    return still_possible(likely, len(board.candidates))


def _trap(position: Position, board: Board) -> str:
    words = LikelyWords(position, board)
    if not words.trap:
        return tr("No trap here.")
    return sentences(tr("Careful, it is a trap."), trap_in_outline(words))


def _shape(position: Position, board: Board) -> str:
    return sentences(_repeats(position, board), _vowels(position, board))


def _repeats(position: Position, board: Board) -> str:
    game = position.game
    repeats = holding(game, game.wordlist.codes[board.candidates]).sum(axis=1) < game.length
    if _chances(board)[repeats].sum() > 0.5:
        claim = _Claim(board, repeats)
        return claim.worded(
            tr("It has a letter twice."),
            tr("It probably has a letter twice ({percent}).", percent=claim.percent),
        )
    claim = _Claim(board, ~repeats)
    return claim.worded(
        tr("It has no letter twice."),
        tr("It probably has no letter twice ({percent}).", percent=claim.percent),
    )


def _vowels(position: Position, board: Board) -> str:
    wordlist = position.game.wordlist
    if not wordlist.language.vowels:
        return ""
    is_vowel = np.array([letter in wordlist.language.vowels for letter in wordlist.letters])
    counts = is_vowel[wordlist.codes[board.candidates]].sum(axis=1)
    count = int(np.bincount(counts, _chances(board)).round(9).argmax())
    claim = _Claim(board, counts == count)
    if not count:
        return claim.worded(
            tr("It has no vowel."),
            tr("It probably has no vowel ({percent}).", percent=claim.percent),
            tr("It may have no vowel ({percent}).", percent=claim.percent),
        )
    return claim.worded(
        trn("It has {count} vowel.", "It has {count} vowels.", count),
        trn(
            "It probably has {count} vowel ({percent}).",
            "It probably has {count} vowels ({percent}).",
            count,
            percent=claim.percent,
        ),
        trn(
            "It may have {count} vowel ({percent}).",
            "It may have {count} vowels ({percent}).",
            count,
            percent=claim.percent,
        ),
    )


def _untried_letters(position: Position, board: Board) -> Bools:
    """Which letters that the player has yet to try each candidate holds: shape [words, letters]."""
    game, tried = position.game, LikelyWords(position, board).tried
    is_untried = np.array([game.capital(letter) not in tried for letter in game.wordlist.letters])
    holds: Bools = holding(game, game.wordlist.codes.take(board.candidates, axis=0)) & is_untried
    return holds


def likeliest_letter(position: Position, board: Board) -> str:
    """The untried letter that the answer most likely holds; "" if it can hold none."""
    chances = (_chances(board) @ _untried_letters(position, board)).round(9)
    return position.game.wordlist.letters[int(chances.argmax())] if chances.any() else ""


def _letter(position: Position, board: Board) -> str:
    holds = _untried_letters(position, board)
    has_none = np.logical_not(holds.any(axis=1))
    if _chances(board)[has_none].sum() > 0.5:
        claim = _Claim(board, has_none)
        return claim.worded(
            tr("You need no new letter."),
            tr("You probably need no new letter ({percent}).", percent=claim.percent),
        )
    tile = likeliest_letter(position, board)
    letter = position.game.capital(tile)
    claim = _Claim(board, holds[:, position.game.wordlist.code(tile)])
    values = {"letter": letter, "percent": claim.percent}
    return claim.worded(
        tr("{letter} is in the answer.", letter=letter),
        tr("{letter} is probably in the answer ({percent}).", **values),
        tr("The best bet for a new letter is {letter} ({percent}).", **values),
    )


def _place(position: Position, board: Board) -> str:
    game, letters = position.game, position.game.wordlist.letters
    codes, chances = game.wordlist.codes[board.candidates], _chances(board)
    table = np.array([np.bincount(column, chances, len(letters)) for column in codes.T]).round(9)
    shown = (row.marks[position.board_number] for row in position.rows)
    green = {place for marks in shown for place, mark in enumerate(marks) if mark == GREEN}
    table[sorted(green | position.known_places)] = 0
    if not table.any():
        return tr("You know every place already.")
    place, code = divmod(int(table.argmax()), len(letters))
    nth, letter = ordinal(place), game.capital(letters[code])
    claim = _Claim(board, codes[:, place] == code)
    values = {"nth": nth, "letter": letter, "percent": claim.percent}
    return claim.worded(
        tr("The {nth} letter is {letter}.", nth=nth, letter=letter),
        tr("The {nth} letter is probably {letter} ({percent}).", **values),
        tr("The best bet for the {nth} letter is {letter} ({percent}).", **values),
    )


_NUDGES: dict[Nudge, Callable[[Position, Board], str]] = {
    "count": _count,
    "trap": _trap,
    "shape": _shape,
    "letter": _letter,
    "place": _place,
}


def nudge(position: Position, kind: Nudge) -> str:
    """One hint. Of several boards, it is about the one that is nearest to being solved."""
    sentence = _NUDGES[kind](position, position.board)
    where = tr("Board {number}.", number=position.board_number + 1)
    return sentences(where, sentence) if position.game.boards > 1 else sentence


def check_fit(position: Position, word: str) -> Fit:
    """Whether a word could be the answer, by the clues alone."""
    game, name = position.game, position.game.capital(word)
    game.wordlist.tiles(word)
    if (number := game.wordlist.find(word)) is None:
        return Fit(False, tr("{word} is not in this game's list.", word=name))
    fitting = enumerate(position.fitting, 1)
    boards = [str(board) for board, words in fitting if words is not None and number in words]
    if not boards:
        return Fit(False, tr("No, {word} does not fit the clues.", word=name))
    if game.boards > 1:
        sentence = trn(
            "Yes, {word} fits the clues of board {boards}.",
            "Yes, {word} fits the clues of boards {boards}.",
            len(boards),
            word=name,
            boards=all_of(boards),
        )
        return Fit(True, sentence)
    return Fit(True, tr("Yes, {word} fits the clues.", word=name))
