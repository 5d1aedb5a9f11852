"""Telling the games of a text apart, where one is wanted."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pysolver.errors import InputError
from pysolver.importers.share_text.headings import ANY_HEADING, known_heading
from pysolver.importers.share_text.squares import find_squares, to_marks, without_cheer
from pysolver.rules.feedback import is_win
from pysolver.rules.notation import SQUARES, palette_of
from pysolver.rules.reading import SeveralGamesError
from pysolver.translation import trn
from pysolver.words.game import Game

_LONGEST_HEADING, _LONGEST_LABEL = 500, 60  # characters


def one_game(lines: list[str], game: Game, which: int | None) -> list[str]:
    """The lines of a text's only game, or of number `which`, from 1. A repeat is the same game."""
    parts = (lines[start:end] for start, end in pairwise([*_starts(lines, game), len(lines)]))
    games = [*{"\n".join(part).strip(): part for part in parts}.values()]
    if which is None and len(games) > 1:
        raise SeveralGamesError([_label(part, game) for part in games])
    if (which or 1) > len(games):
        raise InputError(
            trn("The text has only {count} game.", "The text has only {count} games.", len(games)),
            "which",
        )
    return games[(which or 1) - 1]


def _starts(lines: list[str], game: Game) -> Iterator[int]:
    """The line on which each game starts: at a new heading, or after a win or a full board."""
    found = find_squares(lines, game.length, is_strict=False)
    palette = palette_of([run for line in found for run in line.runs])
    found = without_cheer(found, palette)
    closest = min((below.number - above.number for above, below in pairwise(found)), default=1)
    yield 0
    rows = 1
    for above, below in pairwise(found):
        between = range(above.number + 1, below.number + 1)
        heading = next((n for n in between if _is_heading(lines[n], game)), None)
        is_full = rows >= (game.max_guesses or len(found)) and len(between) > closest
        is_alone = game.boards == 1 and len(above.runs) == len(below.runs) == 1
        if heading or (is_alone and (is_full or is_win(to_marks(above.runs[0], palette)))):
            # What follows a game's squares is its own, as far as a blank line.
            blanks = [n for n in between if n <= (heading or below.number) and not lines[n].strip()]
            yield blanks[-1] if blanks else heading or above.number + 1
            rows = 0
        rows += 1


def _is_heading(line: str, game: Game) -> bool:
    """Whether a line names a puzzle. A bare "2/6" may only number a row."""
    text = SQUARES.split(line, maxsplit=1)[0][:_LONGEST_HEADING]
    if game.boards > 1:
        return bool(known_heading().search(text))
    return any(re.search(r"\D #?\d.* .*/", found[0]) for found in ANY_HEADING.finditer(text))


def _label(lines: list[str], game: Game) -> str:
    heading = next((line for line in lines if _is_heading(line, game)), "")
    rows = trn(
        "{count} row", "{count} rows", len(find_squares(lines, game.length, is_strict=False))
    )
    return SQUARES.sub("", heading).strip()[-_LONGEST_LABEL:] or rows
