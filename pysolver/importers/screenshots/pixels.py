"""Pictures as arrays."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from pysolver.arrays import Ints

# Shape [height, width, 3 or 4]: red, green, blue, and an alpha that is ignored.
Picture: TypeAlias = np.ndarray[Any, np.dtype[np.uint8]]


class Box(NamedTuple):
    """A rectangle in a picture, by its centre and its size in pixels."""

    x: float
    y: float
    width: float
    height: float


def brightness(pixels: Ints) -> Ints:
    """0 to 255 for each pixel, weighed as JPEG does, which keeps brightness sharper than hue."""
    total = pixels[..., 0] * np.uint16(77)
    total += pixels[..., 1] * np.uint16(150)
    total += pixels[..., 2] * np.uint16(29)
    total >>= 8
    return total.view(np.int16)


def middle(values: Ints) -> Any:
    """The median along the first axis. NumPy's own takes ten times as long on small arrays."""
    return np.sort(values, axis=0)[len(values) // 2]


def crop(picture: Picture, box: Box) -> Picture:
    """The part of a box that is in the picture."""
    top, left = round(box.y - box.height / 2), round(box.x - box.width / 2)
    bottom, right = top + max(round(box.height), 1), left + max(round(box.width), 1)
    return picture[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0), :3]
