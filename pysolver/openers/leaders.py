"""Finding the best openers: many get a narrow search, fewer a wider one, and the best the usual."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args
from weakref import WeakKeyDictionary

import numpy as np

from pysolver.arrays import Bools, Floats, Ints, smallest
from pysolver.openers import daily
from pysolver.openers.estimates import LOST_BY_BITS, estimate_openers
from pysolver.openers.judging import Depth, figure_of, judge_openers
from pysolver.parallel import Helpers
from pysolver.rules.modes import from_bits
from pysolver.rules.position import Position
from pysolver.search.costs import LOSS_PENALTY
from pysolver.strategies.book import book_of
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Stream, Work
from pysolver.words.game import Game

Among: TypeAlias = Literal["accepted", "familiar", "answers"]

LEADERS = 10  # so many of the best are always searched

# On `original` and `wordlebot`, the true best ten are well within each of these.
_GLANCED = 48
_LIGHTLY_SEARCHED = 22
_SEARCHED = 13
_FIRST_GLANCED = 3
_FEW_GLANCED = 12
_FEW_SEARCHED = 2
_MOST_ROUNDS = 3  # of searching those that have come into the best ten meanwhile
_LEADERS_ERROR = 0.012  # guesses; even where the formula fits all others, it flatters the best
_WORK = {"glance": 1, "light": 2, "usual": 6}  # of an opener, roughly, for the progress


class Standings:
    """The openers of a starting position. Arrays run parallel to `words`, which are sorted.

    A word has the figure of a formula, then maybe a `rough` one from a narrow search, and then
    maybe a `searched` one. The first two are estimates.
    """

    def __init__(self, start: Position, words: Ints, estimates: Floats, losing: Floats) -> None:
        self.start, self.words, self.estimates, self._losing = start, words, estimates, losing
        self.offset = 0.0  # how far the formula is found to be out, in this game
        self.rough: dict[int, Ranked] = {}
        self.searched: dict[int, Ranked] = {}
        self.settled: list[Among] = []  # their leaders are known
        # In a hard mode, a narrow search loses games that a wider one spends guesses to win.
        self.trusts_rough = start.game.weighted or start.game.mode == "normal"

    def among(self, among: Among) -> Bools:
        """Which of the words are of some kind."""
        game = self.start.game
        kinds = {"familiar": game.familiar, "answers": game.weights > 0}
        return kinds[among][self.words] if among in kinds else np.ones(len(self.words), np.bool_)

    def place_of(self, word: int) -> int:
        """Where a word stands in `words`."""
        return int(np.searchsorted(self.words, word))

    def first_order(self) -> Floats:
        """What each word costs by the formula alone."""
        return self.estimates + LOSS_PENALTY * self._losing

    def cost(self, figure: Ranked) -> tuple[float, ...]:
        """The order of searched openers. With equal weights, winning every game comes first."""
        if self.start.game.weighted:
            return (figure.with_penalty,)
        return figure.losing or 0, figure.expected

    def ranked(self) -> tuple[Ints, Floats]:
        """The places of the words, best first, and each word's expected guesses."""
        by_cost = sorted(self.searched.values(), key=self.cost)
        searched = [self.place_of(figure.word) for figure in by_cost]
        is_estimate = np.ones(len(self.words), np.bool_)
        is_estimate[searched] = False
        # An opener that was not searched is taken to lose as seldom as the best that was.
        costs, expected = self._estimated((by_cost[0].losing or 0) if by_cost else 0)
        expected[searched] = [figure.expected for figure in by_cost]
        # A searched opener never passes one that `cost` puts before it.
        costs[searched] = np.maximum.accumulate([figure.with_penalty for figure in by_cost])
        ties, exact = costs.copy(), [self.cost(figure) for figure in by_cost]
        ties[searched] = [exact.index(cost) for cost in exact]
        for among in self.settled:  # no estimate claims to beat the leaders
            kind = self.among(among)
            if leaders := [place for place in searched if kind[place]][:LEADERS]:
                ahead = kind & is_estimate & (costs < costs[leaders[-1]])
                costs[ahead] = costs[leaders[-1]]
                expected[ahead] = np.maximum(expected[ahead], expected[leaders[-1]])
        likelier = -self.start.game.weights[self.words]
        return np.lexsort((likelier, ties, is_estimate, costs)), expected

    def _estimated(self, least_losing: float) -> tuple[Floats, Floats]:
        """Each word's cost and expected guesses, by its narrow search or else by the formula."""
        expected = self.estimates + self.offset
        for word, figure in self.rough.items():
            expected[self.place_of(word)] = figure.expected
        return np.round(expected + LOSS_PENALTY * self.losing(least_losing), 10), expected

    def losing(self, least: float = 0) -> Floats:
        """Each word's chance of losing, by its narrow search or else by the formula."""
        losing = self._losing.copy()
        if self.start.turns in LOST_BY_BITS:  # the formula is only as good as it is scaled
            pairs = (
                (figure.losing or 0, losing[self.place_of(word)])
                for word, figure in (self.rough | self.searched).items()
            )
            ratios = sorted(found / formula for found, formula in pairs if formula)
            losing *= ratios[len(ratios) // 2] if ratios else 1
        losing = np.maximum(losing, least)
        for word, figure in self.rough.items() if self.trusts_rough else ():
            losing[self.place_of(word)] = figure.losing or 0
        return losing

    def behind(self, order: Ints, expected: Floats) -> Floats:
        """How many more guesses each word takes than the first, given what `ranked` returns."""
        behind: Floats = expected - expected[order[0]]
        return behind

    def daily_figure(self, place: int) -> float | None:
        """The figure that a word has all day, whatever is searched. Only the live game has one."""
        return None

    def best_of(self, among: Among, count: int) -> list[int]:
        """The best words of some kind, as they stand."""
        order, _ = self.ranked()
        best: list[int] = self.words[order[self.among(among)[order]][:count]].tolist()
        return best


class DailyStandings(Standings):
    """The live game's openers. A search moves no other word: searched ones only change places."""

    def ranked(self) -> tuple[Ints, Floats]:
        order = np.lexsort((-self.start.game.weights[self.words], self.estimates))
        by_cost, expected = sorted(self.searched.values(), key=self.cost), self.estimates.copy()
        searched = np.array([self.place_of(figure.word) for figure in by_cost], np.intp)
        order[np.isin(order, searched)] = searched
        expected[searched] = [figure.expected for figure in by_cost]
        return order, expected

    def behind(self, order: Ints, expected: Floats) -> Floats:
        """Like is compared with like: estimates, unless a word and the first are both searched."""
        is_searched = np.isin(self.words, list(self.searched))
        by_search, by_estimate = (
            expected - expected[order[0]],
            self.estimates - self.estimates.min(),
        )
        behind: Floats = np.where(is_searched & is_searched[order[0]], by_search, by_estimate)
        return behind

    def daily_figure(self, place: int) -> float:
        return float(self.estimates[place])


# What was worked out for a game, so that typing a word or changing a filter does not begin again.
_estimates: WeakKeyDictionary[Game, tuple[Floats, Floats]] = WeakKeyDictionary()
_daily_figures: WeakKeyDictionary[Game, dict[bool, Floats]] = WeakKeyDictionary()
_figures: WeakKeyDictionary[Game, dict[tuple[int, Depth, bool], Ranked]] = WeakKeyDictionary()


def first_standings(start: Position) -> Work[Standings]:
    """Every legal opener but the strays, by its estimate and the figures of the game's book."""
    words, book = from_bits(start.legal), book_of(start.game, start.keeps_familiar)
    words = words[~start.game.stray[words]]
    if start.game not in _estimates:
        _estimates[start.game] = yield from estimate_openers(start, words)
    standings = Standings(start, words, *_estimates[start.game])
    if book and book.openers:
        standings.offset = book.offset
        standings.settled = list(get_args(Among)) if book.is_complete else []
        standings.rough = {figure.word: figure for figure in book.rough}
        standings.searched = {figure.word: figure for figure in book.openers}
    return standings


def daily_standings(start: Position, formula: daily.Formula) -> Work[DailyStandings]:
    """Every opener of the live game, by its day's figure."""
    known, familiar = _daily_figures.setdefault(start.game, {}), start.keeps_familiar
    if familiar not in known:
        known[familiar] = yield from daily.figures(start, formula, start.game.wordlist.codes)
    figures = known[familiar]
    return DailyStandings(start, np.arange(len(figures)), figures, np.zeros(len(figures)))


class Leaders:
    """Improves some standings. Its streams give the share of their work that is done."""

    def __init__(self, standings: Standings, helpers: Helpers | None) -> None:
        self._standings, self._helpers = standings, helpers

    def search(self, words: Sequence[int], depth: Depth = "usual") -> Stream[float]:
        """Give each of some words its figure at a depth."""
        standings = self._standings
        start, spelled = standings.start, standings.start.game.wordlist.words
        figures = standings.searched if depth in ("usual", "proof") else standings.rough
        memory, familiar = _figures.setdefault(start.game, {}), start.keeps_familiar
        words = [word for word in words if depth == "proof" or word not in standings.searched]
        new = [spelled[word] for word in words if (word, depth, familiar) not in memory]
        for word in words:
            if known := memory.get((word, depth, familiar)):
                figures[word] = known
        for judgement in judge_openers(start, new, depth, self._helpers):
            if judgement and judgement.is_complete:
                figure = figure_of(start, judgement)
                figures[figure.word] = memory[figure.word, depth, familiar] = figure
            part = sum(reply.probability for reply in judgement.replies) if judgement else 0
            yield judgement and min((new.index(judgement.opener) + part) / len(new), 1)

    def prove_the_first(self) -> Stream[float]:
        """Prove figures until a proven one leads. A proof may show that an estimate flattered."""
        standings = self._standings
        while True:
            (word,) = standings.best_of("accepted", 1)
            if word in standings.searched and standings.searched[word].proven:
                return
            yield from self.search([word], "proof")

    def _contenders(self, among: Among) -> list[int]:
        standings = self._standings
        places = standings.among(among).nonzero()[0]
        best: list[int] = standings.words[
            places[smallest(standings.first_order()[places], _GLANCED)]
        ].tolist()
        return best

    def calibrate_quickly(self) -> Work[None]:
        """Put the formula on the footing of searched figures, so that ranks mean something."""
        words = [] if self._standings.rough else self._contenders("accepted")[:_FIRST_GLANCED]
        for _ in self.search(words, "glance"):
            yield
        self._calibrate(words)

    def find_a_few(self, among: Among) -> Work[None]:
        """Search for a good opener, in a tenth of the time that the best ten would take."""
        contenders = self._contenders(among)[:_FEW_GLANCED]
        for _ in self.search(contenders, "glance"):
            yield
        self._calibrate(contenders)
        for _ in self.search(self._in_order(contenders)[:_FEW_SEARCHED]):
            yield

    def _in_order(self, words: list[int]) -> list[int]:
        standings, kept = self._standings, set(words)
        everything = standings.best_of("accepted", len(standings.words))
        return [word for word in everything if word in kept]

    def find(self, among: Among) -> Stream[float]:
        """Search until the best ten of some kind are known."""
        standings = self._standings
        if among in standings.settled:
            return
        yield from self._narrow_down(among)
        for _ in range(_MOST_ROUNDS if standings.trusts_rough else 0):
            for share in self.search(standings.best_of(among, LEADERS)):
                yield share and 1.0
        standings.settled.append(among)

    def _narrow_down(self, among: Among) -> Stream[float]:
        contenders, done = self._contenders(among), 0
        stages: dict[Depth, int] = {
            "glance": _GLANCED,
            "light": _LIGHTLY_SEARCHED,
            "usual": _SEARCHED,
        }
        total = sum(_WORK[depth] * count for depth, count in stages.items())
        calibrators = contenders if among == "accepted" else []
        for depth, count in stages.items():
            contenders = contenders[:count]
            for share in self.search(contenders, depth):
                if share and depth == "glance":
                    self._calibrate(calibrators)
                yield share and (done + share * _WORK[depth] * count) / total
            self._calibrate(calibrators)
            done += _WORK[depth] * count
            contenders = self._in_order(contenders)

    def _calibrate(self, words: Sequence[int]) -> None:
        """Shift the formula by its usual error on some words, which were chosen by it alone."""
        standings = self._standings
        figures = standings.rough | standings.searched
        errors = [
            figures[word].expected - float(standings.estimates[standings.place_of(word)])
            for word in words
            if word in figures
        ]
        if errors:
            error = sorted(errors)[len(errors) // 2]
            standings.offset = round(error - min(max(error, -_LEADERS_ERROR), _LEADERS_ERROR), 6)
