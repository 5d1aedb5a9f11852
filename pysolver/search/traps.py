"""A second try for a plan that loses a game, where all answers are equally likely.

A *trap* is many words that differ in one place, such as the sixteen _ILLS. To win them all, the
guesses must between them hold all of those letters but one. Such guesses are poor on average, so
the usual search never comes to them. Here each trap is first solved as a small set cover.
"""

from collections import defaultdict
from functools import cache, cached_property

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.rules.feedback import patterns_of
from pysolver.rules.groups import Groups
from pysolver.rules.modes import from_bits
from pysolver.rules.position import Position
from pysolver.search.branch_and_bound import Search
from pysolver.search.costs import ENDLESS, TURN, Group, Node
from pysolver.search.measuring import SLICE_CELLS
from pysolver.streams import Work

_MOST_WORDS = 30  # in a trap
_TRIED = 12  # guesses for each group
_MEASURED = 2000  # guesses that suit a group's traps, from which those are chosen


class _Trap:
    """Each guess singles some of its words out: one bit a word."""

    def __init__(self, guesses: Ints, words: Ints) -> None:
        patterns = patterns_of(guesses, words)
        is_alone = (patterns[:, :, None] == patterns[:, None, :]).sum(axis=2) == 1
        self._singled: Ints = is_alone @ (1 << np.arange(len(words), dtype=np.int64))
        self._all = (1 << len(words)) - 1
        self._can_finish = cache(self._finishes)

    @cached_property
    def _kinds(self) -> Ints:
        return np.unique(self._singled)

    def _finishes(self, left: int, turns: int) -> bool:
        """Whether so many turns win all the words that are left."""
        if left.bit_count() <= turns:
            return True
        counts = np.bitwise_count(self._kinds & left)
        # The guess that singles out most must do its share, and the last turn wins one word.
        enough = counts.astype(np.int64) * (turns - 1) >= left.bit_count() - 1
        rests = np.unique(left & ~self._kinds[enough]).tolist()
        return any(self._can_finish(rest, turns - 1) for rest in sorted(rests, key=int.bit_count))

    def suiting(self, turns: int) -> Work[Bools]:
        """The guesses that leave the trap to be finished in time."""
        good = []
        for singled in self._kinds.tolist():
            good += [singled] if self._can_finish(self._all & ~singled, turns - 1) else []
            yield
        return np.isin(self._singled, good)


def _loses(node: Node) -> bool:
    return node.upper == ENDLESS or node.upper % TURN > 0


class Rescue:
    """Looks for a plan that wins every game, until the search's meter passes `limit`."""

    def __init__(self, search: Search, position: Position, limit: float) -> None:
        self._search, self._limit = search, limit
        self._guesses = from_bits(position.playable)
        self._guess_codes = position.game.wordlist.codes[self._guesses]
        self._codes = position.game.wordlist.codes[position.board.candidates]
        self._trap = cache(lambda words: _Trap(self._guess_codes, self._codes[list(words)]))

    def _traps_in(self, node: Node) -> list[Group]:
        """Those that cannot be won by trying their words in turn, the largest first."""
        alike = defaultdict(list)
        for answer, codes in zip(node.group, self._codes[list(node.group)].tolist(), strict=True):
            for place in range(len(codes)):
                alike[place, *codes[:place], *codes[place + 1 :]].append(answer)
        traps = (tuple(words) for words in alike.values() if node.turns < len(words) <= _MOST_WORDS)
        return sorted(traps, key=len, reverse=True)

    def _promising(self, node: Node) -> Work[list[int]]:
        """The guesses that suit a group's large traps, those that make most groups first."""
        if not (traps := self._traps_in(node)):
            return []
        suits = np.ones(len(self._guesses), np.bool_)
        for words in traps:
            if 2 * len(words) > len(traps[0]):
                suits &= yield from self._trap(words).suiting(node.turns)
                self._search.meter.spent += len(words) * len(self._guesses) // 50
        places, counts = np.flatnonzero(suits)[:_MEASURED], []
        answers, step = self._codes[list(node.group)], SLICE_CELLS // len(node.group) + 1
        for start in range(0, len(places), step):
            patterns = patterns_of(self._guess_codes[places[start : start + step]], answers)
            counts += Groups(patterns, np.ones(len(answers), np.int64)).count().tolist()
            yield
        best = np.argsort(-np.array(counts), kind="stable")[:_TRIED]
        return list(self._guesses[places[best]].tolist())

    def win_all(self, node: Node) -> Work[bool]:
        """Whether the node now has such a plan."""
        search = self._search
        if node is not search.root:
            yield from search.solve(node)
        if not _loses(node) or node.turns < 2 or search.meter.spent > self._limit:
            return not _loses(node)
        for guess in (yield from self._promising(node)):
            children = yield from search.children_of(node, guess)
            for child in sorted(
                children, key=lambda child: -len((self._traps_in(child) or [()])[0])
            ):
                if not (yield from self.win_all(child)):
                    break
            else:
                found = yield from search.try_guess(node, guess)
                if found.upper < node.upper:
                    node.upper, node.move = found.upper, guess
            if not _loses(node) or search.meter.spent > self._limit:
                break
        return not _loses(node)
