"""From a grid to its boards: the rows that were entered, and one that was only typed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from pysolver.importers.screenshots.colours import alike, is_extreme, is_neutral
from pysolver.importers.screenshots.pixels import middle
from pysolver.importers.screenshots.survey import Survey
from pysolver.importers.screenshots.tiles import Tile

_SHORTEST = 3  # letters
_OTHER_GREY = 10  # the least difference between two greys that were meant to differ
_FAINT_FILL = 55  # from the page: an outlined tile with a stronger fill was entered
_TOAST = 70  # a grey that is this far from the board's own is no tile


@dataclass(frozen=True, eq=False)
class Board:
    """One board's rows with letters. If `typed`, the last of them is still being typed."""

    rows: list[list[Tile]]
    typed: bool
    blank_rows: int
    survey: Survey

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


def find_boards(survey: Survey, length: int, several: bool) -> Iterator[Board]:
    """The boards on a grid, for a game of this word length that may have `several`."""
    columns = survey.grid.columns
    width = length if several and len(columns) % length == 0 else len(columns)
    for start in range(0, len(columns) if width >= _SHORTEST else 0, width):
        xs = columns[start : start + width]
        yield from _stacked(survey, [[survey.tile(x, y) for x in xs] for y in survey.grid.rows])


def _stacked(survey: Survey, rows: list[list[Tile]]) -> Iterator[Board]:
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
        typed = _is_typed(survey, lettered, blank)
        entered = _without_toast(lettered[: len(lettered) - typed])
        rest = lettered[len(entered) :]
        yield Board(entered + rest, typed, end - start - len(lettered), survey)
    if not starts:
        yield Board([], False, len(rows), survey)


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

    def is_like(tiles: list[Tile]) -> bool:
        other = middle(np.array([tile.colour for tile in tiles]))
        return bool(abs(colour.mean() - other.mean()) < _OTHER_GREY)

    if last[-1].is_even and last[-1].ink is None:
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
