"""Hints: one nudge at a time, each true of the words that fit, and as sure as it is known."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from pysolver.advice.likely import LikelyWords, holding, words_left
from pysolver.arrays import Bools, Floats
from pysolver.rules.contradictions import Fix
from pysolver.rules.feedback import GREEN
from pysolver.rules.position import Board, Position
from pysolver.streams import Event
from pysolver.wording import all_of, counted, ordinal, percent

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


@dataclass
class Fit(Event):
    """Whether a player's word fits the clues, and no more."""

    event = "fit"
    fits: bool
    sentence: str


class _Wordings(NamedTuple):
    """One claim: for when it is certain, when it is likelier than not, and otherwise."""

    sure: str
    probable: str
    possible: str = ""


def _chances(board: Board) -> Floats:
    chances: Floats = board.weights / board.weights.sum(dtype=np.int64)
    return chances


def _claim(board: Board, holds: Bools, wordings: _Wordings) -> str:
    """A claim about the answer, given the candidates that it `holds` for."""
    if holds.all():
        return f"{wordings.sure}."
    chance = float(_chances(board)[holds].sum())
    said = wordings.probable if chance >= 0.5 or not wordings.possible else wordings.possible
    return f"{said} ({percent(chance)})."


def _count(position: Position, board: Board) -> str:
    likely = int(position.game.likely[board.candidates].sum())
    return f"Still possible: {words_left(likely, len(board.candidates))}."


def _trap(position: Position, board: Board) -> str:
    words = LikelyWords(position, board)
    if not words.trap:
        return "No trap here."
    alike = counted(len(words.trap.words), words.noun)
    if words.trap.tiles.count("_") > 1:
        return f"Careful, it is a trap: {alike} differ in just two places."
    return f"Careful, it is a trap: {alike} differ in just one place."


def _shape(position: Position, board: Board) -> str:
    game, wordlist = position.game, position.game.wordlist
    codes, chances = wordlist.codes[board.candidates], _chances(board)
    repeats = holding(game, codes).sum(axis=1) < game.length
    if chances[repeats].sum() > 0.5:
        wordings = _Wordings("It has a letter twice", "It probably has a letter twice")
    else:
        repeats = ~repeats
        wordings = _Wordings("It has no letter twice", "It probably has no letter twice")
    sentence = _claim(board, repeats, wordings)
    if not wordlist.language.vowels:
        return sentence
    is_vowel = np.array([letter in wordlist.language.vowels for letter in wordlist.letters])
    counts = is_vowel[codes].sum(axis=1)
    count = int(np.bincount(counts, chances).round(9).argmax())
    vowels = counted(count, "vowel") if count else "no vowel"
    wordings = _Wordings(f"It has {vowels}", f"It probably has {vowels}", f"It may have {vowels}")
    return f"{sentence} {_claim(board, counts == count, wordings)}"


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
        wordings = _Wordings("You need no new letter", "You probably need no new letter")
        return _claim(board, has_none, wordings)
    tile = likeliest_letter(position, board)
    letter = position.game.capital(tile)
    wordings = _Wordings(
        f"{letter} is in the answer",
        f"{letter} is probably in the answer",
        f"The best bet for a new letter is {letter}",
    )
    return _claim(board, holds[:, position.game.wordlist.code(tile)], wordings)


def _place(position: Position, board: Board) -> str:
    game, letters = position.game, position.game.wordlist.letters
    codes, chances = game.wordlist.codes[board.candidates], _chances(board)
    table = np.array([np.bincount(column, chances, len(letters)) for column in codes.T]).round(9)
    shown = (row.marks[position.board_number] for row in position.rows)
    green = {place for marks in shown for place, mark in enumerate(marks) if mark == GREEN}
    table[sorted(green | position.known_places)] = 0
    if not table.any():
        return "You know every place already."
    place, code = divmod(int(table.argmax()), len(letters))
    nth, letter = ordinal(place), game.capital(letters[code])
    wordings = _Wordings(
        f"The {nth} letter is {letter}",
        f"The {nth} letter is probably {letter}",
        f"The best bet for the {nth} letter is {letter}",
    )
    return _claim(board, codes[:, place] == code, wordings)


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
    number = position.board_number + 1
    return f"Board {number}. {sentence}" if position.game.boards > 1 else sentence


def check_fit(position: Position, word: str) -> Fit:
    """Whether a word could be the answer, by the clues alone."""
    game, name = position.game, position.game.capital(word)
    game.wordlist.tiles(word)
    if (number := game.wordlist.find(word)) is None:
        return Fit(False, f"{name} is not in this game's list.")
    fitting = enumerate(position.fitting, 1)
    boards = [str(board) for board, words in fitting if words is not None and number in words]
    if not boards:
        return Fit(False, f"No, {name} does not fit the clues.")
    if game.boards > 1:
        return Fit(True, f"Yes, {name} fits the clues of board {all_of(boards)}.")
    return Fit(True, f"Yes, {name} fits the clues.")
