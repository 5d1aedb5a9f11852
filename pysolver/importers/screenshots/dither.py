"""Undoing the dither of a GIF, whose speckles would pass for ink."""

import numpy as np

from pysolver.importers.screenshots.pixels import Picture

_LINES = 48  # of the picture are enough to tell
_MOST_COLOURS = 256
_SPECKLED = 0.01  # of the pixels: text and outlines have far fewer that stand alone
_SPECKLE = 8  # the least step in red, green or blue that could pass for ink


def without_dither(picture: Picture) -> Picture:
    """The picture, with its speckles blended into the colours that they stand for."""
    if not _is_dithered(picture):
        return picture
    smooth = np.empty((*picture.shape[:2], 3), np.uint8)
    for channel in range(3):  # one at a time, to spare memory
        plane = np.pad(picture[..., channel], 1, mode="edge").astype(np.uint16)
        plane = plane[:-2] + 2 * plane[1:-1] + plane[2:]
        smooth[..., channel] = (plane[:, :-2] + 2 * plane[:, 1:-1] + plane[:, 2:] + 8) // 16
    return smooth


def _is_dithered(picture: Picture) -> bool:
    """Whether it has few colours, and many pixels that stand out from all beside them."""
    height, width = picture.shape[:2]
    if min(height, width) < 3:
        return False
    rows = np.arange(1, height - 1, max(height // _LINES, 1))
    above, line, below = (picture[rows + n, :, :3].astype(np.int32) for n in (-1, 0, 1))
    if len(np.unique(line[..., 0] << 16 | line[..., 1] << 8 | line[..., 2])) > _MOST_COLOURS:
        return False
    steps = line[:, 1:-1] - np.stack((above[:, 1:-1], below[:, 1:-1], line[:, :-2], line[:, 2:]))
    stands_alone = (steps.min(axis=0) >= _SPECKLE) | (steps.max(axis=0) <= -_SPECKLE)
    return bool(stands_alone.any(axis=2).mean() > _SPECKLED)
