"""From patches to grids: rows and columns of tiles of one size."""

from dataclasses import dataclass

import numpy as np

from pysolver.arrays import Floats
from pysolver.pictures.patches import connect
from pysolver.pictures.pixels import Box, middle

_MOST_PATCHES = 1500  # the largest; comparing them takes time by the square
MOST_TILES = 1100  # eight boards of 13 rows and 10 letters, with no wider gap to part them
_MOST_GRIDS = 48
_ALIKE = 0.17  # how far sizes and alignment may differ, in tiles
_WIDEST_GAP = 0.5  # between neighbours, in tiles
_WIDER_GAP = 0.09  # of the usual step from tile to tile: any more parts two grids


@dataclass(frozen=True)
class Grid:
    """The centres of some columns and rows, and the size of their tiles."""

    columns: tuple[float, ...]
    rows: tuple[float, ...]
    width: float
    height: float

    def size(self) -> int:
        """How many tiles it has."""
        return len(self.columns) * len(self.rows)

    def box(self, x: float, y: float) -> Box:
        """A tile's box around any centre."""
        return Box(x, y, self.width, self.height)

    def holds(self, other: "Grid") -> bool:
        """Whether another grid lies among its tiles, and is not just a board on a card."""
        x, y = other.columns[len(other.columns) // 2], other.rows[len(other.rows) // 2]
        across = self.columns[0] - self.width / 2 < x < self.columns[-1] + self.width / 2
        down = self.rows[0] - self.height / 2 < y < self.rows[-1] + self.height / 2
        return across and down and 2.5 * other.height > self.height

    def steps(self) -> tuple[float, float]:
        """From one tile to the next, across and down. A lone row is spaced as the columns are."""
        gaps = [
            float(np.sort(np.diff(centres))[(len(centres) - 2) // 2]) - size
            for centres, size in ((self.columns, self.width), (self.rows, self.height))
            if len(centres) > 1
        ]
        return self.width + gaps[0], self.height + gaps[-1]


def find_grids(patches: Floats) -> list[Grid]:
    """The grids that some patches lie on, the largest first. A grid may still lack some lines."""
    patches = patches[np.argsort(-patches[:, 3], kind="stable")[:_MOST_PATCHES]]
    ones, others = np.nonzero(np.triu(patches[:, 3] >= (1 - _ALIKE) * patches[:, 3, None], 1))
    dx, dy, wider, _ = (abs(patches[ones, n] - patches[others, n]) for n in range(4))
    across, down = dx / patches[ones, 2], dy / patches[ones, 3]
    near, far = np.minimum(across, down), np.maximum(across, down)
    linked = (wider <= _ALIKE * patches[ones, 2]) & (near < _ALIKE)
    linked &= (far < _ALIKE) | ((far > 1 - _ALIKE / 2) & (far < 1 + _WIDEST_GAP))
    group = connect(len(patches), ones[linked], others[linked])
    grids: list[Grid] = []
    for first in np.flatnonzero(np.bincount(group) > 1):
        for stack in _parted(patches[group == first], axis=1):
            for aligned in _aligned(stack):
                grids += map(_grid_of, _parted(aligned, axis=0))
    grids = [grid for grid in grids if 1 < grid.size() <= MOST_TILES]
    grids.sort(key=lambda grid: -grid.size() * grid.width * grid.height)
    return grids[:_MOST_GRIDS]


def _parted(patches: Floats, axis: int) -> list[Floats]:
    """Some patches, cut wherever lines are further apart than usual: between boards, or keys."""
    centres = np.array(_centres(patches[:, axis], middle(patches[:, 2 + axis])))
    if len(centres) < 3:
        return [patches]
    steps = np.diff(centres)
    wide = np.flatnonzero(steps > (1 + _WIDER_GAP) * np.sort(steps)[(len(steps) - 1) // 2])
    part = np.searchsorted(centres[wide] + steps[wide] / 2, patches[:, axis])
    return [patches[part == number] for number in range(len(wide) + 1)]


def _aligned(patches: Floats) -> list[Floats]:
    """Some patches, cut above each row that is out of line with those before, as keys are."""
    width, height = middle(patches[:, 2:]).tolist()
    rows, parts = np.array(_centres(patches[:, 1], height)), list[Floats]()
    row_of = abs(patches[:, 1, None] - rows).argmin(axis=1)
    for row in (patches[row_of == number] for number in range(len(rows))):
        offsets = (
            abs(row[:, 0, None] - parts[-1][:, 0]).min(axis=1) / width if parts else np.ones(0)
        )
        # A patch that is a whole tile away is in a column of its own, and says nothing.
        astray = np.count_nonzero((offsets > _ALIKE) & (offsets < 1 - _ALIKE))
        if parts and 4 * astray < len(row):
            parts[-1] = np.concatenate((parts[-1], row))
        elif len(row):
            parts.append(row)
    return parts


def _grid_of(patches: Floats) -> Grid:
    width, height = middle(patches[:, 2:]).tolist()
    return Grid(_centres(patches[:, 0], width), _centres(patches[:, 1], height), width, height)


def _centres(places: Floats, size: float) -> tuple[float, ...]:
    """Where most patches line up. A tile in mid-jump is outvoted by its row."""
    centres = []
    while len(places):
        together = abs(places[:, None] - places) < _ALIKE / 2 * size
        centre = float(places[together[together.sum(axis=1).argmax()]].mean())
        centres.append(centre)
        places = places[abs(places - centre) > 0.85 * size]
    return tuple(sorted(centres))
