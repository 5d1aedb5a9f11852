"""Finding tiles: squarish, solid patches, and then rows and columns of them of one size."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.importers.screenshots.pixels import Box, middle
from pysolver.streams import Work

# Closer together near black and white, where a dimmed tile differs little from its page.
LEVELS = (12, 19, 28, 40, 54, 70, 88, 108, 130, 154, 178, 200, 216, 229, 239, 247)
BETWEEN_LEVELS = tuple((low + high) // 2 for low, high in pairwise(LEVELS))
_SMALLEST = 11  # pixels a side
_NARROWEST, _WIDEST = 0.65, 2.0  # width over height; Quordle's tiles are wide
_SOLID = 0.55  # of its box: a round tile, less its letter, fills a little more
_MOST_RUNS = 250_000  # more than this at one level is a photograph's grain


def find_patches(shades: Ints, levels: Sequence[int]) -> Work[Floats]:
    """Boxes as rows of x, y, width, height. A tile is found at several levels, and so repeats."""
    found = []
    for level in levels:
        found.append(_patches(shades, level))
        yield
    return np.unique(np.concatenate(found), axis=0)


def _patches(shades: Ints, level: int) -> Floats:
    """A run is a stretch of one line that stays on one side of the level."""
    width = shades.shape[1]
    light = (shades > level).ravel()
    changes = np.empty_like(light)
    np.not_equal(light[1:], light[:-1], out=changes[1:])
    changes[::width] = True
    starts = np.flatnonzero(changes)
    if len(starts) > _MOST_RUNS:
        return np.zeros((0, 4))
    patch = _joined(starts, light[starts], width)
    lengths = np.diff(starts, append=len(light))
    area = np.bincount(patch, lengths)
    large = np.flatnonzero(area[patch] >= _SOLID * _SMALLEST**2)
    patch, lengths = patch[large], lengths[large]
    tops, lefts = np.divmod(starts[large], width)
    firsts = np.flatnonzero(area >= _SOLID * _SMALLEST**2)
    number = np.searchsorted(firsts, patch)
    top, left = np.divmod(starts[firsts], width)
    bottom, right = top.copy(), left.copy()
    np.minimum.at(left, number, lefts)
    np.maximum.at(right, number, lefts + lengths)
    np.maximum.at(bottom, number, tops + 1)
    wide, tall = right - left, bottom - top
    squarish = (wide >= _NARROWEST * tall) & (wide <= _WIDEST * tall)
    kept = squarish & (np.minimum(wide, tall) >= _SMALLEST) & (area[firsts] >= _SOLID * wide * tall)
    boxes: Floats = np.stack((left + wide / 2, top + tall / 2, wide, tall), axis=1)[kept]
    return boxes


def _joined(starts: Ints, light: Ints, width: int) -> Ints:
    """For each run, the first run of its patch. Of two runs that touch, one starts by the other."""
    runs, pairs = np.arange(len(starts)), []
    for shift in (-width, width):
        beside = np.searchsorted(starts, starts + shift, side="right") - 1
        touches = (beside >= 0) & (light[beside] == light)
        touches &= starts + shift < (starts[-1] // width + 1) * width
        pairs.append((runs[touches], beside[touches]))
    ones, others = map(np.concatenate, zip(*pairs, strict=True))
    return connect(len(starts), ones, others)


def connect(count: int, ones: Ints, others: Ints) -> Ints:
    """For each of `count` things, the lowest that it reaches through the pairs (one, other).

    >>> connect(4, np.array([3, 1]), np.array([1, 2])).tolist()
    [0, 1, 1, 1]
    """
    lowest = np.arange(count)
    while len(ones):
        lowest[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(lowest, lower := lowest[lowest]):
            lowest = lower
        ones, others = lowest[ones], lowest[others]
        apart = ones != others
        ones, others = ones[apart], others[apart]
    return lowest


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
                grids += map(grid_of, _parted(aligned, axis=0))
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


def grid_of(patches: Floats) -> Grid:
    """The one grid that some patches lie on."""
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
