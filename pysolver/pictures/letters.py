"""From a tile's ink to the chance of each letter, by a small network that data/ trains."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from pysolver.arrays import Singles
from pysolver.pictures.tiles import Tile
from pysolver.words.store import read_bytes

LETTERS_FILE = "letters.bin.gz"
_SIDE, _BORDER = 24, 2  # every letter is scaled to this many pixels, with a clear border
_ZONES = 6  # a side of it is summed up in this many parts
_ANGLES = np.arange(8) * np.pi / 4
_DIRECTIONS = np.stack((np.cos(_ANGLES), np.sin(_ANGLES))).astype(np.float32)[:, :, None, None]


@lru_cache(maxsize=512)
def _scaling(pixels: int, span: int) -> Singles:
    """The matrix [_SIDE, pixels] that stretches a line over the middle `span` of _SIDE."""
    step = pixels / span
    wanted = (np.arange(_SIDE) + 0.5 - _SIDE / 2) * step + pixels / 2
    reach = max(step, 1)
    weights = np.maximum(1 - abs(wanted[:, None] - np.arange(pixels) - 0.5) / reach, 0) / reach
    return weights.astype(np.float32)


def _scaled(ink: Singles) -> Singles:
    """A letter at the standard size. A narrow one stays narrower, so that I is still no block."""
    spans = (max(round((_SIDE - 2 * _BORDER) * (n / max(ink.shape)) ** 0.5), 2) for n in ink.shape)
    down, across = map(_scaling, ink.shape, spans)
    return down @ ink @ across.T


def features(tiles: Sequence[Tile]) -> Singles:
    """What the network sees of tiles that have ink: shape [tiles, features].

    In each zone of a letter, how much edge faces each of eight ways. That changes little with a
    font's weight.
    """
    inks = [tile.ink for tile in tiles if tile.ink is not None]
    scaled = np.array([_scaled(ink) for ink in inks])[:, None]
    down = scaled[..., 2:, 1:-1] - scaled[..., :-2, 1:-1]
    across = scaled[..., 1:-1, 2:] - scaled[..., 1:-1, :-2]
    facing = across * _DIRECTIONS[0] + down * _DIRECTIONS[1]
    # An edge counts toward the two directions that are nearest to its own.
    edges = np.maximum(facing - np.hypot(down, across) * np.float32(0.5**0.5), 0)
    planes = np.concatenate((8 * edges, scaled[..., 1:-1, 1:-1]), axis=1)
    centres = (np.arange(_ZONES) + 0.5) * (_SIDE - 2) / _ZONES
    zones = (np.exp(-(((centres[:, None] - np.arange(_SIDE - 2) - 0.5) / 2.6) ** 2)) / 4.6).astype(
        np.float32
    )
    summed = np.sqrt(zones @ planes @ zones.T).reshape(len(inks), -1)
    tallness = [[np.log(ink.shape[0] / ink.shape[1])] for ink in inks]
    return np.hstack((summed, tallness, [tile.cut for tile in tiles]), dtype=np.float32)


@dataclass(frozen=True)
class Network:
    """Each of `shapes` holds the characters that look alike. The first is "": no letter."""

    shapes: list[str]
    layers: list[tuple[Singles, Singles]]  # weights [inputs, outputs], and biases

    def log_chances(self, inputs: Singles) -> Singles:
        """Shape [tiles, shapes], from features [tiles, features]."""
        for number, (weights, biases) in enumerate(self.layers):
            inputs = (np.maximum(inputs, 0) if number else inputs) @ weights + biases
        inputs -= inputs.max(axis=1, keepdims=True)
        logs: Singles = inputs - np.log(np.exp(inputs).sum(axis=1, keepdims=True))
        return logs

    def to_bytes(self) -> bytes:
        """A line of JSON, and then every weight as a byte."""
        steps = [float(f"{abs(weights).max() / 50:.4g}") for weights, _ in self.layers]
        layers, content = [], b""
        for (weights, biases), step in zip(self.layers, steps, strict=True):
            rounded = [round(bias, 3) for bias in biases.tolist()]
            layers.append({"inputs": len(weights), "step": step, "biases": rounded})
            content += np.round(weights / step).astype(np.int8).tobytes()
        return json.dumps({"shapes": self.shapes, "layers": layers}).encode() + b"\n" + content


@cache
def network() -> Network:
    """The trained network."""
    heading, _, content = read_bytes(LETTERS_FILE).partition(b"\n")
    about, layers, start = json.loads(heading), [], 0
    for layer in about["layers"]:
        count = layer["inputs"] * len(layer["biases"])
        weights = np.frombuffer(content, np.int8, count, start).reshape(layer["inputs"], -1)
        layers.append((weights * np.float32(layer["step"]), np.array(layer["biases"], np.float32)))
        start += count
    return Network(about["shapes"], layers)
