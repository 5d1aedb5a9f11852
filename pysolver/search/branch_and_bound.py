"""Branch and bound for the fewest expected guesses.

The search tries only the `width` most promising guesses for each group. Each plan that it finds is
an upper bound. A group's lower bound is the lowest of its guesses' bounds, tried or not. Where the
two meet, the plan is proven.
"""

from bisect import bisect_left
from itertools import islice

import numpy as np

from pysolver.rules.feedback import pieces_of, winning
from pysolver.rules.position import Board, Position
from pysolver.search.costs import (
    ENDLESS,
    TURN,
    Bounds,
    Cost,
    Group,
    Guess,
    Meter,
    Node,
    WordSet,
    loss_penalty,
)
from pysolver.search.lower_bounds import LowerBounds
from pysolver.search.move_order import MoveOrder
from pysolver.search.patterns import Patterns
from pysolver.streams import T, Work

FULL_WIDTH = 1 << 60  # every guess, even for the least likely group

# These were the quickest on the second moves of `original` and `nyt`. None affects a proof.
_ROOT_WIDTHS = 4  # the first guess gets this many times the width
_SHORTLIST_WIDTHS = 4  # so many times the width is shortlisted by bound, then ordered by estimate
_SHORTEST_SHORTLIST = 32
_FIRST_WIDTH = 16  # at full width, a good plan comes first, since it shortens the list
_COUNTED = 48  # answers whose doubles are counted; the work grows with their square
_ALWAYS_COUNTED = 12
_SLIGHT_ODDS = 16  # times the width: answers so much less likely than the first are not counted
_COUNTED_IN_FULL = 300  # above this, it is quicker to make every guess's groups

_WORK_A_PAUSE = 2000
_KEPT_NODES = 40_000

# Raise this when a change could alter any move. The books carry it.
VERSION = 3

_QUICK_PROOF = 200  # candidates; most such groups of `original` are proven at the usual effort
_MOST_PROVEN_CELLS = 20_000_000  # pieces times candidates
_MOST_PROVEN_WEIGHT = 10**11  # a figure has twelve decimals


class Search:
    """The search from one position of one board, or for only the first `part` of its candidates."""

    def __init__(self, position: Position, part: Board | None = None) -> None:
        game, board = position.game, part or position.board
        self.width = 1
        self.meter = Meter()
        self.patterns = Patterns(game, board, self.meter)
        self.nodes: dict[tuple[Group, int, WordSet], Node] = {}
        self._lower_bounds = LowerBounds(position, board, self.patterns, self.meter)
        self._move_order = MoveOrder(game, board, self.patterns, self._lower_bounds, self.meter)
        self._weights: list[int] = board.weights.tolist()
        self._loss = loss_penalty(position) * TURN + 1
        self._win, self._is_hard = winning(game.length), game.mode != "normal"
        self._paused = 0
        everything = tuple(range(len(self._weights)))
        self.root = self._node(everything, position.turns or len(everything) + 1, position.playable)

    def figures(self, cost: Cost) -> tuple[float, float]:
        """A cost from the root as expected guesses and the chance of losing."""
        lost = cost % TURN
        return (cost - lost * self._loss) // TURN / self.root.weight, lost / self.root.weight

    def cost_of(self, expected: float, losing: float) -> Cost:
        """The cost from the root that has these figures."""
        weight = self.root.weight
        return round(expected * weight) * TURN + round(losing * weight) * self._loss

    def _key(self, group: Group, turns: int, legal: WordSet) -> tuple[Group, int, WordSet]:
        return group, min(turns, len(group) + 1), legal if self._is_hard else 0

    def known(self, group: Group, turns: int, legal: WordSet) -> Node | None:
        """A group's node, if the search has come to it."""
        return self.nodes.get(self._key(group, turns, legal))

    def _node(self, group: Group, turns: int, legal: WordSet) -> Node:
        key = _, turns, _ = self._key(group, turns, legal)
        self.meter.spent += 3
        if node := self.nodes.get(key):
            return node
        if len(self.nodes) >= _KEPT_NODES:
            self.nodes.clear()
        weight = sum(map(self._weights.__getitem__, group))
        node = self.nodes[key] = Node(group, turns, legal, weight, self._loss)
        node.lower = node.others_bound = node.least_cost(0, self._weights[group[0]])
        self.meter.spent += 3
        return node

    def width_of(self, node: Node) -> int:
        """How many guesses to try. Groups of unlikely words get fewer; 0 means one candidate."""
        if node is self.root:
            return self.width * _ROOT_WIDTHS
        return min(self.width, (2 * self.width * node.weight // self._weights[0] + 1) // 2)

    def _most_counted(self, node: Node) -> int:
        """How many answers' doubles to count. A narrow search leaves out a long, unlikely tail."""
        if self.width == FULL_WIDTH:
            return _COUNTED_IN_FULL
        slight = self._weights[node.group[0]] // (_SLIGHT_ODDS * self.width)
        likely = bisect_left(node.group, -slight, key=lambda answer: -self._weights[answer])
        return min(max(likely, _ALWAYS_COUNTED), _COUNTED)

    def shortlist(self, node: Node, width: int, cutoff: Cost) -> Work[list[Guess]]:
        """A node's most promising guesses. Those that cannot beat the cutoff may be missing."""
        count = max(_SHORTLIST_WIDTHS * width, _SHORTEST_SHORTLIST)
        yield from self._move_order.shortlist(node, count, cutoff, self._most_counted(node))
        return list(islice(node.moves, min(width, len(node.moves))))

    def solve(self, node: Node, cutoff: Cost = ENDLESS) -> Work[Bounds]:
        """Bounds on a node's best plan. Plans that cost `cutoff` or more are of no interest."""
        wanted = min(cutoff, node.upper)
        searched_width, searched_below = node.searched
        if node.lower >= wanted or (self.width <= searched_width and wanted <= searched_below):
            return node.bounds
        width = self.width_of(node)
        if not width or self._lower_bounds.has_favourites(node):
            self._lower_bounds.shortlist_candidates(node)
        if not node.shortlisted:
            favourites = [
                guess for guess, bound in node.moves.items() if bound <= node.others_bound
            ]
            yield from self._try(node, favourites if width else list(node.moves)[:1], cutoff)
        starts_narrow = self.width == FULL_WIDTH and node.upper == ENDLESS
        for wide in (_FIRST_WIDTH, width) if starts_narrow else (width,):
            if wide and node.lower < min(cutoff, node.upper):
                moves = yield from self.shortlist(node, wide, min(cutoff, node.upper))
                yield from self._try(node, moves, cutoff)
        node.searched = self.width, min(cutoff, node.upper)
        return node.bounds

    def _try(self, node: Node, guesses: list[Guess], cutoff: Cost) -> Work[None]:
        for guess in guesses:
            wanted = min(cutoff, node.upper)
            if max(node.lower, node.moves[guess]) < wanted:
                lower, upper = yield from self.try_guess(node, guess, wanted)
                node.moves[guess] = max(node.moves[guess], lower)
                if upper < node.upper:
                    node.upper, node.move = upper, guess
        node.tighten()

    def try_guess(self, node: Node, guess: Guess, cutoff: Cost = ENDLESS) -> Work[Bounds]:
        """Bounds on the best plan that starts with a guess, with a cutoff as in `solve`."""
        if self.meter.spent > self._paused + _WORK_A_PAUSE:
            self._paused = self.meter.spent
            yield
        lower, children = yield from self._split(node, guess, cutoff)
        if lower >= cutoff:
            return Bounds(lower)
        # The groups that are solved count with their plans here, and the others with their bounds.
        upper = lower
        for child, known in children:
            room = cutoff - upper + known
            bounds = yield from self.solve(child, room)
            lower, upper = lower + bounds.lower - known, upper + bounds.upper - known
            if bounds.upper >= room:
                return Bounds(lower)
        return Bounds(lower, upper)

    def children_of(self, node: Node, guess: Guess) -> Work[list[Node]]:
        """The groups that a guess leaves, and that need a search."""
        _, children = yield from self._split(node, guess, ENDLESS)
        return [child for child, _ in children]

    def _split(
        self, node: Node, guess: Guess, cutoff: Cost
    ) -> Work[tuple[Cost, list[tuple[Node, Cost]]]]:
        """A guess's lower bound, and the groups that need a search, each with its part of that."""
        patterns, weight_of = self.patterns.of(guess), self._weights.__getitem__
        groups: dict[int, list[int]] = {}
        for answer in node.group:
            groups.setdefault(patterns[answer], []).append(answer)
        self.meter.spent += 8 + len(node.group) // 6 + len(groups) // 3
        left = node.weight - sum(map(weight_of, groups.pop(self._win, ())))
        if len(groups) == 1 and left == node.weight:
            return ENDLESS, []  # it tells nothing
        lower, turns = node.weight * TURN, node.turns - 1
        if turns == 0:  # play goes on past the limit, but every other answer is a loss
            lower, turns = lower + left * self._loss, len(node.group)
        # One more turn for each group's heaviest answer, and two for its doubles. For a group of
        # one or two, that is exact.
        price = 2 * TURN + (self._loss if turns == 1 else 0)
        firsts = sum([weight_of(group[0]) for group in groups.values()])
        lower += firsts * TURN + (left - firsts) * price
        larger = [(sum(map(weight_of, g)), p, g) for p, g in groups.items() if len(g) > 2]
        children = []
        for weight, pattern, group in sorted(larger, reverse=True):
            if lower >= cutoff:
                break
            lower -= weight_of(group[0]) * (TURN - price) + weight * price
            legal = node.legal
            if self._is_hard:
                legal = self.patterns.legal_after(legal, guess, pattern)
            child = self._node(tuple(group), turns, legal)
            if child.lower < min(child.upper, cutoff - lower):
                yield from self._raise_lower(child, cutoff - lower)
            lower += child.lower
            children.append((child, child.lower))
        return lower, children

    def _raise_lower(self, node: Node, goal: Cost) -> Work[None]:
        if not self.width_of(node):
            self._lower_bounds.shortlist_candidates(node)
        elif self.width == FULL_WIDTH and len(node.group) > _COUNTED_IN_FULL:
            yield from self.shortlist(node, FULL_WIDTH, goal)
        else:
            yield from self._lower_bounds.raise_lower(node, goal, self._most_counted(node))


def can_prove(position: Position) -> bool:
    """Whether a search with no limit on its work would fit in memory, and keep its sums exact."""
    cells = len(position.board.candidates) * len(pieces_of(position.game.wordlist))
    weight = int(position.board.weights.sum(dtype=np.int64))
    return cells <= _MOST_PROVEN_CELLS and weight <= _MOST_PROVEN_WEIGHT


def widths(position: Position) -> tuple[int, ...]:
    """The width of each pass.

    With equal weights, a few narrow passes nearly always find the best plan, and the rest is proof.
    Otherwise a full pass would spend as much on each unlikely word as on the likely ones.
    """
    weights = position.board.weights
    if weights[0] > 1:
        return (*(4**power for power in range(10)), FULL_WIDTH)
    is_quick = len(weights) <= _QUICK_PROOF and position.game.mode == "normal"
    return (1, 4, FULL_WIDTH) if is_quick else (1, 4, 16, FULL_WIDTH)


def within(search: Search, work: Work[T], limit: float) -> Work[T | None]:
    """The result of some of the search's work, or None if the meter passes `limit` first."""
    try:
        while search.meter.spent <= limit:
            next(work)
            yield
    except StopIteration as end:
        result: T = end.value
        return result
    return None
