"""`optimal`: widen the search until it proves a guess the best, or its work runs out."""

from collections.abc import Callable, Iterator

import numpy as np

from pysolver.arrays import Ints
from pysolver.rules.feedback import pieces_of
from pysolver.rules.position import Position
from pysolver.solve import lookahead
from pysolver.solve.boards import several_boards
from pysolver.solve.search import ENDLESS, OUTSIDER, TURN, Search
from pysolver.solve.strategy import Ranked, Settings
from pysolver.streams import Stream, Work

_WORK = 420_000
_HARD_WORK = 6  # times as much in the hard modes, where every equally likely answer must be won
_LOSING_WORK = 4  # times as much, while every plan found loses some equally likely answer
_RUNNER_UP_WORK = 0.3  # this share again goes to ranking the other guesses
_TIE_WORK = 0.15  # and this share to finding an equally good guess that a player would prefer
_TIE_CANDIDATES = 12  # the likeliest are tried for that,
_TIE_MOVES = 64  # and the most promising guesses
_AS_GOOD = 0.0005  # guesses; where weights differ, a smaller gap between runners-up is a tie
_SEARCHED_CELLS = 5_000_000  # pieces times candidates


def search_live(position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
    """Rankings by expected guesses: first estimated, then searched."""
    if len(position.boards) > 1:
        yield from several_boards(position, settings, top)
        return
    if len(position.board.candidates) == 1:
        yield [Ranked(int(position.board.candidates[0]), 1.0, _past_limit(position), True)]
        return
    estimates: list[Ranked] = []
    if top > 1:
        estimates = yield from lookahead.rank_by_estimate(position, lookahead.GLANCE, top)
        yield estimates
    if _searchable(position):
        search = Search(position)
        yield from _find_best(search, position, settings, estimates)
        if search.root.best < ENDLESS:
            yield from _break_tie(search, position, settings)
            yield from _rank_others(search, position, settings, estimates, top)
            return
    cells = lookahead.thorough(settings.effort)
    yield (yield from lookahead.rank_by_estimate(position, cells, top))


def _searchable(position: Position) -> bool:
    candidates = len(position.board.candidates)
    cells = candidates * len(pieces_of(position.game.wordlist))
    small = candidates <= lookahead.EXACT_ANSWERS and cells <= _SEARCHED_CELLS
    return small and len(position.boards) == 1


def _past_limit(position: Position) -> float:
    return float(position.turns is None and position.game.max_guesses is not None)


def _budget(position: Position, settings: Settings) -> float:
    hard = position.game.mode != "normal" and not position.game.weighted
    return _WORK * settings.effort * (_HARD_WORK if hard else 1)


def _widths() -> Iterator[int]:
    return (4**power for power in range(12))


def _within(search: Search, work: Work[int], limit: float) -> Work[int | None]:
    """The result of some of the search's work, or None if its total passes `limit` first."""
    try:
        while search.work <= limit:
            next(work)
            yield
    except StopIteration as end:
        return int(end.value)
    return None


def _ranked(search: Search, position: Position, word: int, cost: int, proven: bool) -> Ranked:
    expected, losing = search.figures(cost)
    return Ranked(word, expected, max(losing, _past_limit(position)), proven)


def _merged(searched: list[Ranked], estimates: list[Ranked]) -> list[Ranked]:
    """Searched guesses, then estimated ones to fill the list. No estimate claims to beat them."""
    words, worst = {ranked.word for ranked in searched}, searched[-1].expected
    rest = [r._replace(expected=max(r.expected, worst)) for r in estimates if r.word not in words]
    return (searched + rest)[: max(len(estimates), 1)]


def _find_best(
    search: Search, position: Position, settings: Settings, estimates: list[Ranked]
) -> Stream[list[Ranked]]:
    """Leaves the best guess at the root, and `search.width` at the last width that was finished."""
    root, budget = search.root, _budget(position, settings)
    for width in _widths():
        finished, search.width = search.width, width
        work = search.cost(root, ENDLESS)
        cost = yield from _within(search, work, budget)
        if cost is None and root.best % TURN and not position.game.weighted:
            cost = yield from _within(search, work, budget * _LOSING_WORK)
        if cost is None:
            search.width = finished
        if cost is None or root.proven_floor >= root.best:
            return
        yield _merged([_ranked(search, position, root.move, root.best, False)], estimates)


def _preference(position: Position) -> Callable[[int], tuple[int, int]]:
    """An order for equally good guesses: the likelier answer, then the more familiar word."""
    board, obscurity = position.board, position.game.obscurity
    weights = dict(zip(board.candidates.tolist(), board.weights.tolist(), strict=True))
    return lambda word: (-weights.get(word, 0), int(obscurity[word]))


def _break_tie(search: Search, position: Position, settings: Settings) -> Work[None]:
    """Of the guesses that cost no more than the root's, leaves the preferred one there."""
    root, preference = search.root, _preference(position)
    found = preference(root.move)
    rivals = set(position.board.candidates[:_TIE_CANDIDATES].tolist())
    if root.moves is not None:  # otherwise no probe can match the candidate that was found
        moves = yield from search.list_moves(root, _TIE_MOVES)
        rivals |= {guess for bound, guess in moves if bound <= root.best}
    rivals -= set(position.long_shots.tolist())
    limit = search.work + _budget(position, settings) * _TIE_WORK
    for guess in sorted(sorted(rivals), key=preference):
        if preference(guess) >= found:
            return
        cost = yield from _within(search, search.cost_of(root, guess, root.best + 1), limit)
        if cost is None:
            return
        if cost <= root.best:
            root.move, root.best = guess, cost
            return


def _ties_by_preference(search: Search, position: Position, costs: dict[int, int]) -> list[int]:
    """Guesses, cheapest first. Those as good as the cheapest that is left go by preference."""
    gap = int(_AS_GOOD * search.root.weight * TURN) if position.game.weighted else 0
    preference = _preference(position)
    left, order = sorted(costs, key=costs.__getitem__), []
    while left:
        tied = [guess for guess in left if costs[guess] <= costs[left[0]] + gap]
        order += sorted(tied, key=preference)
        left = left[len(tied) :]
    return order


def _rank_others(
    search: Search, position: Position, settings: Settings, estimates: list[Ranked], top: int
) -> Stream[list[Ranked]]:
    """The best guess, and after it the cheapest others that a share of the work can find."""
    root = search.root
    proven = root.proven_floor >= root.best
    best = _ranked(search, position, root.move, root.best, proven)
    yield _merged([best], estimates)
    limit = search.work + _budget(position, settings) * _RUNNER_UP_WORK
    costs: dict[int, tuple[int, bool]] = {}
    widest = max(search.width, 64) if proven else search.width
    preference = _preference(position)

    def cutoff_for(guess: int) -> int:
        """A guess must cost less than this to get into the list, or to keep its place."""
        if guess in costs:
            return costs[guess][0] + 1
        if len(costs) < top - 1:
            return ENDLESS
        cost, preferred = sorted((costs[other][0], preference(other)) for other in costs)[top - 2]
        return cost + 1 if preference(guess) < preferred else cost

    for width in _widths() if top > 1 else ():
        if width > widest or search.work > limit:
            return
        search.width = width
        moves = yield from search.list_moves(root, max(search.width_of(root), top))
        for bound, guess in moves:
            cutoff = cutoff_for(guess)
            if len(root.group) == 2 and guess not in position.guesses:
                continue
            if guess == root.move or bound >= cutoff or costs.get(guess, (0, False))[1]:
                continue
            doubts = search.doubts
            cost = yield from _within(search, search.cost_of(root, guess, cutoff), limit)
            if cost is None:
                break
            if cost < cutoff:
                costs[guess] = max(cost, root.best), proven and search.doubts == doubts
        order = _ties_by_preference(search, position, {g: cost for g, (cost, _) in costs.items()})
        yield _merged([best, *(_ranked(search, position, g, *costs[g]) for g in order)], estimates)


def appraise(position: Position, guess: Ints, best: Ranked, settings: Settings) -> Work[Ranked]:
    """The figure for any guess (letter numbers), on the same footing as the `best` guess's."""
    if settings.strategy == "optimal" and best.losing is not None and _searchable(position):
        search = Search(position)
        search.adopt(guess)
        found = None
        for width in _widths():
            search.width, doubts = width, search.doubts
            work = search.cost_of(search.root, OUTSIDER, ENDLESS)
            cost = yield from _within(search, work, _budget(position, settings))
            if cost == ENDLESS:
                return Ranked(OUTSIDER, 1 + best.expected)
            if cost is not None:
                found = _ranked(search, position, OUTSIDER, cost, search.doubts == doubts)
            if cost is None or (found and found.proven):
                break
        if found:
            return found
    both = np.array([guess, position.game.wordlist.codes[best.word]])
    own, theirs = (yield from lookahead.estimate(position, both)).tolist()
    gap = own - theirs if settings.strategy != "optimal" else max(own - theirs, 0)
    return Ranked(OUTSIDER, best.expected + gap)
