"""`optimal`: widen the search until it proves a guess the best, or its work runs out."""

from collections.abc import Callable

import numpy as np

from pysolver.arrays import Ints
from pysolver.rules.position import Board, Position
from pysolver.search.branch_and_bound import FULL_WIDTH, Search, widths, within
from pysolver.search.costs import ENDLESS, LOSS_PENALTY, OUTSIDER, TURN, Bounds, Cost, Guess
from pysolver.search.rare_words import WithRareWords, is_searchable, likely_part
from pysolver.search.traps import Rescue
from pysolver.strategies import estimating
from pysolver.strategies.several_boards import several_boards
from pysolver.strategies.strategy import Ranked, filled_up
from pysolver.streams import Stream, Work

# Units of work at an effort of 1. In normal mode they keep a second move within a second in a
# browser. In the hard modes it takes a wider search to get round the traps, and with equal weights
# to win every game.
_BUDGETS = {"normal": 150_000, "hard": 1_700_000}
_WEIGHTED_BUDGETS = {"normal": 210_000, "hard": 420_000}
_LEAST_SHARE = 0.2  # of the budget, which shrinks with the share of rare words left out
_USUAL_ANSWERS = 2315  # more make larger groups, which get up to twice the work
_LOSING_BUDGETS = 4  # times as much, while every plan found loses some equally likely answer
_TIE_SHARE = 0.08  # this share again goes to finding an equally good guess that a player prefers,
_RUNNER_UP_SHARE = 0.15  # and this share to the other guesses; more, if work is left
_COMPARED = 8  # guesses, when none is proven the best
# Of the budget, for a player's word where nothing can be proven. On 66 real second guesses, the
# whole budget changed no figure by more than 0.005.
_OWN_WORD_SHARE = 0.25

_TIE_CANDIDATES = 12  # the likeliest are tried for a tie,
_TIE_MOVES = 64  # and the most promising guesses
_AS_GOOD = 0.0005  # guesses; where weights differ, a smaller gap between runners-up is a tie
_RARE_GAP = 0.003  # guesses; rare words must favour a runner-up by more, for it to take the lead
_MOST_TRIED = 256  # of the most promising guesses, as runners-up


def search_live(position: Position, top: int) -> Stream[list[Ranked]]:
    """Rankings by expected guesses: first estimated, then searched."""
    if len(position.boards) > 1:
        yield from several_boards(position.usual, top)
        return
    if len(position.board.candidates) == 1:
        yield [_only_word(position)]
        return
    estimates: list[Ranked] = []
    if top > 1:
        estimates = yield from estimating.rank_by_estimate(position, estimating.GLANCE, top)
        yield estimates
    if is_searchable(position):
        run = _Run(position, likely_part(position))
        for searched in run.rankings(top):
            yield searched and filled_up(searched, estimates)[: max(len(estimates), 1)]
        if run.search.root.upper < ENDLESS:
            return
    cells = estimating.thorough(position.settings.effort)
    yield (yield from estimating.rank_by_estimate(position, cells, top))


def prove(position: Position) -> Work[Ranked]:
    """The best guess on one board with two candidates or more, however long the proof takes."""
    run = _Run(position, position.board)
    for _ in run.widen(ENDLESS):
        yield
    yield from break_tie(run.search, position, run.budget * _TIE_SHARE)
    return run.best()


def search_narrowly(position: Position, width: int) -> Work[Ranked]:
    """The best guess that one pass finds, on one board with two candidates or more."""
    run = _Run(position, likely_part(position))
    run.search.width = width
    yield from run.search.solve(run.search.root)
    return run.best()


def _only_word(position: Position) -> Ranked:
    return Ranked(int(position.board.candidates[0]), 1.0, float(position.runs_out(1)), True, 0.0)


def _budget(position: Position) -> float:
    game = position.game
    mode = "normal" if game.mode == "normal" else "hard"
    if game.weighted:
        return position.settings.effort * _WEIGHTED_BUDGETS[mode]
    larger = min(max(len(game.answers) / _USUAL_ANSWERS, 1) ** 2, 2)
    return position.settings.effort * _BUDGETS[mode] * larger


class _Run:
    """One position's search for `part` of its candidates, and its results for all, as rankings."""

    def __init__(self, position: Position, part: Board) -> None:
        self.position, self.search = position, Search(position, part)
        kept = len(part.candidates) / len(position.board.candidates)
        self.budget = _budget(position) * max(kept, _LEAST_SHARE)
        self.rare = None if kept == 1 else WithRareWords(position, self.search)

    def ranked(self, guess: Guess, found: Bounds) -> Ranked:
        """A plan's figures. With rare words left out of the search, nothing is proven."""
        root = self.search.root
        if self.rare:
            expected, losing = self.rare.figures(guess)
            gap = expected + LOSS_PENALTY * losing - self.rare.least_cost()
        else:
            expected, losing = self.search.figures(found.upper)
            gap = (found.upper - root.lower) // TURN / root.weight
        # A larger gap is mostly the penalty for losses, and says nothing of guesses.
        near = gap if gap < expected else None
        losing = max(losing, float(self.position.runs_out(1)))
        return Ranked(guess, expected, losing, found.proven and not self.rare, near)

    def best(self) -> Ranked:
        """The best plan so far."""
        return self.ranked(self.search.root.move, self.search.root.bounds)

    def _in_order(self, others: list[tuple[Guess, Bounds]]) -> Work[list[Ranked]]:
        ranking = [self.best()]
        for guess, bounds in others:
            other = self.ranked(guess, bounds)
            ranking.append(other._replace(proven=other.proven and ranking[0].proven))
            yield
        return ranking

    def _so_far(self, others: list[tuple[Guess, Bounds]]) -> Work[list[Ranked]]:
        """A ranking that a better one will replace, and that can do without the rare words."""
        if not self.rare:
            return (yield from self._in_order(others))
        plans = [(self.search.root.move, self.search.root.bounds), *others]
        return [Ranked(guess, self.search.figures(bounds.upper)[0]) for guess, bounds in plans]

    def widen(self, budget: float) -> Stream[list[Ranked]]:
        """Leaves the best guess at the root, and the search at the last width that it finished."""
        search, root = self.search, self.search.root
        for width in widths(self.position):
            finished, search.width = search.width, width
            work = search.solve(root)
            # The narrowest pass gives the first plan, so it always has the whole budget.
            limit = budget if width > 1 else max(budget, _budget(self.position))
            bounds = yield from within(search, work, limit)
            if bounds is None and root.upper % TURN and not self.position.game.weighted:
                bounds = yield from within(search, work, budget * _LOSING_BUDGETS)
            if bounds is None:
                search.width = finished
                root.tighten()
            if bounds is None or bounds.proven:
                return
            yield (yield from self._so_far([]))

    def _avoid_losing(self) -> Work[None]:
        search, game = self.search, self.position.game
        can_win_all = search.root.upper % TURN and not search.root.lower % TURN
        if can_win_all and not game.weighted and game.mode == "normal":
            limit = search.meter.spent + self.budget * _LOSING_BUDGETS
            yield from Rescue(search, self.position, limit).win_all(search.root)

    def rankings(self, top: int) -> Stream[list[Ranked]]:
        """The best guess, and after it the cheapest others that a share of the work can find."""
        search, root = self.search, self.search.root
        yield from self.widen(self.budget)
        if root.upper == ENDLESS:
            return
        yield from self._avoid_losing()
        yield from break_tie(search, self.position, self.budget * _TIE_SHARE)
        yield (yield from self._so_far([]))
        # Without a proof a runner-up may take the lead, so `top` must not change which are tried.
        count = top if root.bounds.proven and not self.rare else _COMPARED
        share = self.budget * _RUNNER_UP_SHARE
        spare = min(max(self.budget - search.meter.spent, 0), 2 * share)
        others: list[tuple[Guess, Bounds]] = []
        for order in RunnersUp(search, self.position, count - 1).compare(share + spare):
            others = others if order is None else order
            yield None if order is None else (yield from self._so_far(order))
        if self.rare:
            best, *rest = yield from self._in_order(others)
            lead = {best.word: _RARE_GAP}
            yield sorted([best, *rest], key=lambda r: r.with_penalty - lead.get(r.word, 0))


def appraise(position: Position, guess: Ints, best: Ranked) -> Work[Ranked]:
    """The figure for any guess (letter numbers), on the same footing as the `best` guess's."""
    if (
        position.settings.strategy == "optimal"
        and best.losing is not None
        and is_searchable(position)
    ):
        run = _Run(position, likely_part(position))
        search, found = run.search, Bounds(0)
        search.patterns.adopt(guess)
        if run.rare:
            run.rare.patterns.adopt(guess)
        for search.width in widths(position):
            is_refining = search.width > 1 and run.rare
            limit = run.budget * _OWN_WORD_SHARE if is_refining else run.budget
            bounds = yield from within(search, search.try_guess(search.root, OUTSIDER), limit)
            found = bounds or found
            if bounds is None or bounds.proven:
                break
        if found.lower == ENDLESS:
            return Ranked(OUTSIDER, 1 + best.expected)
        if found.upper < ENDLESS:
            return run.ranked(OUTSIDER, found)._replace(within=None)
    both = np.array([guess, position.game.wordlist.codes[best.word]])
    own, theirs = (yield from estimating.estimate(position, both)).tolist()
    gap = own - theirs if position.settings.strategy != "optimal" else max(own - theirs, 0)
    return Ranked(OUTSIDER, best.expected + gap)


def _preference(position: Position) -> Callable[[Guess], tuple[int, int]]:
    """An order for equally good guesses: the likelier answer, then the more familiar word."""
    board, obscurity = position.board, position.game.obscurity
    weights = dict(zip(board.candidates.tolist(), board.weights.tolist(), strict=True))
    return lambda word: (-weights.get(word, 0), int(obscurity[word]))


def break_tie(search: Search, position: Position, budget: float) -> Work[None]:
    """Of the guesses that cost no more than the root's, leaves the preferred one there."""
    root, preference = search.root, _preference(position)
    found, limit = preference(root.move), search.meter.spent + budget
    rivals = set(position.board.candidates[:_TIE_CANDIDATES].tolist())
    if found > (0, 0):  # otherwise no probe could be preferred
        moves = yield from within(search, search.shortlist(root, _TIE_MOVES, root.upper + 1), limit)
        rivals |= {guess for guess in moves or () if root.moves[guess] <= root.upper}
    rivals -= set(position.long_shots.tolist())
    for guess in sorted(sorted(rivals), key=preference):
        if preference(guess) >= found:
            return
        bounds = yield from within(search, search.try_guess(root, guess, root.upper + 1), limit)
        if bounds is None:
            return
        if bounds.upper <= root.upper:
            root.move, root.upper = guess, bounds.upper
            return


class RunnersUp:
    """Finds the `count` cheapest guesses after the root's. A cheaper one takes its place there."""

    def __init__(self, search: Search, position: Position, count: int) -> None:
        self._search, self._position, self._count = search, position, count
        self._preference = _preference(position)
        self._found: dict[Guess, Bounds] = {}

    def compare(self, budget: float) -> Stream[list[tuple[Guess, Bounds]]]:
        """The runners-up in order, after each pass."""
        search, root = self._search, self._search.root
        limit = search.meter.spent + budget
        widest = FULL_WIDTH if root.bounds.proven else search.width
        for width in widths(self._position) if self._count else ():
            if width > widest or search.meter.spent > limit:
                return
            search.width = width
            tried = max(min(search.width_of(root), _MOST_TRIED), self._count + 1)
            moves = yield from within(
                search, search.shortlist(root, tried, self._worst() + 1), limit
            )
            for guess in moves or ():
                if search.meter.spent <= limit:
                    yield from self._try(guess, limit)
            yield self._in_order()
            if tried == _MOST_TRIED and all(bounds.proven for bounds in self._found.values()):
                return

    def _last_place(self) -> tuple[Cost, tuple[int, int]] | None:
        places = sorted((b.upper, self._preference(guess)) for guess, b in self._found.items())
        return places[self._count - 1] if len(places) >= self._count else None

    def _worst(self) -> Cost:
        return (self._last_place() or (ENDLESS - 1,))[0]

    def _cutoff(self, guess: Guess) -> Cost:
        """A guess must cost less than this to get into the list, or to keep its place."""
        if guess in self._found:
            return self._found[guess].upper + 1
        if not (last := self._last_place()):
            return ENDLESS
        return last[0] + 1 if self._preference(guess) < last[1] else last[0]

    def _try(self, guess: Guess, limit: float) -> Work[None]:
        search, root = self._search, self._search.root
        if guess == root.move or self._found.get(guess, Bounds(0)).proven:
            return
        cutoff = self._cutoff(guess)
        is_needless = len(root.group) == 2 and guess not in self._position.guesses
        if is_needless or root.moves[guess] >= cutoff:
            return
        bounds = yield from within(search, search.try_guess(root, guess, cutoff), limit)
        if bounds is None or bounds.upper >= cutoff:
            return
        self._found[guess] = bounds
        if bounds.upper < root.upper:
            self._found[root.move] = Bounds(root.lower, root.upper)
            root.move, root.upper = guess, self._found.pop(guess).upper

    def _in_order(self) -> list[tuple[Guess, Bounds]]:
        """Cheapest first. Those as good as the cheapest that is left go by preference."""
        found, is_weighted = self._found, self._position.game.weighted
        gap = int(_AS_GOOD * self._search.root.weight * TURN) if is_weighted else 0
        left, order = sorted(found, key=lambda guess: found[guess].upper), []
        while left:
            tied = [guess for guess in left if found[guess].upper <= found[left[0]].upper + gap]
            order += sorted(tied, key=self._preference)
            left = left[len(tied) :]
        return [(guess, found[guess]) for guess in order]
