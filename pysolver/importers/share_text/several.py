"""Telling the games of a text apart, where one is wanted."""

from itertools import pairwise

from pysolver.errors import InputError
from pysolver.importers.share_text.headings import ANY_HEADING, known_heading
from pysolver.importers.share_text.squares import Line, find_squares, to_marks, without_cheer
from pysolver.rules.feedback import is_win
from pysolver.rules.notation import SQUARES, palette_of
from pysolver.rules.reading import SeveralGamesError
from pysolver.wording import counted
from pysolver.words.game import Game

_LONGEST_LABEL = 60


def one_game(lines: list[str], game: Game, which: int | None) -> list[str]:
    """The lines of a text's only game, or of number `which`, from 1. A repeat is the same game."""
    found = find_squares(lines, game.length, is_strict=False)
    palette = palette_of([run for line in found for run in line.runs])
    found = without_cheer(found, palette)
    starts, rows = [0], 1
    for above, line in pairwise(found):
        between = range(above.number + 1, line.number + 1)
        heading = next((n for n in between if _is_heading(lines[n], game)), None)
        is_full = rows >= (game.max_guesses or len(found)) and len(between) > 1
        is_alone = game.boards == 1 and len(above.runs) == len(line.runs) == 1
        is_over = is_alone and (is_full or is_win(to_marks(above.runs[0], palette)))
        if heading is not None or is_over:
            # What follows a game's squares is its own, as far as the next blank line.
            blanks = [n for n in between if n <= (heading or line.number) and not lines[n].strip()]
            starts.append(blanks[-1] if blanks else heading or above.number + 1)
            rows = 0
        rows += 1
    parts = {tuple(lines[a:b]): _rows_in(found, a, b) for a, b in pairwise([*starts, len(lines)])}
    games = [(list(part), rows) for part, rows in parts.items()]
    if len({"\n".join(part).strip() for part, _ in games}) == 1:
        games = games[:1]
    if which is None and len(games) > 1:
        raise SeveralGamesError([_label(part, rows, game) for part, rows in games])
    if (which or 1) > len(games):
        raise InputError(f"The text has only {counted(len(games), 'game')}.", "which")
    return games[(which or 1) - 1][0]


def _is_heading(line: str, game: Game) -> bool:
    start = SQUARES.split(line, maxsplit=1)[0][:500]
    is_row = len(start) < len(line)
    if known_heading().search(start):
        return True
    # Before its own squares, "2/6" may only number a row.
    found = ANY_HEADING.search(start) if game.boards == 1 else None
    return bool(found and not (is_row and found.start("score") == found.start()))


def _rows_in(found: list[Line], start: int, end: int) -> int:
    return sum(len(line.runs) for line in found if start <= line.number < end)


def _label(lines: list[str], rows: int, game: Game) -> str:
    heading = next((line for line in lines if _is_heading(line, game)), "")
    return SQUARES.sub("", heading).strip()[-_LONGEST_LABEL:] or counted(rows, "row")
