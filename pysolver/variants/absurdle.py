"""Absurdle: the game keeps the largest group, so the task is to find the shortest forced line."""

from collections.abc import Sequence

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.feedback import GREEN, GREY, YELLOW, to_marks
from pysolver.rules.groups import Groups
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.strategies import estimating
from pysolver.strategies.strategy import Ranked, Settings
from pysolver.streams import Stream, Work

_WIDTH = 24
_LOOKS = 150  # positions examined for a shorter line, at effort 1
_LOSING_LOOKS = 10  # times as many, if the first lines found go past the guess limit
_PERFECT_SPLIT_LIMIT = 40  # in a larger group, a guess that parts every word is not worth seeking


def dodge(position: Position, guess: str) -> str:
    """The reply: the largest group; then fewest greens, fewest yellows, lowest from the left."""
    wordlist = position.game.wordlist
    groups = position.groups([guess], position.board)
    tied = [
        to_marks(p, wordlist.length)
        for p in groups.label[groups.size == groups.size.max()].tolist()
    ]
    value = {GREY: 0, YELLOW: 1, GREEN: 2}
    return min(tied, key=lambda m: (m.count(GREEN), m.count(YELLOW), [value[mark] for mark in m]))


class _Lines:
    """Depth-first search among the guesses that leave the fewest words."""

    def __init__(self, looks: float) -> None:
        self.looks = looks

    def promising(self, position: Position, cells: int, count: int = _WIDTH) -> Work[list[int]]:
        """The guesses that leave the fewest words."""

        def figures(groups: Groups, length: int) -> Sequence[Floats | Ints]:
            return [groups.largest() - groups.bits() / 100]

        self.looks -= 1
        guesses, measured = yield from estimating.measure_position(position, figures, cells)
        best: list[int] = estimating.best_first(position, guesses, measured[0, 0], count).tolist()
        return best

    def after(self, position: Position, guess: int) -> Position:
        """The position after a guess and the game's reply."""
        word = position.game.wordlist.words[guess]
        return position.after(Row(word, (dodge(position, word),)))

    def greedy(self, position: Position) -> Work[int]:
        """How many guesses it takes, always leaving the fewest words."""
        turns = 0
        while position.boards:
            guesses = yield from self.promising(position, estimating.GLANCE)
            position, turns = self.after(position, guesses[0]), turns + 1
        return turns

    def wins(self, position: Position, turns: int) -> Work[bool]:
        """Whether some line was found that wins within `turns`."""
        left = len(position.board.candidates)
        if left == 1 or turns == 1 or (turns == 2 and left > _PERFECT_SPLIT_LIMIT):
            return left == 1
        guesses = yield from self.promising(position, 1 if turns == 2 else estimating.GLANCE)
        for guess in guesses[: 1 if turns == 2 else _WIDTH]:
            if self.looks > 0 and (yield from self.wins(self.after(position, guess), turns - 1)):
                return True
        return False


def outwit(position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
    """Rankings by the length of the shortest line found. Lines of one or two cannot be beaten."""
    lines = _Lines(np.inf)
    guesses = yield from lines.promising(position, 10 * estimating.GLANCE)
    turns: dict[int, int] = {}

    def ranking() -> list[Ranked]:
        order = sorted(turns, key=turns.__getitem__)[:top]
        return [
            Ranked(g, float(turns[g]), float(position.runs_out(turns[g])), turns[g] <= 2)
            for g in order
        ]

    for guess in guesses[:8]:
        turns[guess] = 1 + (yield from lines.greedy(lines.after(position, guess)))
        yield ranking()
    is_too_long = position.turns and position.runs_out(min(turns.values()))
    lines.looks = _LOOKS * settings.effort * (_LOSING_LOOKS if is_too_long else 1)
    # A line of three needs just one look for each first guess, so many more can be tried.
    if min(turns.values()) == 4:
        guesses = yield from lines.promising(
            position, 10 * estimating.GLANCE, max(int(lines.looks), _WIDTH)
        )
    for guess in guesses:
        shorter = min(turns.values()) - 1
        if shorter < 2 or lines.looks <= 0:
            return
        if (yield from lines.wins(lines.after(position, guess), shorter - 1)):
            turns[guess] = shorter
            yield ranking()


def line_length(position: Position, word: str, settings: Settings) -> Work[float]:
    """The guesses in the shortest line found that starts with a word."""
    after, length = position.after(Row(word, (dodge(position, word),))), 0.0
    for ranking in outwit(after, settings, 1) if after.boards else ():
        length = ranking[0].expected if ranking else length
        yield
    return 1 + length
