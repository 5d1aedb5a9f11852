"""From a grid to its boards: the rows that were entered, and one that was only typed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from pysolver.arrays import Floats
from pysolver.importers.screenshots.colours import alike, is_blue, is_extreme, is_neutral
from pysolver.importers.screenshots.grids import Grid
from pysolver.importers.screenshots.pixels import middle
from pysolver.importers.screenshots.survey import Survey
from pysolver.importers.screenshots.tiles import Tile
from pysolver.importers.screenshots.turning import is_turning
from pysolver.words.game import Game

_SHORTEST = 3  # letters
_OTHER_GREY = 10  # the least difference between two greys that were meant to differ
_FAINT_FILL = 55  # from the page: an outlined tile with a stronger fill was entered
_TOAST = 70  # a grey that is this far from the board's own is no tile
_BLACK = 40  # a black has less red, green and blue than this
_DOT = 0.5  # of a letter's height: lower ink is a dot or a dash that holds a place


@dataclass(frozen=True, eq=False)
class Board:
    """One board's rows that are not blank. If `typed`, the last of them is still being typed.

    If `turning`, the next row was caught while it got its colours, and counts as blank.
    """

    rows: list[list[Tile]]
    length: int
    typed: bool
    blank_rows: int
    survey: Survey
    turning: bool = False

    @property
    def entered(self) -> list[list[Tile]]:
        """The rows that have their colours."""
        return self.rows[:-1] if self.typed else self.rows

    def letters(self) -> int:
        """How many tiles its entered rows have."""
        return sum(map(len, self.entered))

    def room(self) -> tuple[float, float]:
        """How much of the picture is above its first line and below its last, in tiles."""
        first, last = self.rows[0][0].box, self.rows[-1][0].box
        bottom = last.y + self.blank_rows * self.survey.grid.steps()[1]
        below = len(self.survey.picture) - bottom
        return first.y / first.height - 0.5, below / first.height - 0.5

    def overlaps(self, other: "Board") -> bool:
        """Whether two boards' rows share any of the picture."""
        first, last = self.rows[0][0].box, self.rows[-1][-1].box
        return any(
            first.x - 0.6 * first.width < tile.box.x < last.x + 0.6 * first.width
            and first.y - 0.6 * first.height < tile.box.y < last.y + 0.6 * first.height
            for row in other.rows
            for tile in row
        )


def columns_of_boards(grid: Grid, game: Game) -> list[tuple[float, ...]]:
    """A grid's columns, board by board: a game's boards may stand with no wider gap between."""
    count = len(grid.columns)
    width = game.length if game.boards > 1 and count % game.length == 0 else count
    return [grid.columns[n : n + width] for n in range(0, count, width) if width >= _SHORTEST]


def find_boards(survey: Survey, game: Game) -> Iterator[Board]:
    """The boards on a grid, by their letters."""
    for columns in columns_of_boards(survey.grid, game):
        rows = [[survey.tile(x, y) for x in columns] for y in survey.grid.rows]
        yield from _stacked(survey, rows, game)


def in_step(board: Board, others: Sequence[Board]) -> Board:
    """One of a game's boards, as the others show it to be: they all get a guess at once."""
    count = len(board.rows)
    if any(other.turning and len(other.rows) == count - 1 for other in others):
        blank_rows = board.blank_rows + 1
        return replace(
            board, rows=board.rows[:-1], typed=False, blank_rows=blank_rows, turning=True
        )
    # Where grey tiles look like empty ones, a row of them passes for typed.
    same_turn = [row for other in others for row in other.entered[count - 1 : count]]
    is_whole_word = all(tile.ink is not None for tile in board.rows[-1])
    if board.typed and is_whole_word and any(map(_has_hue, same_turn)):
        return replace(board, typed=False)
    return board


def _stacked(survey: Survey, rows: list[list[Tile]], game: Game) -> Iterator[Board]:
    """Letters under blank rows are another board's."""

    def is_used(row: list[Tile]) -> bool:
        covered = sum(not tile.is_even and not tile.is_hidden for tile in row)
        lettered = any(survey.has_letter(tile) and tile.evenness > 0.5 for tile in row)
        return lettered or (2 * covered > len(row) and any(map(_is_covered_colour, row)))

    used = [is_used(row) for row in rows]
    starts = [n for n in range(len(rows)) if used[n] and not (n and used[n - 1])]
    for start, end in pairwise([*starts, len(rows)]):
        lettered = [_cleaned(survey, row) for row in rows[start:end] if is_used(row)]
        blank = [tile for row in rows[start + len(lettered) : end] for tile in row]
        turning = is_turning(survey, lettered[-1])
        is_no_guess = turning or (game.gives_first and _shows_hints(lettered[-1]))
        if is_no_guess:
            lettered.pop()
        typed = not is_no_guess and _is_typed(survey, lettered, blank)
        entered = _without_toast(lettered[: len(lettered) - typed])
        rest = lettered[len(entered) :]
        yield Board(
            entered + rest, len(rows[0]), typed, end - start - len(lettered), survey, turning
        )
    if not starts:
        yield Board([], len(rows[0]), False, len(rows), survey)


def _has_hue(row: list[Tile]) -> bool:
    return not all(tile.is_hidden or is_neutral(tile.colour) for tile in row)


def _is_covered_colour(tile: Tile) -> bool:
    return not (tile.is_even or tile.is_hidden or is_neutral(tile.colour))


def _cleaned(survey: Survey, row: list[Tile]) -> list[Tile]:
    return [tile if survey.has_letter(tile) else replace(tile, ink=None) for tile in row]


def _greys(rows: list[list[Tile]]) -> list[Tile]:
    return [tile for row in rows for tile in row if tile.is_even and is_neutral(tile.colour)]


def _without_toast(rows: list[list[Tile]]) -> list[list[Tile]]:
    """A toast that covers a whole tile passes for a white or black one, with words on it."""
    greys = _greys(rows)
    if not greys:
        return rows
    lone = [tile for tile in greys if tile.ink is None or is_extreme(tile.colour)]
    others = [tile for tile in greys if tile not in lone]
    usual = middle(np.array([tile.colour.mean() for tile in others or greys]))
    covered = [t for t in lone if t.ink is None or abs(t.colour.mean() - usual) > _TOAST]
    return [[tile.covered_up() if tile in covered else tile for tile in row] for row in rows]


def _shows_hints(row: list[Tile]) -> bool:
    """Whether a row is Sutom's open one: it has dots, or not even its given letter has a colour."""
    heights = {tile: 0 if tile.ink is None else len(tile.ink) for tile in row}
    plain = [tile for tile in row if is_neutral(tile.colour) or is_blue(tile.colour)]
    has_dots = any(tile.is_even and heights[tile] < _DOT * max(heights.values()) for tile in plain)
    return has_dots or (row[0].is_even and plain == row)


def _is_typed(survey: Survey, rows: list[list[Tile]], blank: list[Tile]) -> bool:
    """Whether the last row looks unlike an entered one."""
    *earlier, last = rows
    greys, earlier_greys = _greys([last]), _greys(earlier)
    if not greys:
        return False
    colour = middle(np.array([tile.colour for tile in greys]))
    coloured = [tile for tile in last if tile.is_even and tile not in greys]

    def outlined(tiles: list[Tile]) -> bool:
        return 2 * sum(map(survey.is_outlined, tiles[-5:])) > len(tiles[-5:])

    def is_like(tiles: list[Tile], own: Floats = colour) -> bool:
        other = middle(np.array([tile.colour for tile in tiles]))
        return bool(abs(own.mean() - other.mean()) < _OTHER_GREY)

    if last[-1].is_even and last[-1].ink is None:
        return True
    # Tiles get their colours from the left, so the last may still be waiting for its own.
    end = last[-1]
    blacks = [tile for row in rows for tile in row if tile.is_even and tile.colour.max() < _BLACK]
    usual = earlier_greys or blacks[:1] or greys[:1]  # a tinted black may not count as a grey
    is_other_grey = end in greys and not is_like(usual, end.colour)
    if is_other_grey and (not blank or is_like(blank, end.colour)):
        return True
    if coloured:  # Wordsieve's own open row can be coloured, and its grey tiles are outlined
        marked = outlined(greys) and not outlined(earlier_greys or coloured)
        return marked and bool(earlier_greys or not alike(colour, survey.page))
    if earlier_greys:
        return not is_like(earlier_greys) or (outlined(greys) and not outlined(earlier_greys))
    from_page = abs(colour.mean() - survey.page.mean())
    if from_page < _OTHER_GREY or (from_page < _FAINT_FILL and outlined(greys)):
        return True
    return bool(blank) and is_like(blank)
