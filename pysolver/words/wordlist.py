"""Words of one length, as text and as an array of letter numbers."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.errors import InputError
from pysolver.translation import tr, trn
from pysolver.words.language import Language


class WordList:
    """Spelled words of equal length, no two with the same tiles.

    `letters` is the alphabet that they use. `codes[word, place]` is a place in `letters`.
    """

    def __init__(self, words: Sequence[str], language: Language) -> None:
        self.words = tuple(words)
        self.language = language
        text = language.fold("".join(words))
        tiles: Sequence[str] = text
        if language.has_long_tiles(text):
            folded = language.fold("\n".join(words)).split("\n")
            tiles = [tile for word in folded for tile in language.split(word)]
        self.letters = tuple(sorted(set(tiles)))
        self._code_of = {letter: code for code, letter in enumerate(self.letters)}
        if isinstance(tiles, str):
            coded = tiles.translate({ord(letter): n for letter, n in self._code_of.items()})
            codes = np.frombuffer(coded.encode("utf-32-le"), np.uint32)
        else:
            codes = np.array([self._code_of[tile] for tile in tiles])
        self.codes: Ints = codes.astype(np.min_scalar_type(len(self.letters))).reshape(
            len(words), -1
        )
        self.length: int = self.codes.shape[1]

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        keys = self.language.fold("\n".join(self.words)).split("\n")
        return dict(zip(keys, range(len(keys)), strict=True))

    def find(self, text: str) -> int | None:
        """The number of the word with these tiles, if it is listed."""
        return self._numbers.get(self.language.fold(self.language.spell(text)))

    def among(self, texts: Iterable[str]) -> Bools:
        """Which of the listed words are among some texts."""
        among = np.zeros(len(self), np.bool_)
        among[[number for number in map(self.find, texts) if number is not None]] = True
        return among

    def spell(self, text: str) -> str:
        """A word as it is shown: with the list's accents, if it is listed."""
        number = self.find(text)
        return self.language.spell(text) if number is None else self.words[number]

    def code(self, tile: str) -> int:
        """A tile's place in `letters`; one past the end if no word holds it."""
        return self._code_of.get(tile, len(self.letters))

    def tiles(self, text: str) -> list[str]:
        """The tiles of a word that could be played here, listed or not."""
        spelled = self.language.spell(text)
        for char in spelled:
            if not self.language.is_letter(char):
                raise InputError(
                    tr(
                        "“{word}” holds “{character}”, which is not a letter in this game.",
                        word=text,
                        character=char,
                    )
                )
        tiles = self.language.tiles(text)
        if len(tiles) != self.length:
            raise InputError(
                trn(
                    "“{word}” has {count} letter, but this game's words have {length}.",
                    "“{word}” has {count} letters, but this game's words have {length}.",
                    len(tiles),
                    word=text,
                    length=self.length,
                )
            )
        return tiles

    def encode(self, text: str) -> Ints:
        """A word's letter numbers, listed or not: shape [length]."""
        return np.array([self.code(tile) for tile in self.tiles(text)], self.codes.dtype)
