"""What clues say of the answer, and where they contradict each other."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pysolver.rules.feedback import GREEN, GREY, YELLOW
from pysolver.rules.modes import copies_of, ordinal
from pysolver.words.language import Language

Clue = tuple[Sequence[str], str]  # a row's tiles and its marks on one board


class Facts:
    """Each fact is kept with its source, such as "row 2", for messages."""

    def __init__(self, length: int, language: Language) -> None:
        self.length, self._capital = length, language.capital
        self.placed: dict[int, tuple[str, str]] = {}  # by place: its letter
        self.barred: dict[tuple[int, str], str] = {}  # a place and a letter that is not there
        self.fewest: dict[str, tuple[int, str]] = {}  # by letter: its copies
        self.most: dict[str, tuple[int, str]] = {}
        self._clashes: list[str] = []

    def place(self, place: int, tile: str, source: str) -> None:
        """The answer has a letter in a place."""
        other, said = self.placed.setdefault(place, (tile, source))
        if other != tile:
            self._clashes.append(
                f"{said} says the {ordinal(place)} letter is {self._capital(other)}, but {source} "
                f"says it is {self._capital(tile)}."
            )

    def at_least(self, tile: str, copies: int, source: str) -> None:
        """The answer has this many of a letter, or more."""
        if copies >= self.fewest.get(tile, (1, ""))[0]:
            self.fewest[tile] = copies, source

    def at_most(self, tile: str, copies: int, source: str) -> None:
        """The answer has this many of a letter, or fewer."""
        if copies < self.most.get(tile, (self.length, ""))[0]:
            self.most[tile] = copies, source

    def add_row(self, tiles: Sequence[str], marks: str, source: str) -> None:
        """All that a row's colours say."""
        coloured = Counter(tile for tile, mark in zip(tiles, marks, strict=True) if mark != GREY)
        greyed = set()
        for place, (tile, mark) in enumerate(zip(tiles, marks, strict=True)):
            if mark == YELLOW and tile in greyed:
                self._clashes.append(
                    f"In {source}, a grey {self._capital(tile)} comes before a yellow one. The "
                    "game colours the earlier copy first."
                )
            if mark == GREEN:
                self.place(place, tile, source)
            else:
                self.barred[place, tile] = source
            if mark == GREY:
                greyed.add(tile)
                self.at_most(tile, coloured[tile], source)
            self.at_least(tile, coloured[tile], source)

    def objection(self) -> str | None:
        """Why no string of letters has all these facts, if none has."""
        reason = next(self._objections(), None)
        return reason and reason[0].upper() + reason[1:]

    def _objections(self) -> Iterator[str]:
        yield from self._clashes
        for tile, (copies, source) in self.fewest.items():
            limit, said = self.most.get(tile, (copies, ""))
            if copies > limit:
                only, letter = "only " if limit else "", self._capital(tile)
                yield (
                    f"{said} says the answer has {only}{copies_of(letter, limit)}, but {source} "
                    f"shows {copies_of(letter, copies)}."
                )
        for place, (tile, source) in self.placed.items():
            if (place, tile) in self.barred:
                yield (
                    f"{source} says the {ordinal(place)} letter is {self._capital(tile)}, but "
                    f"{self.barred[place, tile]} says it is not."
                )
        placed = Counter(tile for tile, _ in self.placed.values())
        for tile, copies in placed.items():
            limit, said = self.most.get(tile, (copies, ""))
            if copies > limit:
                yield (
                    f"{said} says the answer has only {copies_of(self._capital(tile), limit)}, but "
                    f"{copies} are in their places."
                )
        seated: dict[int, str] = {}
        for tile, (copies, source) in self.fewest.items():
            if not all(self._seat(tile, seated, set()) for _ in range(copies - placed[tile])):
                yellow = "yellow " if source.startswith("row") else ""
                yield f"The {yellow}{self._capital(tile)} in {source} has no place left to go."

    def _seat(self, tile: str, seated: dict[int, str], tried: set[int]) -> bool:
        """Find a free place for a letter, moving others along if need be."""
        for place in range(self.length):
            if place not in self.placed and place not in tried and (place, tile) not in self.barred:
                tried.add(place)
                if place not in seated or self._seat(seated[place], seated, tried):
                    seated[place] = tile
                    return True
        return False


def contradiction(clues: Sequence[Clue], facts: Facts) -> str | None:
    """Why no string of letters could have given these colours, if none could. Adds to `facts`."""
    for number, (tiles, marks) in enumerate(clues, 1):
        facts.add_row(tiles, marks, f"row {number}")
        if reason := facts.objection():
            return reason
    return None
