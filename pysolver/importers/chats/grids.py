"""The squares under one result's heading, checked against its score."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from pysolver.errors import InputError
from pysolver.importers.share_text.headings import ANY_HEADING
from pysolver.importers.share_text.squares import Line, count_boards, rows_of, runs_in, to_marks
from pysolver.loading import usual_limit_of
from pysolver.rules.feedback import GREEN, is_win
from pysolver.rules.notation import USUAL, palette_of, tidy_squares
from pysolver.translation import tr, trn
from pysolver.words.catalogue import catalogue
from pysolver.words.game import GameChoice

LONGEST = 6000  # characters; a lost Quordle, in Slack's codes
_MOST_LINES = 48
_ROWS_KEPT = 5000  # most rows have come before
_LINES_BEFORE = 5  # with no squares, under a heading: Quordle has its scores and address there


class _Shape(NamedTuple):
    boards: int
    limit: int
    shortest: int
    longest: int


@cache
def _shape_of(game: str) -> _Shape:
    entry = catalogue()[game]
    return _Shape(entry.boards, usual_limit_of(GameChoice(game)), *entry.shortest_and_longest)


class Grids:
    """Reads the grids of one chat. `start` is how its messages start, if that is known."""

    def __init__(self, start: re.Pattern[str] | None) -> None:
        self._start = start
        self._runs = lru_cache(_ROWS_KEPT)(_long_runs)

    def read(self, game: str, score: str | None, text: str) -> tuple[list[str], bool]:
        """The rows at the start of some text, as in ":--Y-G", and whether they win."""
        shape = _shape_of(game)
        lines = self._lines(text, shape.shortest)
        if not lines:
            raise InputError(tr("It has no squares."))
        if shape.boards > 1:
            return _on_boards([*map(Line, lines, lines.values())], shape)
        rows, is_won = _on_one_board([run for runs in lines.values() for run in runs], shape)
        if not is_won and len(rows) < shape.limit:
            raise InputError(
                trn(
                    "Its squares break off after {count} row.",
                    "Its squares break off after {count} rows.",
                    len(rows),
                )
            )
        agrees = score == str(len(rows)) if is_won else not (score or "").isdigit()
        if score and not agrees:
            raise InputError(
                tr(
                    "Its score is {score}, but its squares show a win in {guesses}.",
                    score=score,
                    guesses=len(rows),
                )
                if is_won
                else tr("Its score is {score}, but its squares show no win.", score=score)
            )
        return rows, is_won

    def has_squares(self, game: str, text: str) -> bool:
        """Whether a row of a game is at the start of some text."""
        return bool(text and self._lines(text, _shape_of(game).shortest))

    def _lines(self, text: str, shortest: int) -> dict[int, list[str]]:
        """The squares on each line, by its number, as far as other text or another message."""
        found: dict[int, list[str]] = {}
        place = 0
        for number, line in enumerate(text.split("\n", _MOST_LINES)[:_MOST_LINES]):
            runs = self._runs(line, shortest)
            if runs and runs[0] == line:
                found[number] = runs
            elif line.strip("> "):
                if (found and not runs) or (number and self._is_another(text, place, line)):
                    break
                if runs:
                    found[number] = runs
                elif number > _LINES_BEFORE:
                    break
            place += len(line) + 1
        return found

    def _is_another(self, text: str, place: int, line: str) -> bool:
        """Whether a line starts another message, or another game."""
        is_message = self._start and self._start.match(text, place)
        return bool(is_message or ("/" in line and ANY_HEADING.search(line)))


def _long_runs(line: str, shortest: int) -> list[str]:
    if line.isascii() and "_" not in line:  # it has no square, and no code for one
        return []
    return [run for run in runs_in(tidy_squares(line)) if len(run) >= shortest]


def _on_one_board(runs: list[str], shape: _Shape) -> tuple[list[str], bool]:
    """The rows as far as the win, the limit or a row of another length."""
    length = len(runs[0]) if len(runs[0]) <= shape.longest else shape.shortest
    if len(runs) == 1:  # line breaks are sometimes lost altogether
        runs = [runs[0][n : n + length] for n in range(0, len(runs[0]), length)]
    palette, win, rows = palette_of(runs), f":{GREEN * length}", []
    for run in runs[: shape.limit]:
        if len(run) != length:
            break
        rows.append(_usual_row(run) if palette is USUAL else f":{to_marks(run, palette)}")
        if rows[-1] == win:
            return rows, True
    return rows, False


@lru_cache(_ROWS_KEPT)
def _usual_row(run: str) -> str:
    return f":{to_marks(run, USUAL)}"


def _on_boards(lines: list[Line], shape: _Shape) -> tuple[list[str], bool]:
    boards, limit, length, _ = shape
    runs = [run for line in lines for run in line.runs]
    palette, broken = palette_of(runs), InputError(tr("Some of its squares are missing."))
    if {*map(len, runs)} != {length} or count_boards(lines, palette, boards) != boards:
        raise broken
    try:
        rows = [row for row, _ in rows_of(lines, palette, boards)]
    except InputError:
        raise broken from None
    is_won = sum(is_win(marks) for row in rows for marks in row.marks) == boards
    if len(rows) > limit or (not is_won and len(rows) < limit):
        raise broken
    return [*map(str, rows)], is_won
