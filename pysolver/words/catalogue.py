"""The bundled games, as data/games.json lists them."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pysolver.errors import check_choice
from pysolver.words.store import read_json


@dataclass(frozen=True)
class Entry:
    """One game of data/games.json. CONTRIBUTING.md describes the fields."""

    name: str
    group: str = ""
    about: str = ""
    found_by: str = ""
    like: str = ""
    books_of: str = ""
    daily: bool = True
    list: str = ""
    language: str = "en"
    length: int = 5
    lengths: tuple[int, ...] = ()
    length_varies: bool = False
    weights: dict[str, float] = field(default_factory=lambda: {"*": 1.0})
    factors: dict[str, float] = field(default_factory=dict)
    rare_weight: float = 0
    without: str = ""
    doubtful: str = ""
    avoids_inflected: bool = False
    familiar: str = "common"
    keeps_familiar: bool = False
    drops_plurals: bool = False
    history: str = ""
    shared_as: str = ""
    day_zero: str = ""
    boards: int = 1
    absurd: bool = False
    reorder: bool = False
    gives_first: bool = False
    look: str = ""
    spelled_out_in: str = ""
    published: dict[str, tuple[str, int]] = field(default_factory=dict)

    @property
    def short_name(self) -> str:
        """Its name without what follows in brackets, as players say it."""
        return self.name.partition(" (")[0]

    @property
    def shortest_and_longest(self) -> tuple[int, int]:
        """The range of its word lengths."""
        low, high = self.lengths or (self.length, self.length)
        return low, high

    @property
    def usual_lengths(self) -> range:
        """The lengths that its players meet without choosing one."""
        low, high = self.shortest_and_longest if self.length_varies else (self.length, self.length)
        return range(low, high + 1)

    def list_file(self, length: int) -> str:
        """The name of the data file that holds its words of one length."""
        return f"lists/{self.list}-{length}.txt.gz"


@cache
def catalogue() -> dict[str, Entry]:
    """Every bundled game, by id."""
    games = read_json("games.json")["games"]

    def fields_of(name: str) -> dict[str, Any]:
        own: dict[str, Any] = games[name]
        unnamed = dict.fromkeys(("found_by", "shared_as", "books_of", "spelled_out_in"), "")
        not_inherited = {"published": {}, "daily": True, **unnamed}
        return fields_of(own["like"]) | not_inherited | own if "like" in own else own

    return {name: Entry(**fields_of(name)) for name in games}


def entry_for(game: str) -> Entry:
    """The manifest's entry for a game id."""
    check_choice("game", game, tuple(catalogue()))
    return catalogue()[game]
