"""How a game answers a guess, and all that follows from it. Each variant is one class."""

from collections.abc import Sequence

import numpy as np

from pysolver.arrays import Ints
from pysolver.errors import InputError, check_range
from pysolver.limits import MAX_GAMES
from pysolver.rules.feedback import marks_in, to_marks, to_pattern, winning
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.search.costs import OUTSIDER
from pysolver.strategies import optimal
from pysolver.strategies.strategy import Ranked, Settings
from pysolver.streams import Stream, Work
from pysolver.variants import absurdle, nerdle
from pysolver.words.game import Game

Target = tuple[str, ...]  # a hidden word for each board; none in Absurdle

_USUAL_SAMPLE = 200  # games, where there are too many to play them all


class Wordle:
    """The usual game: a word for each board is chosen before the first guess."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def reply(self, position: Position, guess: str, target: Target) -> Row:
        """The game's answer to a guess. This is all that a strategy ever learns of the target."""
        return Row(guess, tuple(self.marks(guess, word) for word in target))

    def marks(self, guess: str, answer: str) -> str:
        """The marks that a guess gets on one board."""
        return marks_in(self.game.wordlist.language, guess, answer, self.game.choice.reorder)

    def replies(self, position: Position, guess: str) -> list[tuple[str, Ints]]:
        """The marks that a guess can get on the only board, each with its candidates' places."""
        groups = position.groups([guess], position.board)
        marks = [to_marks(pattern, self.game.length) for pattern in groups.label.tolist()]
        return list(zip(marks, groups.members(), strict=True))

    def given_letter(self, target: Target) -> str:
        """The first letter, if the game shows it before the first guess."""
        return self.game.wordlist.tiles(target[0])[0] if self.game.gives_first and target else ""

    def can_hide(self, target: Target) -> bool:
        """Whether these words, listed or not, fit the game's boards."""
        if len(target) != self.game.boards:
            raise InputError(
                f"“{self.game.capital(','.join(target))}” needs one word for each of "
                f"{self.game.boards} boards.",
                "targets",
            )
        try:
            for word in target:
                self.game.wordlist.tiles(word)
        except InputError:
            return False
        return True

    def draw_targets(self, count: int | None, seed: int) -> list[Target]:
        """Every answer; or `count` games drawn by weight, with no answer twice in one game.

        Rare answers are left out: their weight is too rough a guess to measure by.
        """
        game, words = self.game.usual, self.game.wordlist.words
        answers = np.sort(Position.start(game).board.candidates)
        if count is None and game.boards == 1:
            return [(words[number],) for number in answers.tolist()]
        count = _USUAL_SAMPLE if count is None else count
        check_range("sample", count, 1, MAX_GAMES)
        check_range("seed", seed, 0, 2**63)
        if game.boards > len(answers):
            raise InputError(
                f"{game.boards} boards need more than this list's {len(answers)} answers.", "boards"
            )
        rng = np.random.default_rng(seed)
        chances = game.weights[answers] / game.weights[answers].sum(dtype=np.int64)

        def draw(size: int) -> list[str]:
            return [words[n] for n in rng.choice(answers, size, replace=False, p=chances).tolist()]

        if game.boards == 1:
            return [(word,) for word in draw(min(count, len(answers)))]
        return [tuple(draw(game.boards)) for _ in range(count)]

    def colour(self, guesses: Sequence[str], answer: str | None) -> tuple[list[Row], str | None]:
        """The rows that some guesses got on one board, and the answer: by default, the last."""
        wordlist, answer = self.game.wordlist, answer or guesses[-1]
        for word in (answer, *guesses):
            wordlist.tiles(word)
        rows = [Row(guess, (self.marks(guess, answer),)) for guess in guesses]
        return rows, wordlist.spell(answer)

    def search(self, position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
        """Better and better rankings by the guesses needed to win."""
        return optimal.search_live(position, settings, top)

    def appraise(
        self, position: Position, word: str, best: Ranked, settings: Settings
    ) -> Work[Ranked]:
        """The figure for any word, on the same footing as the `best` guess's."""
        ranked = yield from optimal.appraise(
            position, self.game.wordlist.encode(word), best, settings
        )
        return ranked._replace(proven=ranked.proven and best.proven)

    def luck(self, position: Position, row: Row) -> int:
        """The chance that the colours could have left more, plus half that of leaving as much.

        On several boards, it is the mean of those in play.
        """
        chances = []
        for number, board in position.boards.items():
            groups = position.groups([row.guess], board)
            left = np.where(groups.label == winning(self.game.length), 0, groups.mass)
            got = left[groups.label == to_pattern(row.marks[number])].sum()
            chances.append(float(groups.mean((left > got) + (left == got) / 2)[0]))
        return round(100 * sum(chances) / len(chances))


class Absurdle(Wordle):
    """The game hides no word: it always keeps the largest group."""

    def reply(self, position: Position, guess: str, target: Target) -> Row:
        """The marks that keep the most words."""
        return Row(guess, (absurdle.dodge(position, guess),))

    def replies(self, position: Position, guess: str) -> list[tuple[str, Ints]]:
        """There is only the one."""
        dodged = absurdle.dodge(position, guess)
        return [reply for reply in super().replies(position, guess) if reply[0] == dodged]

    def can_hide(self, target: Target) -> bool:
        """Any target will do, since it is not used."""
        return True

    def draw_targets(self, count: int | None, seed: int) -> list[Target]:
        """There is only one game."""
        return [()]

    def colour(self, guesses: Sequence[str], answer: str | None) -> tuple[list[Row], str | None]:
        """The rows that the guesses force, and the answer if they force one."""
        position = Position.start(self.game)
        for guess in guesses:
            row = self.reply(position, guess, ()) if position.boards else Row(guess, ())
            position = position.after(row)
        return list(position.rows), None if position.boards else position.rows[-1].guess

    def search(self, position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
        """Rankings by the shortest line found."""
        return absurdle.outwit(position, settings, top)

    def appraise(
        self, position: Position, word: str, best: Ranked, settings: Settings
    ) -> Work[Ranked]:
        """The shortest line found after the word, unless the best guess has only an estimate."""
        if best.losing is None:
            return (yield from super().appraise(position, word, best, settings))
        length = yield from absurdle.line_length(position, word, settings)
        return Ranked(OUTSIDER, length, float(position.runs_out(length)))

    def luck(self, position: Position, row: Row) -> int:
        """Nothing is left to chance."""
        return 50


class Reordered(Wordle):
    """Nerdle's rule: an answer in another order wins too."""

    def search(self, position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
        """Rankings by plans, where the candidates are few enough."""
        search = nerdle.search if nerdle.can_search(position) else optimal.search_live
        return search(position, settings, top)

    def appraise(
        self, position: Position, word: str, best: Ranked, settings: Settings
    ) -> Work[Ranked]:
        """The plan after the word, unless the best guess has only an estimate."""
        if best.losing is None or not nerdle.can_search(position):
            return (yield from super().appraise(position, word, best, settings))
        plan = yield from nerdle.plan_after(position, word)
        return plan._replace(proven=plan.proven and best.proven)


def variant_of(game: Game) -> Wordle:
    """The way in which a game answers."""
    if game.absurd:
        return Absurdle(game)
    return Reordered(game) if game.choice.reorder else Wordle(game)
