"""Absurdle: the game keeps the largest group, so the task is to find the shortest forced line."""

from collections.abc import Sequence

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.errors import InputError
from pysolver.rules.feedback import GREEN, GREY, YELLOW, to_marks
from pysolver.rules.groups import Groups
from pysolver.rules.notation import Row
from pysolver.rules.position import Board, Position
from pysolver.search.costs import OUTSIDER
from pysolver.search.measuring import measure
from pysolver.strategies import estimating
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Stream, Work
from pysolver.translation import to_translate, tr
from pysolver.variants.wordle import Target, Wordle
from pysolver.words.game import Game, GameChoice, Mode

_DODGED_BITS = 3.2  # what a guess gains, since the largest group is always kept
_WIDTH = 24
_LOOKS = 150  # positions examined for a shorter line, at effort 1
_LOSING_LOOKS = 10  # times as many, if the first lines found go past the guess limit
_PERFECT_SPLIT_LIMIT = 40  # in a larger group, a guess that parts every word is not worth seeking


class Absurdle(Wordle):
    """The game hides no word, and leaves nothing to chance."""

    suits_branch_and_bound = False
    hides_plain_words = False
    has_luck = False
    figure = "line"
    about_replies = to_translate("This game always gives the largest group.")

    @staticmethod
    def usual_limit(boards: int) -> int | None:
        """It goes on until it is won."""
        return None

    @staticmethod
    def check_boards(boards: int, mode: Mode) -> None:
        if boards > 1:
            raise InputError(tr("Absurdle's rules are for one board only."), "boards")

    @staticmethod
    def without_effect(choice: GameChoice) -> dict[str, str]:
        unused = ["sample", "seed", "targets", *Wordle.without_effect(choice)]
        return dict.fromkeys(unused, tr("Absurdle's rules hide no answer."))

    def check_one_answer(self) -> None:
        raise InputError(tr("A day has one answer, and Absurdle hides none."), "days")

    def for_proof(self) -> Game:
        raise InputError(tr("Absurdle's lines cannot be proven here."), "prove")

    def reply(self, position: Position, guess: str, target: Target) -> Row:
        return Row(guess, (_dodge(position, guess),))

    def replies(self, position: Position, guess: str) -> list[tuple[str, Ints]]:
        """There is only the one."""
        dodged = _dodge(position, guess)
        return [reply for reply in super().replies(position, guess) if reply[0] == dodged]

    def can_hide(self, target: Target) -> bool:
        """Any target will do, since it is not used."""
        return True

    def draw_targets(self, count: int | None, seed: int) -> list[Target]:
        """There is only one game."""
        return [()]

    def count_targets(self) -> int:
        return 1

    def colour(self, guesses: Sequence[str], answer: str | None) -> tuple[list[Row], Target]:
        """The rows that the guesses force, and the answer if they force one."""
        position = Position.start(self.game)
        for guess in guesses:
            row = self.reply(position, guess, ()) if position.boards else Row(guess, ())
            position = position.after(row)
        return list(position.rows), () if position.boards else (position.rows[-1].guess,)

    def understand(
        self, rows: Sequence[Row], answer: str | None
    ) -> tuple[Sequence[Row], str | None, list[str]]:
        """Bare words need no assumption, since their colours are forced."""
        return rows, answer, []

    def search(self, position: Position, top: int) -> Stream[list[Ranked]]:
        return _outwit(position, top)

    def appraise(self, position: Position, word: str, best: Ranked) -> Work[Ranked]:
        """The shortest line found after the word, unless the best guess has only an estimate."""
        if best.losing is None:
            return (yield from super().appraise(position, word, best))
        length = yield from _line_length(position, word)
        return Ranked(OUTSIDER, length, float(position.runs_out(length)))

    def is_opening(self, position: Position) -> bool:
        """A first guess has one reply, so it is searched like any other."""
        return False

    def estimate_openers(
        self, position: Position, words: Ints, board: Board
    ) -> Work[tuple[Floats, Floats]]:
        guesses = self.game.wordlist.codes[words]
        (left,) = yield from measure(self.game, guesses, board, lambda made, _: [made.largest()])
        return np.round(2 + np.log2(left) / _DODGED_BITS, 9), np.zeros(len(words))

    def can_play(self, target: Target) -> bool:
        return True

    def certain(self, guesses: float) -> float | None:
        """A line that won once always wins."""
        return float(guesses)

    def is_last_chance(self, position: Position) -> bool:
        return False

    def luck(self, position: Position, row: Row) -> int:
        return 50

    def describe_luck(self, luck: int) -> str:
        return tr("This game leaves nothing to luck.")


def _dodge(position: Position, guess: str) -> str:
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
        return position.after(Row(word, (_dodge(position, word),)))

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


def _outwit(position: Position, top: int) -> Stream[list[Ranked]]:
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
    lines.looks = _LOOKS * position.settings.effort * (_LOSING_LOOKS if is_too_long else 1)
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


def _line_length(position: Position, word: str) -> Work[float]:
    """The guesses in the shortest line found that starts with a word."""
    after, length = position.after(Row(word, (_dodge(position, word),))), 0.0
    for ranking in _outwit(after, 1) if after.boards else ():
        length = ranking[0].expected if ranking else length
        yield
    return 1 + length
