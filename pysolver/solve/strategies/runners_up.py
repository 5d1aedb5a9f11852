"""After the best guess is found: those that are as good, and those that come next."""

from collections.abc import Callable

from pysolver.rules.position import Position
from pysolver.solve.search.costs import ENDLESS, TURN, Bounds, Cost, Guess
from pysolver.solve.search.tree import FULL_WIDTH, Search
from pysolver.solve.search.widening import widths, within
from pysolver.streams import Stream, Work

_TIE_CANDIDATES = 12  # the likeliest are tried for a tie,
_TIE_MOVES = 64  # and the most promising guesses
_AS_GOOD = 0.0005  # guesses; where weights differ, a smaller gap between runners-up is a tie
_MOST_TRIED = 256  # of the most promising guesses, as runners-up


def _preference(position: Position) -> Callable[[Guess], tuple[int, int]]:
    """An order for equally good guesses: the likelier answer, then the more familiar word."""
    board, obscurity = position.board, position.game.obscurity
    weights = dict(zip(board.candidates.tolist(), board.weights.tolist(), strict=True))
    return lambda word: (-weights.get(word, 0), int(obscurity[word]))


def break_tie(search: Search, position: Position, steps: float) -> Work[None]:
    """Of the guesses that cost no more than the root's, leaves the preferred one there."""
    root, preference = search.root, _preference(position)
    found, limit = preference(root.move), search.meter.steps + steps
    rivals = set(position.board.candidates[:_TIE_CANDIDATES].tolist())
    if found > (0, 0):  # otherwise no probe could be preferred
        moves = yield from within(
            search, search.list_moves(root, _TIE_MOVES, root.upper + 1), limit
        )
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

    def compare(self, steps: float) -> Stream[list[tuple[Guess, Bounds]]]:
        """The runners-up in order, after each pass."""
        search, root = self._search, self._search.root
        limit = search.meter.steps + steps
        widest = FULL_WIDTH if root.bounds.proven else search.width
        for width in widths(self._position) if self._count else ():
            if width > widest or search.meter.steps > limit:
                return
            search.width = width
            tried = max(min(search.width_of(root), _MOST_TRIED), self._count + 1)
            moves = yield from within(
                search, search.list_moves(root, tried, self._worst() + 1), limit
            )
            for guess in moves or ():
                if search.meter.steps <= limit:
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
