"""What is told of a chat: its results, and the table that they make."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from pysolver.friends.table import Standing, Table, league_table
from pysolver.limits import MAX_PLAYERS, check_count
from pysolver.loading import usual_limit_of
from pysolver.notebook import Cells, rows_of
from pysolver.streams import Event, Work
from pysolver.translation import to_translate
from pysolver.wording import counted
from pysolver.words.catalogue import catalogue
from pysolver.words.game import GameChoice, Mode


@dataclass
class Posted:
    """One player's result for one puzzle. Its `rows` have no words: ":--Y-G"."""

    player: str
    game: str
    puzzle: int
    date: str
    guesses: int
    won: bool
    mode: Mode
    rows: list[str]


@dataclass
class Chat(Event):
    """Every result in a chat, and the table of its `players` in one `game`.

    Where a text names nobody, the players get the names in `unnamed`.
    """

    event = "chat"
    games: list[Posted]
    game: str
    players: list[Standing]
    unnamed: list[str]
    notes: list[str]

    def to_rows(self) -> list[Cells]:
        rows = zip(rows_of(self.games), self.games, strict=True)
        return [cells | {"rows": " ".join(posted.rows)} for cells, posted in rows]

    def _heading(self) -> str:
        counts = Counter(catalogue()[posted.game].name for posted in self.games)
        kinds = ", ".join(f"{count:,} of {name}" for name, count in counts.most_common())
        return (
            f"{counted(len(self.games), 'result')} from {self.games[0].date} to "
            f"{self.games[-1].date}: {kinds}. This table is for {catalogue()[self.game].name}."
        )

    def _drawn(self) -> list[str | list[Cells]]:
        return [self._heading(), rows_of(self.players), *self.notes]

    def __str__(self) -> str:
        return "\n".join([self._heading(), str(Table(self.players)), *self.notes])


def table_of(results: list[Posted], game: str, days: int) -> Work[Table]:
    """The table of one game's results, which are in the order of their dates."""
    too_many = to_translate("There are too many players; the limit is {limit}.")
    check_count(len({result.player for result in results}), MAX_PLAYERS, "", too_many)
    own = [result for result in results if result.game == game]
    names = {name: n for n, name in enumerate(dict.fromkeys(result.player for result in own))}
    first, limit = own[0].puzzle, usual_limit_of(GameChoice(game))
    scores = np.zeros((len(names), own[-1].puzzle - first + 1), np.uint8)
    for result in own:
        scores[names[result.player], result.puzzle - first] = result.guesses + (not result.won)
    return (yield from league_table([*names], scores, limit, days))
