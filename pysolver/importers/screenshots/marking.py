"""The marks of each board's rows: the meaning of the colours that makes a possible game."""

from collections.abc import Sequence

import numpy as np

from pysolver.errors import InputError
from pysolver.importers.screenshots.boards import Board
from pysolver.importers.screenshots.colours import HIDDEN, TOO_CLOSE, Palette
from pysolver.importers.screenshots.spelling import Spellings, possible_answers
from pysolver.importers.screenshots.tiles import Tile
from pysolver.rules.contradictions import Facts, contradiction
from pysolver.rules.feedback import GREEN, is_win
from pysolver.translation import tr
from pysolver.words.game import Game
from pysolver.words.language import language_for

# Costs, on the scale of those in colours.py.
_IMPOSSIBLE, _UNLISTED = 7, 2
_NO_HUE = 6  # between the strongest and the weakest of red, green and blue
_TRIED = 12
# The most contrast that a board has when nothing dims it, on a light page and on a dark one.
_ON_LIGHT, _ON_DARK = 130, 195


def _dimmed(boards: Sequence[Board], tiles: Sequence[Tile]) -> float:
    page, shades = boards[0].survey.page.mean(), [tile.colour.mean() for tile in tiles]
    contrast = max(float(np.ptp([page, *shades])), *(tile.contrast for tile in tiles))
    full = _ON_LIGHT if page > max(shades) else _ON_DARK
    return min(max(contrast / full, 0.3), 1)


def is_impossible(rows: Sequence[Spellings], marks: Sequence[str], game: Game) -> bool:
    """Whether no word at all could give one board's sure rows these marks."""
    clues = [
        ([chr(ord("a") + code) for code in row.codes[0].tolist()], colours)
        for row, colours in zip(rows, game.variant.telling(marks), strict=False)
        if row.is_sure and HIDDEN not in colours
    ]
    facts = Facts(len(marks[0]) if marks else 0, language_for("en"))
    return any(map(is_win, marks[:-1])) or bool(contradiction(dict(enumerate(clues)), facts))


def misses_given_letter(marks: Sequence[str], game: Game) -> bool:
    """Whether some row starts with no green, in a game that gives the first letter."""
    return game.gives_first and any(row[0] not in (GREEN, HIDDEN) for row in marks)


def read_marks(
    boards: Sequence[Board], rows: Sequence[Sequence[Spellings]], game: Game
) -> tuple[list[list[str]], list[list[bool]]]:
    """For each board and each of its `rows`, the marks, and whether they are in doubt."""
    tiles = [t for board in boards for row in board.entered for t in row if not t.is_hidden]
    shades = [tile.colour.mean() for tile in tiles if tile.is_even]
    if max(np.ptp(tile.colour) for tile in tiles) < _NO_HUE and np.ptp(shades or [0]) > _NO_HUE * 2:
        raise InputError(tr("This picture is in greys, so its colours cannot be told apart."))
    palette = Palette([tile.colour for tile in tiles], _dimmed(boards, tiles), game.gives_first)
    kind_of = dict(zip(tiles, palette.kinds, strict=True))

    def marks_by(meaning: str) -> list[list[str]]:
        return [
            [
                "".join(HIDDEN if tile.is_hidden else meaning[kind_of[tile]] for tile in row)
                for row in board.entered
            ]
            for board in boards
        ]

    def misfit(words: Sequence[Spellings], marks: list[str]) -> float:
        if is_impossible(words, marks, game) or misses_given_letter(marks, game):
            return _IMPOSSIBLE
        return 0 if len(possible_answers(words, marks, game)) else _UNLISTED

    tried: list[tuple[float, str]] = []
    for cost, meaning in palette.meanings()[:_TRIED]:
        if tried and cost > min(tried)[0] + TOO_CLOSE:
            break
        tried.append((cost + max(map(misfit, rows, marks_by(meaning))), meaning))
    lowest, best = min(tried)
    marks = marks_by(best)
    rivals = [marks_by(meaning) for cost, meaning in tried if cost <= lowest + TOO_CLOSE]
    doubts = [
        [any(rival[board][n] != row for rival in rivals) for n, row in enumerate(own)]
        for board, own in enumerate(marks)
    ]
    return marks, doubts
