"""Every opener ranked: at once by estimate, then with the leaders searched, and maybe proven."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import isnan
from typing import Literal, TypeAlias

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.errors import InputError
from pysolver.notebook import Cells, rows_of, with_tiles
from pysolver.openers.estimates import LOST_BY_BITS
from pysolver.openers.judging import check_provable, total_of
from pysolver.openers.leaders import (
    LEADERS,
    Among,
    Leaders,
    Standings,
    daily_standings,
    first_standings,
)
from pysolver.openers.proof import rule_out_all
from pysolver.openers.splits import Order, in_order, splits_of
from pysolver.parallel import Helpers
from pysolver.rules.position import Position
from pysolver.strategies.book import book_of
from pysolver.streams import Event, Stream, Work
from pysolver.translation import tr
from pysolver.wording import counted
from pysolver.words.game import Game

# Searching the leaders; proving their figures; ruling out all other openers; and the end.
Stage: TypeAlias = Literal["searching", "proving", "ruling out", "done"]

_STREAMED = 100  # openers; the final ranking has all that were asked for
_SECONDS_AN_EVENT = 0.3
_BARS = 40
_MEASURED_CELLS = 40_000_000  # listed openers times answers; all of `original` fit
_PERCENTS = (1, 2, 3, *range(5, 55, 5))  # an estimate's rank is no surer than these steps


@dataclass(frozen=True)
class Opener:
    """An opener's figure, and its rank among all. It is `behind` the first by so many guesses.

    `proven`: no plan after this opener is better. `within` is the most that one could be.
    `total` is its guesses over all answers, if it was searched and they are equally likely.
    Where its rank rests on estimates, `rounded_rank` is all that it tells, such as "top 2%".
    In the live game, `estimate` is its figure for the day, which a search leaves as it is.
    It splits the answers into `groups`, for so many `bits`; far down a huge list, these are None.
    It `wins` this share of games in time. That is estimated only under a limit of five or less.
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
    total: int | None
    rounded_rank: str
    estimate: float | None
    bits: float | None
    groups: int | None
    largest: int | None
    wins: float | None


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

    def to_rows(self) -> list[Cells]:
        return rows_of(self.openers)

    def _drawn(self) -> list[str | list[Cells]]:
        columns = "rank", "expected_guesses", "losing", "bits", "groups", "largest", "estimated"
        return [*self.notes, with_tiles(self.to_rows(), "word", *columns, "proven")]

    def __str__(self) -> str:
        width = max([len("opener"), *(len(opener.word) for opener in self.openers)])
        lines = [*self.notes, f"{counted(self.count, 'opener')}", ""]
        lines.append(f"      rank  {'opener':<{width}}  expected  behind   bits  groups  largest")
        for o in self.openers:
            status = "proven" if o.proven else "estimate" if o.estimated else ""
            if o.estimate and not o.estimated:
                status = f"searched; its estimate is {o.estimate:.4f}"
            total = f"{o.total:,} in all" if o.total else ""
            lost = f"{o.losing:.2%} lost" if round(o.losing or 0, 4) else ""
            lost = f"about {1 - o.wins:.1%} lost" if o.estimated and o.wins is not None else lost
            line = f"{o.rounded_rank or o.rank:>10}  {o.word:<{width}}  "
            line += f"{o.expected_guesses:>8.4f}  {o.behind:>6.4f}"
            line += f"  {o.bits:>5.3f}  {o.groups:>6,}  {o.largest:>7,}" if o.groups else " " * 24
            lines.append("  ".join(filter(None, (line, status, total, lost))).rstrip())
        if self.best_of_all:
            lines += ["", f"Proven: {self.best} is the best of all."]
        return "\n".join(lines)


def rank_openers(
    start: Position,
    *,
    top: int,
    asked: Sequence[str],
    among: Among,
    sort: Order,
    live: bool,
    prove: bool,
    helpers: Helpers | None,
) -> Stream[Ranking]:
    """Better and better rankings; the last is done. A `top` of 0 lists all.

    The live game's ranking is done at once, and only `live` searches its best ten. In other games
    they are always searched, and `live` ignores the searches that are stored.
    """
    words = [_number_of(start, word) for word in asked]
    if start.game.stray[words].any():  # a stray is ranked only when it is asked about
        stray = start.game.stray & ~start.game.wordlist.among(asked)
        start = replace(start, game=replace(start.game, stray=stray))
    if prove:
        check_provable(start)
    book = book_of(start.game, start.keeps_familiar)
    formula = book.formula if book and not prove else None
    standings: Standings
    if formula:
        standings = yield from daily_standings(start, formula)
    else:
        start = (
            Position.start(_without_book(start.game), settings=start.settings) if live else start
        )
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
            yield (yield from ranking(streamed, stage, fraction, left)) if is_due else None

    def ranking(shown: int, stage: Stage, fraction: float, left: float | None) -> Work[Ranking]:
        order, expected = standings.ranked()
        matching = order[standings.among(among)[order]]
        if sort != "guesses":
            splits = yield from splits_of(start, standings.words[matching])
            matching = matching[in_order(splits[standings.words[matching]], sort)]
        listed = matching[: shown or None]
        measured = standings.words[listed[: _MEASURED_CELLS // len(start.board.candidates)]]
        splits = yield from splits_of(start, np.append(measured, np.array(words, np.intp)))
        places = [*listed.tolist(), *map(standings.place_of, words)]
        return Ranking(
            count=len(order),
            openers=_described(standings, places, order, expected, splits),
            asked=len(words),
            best=start.game.wordlist.words[standings.words[order[0]]],
            best_of_all=prove and stage == "done",
            matching=len(matching),
            spread=_spread(expected),
            notes=list(start.game.rule_notes),
            stage=stage,
            fraction=fraction,
            seconds_left=left and round(left, 1),
        )

    if formula and live:
        best = standings.best_of(among, LEADERS)
        yield (yield from ranking(streamed, "searching", 0.0, None))
        yield from reported("searching", leaders.search(list(dict.fromkeys([*words, *best]))))
    elif not formula:
        yield (yield from ranking(streamed, "searching", 0.0, None))
        yield from leaders.calibrate_quickly()
        yield from reported("searching", leaders.search(words))
        for kind in dict.fromkeys(("accepted", among)):
            yield from reported("searching", leaders.find(kind))
    if prove:
        yield from reported("proving", leaders.search(words, "proof"))
        yield from reported("proving", leaders.prove_the_first())
        yield from reported("ruling out", rule_out_all(standings, helpers))
    yield (yield from ranking(top, "done", 1.0, None))


@lru_cache(maxsize=2)
def _without_book(game: Game) -> Game:
    """The same object each time, since what was searched is remembered by game."""
    return replace(game, book=None)


def rounded_rank(rank: int, count: int) -> str:
    """A rank among so many, as far as estimates can tell it. It is data: the page words it.

    >>> [rounded_rank(rank, 14_855) for rank in (3, 40, 200, 9479)]
    ['top 10', 'top 1%', 'top 2%', 'bottom 40%']
    """
    if rank <= LEADERS:
        return f"top {LEADERS}"
    end, place = ("top", rank) if 2 * rank <= count + 1 else ("bottom", count + 1 - rank)
    percent = next((step for step in _PERCENTS if 100 * place <= step * count), _PERCENTS[-1])
    return f"{end} {percent}%"


def _number_of(start: Position, word: str) -> int:
    if refusal := start.refusal(word):
        raise InputError(refusal, "openers")
    if (number := start.game.wordlist.find(word)) is None:
        raise InputError(
            tr("{word} is not in this game's list.", word=start.game.capital(word)), "openers"
        )
    return number


def _described(
    standings: Standings, places: list[int], order: Ints, expected: Floats, splits: Floats
) -> list[Opener]:
    game, figures = standings.start.game, expected.tolist()
    ranks = (np.argsort(order, kind="stable") + 1).tolist()
    behind = standings.behind(order, expected).tolist()
    openers, has_estimates = [], (standings.start.turns or np.inf) <= max(LOST_BY_BITS)
    estimated_losing = standings.losing().tolist() if has_estimates else [None] * len(order)
    for place, word in zip(places, standings.words[places].tolist(), strict=True):
        found = standings.searched.get(word)
        is_searched = found is not None and found.losing is not None
        is_sure = is_searched and ranks[place] <= LEADERS
        bits, groups, largest = (None if isnan(each) else each for each in splits[word].tolist())
        losing = found.losing if found else estimated_losing[place]
        openers.append(
            Opener(
                word=game.wordlist.words[word],
                rank=ranks[place],
                expected_guesses=round(figures[place], 12),
                estimated=not is_searched,
                proven=bool(found and found.proven),
                behind=round(behind[place], 12),
                losing=found.losing if found else None,
                within=found.within if found else None,
                familiar=bool(game.familiar[word]),
                answer=bool(game.weights[word]),
                total=total_of(standings.start, found) if found else None,
                rounded_rank="" if is_sure else rounded_rank(ranks[place], len(order)),
                estimate=standings.daily_figure(place),
                bits=bits,
                groups=None if groups is None else int(groups),
                largest=None if largest is None else int(largest),
                wins=None if losing is None else round(max(1 - losing, 0), 9),
            )
        )
    return openers


def _spread(expected: Floats) -> Spread:
    start = float(expected.min())
    step = max((float(expected.max()) - start) / _BARS, 0.001)
    bars = np.minimum((expected - start) / step, _BARS - 1).astype(np.intp)
    return Spread(round(start, 9), round(step, 9), np.bincount(bars).tolist())
