"""Parting a board from a keyboard whose keys are as large as its tiles, and so share its grid."""

from pysolver.arrays import Floats
from pysolver.importers.screenshots.grids import Grid, find_grids, grid_of
from pysolver.importers.screenshots.letters import Sight
from pysolver.importers.screenshots.pixels import Picture
from pysolver.importers.screenshots.tiles import read_tile

_MOST_LINES = 4  # of a keyboard
_RUN = 6  # no word has this many letters in the order of keys
_OVERHANG = 3  # how many tiles a keyboard may reach past each side of a board
_SAME = 0.25  # how far keys may differ from tiles in size and in level, in tiles


def above_keys(picture: Picture, grid: Grid, patches: Floats) -> list[tuple[Picture, Grid]]:
    """A grid and its picture as they are; or, if the grid runs into keys, what is above those."""
    x, y, width, height = patches.T
    is_like = (abs(width / grid.width - 1) < _SAME) & (abs(height / grid.height - 1) < _SAME)
    centre, reach = (
        (grid.columns[0] + grid.columns[-1]) / 2,
        (grid.columns[-1] - grid.columns[0]) / 2,
    )
    beyond = (abs(x - centre) - reach) / grid.width
    # The next line counts too, since a survey may add it.
    for level in (*grid.rows[-_MOST_LINES:], grid.rows[-1] + grid.steps()[1]):
        line = patches[is_like & (beyond < _OVERHANG + 1) & (abs(y - level) < _SAME * grid.height)]
        if len(line) >= _RUN and _has_keys(picture, grid_of(line)):
            top = level - grid.height / 2
            # The keys may have lent the grid some columns, so it is found afresh.
            above = patches[
                is_like & (beyond < _SAME) & (y > grid.rows[0] - grid.height) & (y < top)
            ]
            return [(picture[: round(top)], part) for part in find_grids(above)]
    return [(picture, grid)]


def _has_keys(picture: Picture, line: Grid) -> bool:
    """Keys are read where their own patches lie, which may be a little off the board's columns."""
    if len(line.columns) < _RUN:
        return False
    keys = [read_tile(picture, line.box(x, line.rows[0])) for x in line.columns]
    return Sight([keys]).has_keys(_RUN)
