"""The letters on tiles, as those of one game."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from pysolver.arrays import Floats, Singles
from pysolver.pictures.letters import features, network
from pysolver.pictures.tiles import Tile
from pysolver.words.language import Language, capital
from pysolver.words.store import read_json

_MOST_COVERED = 0.6  # the network learnt from no tile that was covered more
_FOREIGN = 0.004  # a tile with less chance than this of being in an alphabet is not
_DOUBT_WHEN_CUT = 0.6  # it has seen few half letters, so their odds are raised to this power
_ALSO_KEYS = ("0123456789", "abcdefghijklmnopqrstuvwxyz")


def key_rows() -> list[str]:
    """The rows of keys of every language whose letters are read in pictures."""
    languages = read_json("languages.json").values()
    return [row for entry in languages if entry.get("pictures", True) for row in entry["keyboard"]]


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
        lines, shapes = key_rows(), network().shapes
        number_of = {char: n for n, shape in enumerate(shapes) for char in shape}
        keys = [[number_of.get(c, 0) for c in capital(line)] for line in (*lines, *_ALSO_KEYS)]
        length = self.legible.shape[1]
        runs = np.array(
            [line[n : n + length] for line in keys for n in range(len(line) - length + 1)]
        )
        if not len(runs) or length < 4:
            return False
        matches = self._chances[:, np.arange(length), runs] > 0.01  # [rows, runs, places]
        are_keys = (matches.sum(axis=2) >= length - length // 7).any(axis=1)
        return bool(are_keys.any() if length > 4 else are_keys.mean() > 0.5)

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
