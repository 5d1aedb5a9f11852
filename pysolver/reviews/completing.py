"""From what a player entered to a game that can be reviewed."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from pysolver.errors import InputError, blaming
from pysolver.rules.contradictions import replay
from pysolver.rules.feedback import is_shown
from pysolver.rules.notation import Row, spread_rows, squares
from pysolver.rules.position import Position
from pysolver.translation import tr, trn
from pysolver.variants.wordle import Target
from pysolver.wording import sentences
from pysolver.words.game import Game


class Completed(NamedTuple):
    """Rows that all have a word and marks, the answers if they are known, and what was assumed."""

    game: Game
    rows: list[Row]
    target: Target
    notes: list[str]


def complete_game(game: Game, rows: Sequence[Row], answer: str | None) -> Completed:
    """Fill in the colours from the answer, or the answer from the colours; and check both."""
    if not rows:
        raise InputError(tr("There are no guesses to review."))
    rows, answer, notes = game.variant.understand(rows, answer)
    complete = _complete_boards if game.boards > 1 else _complete_board
    completed, target = complete(game, rows, answer)
    start = Position.start(game)
    if target:  # it need not be listed, so this only checks that no row follows the win
        reduce(Position.after, completed, start)
    else:
        replay(start, completed)
    return Completed(game, completed, target, notes)


def _complete_board(
    game: Game, rows: Sequence[Row], answer: str | None
) -> tuple[list[Row], Target]:
    """Bare words with no answer are taken to end with it."""
    answer = answer or game.variant.answer_won(rows)
    guesses = [row.guess for row in rows]
    if answer:
        with blaming("answer"):
            game.wordlist.tiles(answer)
    if not any(row.marks for row in rows):
        return game.variant.colour(guesses, answer)
    if answer is None:
        if not all(row.marks for row in rows):
            raise InputError(tr("Give the answer, or the colours of every row."), "answer")
        return list(rows), ()
    scored = game.variant.rows_against(guesses, answer)
    for n, (given, right) in enumerate(zip(rows, scored, strict=True), 1):
        if given.marks and given.marks != right.marks:
            raise miscoloured(game, n, given.guess, answer, given.marks[0], right.marks[0])
    return scored, (game.wordlist.spell(answer),)


def miscoloured(
    game: Game, row: int, guess: str, answer: str, marks: str, due: str, board: int = 0
) -> InputError:
    """The refusal of a row, counted from 1, whose colours are not those that are `due`."""
    values = {
        "answer": game.capital(answer),
        "word": game.capital(guess),
        "colours": squares(due, game.look),
        "claimed": squares(marks, game.look),
    }
    if game.boards == 1:
        return InputError(
            tr(
                "Row {row}: against {answer}, {word} gets {colours}, not {claimed}.",
                row=row,
                **values,
            )
        )
    return InputError(
        tr(
            "Row {row}, board {board}: against {answer}, {word} gets {colours}, not {claimed}.",
            row=row,
            board=board + 1,
            **values,
        )
    )


def _complete_boards(
    game: Game, rows: Sequence[Row], answer: str | None
) -> tuple[list[Row], Target]:
    """The answers are joined by commas: all of them, or those of the boards that were not won."""
    spread = spread_rows(rows, game.boards)
    wins = {n: won for n in range(game.boards) if (won := game.variant.answer_won(spread, n))}
    given = (answer or "").replace(",", " ").split()
    if not given and len(wins) < game.boards:
        if not all(row.marks for row in rows):
            raise InputError(tr("Give the answers, or the colours of every row."), "answer")
        return list(replay(Position.start(game), rows)[-1].rows), ()
    if len(given) + len(wins) == game.boards:
        given = [wins.get(board) or given.pop(0) for board in range(game.boards)]
    if len(given) != game.boards:
        missed = game.boards - len(wins)
        every = trn(
            "Give an answer for the {count} board.",
            "Give an answer for each of the {count} boards.",
            game.boards,
        )
        some = trn(
            "Or give just the one that you did not get.",
            "Or give just the {count} that you did not get.",
            missed,
        )
        raise InputError(sentences(every, some if wins and missed else ""), "answer")
    target = tuple(map(game.wordlist.spell, given))
    with blaming("answer"):
        for word in target:
            game.wordlist.tiles(word)
    position = Position.start(game)
    for number, row in enumerate(rows, 1):
        game.wordlist.tiles(row.guess)
        after = position.after(game.variant.reply(position, row.guess, target))
        right = after.rows[-1]
        if row.marks:  # a board that was hidden from the player stays so
            after = position.after(row)
        for board, (marks, due) in enumerate(zip(after.rows[-1].marks, right.marks, strict=True)):
            if is_shown(marks) and marks != due:
                raise miscoloured(game, number, row.guess, target[board], marks, due, board)
        position = after
    return list(position.rows), target
