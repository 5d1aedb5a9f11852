"""A league table. Players are compared only on the days that they share.

Say that Ann takes 3 and 6, and Ben misses the hard second day and takes 4 on the first. His mean is
the better one, but she leads him by a guess.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.notebook import Cells, rows_of
from pysolver.streams import Event, Work

_REGULAR = 4  # a player with a place shares at least one day for so many of the keenest player's


@dataclass(frozen=True)
class Duel:
    """On how many days a player was quicker than this one, as quick, and slower."""

    player: str
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True)
class Standing:
    """A player's `games`, their `mean` guesses, and the `wins` among them.

    `lead` is how many guesses fewer than the others they took, on the days that were `shared`.
    It gives the `rank`, except to one who shared too few days.
    """

    player: str
    games: int
    mean: float
    wins: int
    streak: int
    longest_streak: int
    shared: int
    lead: float | None
    rank: int | None
    against: list[Duel]


@dataclass
class Table(Event):
    """Those who played in some days, the best first."""

    event = "table"
    players: list[Standing]

    def to_rows(self) -> list[Cells]:
        return rows_of(self.players)

    def __str__(self) -> str:
        lines = ["Rank  Lead  Mean   Wins  Games  Streak  Player"]
        for each in self.players:
            lead = "" if each.lead is None else f"{each.lead:+.2f}"
            figures = f"{each.mean:5.2f} {each.wins:6,} {each.games:6,} {each.streak:7,}"
            lines.append(f"{each.rank or '':>4} {lead:>5} {figures}  {each.player}")
        return "\n".join(lines)


def league_table(names: Sequence[str], scores: Ints, limit: int, days: int = 0) -> Work[Table]:
    """The table of the last `days`, or of all. Streaks go back further.

    scores[player, day] is 0 for no game, the guesses of a win, or `limit` + 1 for a loss. The last
    day is today.
    """
    recent = scores[:, -days:].astype(np.int32)
    played = recent > 0
    others = played * (played.sum(axis=0) - 1)
    gains = played * recent.sum(axis=0) - recent * (others + 1)
    shared, meetings = np.count_nonzero(others, axis=1), others.sum(axis=1)
    leads = np.round(gains.sum(axis=1) / np.maximum(meetings, 1), 6)
    is_ranked = (shared > 0) & (shared * _REGULAR >= shared.max(initial=0))
    standings = []
    for n in np.flatnonzero(played.any(axis=1)).tolist():
        own = recent[n, played[n]]
        streak, longest = _streaks(scores[n], limit)
        standings.append(
            Standing(
                player=names[n],
                games=len(own),
                mean=round(float(own.mean()), 6),
                wins=int(np.count_nonzero(own <= limit)),
                streak=streak,
                longest_streak=longest,
                shared=int(shared[n]),
                lead=float(leads[n]) if shared[n] else None,
                rank=1 + int(np.count_nonzero(leads[is_ranked] > leads[n]))
                if is_ranked[n]
                else None,
                against=_duels(names, n, recent, played),
            )
        )
        yield
    return Table(
        sorted(standings, key=lambda s: (s.rank or len(names) + 1, -s.games, s.mean, s.player))
    )


def _streaks(scores: Ints, limit: int) -> tuple[int, int]:
    """The wins in a row up to today, which may be still to play; and the longest such run."""
    won = ((scores > 0) & (scores <= limit)).tolist()
    won = won if scores[-1] else won[:-1]
    runs = [len(list(run)) * is_won for is_won, run in groupby(won)] or [0]
    return runs[-1], max(runs)


def _duels(names: Sequence[str], player: int, scores: Ints, played: Bools) -> list[Duel]:
    both = played & played[player]
    gaps = scores - scores[player]
    won, drawn, lost = (
        (both & days).sum(axis=1).tolist() for days in (gaps > 0, gaps == 0, gaps < 0)
    )
    duels = map(Duel, names, won, drawn, lost)
    return [duel for n, duel in enumerate(duels) if n != player and both[n].any()]
