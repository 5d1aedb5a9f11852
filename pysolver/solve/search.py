"""Branch and bound for the fewest expected guesses.

A *cost* is a whole number: each candidate's weight times the guesses that it takes, plus a penalty
on the weight of those that take too many. It is kept in units of `TURN`, and the lost weight also
rides in the low bits, so one number tells both.

The search tries only the `width` most promising guesses for each group. If that ever passes over a
guess that the bounds do not rule out, it counts a *doubt*. A result with no doubt is proven.
"""

from dataclasses import dataclass, field
from operator import itemgetter

import numpy as np

from pysolver.arrays import Ints
from pysolver.rules.feedback import patterns_of, pieces_of, to_marks, winning
from pysolver.rules.modes import from_bits, word_sets
from pysolver.rules.position import Board, Position
from pysolver.solve.lookahead import LOSS_PENALTY
from pysolver.solve.moves import (
    Moves,
    Pool,
    is_small,
    large_group_moves,
    pool_of,
    small_group_moves,
)
from pysolver.streams import Work

Group = tuple[int, ...]  # places among the position's candidates, so heaviest first

TURN = 1 << 40
ENDLESS = 1 << 200
OUTSIDER = -1  # the number of a guess that is not in the list
_FIRST_TRIED = 12  # candidates tried as guesses before any other word is looked at
_ROOT_WIDTHS = 4  # the first guess gets this many times the width
_WORK_A_PAUSE = 2000


@dataclass(slots=True)
class Node:
    """What is known of one group, with so many turns left and such words legal."""

    group: Group
    turns: int
    legal: int
    weight: int
    proven_floor: int  # no plan costs less
    floor: int = 0  # no plan within `floor_width` costs less
    floor_width: int = 0
    best: int = ENDLESS  # the cost of the best plan so far, which starts with `move`
    move: int = OUTSIDER
    candidate_moves: list[tuple[int, int]] = field(default_factory=list)  # (bound, guess)
    probe_floor: int = 0  # a bound for every guess but those
    moves: list[tuple[int, int]] | None = None  # (bound, guess), most promising first
    unlisted_floor: int = 0  # a bound for every guess not in `moves`
    moves_width: int = 0


class Search:
    """The search from one position of one board. `work` counts roughly in microseconds."""

    def __init__(self, position: Position) -> None:
        self.game, self.board = position.game, position.board
        self._wordlist = position.game.wordlist
        self._words: list[int] = self.board.candidates.tolist()
        self._weights: list[int] = self.board.weights.tolist()
        self._pieces = pieces_of(self._wordlist)
        self._coloured = self._pieces.colour(self._wordlist.codes[self.board.candidates])
        self._win = winning(self.game.length)
        # With equal weights, one loss outweighs any number of guesses.
        penalty = LOSS_PENALTY if self.game.weighted and not self.board.unlisted else 1 << 30
        self._loss = penalty * TURN + 1
        self._patterns: dict[int, list[int]] = {}
        self._letters: dict[int, list[int]] = {}
        self._allowed: dict[tuple[int, int], int] = {}
        self._nodes: dict[tuple[Group, int, int], Node] = {}
        self._legals = {position.playable: 0}  # numbered, to keep the keys above small
        self._legal_sets = [position.playable]
        self._long_shots = set(position.long_shots.tolist())
        self._pools: dict[int, Pool] = {}
        self.width = 1
        self.doubts = self._paused = 0
        self.work = self._coloured.size // 100
        everything = tuple(range(len(self._words)))
        self.root = self._node(everything, position.turns or len(everything) + 1, 0)

    def figures(self, cost: int) -> tuple[float, float]:
        """A cost from the root as expected guesses and the chance of losing."""
        lost = cost % TURN
        return (cost - lost * self._loss) // TURN / self.root.weight, lost / self.root.weight

    def adopt(self, guess: Ints) -> None:
        """Make OUTSIDER stand for this guess, given as letter numbers."""
        answers = self._wordlist.codes[self.board.candidates]
        self._patterns[OUTSIDER] = patterns_of(guess[None], answers)[0].tolist()
        self._letters[OUTSIDER] = guess.tolist()

    def _patterns_of(self, guess: int) -> list[int]:
        if guess not in self._patterns:
            self.work += 8 + len(self._words) // 40
            row = np.bitwise_or.reduce(self._coloured.take(self._pieces.of[:, guess], axis=0))
            self._patterns[guess] = row.tolist()
        return self._patterns[guess]

    def _bound(self, node: Node, doubles: int, own: int) -> int:
        lost = node.weight - own if node.turns == 1 else doubles if node.turns == 2 else 0
        return (2 * node.weight + doubles - own) * TURN + lost * self._loss

    def _node(self, group: Group, turns: int, legal: int) -> Node:
        """The node of a group, with the bounds that guessing its likeliest words gives."""
        key = group, min(turns, len(group) + 1), legal
        if node := self._nodes.get(key):
            return node
        weights = [self._weights[n] for n in group]
        node = self._nodes[key] = Node(*key, sum(weights), 0)
        pick, weights_up = itemgetter(*group[::-1], group[0]), [*weights[::-1], weights[0]]
        others = weights[_FIRST_TRIED] if len(group) > _FIRST_TRIED else 0
        node.probe_floor = self._bound(node, 0, others)
        for n, own in zip(group[:_FIRST_TRIED], weights, strict=False):
            if turns == 1 and own < weights[0]:
                break
            heaviest = dict(zip(pick(self._patterns_of(self._words[n])), weights_up, strict=True))
            bound = self._bound(node, node.weight - sum(heaviest.values()), own)
            node.candidate_moves.append((bound, self._words[n]))
            self.work += 3 + len(group) // 8
            if len(heaviest) == len(group):
                break  # it tells all the others apart, and no later candidate is likelier
        node.candidate_moves.sort(key=itemgetter(0))
        if turns == 1 and others < weights[0]:
            node.probe_floor = ENDLESS  # the last turn goes to the likeliest word
        node.proven_floor = min(node.candidate_moves[0][0], node.probe_floor)
        self.work += 10
        return node

    def _floor(self, node: Node) -> int:
        """The best lower bound that holds at the present width."""
        return (
            max(node.floor, node.proven_floor)
            if node.floor_width >= self.width
            else node.proven_floor
        )

    def width_of(self, node: Node) -> int:
        """How many guesses to try. Groups of unlikely words get fewer; 0 means one candidate."""
        if node is self.root:
            return self.width * _ROOT_WIDTHS
        return min(self.width, (2 * self.width * node.weight // self._weights[0] + 1) // 2)

    def list_moves(self, node: Node, width: int) -> Work[list[tuple[int, int]]]:
        """A node's `width` most promising guesses, each after its bound."""
        if node.moves is None or width > node.moves_width:
            node.moves_width = max(4 * width, 16) if is_small(node.group) else max(width, 16)
            moves = yield from self._find_moves(node, node.moves_width)
            self.work += moves.work + len(moves.guesses)
            bounds = [
                self._bound(node, *pair) for pair in zip(moves.doubles, moves.own, strict=True)
            ]
            node.moves, node.unlisted_floor = (
                list(zip(bounds, moves.guesses, strict=False)),
                bounds[-1],
            )
            if node is self.root:
                node.moves = [move for move in node.moves if move[1] not in self._long_shots]
            node.proven_floor = max(node.proven_floor, min(bounds))
        return node.moves[:width]

    def _find_moves(self, node: Node, count: int) -> Work[Moves]:
        places = np.array(node.group, np.intp)
        board = Board(self.board.candidates[places], self.board.weights[places], False)
        if node.turns == 1:
            pool = pool_of(
                self._wordlist, np.sort(board.candidates[board.weights == board.weights[0]])
            )
            return (yield from large_group_moves(self._wordlist, board, pool, count, False, 10**6))
        pool = self._pools.get(node.legal) or pool_of(
            self._wordlist, from_bits(self._legal_sets[node.legal])
        )
        if node.legal == 0:
            self._pools[0] = pool
        if node is self.root:
            pool = pool._replace(obscurity=self.game.obscurity[pool.guesses])
        if is_small(node.group):
            return small_group_moves(
                self._coloured.take(places, axis=1), board, pool, count, node.turns == 2
            )
        cells = count * count * (150 if count < 200 else 10**4)
        return (
            yield from large_group_moves(self._wordlist, board, pool, count, node.turns == 2, cells)
        )

    def cost(self, node: Node, cutoff: int) -> Work[int]:
        """The cost of a node's best plan; or, if that is `cutoff` or more, some such number."""
        best = min(cutoff, node.best)
        if (floor := self._floor(node)) >= best:
            self.doubts += node.proven_floor < best
            return min(floor, node.best)
        doubts, width = self.doubts, self.width_of(node)
        tried = [move for move in node.candidate_moves if move[0] <= node.probe_floor]
        tried = tried if width else node.candidate_moves[:1]
        best = yield from self._try(node, tried, best)
        if best > max(node.probe_floor, node.proven_floor) and width:
            moves = yield from self.list_moves(node, width)
            best = yield from self._try(node, [move for move in moves if move not in tried], best)
            passed_over = (node.moves or [])[width:]
            self.doubts += (
                min(passed_over, default=(ENDLESS,))[0] < best or node.unlisted_floor < best
            )
        elif not width:
            self.doubts += node.proven_floor < best
        node.floor, node.floor_width = best, self.width
        if self.doubts == doubts or best <= node.proven_floor:
            node.proven_floor, self.doubts = max(best, node.proven_floor), doubts
        return best

    def _try(self, node: Node, moves: list[tuple[int, int]], best: int) -> Work[int]:
        for bound, guess in moves:
            if bound < best and (cost := (yield from self.cost_of(node, guess, best))) < best:
                best = node.best = cost
                node.move = guess
        return best

    def cost_of(self, node: Node, guess: int, cutoff: int) -> Work[int]:
        """The cost of the best plan that starts with `guess`, with a cutoff as in `cost`."""
        if self.work > self._paused + _WORK_A_PAUSE:
            self._paused = self.work
            yield
        patterns, weights = self._patterns_of(guess), self._weights
        groups: dict[int, list[int]] = {}
        for n in node.group:
            groups.setdefault(patterns[n], []).append(n)
        self.work += 6 + len(node.group) // 3
        own = sum(weights[n] for n in groups.pop(self._win, ()))
        if len(groups) == 1 and not own:
            return ENDLESS  # it tells nothing
        total, turns = node.weight * TURN, node.turns - 1
        if turns == 0:  # play goes on past the limit, but every other answer is a loss
            total, turns = total + (node.weight - own) * self._loss, len(node.group)
        larger = []
        for pattern, group in groups.items():
            heaviest = weights[group[0]]
            doubles = sum([weights[n] for n in group[1:]]) if len(group) > 1 else 0
            floor = (heaviest + 2 * doubles) * TURN + (turns == 1) * doubles * self._loss
            total += floor
            if len(group) > 2:
                larger.append((heaviest + doubles, floor, pattern, group))
        # Tighten the bounds in rising order of expense, heaviest group first, until one cuts.
        larger.sort(reverse=True)
        children: list[tuple[Node, int]] = []
        for _, floor, pattern, group in larger:
            if total >= cutoff:
                return total
            child = self._node(tuple(group), turns, self._legal_after(node.legal, guess, pattern))
            total += child.proven_floor - floor
            children.append((child, child.proven_floor))
        for n, (child, floor) in enumerate(children):
            if total >= cutoff:
                return total
            if (
                child.moves is None
                and child.probe_floor <= floor < child.best
                and self.width_of(child)
            ):
                yield from self.list_moves(child, 1)
                total += child.proven_floor - floor
                children[n] = child, child.proven_floor
        for child, floor in children:
            if total >= cutoff:
                return total
            total += (yield from self.cost(child, cutoff - total + floor)) - floor
        return total

    def _legal_after(self, legal: int, guess: int, pattern: int) -> int:
        if self.game.mode == "normal":
            return legal
        if (guess, pattern) not in self._allowed:
            letters = self._letters.get(guess) or self._wordlist.codes[guess].tolist()
            marks = to_marks(pattern, self.game.length)
            sets = word_sets(self._wordlist)
            self._allowed[guess, pattern] = sets.allowed_after(letters, marks, self.game.mode)
        words = self._legal_sets[legal] & self._allowed[guess, pattern]
        self.work += 10
        if (number := self._legals.setdefault(words, len(self._legal_sets))) == len(
            self._legal_sets
        ):
            self._legal_sets.append(words)
        return number
