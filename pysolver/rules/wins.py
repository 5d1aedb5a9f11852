"""What a winning row says of the answer. Where a reordering wins too, it need not be the answer."""

from collections.abc import Sequence

import numpy as np

from pysolver.rules.feedback import Clue, is_win, marks_for, marks_in
from pysolver.rules.notation import Row
from pysolver.words.wordlist import WordList


def winning_guess(rows: Sequence[Row], board: int = 0) -> str | None:
    """The guess that was all green on a board, if one was."""
    return next((guess for guess, marks in _shown(rows, board) if is_win(marks)), None)


def answer_won(wordlist: WordList, rows: Sequence[Row], board: int = 0) -> str | None:
    """The guess that won a board; or another order of it, if that fits the other rows better."""
    won = winning_guess(rows, board)
    if won is None or not (reorderings := wordlist.reorderings):
        return won
    (number,) = reorderings.of_guesses(wordlist.encode(won)[None])
    orders = [wordlist.words[word] for word in np.flatnonzero(reorderings.of == number)]
    clues = [
        (wordlist.tiles(guess), marks) for guess, marks in _shown(rows, board) if not is_win(marks)
    ]

    def misfits(answer: str) -> int:
        return sum(marks_for(tiles, wordlist.tiles(answer)) != marks for tiles, marks in clues)

    return min([won, *orders], key=misfits)


def clues_on(wordlist: WordList, rows: Sequence[Row], board: int = 0) -> list[Clue]:
    """The tiles and marks on a board, with a winning equation in the answer's own order."""
    language, shown = wordlist.language, _shown(rows, board)
    if wordlist.reorderings and (answer := answer_won(wordlist, rows, board)):
        for number, (guess, marks) in enumerate(shown):
            if is_win(marks) and is_win(marks_in(language, guess, answer, reorder=True)):
                shown[number] = answer, marks
    return [(language.tiles(guess), marks) for guess, marks in shown]


def _shown(rows: Sequence[Row], board: int) -> list[tuple[str, str]]:
    return [
        (row.guess, row.marks[board])
        for row in rows
        if row.guess and board < len(row.marks) and row.marks[board]
    ]
