"""The usual game. Its methods are all that another variant can do differently."""

from collections.abc import Callable, Sequence

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.errors import InputError
from pysolver.openers.estimates import by_formula
from pysolver.rules.feedback import (
    Clue,
    is_shown,
    is_win,
    marks_for,
    patterns_of,
    to_marks,
    to_pattern,
    winning,
)
from pysolver.rules.groups import Groups
from pysolver.rules.notation import Row, shown_on
from pysolver.rules.position import Board, Position
from pysolver.strategies import optimal
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Stream, T, Work
from pysolver.translation import to_translate, tr, translated, trn
from pysolver.wording import phrase_for
from pysolver.words.game import Game, GameChoice, Mode

Target = tuple[str, ...]  # a hidden word for each board; none in Absurdle

_USUAL_SAMPLE = 200  # games, where there are too many to play them all
_LUCK = {
    70: to_translate("The colours were very kind."),
    57: to_translate("You had some luck."),
    44: "",
    31: to_translate("You were a bit unlucky."),
    0: to_translate("Luck was against you."),
}


class Wordle:
    """A word for each board is hidden before the first guess, and only that word wins it."""

    suits_branch_and_bound = True  # it counts on just that
    hides_plain_words = True  # as a simulated player expects
    has_luck = True  # so a word that fits has a chance of winning
    figure = "mean"  # what the guesses that a word takes are: a "mean", or the length of a "line"
    about_replies = ""  # for a player who is shown all that a guess could get

    def __init__(self, game: Game) -> None:
        self.game = game

    # What can be chosen

    @staticmethod
    def usual_limit(boards: int) -> int | None:
        """The guess limit of a game that was given none."""
        return boards + 5

    @staticmethod
    def check_boards(boards: int, mode: Mode) -> None:
        """Refuse more boards than the rules allow."""
        if boards > 1 and mode != "normal":
            raise InputError(tr("Hard mode is for one board only."), "boards")

    @staticmethod
    def without_effect(choice: GameChoice) -> dict[str, str]:
        """The options that mean nothing to this variant, each with a sentence on why."""
        return {"reorder": tr("Only equations can be reordered.")} if choice.reorder else {}

    def check_one_answer(self) -> None:
        """Refuse to play the days of the live game, unless this game hides one word too."""
        if self.game.boards > 1:
            raise InputError(tr("A day has one answer, so it needs a game on one board."), "days")

    def for_proof(self) -> Game:
        """The game that a proof would be about."""
        return self.game

    def attempt(self, work: Callable[[Game], T]) -> T:
        """Do something with a player's rows. A variant may try other rules if these refuse them."""
        return work(self.game)

    # Colouring

    @staticmethod
    def marks(guess: Sequence[str], answer: Sequence[str]) -> str:
        """The marks of one guess against one answer, both as tiles."""
        return marks_for(guess, answer)

    def patterns(self, guesses: Ints, answers: Ints) -> Ints:
        """The patterns of guesses[g, length] against some listed words [n]: shape [g, n]."""
        return patterns_of(guesses, self.game.wordlist.codes.take(answers, axis=0))

    def grouped(self, patterns: Ints, board: Board) -> Groups:
        """The groups that patterns[g, candidates] make of a board's candidates."""
        return Groups(patterns, board.weights)

    def groups(self, guesses: Ints, board: Board) -> Groups:
        """The same, from guesses[g, length]."""
        return self.grouped(self.patterns(guesses, board.candidates), board)

    def count_apart(self, answers: Ints) -> int:
        """How many different guesses it would take to win against each of some listed words."""
        return len(answers)

    def refusal(self, guess: str) -> str | None:
        """Why the game would not take a guess, whatever the clues."""
        if self.game.wordlist.find(guess) is not None:
            return None
        return tr("{word} is not in this game's list.", word=self.game.capital(guess))

    # Playing against the player

    def reply(self, position: Position, guess: str, target: Target) -> Row:
        """The game's answer to a guess. This is all that a strategy ever learns of the target."""
        tiles = self.game.wordlist.language.tiles
        return Row(guess, tuple(self.marks(tiles(guess), tiles(word)) for word in target))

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
                trn(
                    "“{words}” needs one word for {count} board.",
                    "“{words}” needs one word for each of {count} boards.",
                    self.game.boards,
                    words=self.game.capital(",".join(target)),
                ),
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
        if game.boards > len(answers):
            raise InputError(
                trn(
                    "This list has only {count} answer, and each board needs its own.",
                    "This list has only {count} answers, and each board needs its own.",
                    len(answers),
                ),
                "boards",
            )
        rng = np.random.default_rng(seed)
        chances = game.weights[answers] / game.weights[answers].sum(dtype=np.int64)

        def draw(size: int) -> list[str]:
            return [words[n] for n in rng.choice(answers, size, replace=False, p=chances).tolist()]

        if game.boards == 1:
            return [(word,) for word in draw(min(count, len(answers)))]
        return [tuple(draw(game.boards)) for _ in range(count)]

    def count_targets(self) -> int:
        """How many games `draw_targets` has to draw from, on one board."""
        return len(Position.start(self.game.usual).board.candidates)

    # Reading a player's rows

    def clues(self, rows: Sequence[Row], board: int = 0) -> list[Clue]:
        """The tiles and marks on one board, as facts about its answer."""
        tiles = self.game.wordlist.language.tiles
        return [(tiles(guess), marks) for guess, marks in shown_on(board, rows)]

    def telling(self, marks: Sequence[str]) -> Sequence[str]:
        """Those of a board's marks, row by row, that say where the answer's letters are."""
        return marks

    def answer_won(self, rows: Sequence[Row], board: int = 0) -> str | None:
        """A board's answer, if some row won it."""
        return next((guess for guess, marks in shown_on(board, rows) if is_win(marks)), None)

    def rows_against(self, guesses: Sequence[str], answer: str) -> list[Row]:
        """The rows that some guesses get against one answer."""
        tiles = self.game.wordlist.tiles
        hidden = tiles(answer)
        return [Row(guess, (self.marks(tiles(guess), hidden),)) for guess in guesses]

    def colour(self, guesses: Sequence[str], answer: str | None) -> tuple[list[Row], Target]:
        """The rows that bare words got on one board, and the answer: by default, the last."""
        answer = answer or guesses[-1]
        return self.rows_against(guesses, answer), (self.game.wordlist.spell(answer),)

    def understand(
        self, rows: Sequence[Row], answer: str | None
    ) -> tuple[Sequence[Row], str | None, list[str]]:
        """A player's rows and answer as they are meant, and notes on what that assumes."""
        if answer or any(row.marks for row in rows):
            return rows, answer, []
        last = self.game.capital(rows[-1].guess)
        return rows, answer, [tr("The last word, {word}, is taken as the answer.", word=last)]

    # Choosing guesses

    @property
    def book(self) -> str | None:
        """The name of the precomputed moves that hold under these rules."""
        return self.game.book

    def search(self, position: Position, top: int) -> Stream[list[Ranked]]:
        """Better and better rankings by the guesses needed to win."""
        return optimal.search_live(position, top)

    def appraise(self, position: Position, word: str, best: Ranked) -> Work[Ranked]:
        """The figure for any word, on the same footing as the `best` guess's."""
        ranked = yield from optimal.appraise(position, self.game.wordlist.encode(word), best)
        return ranked._replace(proven=ranked.proven and best.proven)

    def is_opening(self, position: Position) -> bool:
        """Whether the next guess is judged as an opener, by searching each of its replies."""
        is_first = not position.rows and self.game.boards == 1 and not position.known_letters
        return is_first and position.settings.strategy == "optimal"

    def estimate_openers(
        self, position: Position, words: Ints, board: Board
    ) -> Work[tuple[Floats, Floats]]:
        """Each word's estimated guesses against some answers, and its chance of losing."""
        return by_formula(position, words, board)

    # Reviewing

    def can_play(self, target: Target) -> bool:
        """Whether enough is known of a player's game for the solver to play it too."""
        return bool(target)

    def certain(self, guesses: float) -> float | None:
        """What one way to win in so many guesses says of all games. Here it may have been luck."""
        return None

    def is_last_chance(self, position: Position) -> bool:
        """Whether a guess is to be judged by its chance of winning alone."""
        return position.turns == 1 and len(position.boards) == 1

    def luck(self, position: Position, row: Row) -> int:
        """The chance that the colours could have left more, plus half that of leaving as much.

        On several boards, it is the mean of those that showed their colours.
        """
        chances = []
        for number, board in position.boards.items():
            if not is_shown(row.marks[number]):
                continue
            groups = position.groups([row.guess], board)
            left = np.where(groups.label == winning(self.game.length), 0, groups.mass)
            got = left[groups.label == to_pattern(row.marks[number])].sum()
            chances.append(float(groups.mean((left > got) + (left == got) / 2)[0]))
        return round(100 * sum(chances) / len(chances))

    def describe_luck(self, luck: int) -> str:
        """A sentence on a whole game's luck, unless that was average."""
        return translated(phrase_for(luck, _LUCK))
