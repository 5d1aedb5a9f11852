"""Lower bounds for a group, found without trying any guess in depth."""

from operator import itemgetter

from pysolver.rules.position import Position
from pysolver.solve.search.costs import ENDLESS, Cost, Meter, WordSet
from pysolver.solve.search.doubles import Doubles
from pysolver.solve.search.node import Node
from pysolver.solve.search.pairs import Pairs
from pysolver.solve.search.patterns import Patterns
from pysolver.streams import Work

# These sizes were the quickest on the second moves of `original` and `nyt`. None affects a proof.
_CANDIDATES = 12  # the likeliest are tried as guesses before any other word is looked at
_TINY_GROUP = 6  # up to here, one of the candidates is most often the best guess
_SMALL_GROUP = 12  # up to here, any guess with the lowest bound most often reaches it
_FIRST_COUNTED = 11  # fewer answers can nearly always be told apart
_PAUSED_FROM = 30  # counted answers


class Bounding:
    """Raises the lower bounds of one position's nodes."""

    def __init__(self, position: Position, patterns: Patterns, meter: Meter) -> None:
        self._patterns, self._meter = patterns, meter
        self._words: list[int] = position.board.candidates.tolist()
        self._weights: list[int] = position.board.weights.tolist()
        self._pairs = Pairs(position.game.wordlist, self._words, meter)
        self._long_shots = sum(1 << word for word in position.long_shots.tolist())

    def guesses(self, node: Node) -> WordSet:
        """The words that may be guessed. The last turn goes to a likeliest word."""
        if node.turns == 1:
            most = self._weights[node.group[0]]
            return sum(1 << self._words[n] for n in node.group if self._weights[n] == most)
        is_root = len(node.group) == len(self._words)
        return node.legal & ~self._long_shots if is_root else node.legal

    def doubles(self, node: Node) -> Doubles:
        """A count of a node's doubles, yet to begin."""
        return Doubles(node, self.guesses(node), self._pairs, self._weights)

    def has_favourites(self, node: Node) -> bool:
        """Whether a group is so small, or a word so likely, that a candidate may well be best."""
        return self._weights[node.group[0]] * _SMALL_GROUP >= node.weight

    def list_candidates(self, node: Node) -> None:
        """Give a node with no moves its likeliest candidates."""
        if node.moves:
            return
        group, weights = node.group, [self._weights[n] for n in node.group]
        allowed = self.guesses(node) if len(group) == len(self._words) else None
        # Lightest first, so that a dictionary by pattern keeps the heaviest weight of each group.
        pick, rising = itemgetter(*group[::-1], group[0]), [*weights[::-1], weights[0]]
        unseen = weights[_CANDIDATES] if len(group) > _CANDIDATES else 0
        moves = []
        for answer, own in zip(group[:_CANDIDATES], weights, strict=False):
            guess = self._words[answer]
            if node.turns == 1 and own < weights[0]:
                break
            if allowed is not None and not (allowed >> guess) & 1:
                continue
            firsts = dict(zip(pick(self._patterns.of(guess)), rising, strict=True))
            moves.append((guess, node.least_cost(node.weight - sum(firsts.values()), own)))
            self._meter.steps += 3 + len(group) // 8
            if len(firsts) == len(group):  # no later candidate can do better
                unseen = own
                break
        node.moves = dict(sorted(moves, key=itemgetter(1)))
        self._meter.steps += 6 + len(group) // 8
        is_all = node.turns == 1 and unseen < weights[0]
        node.tighten(ENDLESS if is_all else node.least_cost(0, unseen))

    def raise_lower(self, node: Node, goal: Cost, most: int) -> Work[None]:
        """Count doubles among up to `most` answers, but only until `lower` reaches the goal."""
        size, heaviest = min(len(node.group), most), self._weights[node.group[0]]
        if node.counted >= size:
            return
        if heaviest * _TINY_GROUP >= node.weight:
            self.list_candidates(node)
            if node.lower >= goal or min(node.moves.values()) <= node.unlisted:
                return
        doubles, step = self.doubles(node), max(_FIRST_COUNTED, node.counted)
        while doubles.counted < size and node.lower < goal:
            if doubles.counted > _PAUSED_FROM:
                yield
            # About two answers in three turn out to be doubles.
            step += 3 * (goal - node.lower) // (2 * heaviest * doubles.price)
            doubles.count(min(doubles.counted + step, size))
            lowest, guesses = next(doubles.cheapest_first())
            node.tighten(lowest)
            step = 3
        node.counted = max(node.counted, doubles.counted)
        if doubles.counted == len(node.group) <= _SMALL_GROUP and node.lower < goal:
            self.list_candidates(node)
            if lowest < min(node.moves.values()):
                node.moves = {guesses.bit_length() - 1: lowest} | node.moves
