"""From what a player entered to a game that can be reviewed."""

from collections.abc import Sequence

from pysolver.errors import InputError, blaming
from pysolver.rules.contradictions import replay
from pysolver.rules.feedback import is_win, marks_in
from pysolver.rules.notation import Row, squares
from pysolver.rules.position import Position
from pysolver.solve.strategies.variants import Target, Wordle, variant_of
from pysolver.words.game import Game


def complete_rows(game: Game, rows: Sequence[Row], answer: str | None) -> tuple[list[Row], Target]:
    """Rows that all have a word and marks, and the answers if they are known."""
    if not rows:
        raise InputError("There are no guesses to review.")
    if wordless := [str(n) for n, row in enumerate(rows, 1) if not row.guess]:
        raise InputError(
            f"Share text holds only colours. Add the word of row{'s' * (len(wordless) > 1)} "
            f"{', '.join(wordless)}, "
            "after its squares: ⬛⬛🟨🟨⬛ slate."
        )
    if game.boards > 1:
        return _complete_boards(game, rows, answer)
    completed, known = _complete_board(game, rows, answer)
    return completed, (known,) if known else ()


def _complete_board(
    game: Game, rows: Sequence[Row], answer: str | None
) -> tuple[list[Row], str | None]:
    """Bare words with no answer are taken to end with it."""
    answer = answer or next((row.guess for row in rows if row.marks and is_win(row.marks[0])), None)
    guesses = [row.guess for row in rows]
    if answer:
        with blaming("answer"):
            game.wordlist.tiles(answer)
    if not any(row.marks for row in rows):
        return variant_of(game).colour(guesses, answer)
    if answer is None:
        if not all(row.marks for row in rows):
            raise InputError("Give the answer, or the colours of every row.", "answer")
        return list(rows), None
    # Whatever the variant, the colours that were shown must fit the answer.
    scored, spelled = Wordle(game).colour(guesses, answer)
    for n, (given, right) in enumerate(zip(rows, scored, strict=True), 1):
        if game.choice.reorder and is_win(right.marks[0]) and given.marks != right.marks:
            if n < len(rows):
                raise InputError(
                    f"Row {n} is the answer in another order, which wins. If your game went on, "
                    "switch off reordered answers.",
                    "reorder",
                )
            right = Row(
                given.guess, (marks_in(game.wordlist.language, given.guess, answer, False),)
            )
        if given.marks and given.marks != right.marks:
            raise InputError(
                f"Row {n}: against {game.capital(answer)}, {game.capital(given.guess)} gets "
                f"{squares(right.marks[0])}, not {squares(given.marks[0])}."
            )
    return scored, spelled


def assumed_answer(game: Game, rows: Sequence[Row], answer: str | None) -> list[str]:
    """A note, if the last of some bare words is taken as the answer."""
    if answer or game.absurd or any(row.marks for row in rows):
        return []
    return [f"The last word, {game.capital(rows[-1].guess)}, is taken as the answer."]


def _complete_boards(
    game: Game, rows: Sequence[Row], answer: str | None
) -> tuple[list[Row], Target]:
    """The answers of several boards are joined by commas."""
    if not answer:
        if not all(row.marks for row in rows):
            raise InputError("Give the answers, or the colours of every row.", "answer")
        played = replay(Position.start(game), rows)[-1].rows
        wins = {n: row.guess for row in played for n, m in enumerate(row.marks) if is_win(m)}
        target = tuple(wins[board] for board in sorted(wins))
        return list(played), target if len(target) == game.boards else ()
    target = tuple(map(game.wordlist.spell, answer.replace(",", " ").split()))
    if len(target) != game.boards:
        raise InputError(f"Give an answer for each of the {game.boards} boards.", "answer")
    with blaming("answer"):
        for word in target:
            game.wordlist.tiles(word)
    position = Position.start(game)
    for number, row in enumerate(rows, 1):
        game.wordlist.tiles(row.guess)
        after = position.after(Wordle(game).reply(position, row.guess, target))
        if row.marks and position.after(row).rows != after.rows:
            raise InputError(f"Row {number} does not get these colours against the answers.")
        position = after
    return list(position.rows), target
