"""From what a player entered to a game that can be reviewed."""

from collections.abc import Sequence

from pysolver.errors import InputError, blaming
from pysolver.rules.contradictions import replay
from pysolver.rules.feedback import marks_in
from pysolver.rules.notation import Row, spread_rows, squares
from pysolver.rules.position import Position
from pysolver.rules.wins import answer_won, winning_guess
from pysolver.variants.wordle import Target, Wordle, variant_of
from pysolver.words.game import Game
from pysolver.words.reordering import sorted_equation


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
    if _repeats_the_wins(game, rows, answer):
        answer = None
    if game.boards > 1:
        return _complete_boards(game, rows, answer)
    completed, known = _complete_board(game, rows, answer)
    return completed, (known,) if known else ()


def _repeats_the_wins(game: Game, rows: Sequence[Row], answer: str | None) -> bool:
    """Whether the given answers are just the winning equations, which leave their order open."""
    if not game.choice.reorder or not answer:
        return False
    spread = spread_rows(rows, game.boards)
    return answer.split(",") == [winning_guess(spread, board) for board in range(game.boards)]


def _complete_board(
    game: Game, rows: Sequence[Row], answer: str | None
) -> tuple[list[Row], str | None]:
    """Bare words with no answer are taken to end with it."""
    answer = answer or answer_won(game.wordlist, rows)
    guesses = [row.guess for row in rows]
    if answer:
        with blaming("answer"):
            game.wordlist.tiles(answer)
    if early := _reordered_wins(game, rows[:-1], answer or guesses[-1]):
        raise InputError(
            f"Row {early[0]} is the answer in another order, which wins. If your game went on, "
            "switch off reordered answers.",
            "reorder",
        )
    if _ends_in_plain_colours(game, rows, answer):
        rows = [*rows[:-1], Row(guesses[-1], ())]
    if not any(row.marks for row in rows):
        return variant_of(game).colour(guesses, answer)
    if answer is None:
        if not all(row.marks for row in rows):
            raise InputError("Give the answer, or the colours of every row.", "answer")
        return list(rows), None
    # Whatever the variant, the colours that were shown must fit the answer.
    scored, spelled = Wordle(game).colour(guesses, answer)
    for n, (given, right) in enumerate(zip(rows, scored, strict=True), 1):
        if given.marks and given.marks != right.marks:
            raise _miscoloured(
                game, f"Row {n}", given.guess, answer, given.marks[0], right.marks[0]
            )
    return scored, spelled


def _reordered_wins(game: Game, rows: Sequence[Row], answer: str) -> list[int]:
    """The numbers of the rows that win only because a reordered answer does."""
    if not game.choice.reorder:
        return []
    usual = sorted_equation(spelled := game.wordlist.spell(answer))
    guesses = enumerate((game.wordlist.spell(row.guess) for row in rows), 1)
    return [n for n, guess in guesses if guess != spelled and sorted_equation(guess) == usual]


def _ends_in_plain_colours(game: Game, rows: Sequence[Row], answer: str | None) -> bool:
    """Whether the last row is a reordered win, but has the colours of a game without that rule."""
    last, language = rows[-1], game.wordlist.language
    if not answer or not _reordered_wins(game, [last], answer):
        return False
    return last.marks == (marks_in(language, last.guess, answer, reorder=False),)


def _miscoloured(
    game: Game, where: str, guess: str, answer: str, marks: str, due: str
) -> InputError:
    return InputError(
        f"{where}: against {game.capital(answer)}, {game.capital(guess)} gets {squares(due)}, "
        f"not {squares(marks)}."
    )


def assumed_answer(game: Game, rows: Sequence[Row], answer: str | None) -> list[str]:
    """A note, if the answer or the win is not just what the last row's colours say."""
    if _ends_in_plain_colours(game, rows, answer):
        return [f"Row {len(rows)} is the answer in another order, so it counts as a win."]
    is_open = game.boards == 1 and (not answer or _repeats_the_wins(game, rows, answer))
    if is_open and (won := answer_won(game.wordlist, rows)) != winning_guess(rows):
        return [f"The earlier rows fit {won}, so the answer is taken to be in that order."]
    if answer or game.absurd or any(row.marks for row in rows):
        return []
    return [f"The last word, {game.capital(rows[-1].guess)}, is taken as the answer."]


def _complete_boards(
    game: Game, rows: Sequence[Row], answer: str | None
) -> tuple[list[Row], Target]:
    """The answers are joined by commas: all of them, or those of the boards that were not won."""
    spread = spread_rows(rows, game.boards)
    wins = {n: won for n in range(game.boards) if (won := answer_won(game.wordlist, spread, n))}
    given = (answer or "").replace(",", " ").split()
    if not given and len(wins) < game.boards:
        if not all(row.marks for row in rows):
            raise InputError("Give the answers, or the colours of every row.", "answer")
        return list(replay(Position.start(game), rows)[-1].rows), ()
    if len(given) + len(wins) == game.boards:
        given = [wins.get(board) or given.pop(0) for board in range(game.boards)]
    if len(given) != game.boards:
        missed = game.boards - len(wins)
        others = f", or for the {missed} that you did not get" if wins and missed else ""
        raise InputError(f"Give an answer for each of the {game.boards} boards{others}.", "answer")
    target = tuple(map(game.wordlist.spell, given))
    with blaming("answer"):
        for word in target:
            game.wordlist.tiles(word)
    position = Position.start(game)
    for number, row in enumerate(rows, 1):
        game.wordlist.tiles(row.guess)
        after = position.after(Wordle(game).reply(position, row.guess, target))
        entered, right = position.after(row).rows[-1] if row.marks else row, after.rows[-1]
        for board, (marks, due) in enumerate(zip(entered.marks, right.marks, strict=False)):
            if marks != due:
                where = f"Row {number}, board {board + 1}"
                raise _miscoloured(game, where, row.guess, target[board], marks, due)
        position = after
    return list(position.rows), target
