"""From pasted text to the rows of a game."""

import re
from collections.abc import Callable
from dataclasses import replace

from pysolver.errors import InputError
from pysolver.limits import MAX_ROWS, check_count
from pysolver.lists.decoding import tidy
from pysolver.rules.feedback import is_win
from pysolver.rules.notation import (
    SQUARES,
    SWAPPED,
    USUAL,
    Row,
    palette_of,
    spread_rows,
    tidy_squares,
)
from pysolver.rules.reading import Reading, Way, other_game
from pysolver.texts.guesses import Matched, find_words, fit, match_words
from pysolver.texts.squares import Line, count_boards, find_squares, rows_of
from pysolver.texts.typed import as_squares, typed_rows
from pysolver.wording import quoted
from pysolver.words.game import Game

# A game's name and number, if they are there, and its score: "Wordle 1,234 4/6*".
_HEADER = re.compile(
    r"(?:(?<!\S)\S{1,40} +#?\d[\d.,\u202f ]{0,8}\s)?(?:🎉 )?"
    r"(?<!\S)(\\?\*)?[\dXx-]\d?/\d\d?(\\?\*)?(?=[\s!.,]|$|[^\x00-\xff])"
)
_TIMES = re.compile(r"^\W*Wordle\s+\d", re.MULTILINE)


def read_text(
    text: str, usual: Game, at_length: Callable[[int], Game], answer: str | None = None
) -> Reading:
    """The rows in a text. `at_length` gives the chosen game for other word lengths, if it can."""
    text = tidy_squares(tidy(text))
    starred = any(any(header.groups()) for header in _HEADER.finditer(text))
    lines = text.split("\n")
    if find_squares(lines, usual.length):
        lines = [_HEADER.sub(" ", line) for line in lines]
        reading = _shared(lines, usual, at_length, answer, is_times=bool(_TIMES.search(text)))
    else:
        reading = _typed([line for line in lines if not _HEADER.search(line)], usual, at_length)
    if starred and usual.mode == "normal" and usual.boards == 1:
        reading.mode = "hard"
    return reading


def _typed(lines: list[str], usual: Game, at_length: Callable[[int], Game]) -> Reading:
    rows, remarks = typed_rows(lines)
    if not rows:
        raise InputError("There are no rows in this text. Write rows like crane:--Y-G.")
    check_count(len(rows), MAX_ROWS, "rows")
    game = at_length(len(usual.wordlist.language.tiles(rows[0].guess)) or usual.length)
    rows = spread_rows(rows, game.boards)
    for number, row in enumerate(rows, 1):
        if row.guess:
            game.wordlist.tiles(row.guess)
        if wrong := [marks for marks in row.marks if len(marks) not in (0, game.length)]:
            raise InputError(f"Row {number} has {len(wrong[0])} colours, but needs {game.length}.")
    notes = [f"Passed over: {quoted(remarks, 3)}."] if remarks else []
    return Reading(_spelled(rows, game), game.mode, notes=notes)


def _spelled(rows: list[Row], game: Game) -> list[Row]:
    return [replace(row, guess=row.guess and game.wordlist.spell(row.guess)) for row in rows]


def _shared(
    lines: list[str],
    usual: Game,
    at_length: Callable[[int], Game],
    answer: str | None,
    is_times: bool,
) -> Reading:
    length = len(find_squares(lines, usual.length)[0].runs[0])
    lines = [line if SQUARES.search(line) else as_squares(line, length) for line in lines]
    found = find_squares(lines, length)
    runs = [run for line in found for run in line.runs]
    game, palette = at_length(length), palette_of(runs)
    check_count(max(len(found), len(runs) // game.boards), MAX_ROWS, "rows")
    boards = count_boards(found, palette, game.boards)
    if (length, boards) != (game.length, game.boards):
        code = "sums" if "🟪" in "".join(runs) else game.wordlist.language.code
        raise other_game("The text", game, length, boards, lambda other: other == code)
    if answer and len(game.wordlist.language.tiles(answer)) != length:
        answer = None  # Review says what is wrong with it
    matched = _matched(found, palette, lines, game, answer)
    ways: list[Way] = []
    if palette is USUAL and "🟦" in "".join(runs) and not is_times:
        matched, ways = _settle_blue(
            matched, _matched(found, SWAPPED, lines, game, answer), game, answer
        )
    if any(map(is_win, (row.marks[0] for row in matched.rows[:-1]))) and boards == 1:
        raise InputError("The text has rows after a win. Paste one game at a time.")
    rows = _spelled(matched.rows, game)
    return Reading(rows, game.mode, sorted(matched.unsure), matched.notes, ways=ways)


def _matched(
    found: list[Line], palette: dict[str, str], lines: list[str], game: Game, answer: str | None
) -> Matched:
    return match_words(rows_of(found, palette, game.boards), find_words(lines, game), game, answer)


def _settle_blue(
    usual: Matched, swapped: Matched, game: Game, answer: str | None
) -> tuple[Matched, list[Way]]:
    """Whether blue is elsewhere, as in the Times' game, or the right place; or else both ways."""

    def merit(matched: Matched) -> tuple[bool, bool, int]:
        rows = matched.rows
        wins = [any(is_win(row.marks[b]) for row in rows) for b in range(game.boards)]
        ends_well = game.boards > 1 or not any(is_win(row.marks[0]) for row in rows[:-1])
        return ends_well and fit(rows, game, answer), any(wins), sum(bool(r.guess) for r in rows)

    if merit(usual) != merit(swapped):
        return max(usual, swapped, key=merit), []
    usual.unsure |= {n for n, row in enumerate(usual.rows) if row != swapped.rows[n]}
    usual.notes.append(
        "Blue is taken to mean elsewhere in the word, but in some games it means the right place."
    )
    return usual, [
        Way("Blue means elsewhere in the word", _spelled(usual.rows, game)),
        Way("Blue means the right place", _spelled(swapped.rows, game)),
    ]
