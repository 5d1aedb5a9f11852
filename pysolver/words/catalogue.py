"""The bundled games: their manifest and their tagged word lists."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from pysolver.arrays import Bools, Floats, Ints
from pysolver.errors import InputError, check_choice
from pysolver.words.store import read_json, read_text


@dataclass(frozen=True)
class Entry:
    """One game of data/games.json. docs/games.md describes the fields."""

    name: str
    group: str = ""
    about: str = ""
    invitation: str = ""
    list: str = ""
    language: str = "en"
    length: int = 5
    lengths: tuple[int, ...] = ()
    weights: dict[str, float] = field(default_factory=lambda: {"*": 1.0})
    factors: dict[str, float] = field(default_factory=dict)
    rare_weight: float = 0
    without: str = ""
    doubtful: str = ""
    familiar: str = "common"
    drops_plurals: bool = False
    history: str = ""
    boards: int = 1
    absurd: bool = False
    reorders: bool = False
    gives_first: bool = False
    published: dict[str, tuple[str, int]] = field(default_factory=dict)

    @property
    def shortest_and_longest(self) -> tuple[int, int]:
        """The range of its word lengths."""
        low, high = self.lengths or (self.length, self.length)
        return low, high

    def list_file(self, length: int) -> str:
        """The name of the data file that holds its words of one length."""
        return f"lists/{self.list}-{length}.txt.gz"


@cache
def catalogue() -> dict[str, Entry]:
    """Every bundled game, by id."""
    games = read_json("games.json")["games"]

    def fields_of(name: str) -> dict[str, Any]:
        fields = dict(games[name])
        like = fields.pop("like", None)
        return fields_of(like) | {"published": {}, "invitation": ""} | fields if like else fields

    return {name: Entry(**fields_of(name)) for name in games}


def entry_for(game: str) -> Entry:
    """The manifest's entry for a game id."""
    check_choice("game", game, tuple(catalogue()))
    return catalogue()[game]


class TaggedWords(NamedTuple):
    """Sorted words, and for each the number of its set of tags in `sections`."""

    words: list[str]
    section: Ints
    sections: list[frozenset[str]]

    def find(self, word: str) -> int | None:
        """A word's number, if it is listed with just this spelling."""
        number = bisect_left(self.words, word)
        return number if self.words[number : number + 1] == [word] else None

    def tagged(self, tag: str) -> Bools:
        """Which words carry this tag. Every word carries "*"."""
        return np.array([tag == "*" or tag in tags for tags in self.sections])[self.section]

    def weights(self, rules: dict[str, float]) -> Floats:
        """Each word's weight: that of the first rule whose tag it carries, or else 0."""
        weights = np.zeros(len(self.words))
        for tag, weight in reversed(rules.items()):
            weights[self.tagged(tag)] = weight
        return weights


def read_bundled(entry: Entry, length: int, also: Iterable[int] = ()) -> TaggedWords:
    """The words of a bundled game at one length, and at any of some others that it has."""
    low, high = entry.shortest_and_longest
    if not low <= length <= high:
        span = f"{low} to {high} letters" if low < high else f"{low} letters only"
        hint = " The game “english” has other lengths." if entry.list == "wordle" else ""
        raise InputError(f"{entry.name} has words of {span}, not {length}.{hint}", "length")
    lengths = sorted({length, *(other for other in also if low <= other <= high)})
    return _read_lists(tuple(map(entry.list_file, lengths)), entry.without)


@lru_cache(maxsize=2)
def _read_lists(names: tuple[str, ...], without: str) -> TaggedWords:
    """Read list files: sections that start with "# tag tag", then one word a line."""
    sections: list[frozenset[str]] = []
    section_of: dict[str, int] = {}
    for block in "".join(map(read_text, names)).split("#")[1:]:
        heading, _, body = block.partition("\n")
        tags = frozenset(heading.split())
        if without not in tags:
            section_of |= dict.fromkeys(body.split(), len(sections))
            sections.append(tags)
    words = sorted(section_of)
    return TaggedWords(words, np.array([section_of[word] for word in words], np.intp), sections)
