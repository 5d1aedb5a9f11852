"""Telling a row that was caught while its tiles turn over to show their colours."""

import numpy as np

from pysolver.importers.screenshots.colours import alike
from pysolver.importers.screenshots.pixels import brightness, crop
from pysolver.importers.screenshots.survey import Survey
from pysolver.importers.screenshots.tiles import Tile

_WIDTH = 0.8  # of a tile: wider than a letter, and clear of the sides and their outlines
_ACROSS = 0.8  # of that width: a line with this much that is not the page is a line of the tile
_FAINTEST = 6  # the least difference in brightness between a tile, or its outline, and the page
_CLEAR = 0.95  # a tile that is this even has nothing across the ring around its letter
_LEAST_GAP = 0.08  # of a tile's height, that the page must show both above and below it
_LOPSIDED = 0.12  # how far those two gaps may differ: a tile that jumps leaves only one


def is_turning(survey: Survey, row: list[Tile]) -> bool:
    """Whether some tile of a row is squashed, or is edge on and so leaves a hole in the word."""
    lettered = [place for place, tile in enumerate(row) if tile.ink is not None]
    before_last_letter = row[: max(lettered, default=0)]
    has_hole = any(_is_hole(survey, tile) for tile in before_last_letter)
    return has_hole or any(_is_squashed(survey, tile) for tile in row)


def _is_hole(survey: Survey, tile: Tile) -> bool:
    is_page = tile.is_even and tile.ink is None and alike(tile.colour, survey.page)
    return is_page and not survey.is_outlined(tile)


def _is_squashed(survey: Survey, tile: Tile) -> bool:
    """Whether the page shows above and below a tile, which still reaches from side to side."""
    is_upright = tile.ink is not None and 2 * tile.ink.shape[0] > tile.ink.shape[1]
    if is_upright and tile.evenness > _CLEAR and alike(tile.colour, survey.page):
        return False  # a wide letter, with JPEG's ripples beside it, on a tile that has no fill
    box = tile.box._replace(width=_WIDTH * tile.box.width)
    shades = brightness(crop(survey.picture, box))
    if len(shades) < round(box.height) or not shades.size:  # the picture's edge cuts it
        return False
    from_page = abs(shades - brightness(survey.page.astype(np.uint8)[None]))
    lines = np.sort(from_page, axis=1)[:, round((1 - _ACROSS) * shades.shape[1])]
    of_tile = np.flatnonzero(lines > max(_FAINTEST, lines.max() / 3))
    if not len(of_tile):
        return False
    above, below = of_tile[0] / len(lines), 1 - (of_tile[-1] + 1) / len(lines)
    return bool(min(above, below) > _LEAST_GAP and abs(above - below) < _LOPSIDED)
