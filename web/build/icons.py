"""The app's icon: tiles sifted down to one green."""

import struct
import zlib

import numpy as np

_GROUND = "#17322c"
_TILE, _CORNER = 17, 4  # on a square of 100, within the part that launchers never crop
_TILES = [
    *((x, 21.5, "#93a8a2") for x in (21.5, 41.5, 61.5)),
    *((x, 41.5, "#f2c14e") for x in (31.5, 51.5)),
    (41.5, 61.5, "#3ecf9b"),
]


def svg() -> bytes:
    """The icon as a drawing."""
    tiles = "".join(
        f'<rect x="{x}" y="{y}" width="{_TILE}" height="{_TILE}" rx="{_CORNER}" fill="{colour}"/>'
        for x, y, colour in _TILES
    )
    ground = f'<rect x="8" y="8" width="84" height="84" rx="20" fill="{_GROUND}"/>'
    frame = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="8 8 84 84">'
    return f"{frame}{ground}{tiles}</svg>".encode()


def png(size: int) -> bytes:
    """The icon as pixels, for home screens."""
    across = (np.arange(size) + 0.5) * 100 / size
    image = np.tile(np.array(list(bytes.fromhex(_GROUND[1:])), np.float64), (size, size, 1))
    for x, y, colour in _TILES:
        dx, dy = (
            np.maximum(abs(across - at - _TILE / 2) - _TILE / 2 + _CORNER, 0) for at in (x, y)
        )
        cover = np.clip((_CORNER - np.hypot(dx, dy[:, None])) * size / 100 + 0.5, 0, 1)[..., None]
        image += cover * (np.array(list(bytes.fromhex(colour[1:]))) - image)
    rows = b"".join(b"\0" + row.tobytes() for row in image.round().astype(np.uint8))
    chunks = (
        b"IHDR" + struct.pack(">2I5B", size, size, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    )
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
