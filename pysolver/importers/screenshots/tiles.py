"""What one tile shows: its colour, the ink of its letter, and what lies over it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from pysolver.arrays import Bools, Floats, Ints, Singles
from pysolver.importers.screenshots.pixels import Box, Picture, brightness, middle

_PIXELS = 32  # a larger tile is thinned out to between this many and twice as many a side
_RING = 0.41  # of a tile's size from its centre: outside a wide letter, inside a round tile
_LETTER = 0.3  # every letter has ink this near to the centre
_DISC = 0.44  # how far out a round tile can be trusted, given that its box may be a pixel off
_MARGIN = 0.08  # each edge of a square tile, where blur and outlines are
_EVEN = 0.85  # of the ring: a wide letter may touch the rest
_NOISE = 9  # JPEG moves the brightness of a flat area by less than this
_INK = 0.35  # of a letter's contrast: ripples stay below it, and the hairlines of a serif above
_SMALLEST_LETTER = 0.12  # of a tile's height: a full stop is smaller, and so may a minus sign be
_OFF_CENTRE = 0.24  # in tiles: a raised asterisk is nearer to the centre than this
_OUTSIDE = -1000  # the brightness of what is past the picture's edge


@dataclass(frozen=True, eq=False)
class Tile:
    """One place on a board.

    `ink` is its letter, cropped, from 0 to 1; None if there is none. `cut` says how much of the
    letter's top, bottom, left and right touches something that covers the tile, such as a toast.
    """

    box: Box
    colour: Floats
    evenness: float  # the share of the ring around the letter that has the tile's colour
    covered: float  # the share of the tile that cannot be seen
    contrast: int = 0
    ink: Singles | None = None
    cut: tuple[float, ...] = (0, 0, 0, 0)
    offset: tuple[float, float] = (0, 0)  # of the letter from the centre, across and down

    @property
    def is_even(self) -> bool:
        """Whether it is a whole tile of one colour."""
        return self.evenness > _EVEN

    @property
    def is_hidden(self) -> bool:
        """Whether not even its colour can be seen."""
        return self.evenness == 0

    def covered_up(self) -> "Tile":
        """This place, with nothing known of it."""
        return Tile(self.box, self.colour, evenness=0, covered=1)


@lru_cache(maxsize=32)
def _radii(height: int, width: int) -> Floats:
    """How far each pixel of a tile is from its centre, in tiles."""
    down, across = ((np.arange(size) + 0.5) / size - 0.5 for size in (height, width))
    return np.hypot(down[:, None], across)


@lru_cache(maxsize=32)
def _ring(height: int, width: int) -> Bools:
    return abs(_radii(height, width) - _RING + 0.01) < 0.022


def _pixels(picture: Picture, box: Box) -> tuple[Ints, Ints]:
    """A tile's colours and its brightness."""
    step = max(int(min(box.width, box.height) // _PIXELS), 1)
    places, outside = [], []
    for centre, size, limit in zip(box[1::-1], box[:1:-1], picture.shape, strict=False):
        count = max(round(size / step), 1)
        wanted = np.arange(count) * step + round(centre - (count - 1) * step / 2 - 0.5)
        places.append(np.minimum(np.maximum(wanted, 0), limit - 1))
        outside.append(wanted != places[-1])
    rows, columns = places
    if outside[0].any() or outside[1].any():
        colours = picture[rows[:, None], columns, :3]
    else:
        colours = picture[rows[0] : rows[-1] + 1 : step, columns[0] : columns[-1] + 1 : step, :3]
    shades = brightness(colours)
    shades[outside[0]] = shades[:, outside[1]] = _OUTSIDE
    return colours, shades


def ring_shades(picture: Picture, box: Box) -> list[int]:
    """A dark, a middling and a light brightness from around a tile's letter."""
    shades = _pixels(picture, box)[1]
    ring = np.sort(shades[_ring(*shades.shape) & (shades != _OUTSIDE)]).tolist()
    return sorted({ring[int(share * len(ring))] for share in (0.1, 0.5, 0.9)}) if ring else []


def read_tile(picture: Picture, box: Box, shade: int | None = None) -> Tile:
    """The tile in a box. `shade` is its brightness, where too much is covered to tell."""
    colours, shades = _pixels(picture, box)
    radii, ring = _radii(*shades.shape), _ring(*shades.shape)
    seen = shades != _OUTSIDE
    if not (ring & seen).any():
        return Tile(box, np.zeros(3), evenness=0, covered=1)
    change = shades - (middle(shades[ring & seen]) if shade is None else np.int16(shade))
    size = abs(change)
    foreign = size > max(_NOISE, 0.3 * size[seen & (radii < _RING)].max(initial=0))
    plain = ~foreign & (radii < _RING)
    colour = colours[plain if plain.any() else ring].mean(axis=0)
    evenness = 1 - float(foreign[ring].mean())

    inside = _inside(foreign, evenness)
    hidden = _hidden(foreign & inside, inside, evenness > _EVEN)
    visible = inside & ~hidden
    covered = 1 - np.count_nonzero(visible) / np.count_nonzero(inside)
    change *= visible
    central = change[radii < _LETTER]
    # A letter has more ink than its shadow, though that may be the stronger.
    is_light = np.dot(central, abs(central).astype(np.float32)) > 0
    contrast = int(central.max() if is_light else -central.min())
    if contrast <= _NOISE:
        return Tile(box, colour, evenness, covered)
    ink = (change * np.float32((1 if is_light else -1) / contrast)).clip(0, 1)
    top, bottom, left, right = _extent(ink > _INK)
    height, width = ink.shape
    is_dash = right - left > max(1.5 * (bottom - top), _SMALLEST_LETTER / 2 * height)
    is_speck = max(bottom - top, right - left) < _SMALLEST_LETTER * height and not is_dash
    is_rule = right - left > 0.75 * width and bottom - top < 0.2 * height
    offset = (left + right) / width / 2 - 0.5, (top + bottom) / height / 2 - 0.5
    if is_speck or is_rule or max(map(abs, offset)) > _OFF_CENTRE + covered:
        return Tile(box, colour, evenness, covered)
    sides = (
        hidden[max(top - 2, 0), left:right],
        hidden[min(bottom + 1, height - 1), left:right],
        hidden[top:bottom, max(left - 2, 0)],
        hidden[top:bottom, min(right + 1, width - 1)],
    )
    cut = tuple(np.count_nonzero(side) / len(side) for side in sides)
    return Tile(box, colour, evenness, covered, contrast, ink[top:bottom, left:right], cut, offset)


def _extent(flags: Bools) -> tuple[int, int, int, int]:
    """The top, bottom, left and right of what is flagged, as bounds for slices."""
    rows, columns = (np.flatnonzero(flags.any(axis=axis)) for axis in (1, 0))
    return int(rows[0]), int(rows[-1]) + 1, int(columns[0]), int(columns[-1]) + 1


def _inside(foreign: Bools, evenness: float) -> Bools:
    """Where a letter can be: not on a tile's edges, nor in the corners of a round one."""
    height, width = foreign.shape
    radii = _radii(height, width)
    corners = foreign[(radii > 0.53) & (radii < 0.58)]
    if evenness > _EVEN and np.count_nonzero(corners) > 0.8 * len(corners):
        return radii < _DISC
    margin = round(_MARGIN * min(height, width))
    inside = np.zeros_like(foreign)
    inside[margin : height - margin, margin : width - margin] = True
    return inside & (radii < 0.54)


def _hidden(foreign: Bools, inside: Bools, is_even: bool) -> Bools:
    """What reaches into a tile from outside: an outline, a toast, a jumping neighbour."""
    hidden = np.zeros_like(foreign)
    if not (foreign & (_radii(*foreign.shape) > _RING - 0.04)).any():
        return hidden
    # First whole lines, from each side.
    for axis, lines in ((1, hidden), (0, hidden.T)):
        counts = foreign.sum(axis=axis)
        clear = np.flatnonzero(counts < 0.75 * inside.sum(axis=axis))
        if not len(clear):
            return inside
        # One line more than those, for their blurred edge.
        lines[: clear[0] + counts[: clear[0]].any()] = True
        lines[clear[-1] + 1 - counts[clear[-1] + 1 :].any() :] = True
    # Then a rectangle, by where it crosses the edge of what is left.
    rest = inside & ~hidden
    edge = rest.copy()
    edge[1:-1, 1:-1] &= ~(rest[:-2, 1:-1] & rest[2:, 1:-1] & rest[1:-1, :-2] & rest[1:-1, 2:])
    crossings = edge & foreign
    if crossings.any():
        top, bottom, left, right = _extent(crossings)
        height, width = edge.shape
        is_central = (
            top < 0.4 * height < 0.6 * height < bottom and left < 0.4 * width < 0.6 * width < right
        )
        # Around an even tile they are only the blur of its corners, or the tips of a wide letter.
        if is_even and is_central:
            hidden |= crossings
        else:
            hidden[max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1] = True
    return hidden & inside
