"""From a tile's ink to the chance of each of a game's letters, by a network that data/ trains."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from pysolver.arrays import Bools, Floats, Ints, Singles
from pysolver.importers.screenshots.tiles import Tile
from pysolver.words.language import Language, capital
from pysolver.words.store import read_bytes, read_json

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


_MOST_COVERED = 0.6  # the network learnt from no tile that was covered more
_FOREIGN = 0.004  # a tile with less chance than this of being in an alphabet is not
_DOUBT_WHEN_CUT = 0.6  # it has seen few half letters, so their odds are raised to this power
_DVORAK = ("pyfgcrl", "aoeuidhtns", "qjkxbmwvz")
_COLEMAK = ("qwfpgjluy", "arstdhneio", "zxcvbkm")
_ALSO_KEYS = ("0123456789", "abcdefghijklmnopqrstuvwxyz", *_DVORAK, *_COLEMAK)


def key_rows() -> list[str]:
    """The rows of keys of every language whose letters are read in pictures."""
    languages = read_json("languages.json").values()
    return [row for entry in languages if entry.get("pictures", True) for row in entry["keyboard"]]


@cache
def _key_runs(length: int) -> Ints:
    """Shape [runs, length]: the shapes of each stretch of this many keys."""
    number_of = {char: n for n, shape in enumerate(network().shapes) for char in shape}
    keys = [[number_of.get(c, 0) for c in capital(line)] for line in (*key_rows(), *_ALSO_KEYS)]
    runs = [line[n : n + length] for line in keys for n in range(len(line) - length + 1)]
    return np.array(runs, np.intp).reshape(-1, length)


def _run_as_keys(chances: Singles) -> Bools:
    """Which rows of chances [rows, places, shapes] could be a stretch of keys."""
    length = chances.shape[1]
    matches = chances[:, np.arange(length), _key_runs(length)] > 0.01  # [rows, runs, places]
    are_keys: Bools = (matches.sum(axis=2) >= length - length // 7).any(axis=1)
    return are_keys


@lru_cache(maxsize=4)
def _meanings(language: Language, letters: tuple[str, ...], small: bool) -> Singles:
    """Shape [shapes, letters]: 1 where a shape is that letter, as a capital or as a `small` one."""
    means = np.zeros((len(network().shapes), len(letters)), np.float32)
    for number, shape in enumerate(network().shapes):
        for char in (char for char in shape if (char == capital(char)) != small):
            if (tile := "".join(language.tiles(char))) in letters:
                means[number, letters.index(tile)] = 1
    return means


class Sight:
    """What the network makes of some rows of tiles."""

    def __init__(self, rows: Sequence[Sequence[Tile]]) -> None:
        tiles = [tile for row in rows for tile in row]
        shape = (len(rows), len(rows[0]))
        legible = [tile.ink is not None and tile.covered < _MOST_COVERED for tile in tiles]
        self.legible = np.array(legible).reshape(shape)
        self._cut = np.array([max(tile.cut) > 0 for tile in tiles]).reshape(shape)
        self._chances: Singles = np.zeros((*shape, len(network().shapes)), np.float32)
        if any(legible):
            inputs = features([tile for tile, seen in zip(tiles, legible, strict=True) if seen])
            self._chances[self.legible] = np.exp(network().log_chances(inputs))

    def clearness(self) -> float:
        """How many more tiles have a whole letter, of any language, than have anything else."""
        letters = (1 - self._chances[self.legible & ~self._cut, 0]).sum()
        return float(2 * letters - np.count_nonzero(self.legible & ~self._cut))

    def is_keyboard(self) -> bool:
        """Whether a row runs as keys do. A short word may, such as WERT, so then most rows must."""
        length = self.legible.shape[1]
        if length < 4:
            return False
        are_keys = _run_as_keys(self._chances)
        return bool(are_keys.any() if length > 4 else are_keys.mean() > 0.5)

    def has_keys(self, length: int) -> bool:
        """Whether some stretch of a row, of this length, runs as keys do."""
        starts = range(self.legible.shape[1] - length + 1)
        return any(_run_as_keys(self._chances[:, n : n + length]).any() for n in starts)

    def _in_alphabet(self, language: Language, letters: Sequence[str]) -> Singles:
        """Shape [rows, places, letters], in capitals or else in small letters."""
        by_case = [
            self._chances @ _meanings(language, tuple(letters), small) for small in (False, True)
        ]
        return max(by_case, key=lambda chances: float(chances.sum()))

    def foreign_share(self, language: Language, letters: Sequence[str]) -> float:
        """The share of the whole letters that are none of these."""
        chances = self._in_alphabet(language, letters).sum(axis=2)[self.legible & ~self._cut]
        return np.count_nonzero(chances < _FOREIGN) / max(len(chances), 1)

    def log_chances(self, language: Language, letters: Sequence[str]) -> Floats:
        """Shape [rows, places, letters]. A tile that is unseen or foreign could be any of them."""
        chances = self._in_alphabet(language, letters).astype(np.float64)
        known = chances.sum(axis=2, keepdims=True)
        chances += 1e-30 + _FOREIGN / len(letters) * (known < _FOREIGN)
        chances[self._cut] **= _DOUBT_WHEN_CUT
        logs: Floats = np.log(chances / chances.sum(axis=2, keepdims=True))
        return logs
