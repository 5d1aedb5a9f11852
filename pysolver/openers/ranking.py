"""Every opener ranked: at once by estimate, then with the leaders searched, and maybe proven."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from pysolver.arrays import Floats
from pysolver.errors import InputError, blaming
from pysolver.openers.judging import check_provable
from pysolver.openers.leaders import Among, Leaders, Standings, first_standings
from pysolver.openers.proof import rule_out_all
from pysolver.parallel import Helpers
from pysolver.rules.position import Position
from pysolver.streams import Event, Stream
from pysolver.wording import counted

# Searching the leaders; proving their figures; ruling out all other openers; and the end.
Stage: TypeAlias = Literal["searching", "proving", "ruling out", "done"]

_STREAMED = 100  # openers; the final ranking has all that were asked for
_SECONDS_AN_EVENT = 0.3
_BARS = 40


@dataclass(frozen=True)
class Opener:
    """An opener's figure, and its rank among all. It is `behind` the first by so many guesses.

    `proven`: no plan after this opener is better. `within` is the most that one could be.
    """

    word: str
    rank: int
    expected_guesses: float
    estimated: bool
    proven: bool
    behind: float
    losing: float | None
    within: float | None
    familiar: bool
    answer: bool


@dataclass(frozen=True)
class Spread:
    """How many openers have a figure in each `step` from `start`."""

    start: float
    step: float
    counts: list[int]


@dataclass
class Ranking(Event):
    """The best of `count` openers, and then the `asked` ones. The word of rank 1 is `best`.

    `matching` are of the kind that is shown. `fraction` of this stage is done. Only while
    ruling out are its parts alike enough to tell the `seconds_left`.
    """

    event = "ranking"
    count: int
    openers: list[Opener]
    asked: int
    best: str
    best_of_all: bool
    matching: int
    spread: Spread
    notes: list[str]
    stage: Stage
    fraction: float
    seconds_left: float | None

    def __str__(self) -> str:
        width = max([len("opener"), *(len(opener.word) for opener in self.openers)])
        lines = [*self.notes, f"{counted(self.count, 'opener')}", ""]
        lines.append(f"   rank  {'opener':<{width}}  expected  behind")
        for o in self.openers:
            status = "proven" if o.proven else "estimate" if o.estimated else ""
            lost = f"{o.losing:.2%} lost" if round(o.losing or 0, 4) else ""
            line = f"{o.rank:>7,}  {o.word:<{width}}  {o.expected_guesses:>8.4f}  {o.behind:>6.4f}"
            lines.append("  ".join(filter(None, (line, status, lost))))
        if self.best_of_all:
            lines += ["", f"Proven: {self.best} is the best of all."]
        return "\n".join(lines)


def rank_openers(
    start: Position,
    *,
    top: int,
    asked: Sequence[str],
    among: Among,
    prove: bool,
    helpers: Helpers | None,
) -> Stream[Ranking]:
    """Better and better rankings; the last is done. A `top` of 0 lists all."""
    words = [_number_of(start, word) for word in asked]
    if prove:
        check_provable(start)
    standings = yield from first_standings(start)
    leaders, streamed = Leaders(standings, helpers), min(top or _STREAMED, _STREAMED)

    def reported(stage: Stage, shares: Stream[float]) -> Stream[Ranking]:
        began, told, fraction = time.perf_counter(), -np.inf, 0.0
        for share in shares:
            fraction, now = share or fraction, time.perf_counter()
            is_due = now > told + _SECONDS_AN_EVENT * (1 if share else 5)
            told = now if is_due else told
            left = (
                (now - began) * (1 / fraction - 1) if fraction and stage == "ruling out" else None
            )
            yield ranking(streamed, stage, fraction, left) if is_due else None

    def ranking(shown: int, stage: Stage, fraction: float, left: float | None) -> Ranking:
        order, expected = standings.ranked()
        matching = order[standings.among(among)[order]]
        places = [*matching[: shown or None].tolist(), *map(standings.place_of, words)]
        return Ranking(
            count=len(order),
            openers=_described(standings, places, order.tolist(), expected),
            asked=len(words),
            best=start.game.wordlist.words[standings.words[order[0]]],
            best_of_all=prove and stage == "done",
            matching=len(matching),
            spread=_spread(expected),
            notes=[*start.game.rule_notes, *start.game.history_notes],
            stage=stage,
            fraction=fraction,
            seconds_left=left and round(left, 1),
        )

    yield ranking(streamed, "searching", 0.0, None)
    yield from leaders.calibrate_quickly()
    yield from reported("searching", leaders.search(words))
    for kind in dict.fromkeys(("accepted", among)):
        yield from reported("searching", leaders.find(kind))
    if prove:
        yield from reported("proving", leaders.search(words, "proof"))
        yield from reported("proving", leaders.prove_the_first())
        yield from reported("ruling out", rule_out_all(standings, helpers))
    yield ranking(top, "done", 1.0, None)


def _number_of(start: Position, word: str) -> int:
    game = start.game
    with blaming("openers"):
        game.wordlist.tiles(word)
    if (number := game.wordlist.find(word)) is None:
        raise InputError(f"{game.capital(word)} is not in this game's list.", "openers")
    if clue := start.broken_clue(word):
        raise InputError(f"{game.capital(word)} cannot open this game: {clue}.", "openers")
    return number


def _described(
    standings: Standings, places: list[int], order: list[int], expected: Floats
) -> list[Opener]:
    game, figures = standings.start.game, expected.tolist()
    ranks = np.argsort(order, kind="stable").tolist()
    openers = []
    for place, word in zip(places, standings.words[places].tolist(), strict=True):
        found = standings.searched.get(word)
        openers.append(
            Opener(
                word=game.wordlist.words[word],
                rank=ranks[place] + 1,
                expected_guesses=round(figures[place], 12),
                estimated=found is None or found.losing is None,
                proven=bool(found and found.proven),
                behind=round(figures[place] - figures[order[0]], 12),
                losing=found.losing if found else None,
                within=found.within if found else None,
                familiar=bool(game.familiar[word]),
                answer=bool(game.weights[word]),
            )
        )
    return openers


def _spread(expected: Floats) -> Spread:
    start = float(expected.min())
    step = max((float(expected.max()) - start) / _BARS, 0.001)
    bars = np.minimum((expected - start) / step, _BARS - 1).astype(np.intp)
    return Spread(round(start, 9), round(step, 9), np.bincount(bars).tolist())
