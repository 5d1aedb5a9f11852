"""Boards that show colours alone, as Discord's cards and pictures of shared squares do."""

from collections.abc import Iterator, Sequence

import numpy as np

from pysolver.importers.screenshots.boards import Board, columns_of_boards
from pysolver.importers.screenshots.colours import (
    TOO_CLOSE,
    Palette,
    alike,
    distance,
    is_blue,
    is_neutral,
)
from pysolver.importers.screenshots.marking import misses_given_letter
from pysolver.importers.screenshots.pixels import middle
from pysolver.importers.screenshots.survey import Survey
from pysolver.importers.screenshots.tiles import Tile
from pysolver.limits import MAX_ROWS
from pysolver.rules.feedback import GREEN, GREY, YELLOW, is_win
from pysolver.rules.notation import Row
from pysolver.rules.reading import Reading
from pysolver.translation import tr
from pysolver.words.game import Game

_LONGEST = 11  # letters: a wider grid of colours is a chart
_FAINTEST = 2  # the least distance between the colours of a square and of its page
_NO_FILL = 5  # a tile that is nearer than this to the colour of its page is only an outline
_RIPPLE = 40  # JPEG leaves less contrast than this in a small, bare tile
_EVEN_ENOUGH = 0.5  # ripples, or an emoji's gloss, may take up the rest of a tile's ring
# Costs, on the scale of those in colours.py. They settle what orange and red mean.
_ALL_YELLOW, _BLUE_AS_GREEN, _GIVEN_LETTER_MISSED = 3, 2, 7
_TRIED = 12


def find_letterless(survey: Survey, game: Game) -> Iterator[Board]:
    """The boards on a grid that have entered rows, and no letters."""
    for columns in columns_of_boards(survey.grid, game):
        rows = [[survey.plain(x, y) for x in columns] for y in survey.grid.rows]
        tiles = [tile for row in rows for tile in row]
        has_letters = any(tile.ink is not None and tile.contrast > _RIPPLE for tile in tiles)
        if len(columns) > _LONGEST or has_letters or any(tile.is_hidden for tile in tiles):
            continue
        rows = [*_faint_rows_above(survey, columns), *rows]
        entered = rows[: _count_entered(survey, rows, game)]
        board = Board(entered, len(columns), False, len(rows) - len(entered), survey)
        if entered and _is_bare(board) and _could_be_game(board, game):
            yield board


def _faint_rows_above(survey: Survey, columns: Sequence[float]) -> list[list[Tile]]:
    """Rows that the grid lacks, since black squares on a dark page make no patches."""
    across, down = survey.grid.steps()
    rows: list[list[Tile]] = []
    y = survey.grid.rows[0] - down
    while y > 0:
        row = [survey.plain(x, y) for x in columns]
        gaps = survey.picture[int(y), [int(x + across / 2) for x in columns[:-1]], :3]
        between = middle(gaps).astype(np.float64)
        if not alike(between, survey.page) or not all(
            tile.is_even and tile.ink is None and distance(tile.colour, between) > _FAINTEST
            for tile in row
        ):
            break
        rows.insert(0, row)
        y -= down
    return rows


def _count_entered(survey: Survey, rows: list[list[Tile]], game: Game) -> int:
    """The rows up to the last with a hue, and then any whose grey is not that of empty tiles."""

    def is_grey(tile: Tile) -> bool:
        return is_neutral(tile.colour) or (game.gives_first and is_blue(tile.colour))

    hued = [n for n, row in enumerate(rows) if not all(map(is_grey, row))]
    count = max(hued, default=-1) + 1
    if game.gives_first or (hued and is_win(_meanings(rows[:count], game)[0][-1])):
        return count
    greys = [tile for row in rows[:count] for tile in row if is_grey(tile)]

    def is_entered(tile: Tile) -> bool:
        if alike(tile.colour, survey.page):
            return False
        if greys:
            return alike(tile.colour, greys[0].colour)
        # No guess shows this game's grey. Among filled empty tiles, this may be the open row's.
        ends_unfilled = distance(rows[-1][0].colour, survey.page) < _NO_FILL
        return ends_unfilled and not survey.is_outlined(tile)

    while count < len(rows) and all(map(is_entered, rows[count])):
        count += 1
    return count


def _is_bare(board: Board) -> bool:
    """Whether its tiles are plain. Veiled letters are as faint as ripples, but are on them all."""
    tiles = [tile for row in board.rows for tile in row]
    inked = sum(map(board.survey.has_letter, tiles))
    return 2 * inked < len(tiles) and all(tile.evenness > _EVEN_ENOUGH for tile in tiles)


def _could_be_game(board: Board, game: Game) -> bool:
    """With no letters to go by, swatches, icons and charts must be told by their colours."""
    marks, *rivals = _meanings(board.rows, game)
    shown = set("".join(marks))
    has_spare_colours = len(_palette(board.rows, game).colours) > len(shown)
    if has_spare_colours or any(map(is_win, marks[:-1])):
        return False
    if len(shown) == 1 and not (is_win(marks[-1]) or board.blank_rows):
        return False  # an empty board whose tiles have a hue, as Sutom's do
    return len(board.rows) + board.blank_rows > 2 or (is_win(marks[-1]) and not rivals)


def _palette(rows: Sequence[list[Tile]], game: Game) -> Palette:
    colours = [tile.colour for row in rows for tile in row]
    return Palette(colours, dimmed=1, blue_is_grey=game.gives_first)


def _meanings(rows: Sequence[list[Tile]], game: Game) -> list[list[str]]:
    """The likeliest marks of some rows, and then any that are nearly as likely."""
    palette, length = _palette(rows, game), len(rows[0])
    blues = [kind for kind, colour in enumerate(palette.colours) if is_blue(colour)]
    ways = []
    for cost, meaning in palette.meanings()[:_TRIED]:
        spelled = "".join(meaning[kind] for kind in palette.kinds)
        marks = [spelled[n : n + length] for n in range(0, len(spelled), length)]
        extra = _ALL_YELLOW * (marks[-1] == YELLOW * length)
        extra += _BLUE_AS_GREEN * any(meaning[kind] == GREEN for kind in blues)
        extra += _GIVEN_LETTER_MISSED * misses_given_letter(marks, game)
        ways.append((cost + extra, marks))
    ways.sort()
    return [marks for cost, marks in ways if cost <= ways[0][0] + TOO_CLOSE]


def read_letterless(boards: Sequence[Board], game: Game) -> Reading:
    """The rows of one game's boards, with no guesses."""
    turns = max(len(board.rows) for board in boards)
    way = -1 if game.wordlist.language.code == "he" else 1  # its words run from the right
    columns, unsure = [], set[int]()
    for board in boards:
        marks, *rivals = _meanings([row[::way] for row in board.rows], game)
        unsure |= {n for rival in rivals for n, row in enumerate(marks) if rival[n] != row}
        # Where another board went on, this one's grey rows were taken for empty ones.
        rest = "" if is_win(marks[-1]) else GREY * game.length
        columns.append(marks + [rest] * (turns - len(marks)))
    rows = [Row("", marks) for marks in zip(*columns, strict=True)]
    if any(_may_hide_rows(board, game) for board in boards):
        note = tr("Some squares hardly show, so some rows may be missing.")
        return Reading(rows, game.mode, [*range(turns)], [note])
    return Reading(rows, game.mode, sorted(unsure))


def _may_hide_rows(board: Board, game: Game) -> bool:
    """Whether its grey tiles look like the page, and it has fewer lines than the game."""
    survey, tiles = board.survey, [tile for row in board.rows for tile in row]
    is_short = len(board.rows) + board.blank_rows < (game.max_guesses or MAX_ROWS)
    return is_short and any(
        alike(t.colour, survey.page) and not survey.is_outlined(t) for t in tiles
    )
