"""Keeping a long tail of rare words out of the search, but not out of its figures.

After ADIEU, four in five of the words that fit hold a hundredth of the weight between them. They
seldom change which guess is best, yet each takes as much work as a likely word. So the search plans
for the likely words alone, and that plan is then played against all.
"""

from bisect import bisect_left

import numpy as np

from pysolver.rules.feedback import pieces_of, winning
from pysolver.rules.position import Board, Position
from pysolver.search.branch_and_bound import Search
from pysolver.search.costs import ENDLESS, TURN, Guess, Meter, WordSet
from pysolver.search.patterns import Patterns

# Chosen on the second moves of `nyt`, and on how often it wins against each of its words.
_RARE_ODDS = 50  # a rare word is at least so many times less likely than the likeliest
_TAIL_SHARE = 0.03  # of the weight, at most
_SHORTEST_TAIL = 30  # words
_FEWEST_KEPT = 12
_FEWEST_TURNS = 4  # with fewer left, the risk of losing to a rare word decides the guess

_MOST_CANDIDATES = 4096
_MOST_CELLS = 5_000_000  # pieces times candidates


def likely_part(position: Position) -> Board:
    """The candidates to plan for: all of them, unless they have a long tail."""
    board = position.board
    reach = np.cumsum(board.weights, dtype=np.int64)
    kept = max(
        int(np.searchsorted(reach, (1 - _TAIL_SHARE) * reach[-1])) + 1,
        int(np.count_nonzero(board.weights > board.weights[0] // _RARE_ODDS)),
        _FEWEST_KEPT,
    )
    is_long = len(reach) - kept >= max(_SHORTEST_TAIL, kept // 4)
    if not is_long or (position.turns or _FEWEST_TURNS) < _FEWEST_TURNS:
        return board
    return board._replace(candidates=board.candidates[:kept], weights=board.weights[:kept])


def is_searchable(position: Position) -> bool:
    """Whether a search could finish even its narrowest pass in good time."""
    if len(position.boards) > 1 or not position.game.variant.suits_branch_and_bound:
        return False
    pieces, likely = len(pieces_of(position.game.wordlist)), len(likely_part(position).candidates)
    return likely <= _MOST_CANDIDATES and pieces * len(position.board.candidates) <= _MOST_CELLS


class WithRareWords:
    """Plays a search's plans against all candidates. Where they end, it guesses the likeliest."""

    def __init__(self, position: Position, likely: Search) -> None:
        game, board = position.game, position.board
        self.patterns, self._likely = Patterns(game, board, Meter()), likely
        self._words: list[int] = board.candidates.tolist()
        self._weights: list[int] = board.weights.tolist()
        self._turns = position.turns or len(self._words) + 1
        self._win, self._is_hard = winning(game.length), game.mode != "normal"
        # Where any word may be guessed, later searches win 99 in 100 games against a rare word.
        # This plain plan would lose far more, so those losses are not counted.
        counted = len(self._words) if self._is_hard else len(likely.root.group)
        self._stakes = self._weights[:counted] + [0] * (len(self._words) - counted)

    def figures(self, guess: Guess) -> tuple[float, float]:
        """The expected guesses and the chance of losing, by the plan that starts with a guess."""
        everything, total = list(range(len(self._words))), sum(self._weights)
        guesses, lost = self._play(guess, everything, self._turns, self._likely.root.legal)
        return guesses / total, lost / total

    def _play(self, guess: Guess, group: list[int], turns: int, legal: WordSet) -> tuple[int, int]:
        """The guesses that a group takes, and the games that it loses, both summed by weight."""
        patterns, weights, stakes = self.patterns.of(guess), self._weights, self._stakes
        groups: dict[int, list[int]] = {}
        for answer in group:
            groups.setdefault(patterns[answer], []).append(answer)
        guesses, lost = sum(map(weights.__getitem__, group)), 0
        if won := groups.pop(self._win, None):
            lost += stakes[won[0]] * (turns < 1)
        for pattern, left in groups.items():
            if len(left) > 2:
                after = self.patterns.legal_after(legal, guess, pattern) if self._is_hard else legal
                more = self._play(self._move(left, turns - 1, after), left, turns - 1, after)
                guesses, lost = guesses + more[0], lost + more[1]
                continue
            guesses += weights[left[0]]  # the likelier word, and then any other
            if len(left) == 2:
                guesses += 2 * weights[left[1]]
            if turns <= 2:
                lost += sum(stakes[answer] for answer in left[max(turns - 1, 0) :])
        return guesses, lost

    def _move(self, group: list[int], turns: int, legal: WordSet) -> Guess:
        kept = group[: bisect_left(group, len(self._likely.root.group))]
        node = self._likely.known(tuple(kept), turns, legal)
        return node.move if node and node.upper < ENDLESS else self._words[group[0]]

    def least_cost(self) -> float:
        """No plan costs less, in guesses. Only one rare word could be won at the first guess."""
        likely, total = self._likely.root, sum(self._weights)
        rare = 2 * (total - likely.weight) - self._weights[len(likely.group)]
        return (likely.lower // TURN + rare) / total
