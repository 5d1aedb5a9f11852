"""Looking at the tiles of one grid, and at the lines around it that its patches missed."""

from dataclasses import replace

import numpy as np

from pysolver.arrays import Floats
from pysolver.importers.screenshots.colours import alike, is_extreme, is_neutral
from pysolver.importers.screenshots.grids import MOST_TILES, Grid
from pysolver.importers.screenshots.pixels import Box, Picture, brightness, crop, middle
from pysolver.importers.screenshots.tiles import Tile, read_tile, ring_shades

_FAINTEST = 0.22  # of the clearest letter's contrast: white on pale blue has a third of it
_IN_PLACE = 0.1  # in tiles
_FLAT = 14  # the range of brightness along a strip of one colour, after JPEG
# A winning row's tiles jump one after another, by up to half their height.
_JUMPS = (-0.12, -0.24, -0.36, -0.48, 0.12)


class Survey:
    """A grid in a picture. Each tile is read once."""

    def __init__(self, picture: Picture, grid: Grid) -> None:
        self.picture, self.grid = picture, grid
        self._tiles: dict[tuple[float, float], Tile] = {}
        self._lettered: list[Tile] = []
        self._faintest = 0.0
        self.page = self._page_colour()

    def plain(self, x: float, y: float) -> Tile:
        """The tile at a place, taken to be at rest and uncovered."""
        if (x, y) not in self._tiles:
            self._tiles[x, y] = read_tile(self.picture, self.grid.box(x, y))
        return self._tiles[x, y]

    def _page_colour(self) -> Floats:
        """The colour around the grid; in a tight crop, that of the gaps where four tiles meet."""
        grid, (across, down) = self.grid, self.grid.steps()
        left, right = grid.columns[0] - 0.6 * across, grid.columns[-1] + 0.6 * across
        top, bottom = grid.rows[0] - 0.6 * down, grid.rows[-1] + 0.6 * down
        around = [(x, y + down / 2) for x in (left, right) for y in grid.rows]
        around += [(x + across / 2, y) for x in grid.columns for y in (top, bottom)]
        gaps = [(x + across / 2, y + down / 2) for x in grid.columns for y in grid.rows]
        height, width = self.picture.shape[:2]
        points = [(x, y) for x, y in around if 0 <= x < width and 0 <= y < height] or gaps
        xs, ys = np.minimum(np.array(points, np.intp), (width - 1, height - 1)).T
        colour: Floats = middle(self.picture[ys, xs, :3]).astype(np.float64)
        return colour

    def looks_like_tiles(self) -> bool:
        """Whether the grid is of even tiles, and not the bold letters of a headline."""
        grid = self.grid
        first = [self.plain(x, y) for y in grid.rows[:2] for x in grid.columns[:6]]
        if 3 * sum(tile.is_even for tile in first) < len(first):
            return False
        tiles = [self.plain(x, y) for y in grid.rows for x in grid.columns]
        even = [tile for tile in tiles if tile.is_even]
        self._faintest = _FAINTEST * max(tile.contrast for tile in even)
        self._lettered = [tile for tile in even if self.has_letter(tile)]
        return True

    def has_letter(self, tile: Tile) -> bool:
        """Whether a tile has ink that is more than noise."""
        return tile.ink is not None and tile.contrast >= max(self._faintest, _FLAT)

    def extend(self) -> None:
        """Add the rows and columns that go on past the grid's edges."""
        across, down = self.grid.steps()
        for end, way in ((0, -1), (-1, 1)):
            while self.grid.size() < MOST_TILES:
                x = self.grid.columns[end] + way * across
                if not self._continues_across(x):
                    break
                self.grid = replace(self.grid, columns=tuple(sorted((*self.grid.columns, x))))
        for end, way in ((0, -1), (-1, 1)):
            while self.grid.size() < MOST_TILES:
                y = self.grid.rows[end] + way * down
                if not self._continues_down(y, way):
                    break
                self.grid = replace(self.grid, rows=tuple(sorted((*self.grid.rows, y))))

    def _is_lettered(self, x: float, y: float) -> bool:
        """Whether a filled tile is just here. The next board's, or a key, is a little off."""
        tile = self.plain(x, y)
        if not tile.is_even or not self.has_letter(tile) or alike(tile.colour, self.page):
            return False
        usual = middle(np.array([other.offset for other in self._lettered or [tile]]))
        return bool(abs(usual - tile.offset).max() < _IN_PLACE)

    def _continues_across(self, x: float) -> bool:
        """A column of the board has letters in the rows that have them. Buttons are no tiles."""
        grid = self.grid
        rows = [y for y in grid.rows if any(self._is_lettered(at, y) for at in grid.columns[:3])]
        beside = [self.plain(x, y) for y in rows if self._is_lettered(x, y)]
        return 2 * sum(tile.evenness > 0.95 for tile in beside) > len(rows)

    def _continues_down(self, y: float, way: int) -> bool:
        """A row has letters; or, under a toast or the picture's edge, the near ends of tiles."""
        grid = self.grid
        lettered = sum(self._is_lettered(x, y) for x in grid.columns)
        if lettered >= max(2, 0.6 * len(grid.columns)):
            return True
        if way > 0 and y + grid.height / 2 < len(self.picture):
            return False  # keys would pass for ends, and toasts come from above
        ends = sum(self._is_end_of_tile(x, y - way * 0.37 * grid.height) for x in grid.columns)
        return ends >= max(2, 0.4 * len(grid.columns))

    def _is_end_of_tile(self, x: float, y: float) -> bool:
        grid = self.grid
        strip = crop(self.picture, Box(x, y, 0.6 * grid.width, 0.08 * grid.height))
        if not strip.size or np.ptp(brightness(strip).mean(axis=0)) > _FLAT:
            return False
        with_gaps = crop(self.picture, Box(x, y, 1.04 * grid.steps()[0], 0.08 * grid.height))
        shades = brightness(with_gaps).mean(axis=0)
        ends_at_gaps = min(np.ptp(half) for half in np.array_split(shades, 2)) > _FLAT
        return bool(ends_at_gaps) and self._is_tile_colour(strip.mean(axis=(0, 1)))

    def _is_tile_colour(self, colour: Floats, like_page: bool = False) -> bool:
        """Whether a letter's tile could have this colour: it has a hue, or another tile has it."""
        known = any(alike(colour, tile.colour) for tile in self._lettered)
        if alike(colour, self.page):
            return known and like_page
        return known or not is_neutral(colour)

    def tile(self, x: float, y: float) -> Tile:
        """The tile at a place on the grid, though it may have jumped or be partly covered."""
        tile = self.plain(x, y)
        if tile.is_even:
            return tile
        for jump in _JUMPS:
            moved = read_tile(self.picture, self.grid.box(x, y + jump * self.grid.height))
            if moved.is_even and self.has_letter(moved) and not is_neutral(moved.colour):
                return moved
        # The commonest colour around the letter may be the toast's.
        tries = [read_tile(self.picture, tile.box, n) for n in ring_shades(self.picture, tile.box)]
        likely = [t for t in tries if self._could_be_tile(t)]
        if likely:
            return max(likely, key=lambda other: other.evenness)
        return tile if tile.evenness > 0.7 and alike(tile.colour, self.page) else tile.covered_up()

    def _could_be_tile(self, tile: Tile) -> bool:
        """A grey that no other tile has must show more of itself, and not be a toast's."""
        if tile.evenness > 0.12 and self._is_tile_colour(tile.colour, like_page=True):
            return True
        is_grey = not is_extreme(tile.colour) and not alike(tile.colour, self.page)
        return is_grey and tile.evenness > 0.4 and self.has_letter(tile)

    def is_outlined(self, tile: Tile) -> bool:
        """Whether both sides of a tile have a line that is neither its colour nor the page's."""
        x, y, width, height = tile.box
        fill, page = brightness(np.array([tile.colour, self.page]).astype(np.uint8)).tolist()
        margin = max(_FLAT, abs(fill - page) / 4)
        for side in (-0.47, 0.47):
            edge = crop(self.picture, Box(x + side * width, y, 0.1 * width + 1, 0.3 * height))
            shades = brightness(edge).mean(axis=0) if edge.size else np.array([fill])
            if min(fill, page) - margin < shades.min() and shades.max() < max(fill, page) + margin:
                return False
        return True
