"""A game in progress, as the player sees it. Nothing here knows the hidden word."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.errors import InputError, blaming
from pysolver.rules.feedback import is_shown, is_win, to_pattern
from pysolver.rules.groups import Groups
from pysolver.rules.modes import from_bits, ignored_clue, to_bits, word_sets
from pysolver.rules.notation import Row, wrong_boards
from pysolver.settings import USUAL_SETTINGS, Settings
from pysolver.translation import tr, trn
from pysolver.wording import sentences
from pysolver.words.game import Game, Mode

# An avoided word is still played unless another answer is over this many times as likely.
_DOUBTFUL_ODDS = 100
_UNFAMILIAR_ODDS = 2
_REAL_CHANCE = 0.05  # of winning at once, which an unfamiliar opener needs too


class Board(NamedTuple):
    """The words that could be one board's answer, likeliest first, with their weights.

    `unlisted`: no listed answer fits, so these are the accepted words that do.
    """

    candidates: Ints
    weights: Ints
    unlisted: bool


@dataclass(frozen=True, eq=False)
class Position:
    """The rows so far, and what follows from them."""

    game: Game
    rows: tuple[Row, ...]
    fitting: tuple[Ints | None, ...]  # for each board, the accepted words that fit; None: solved
    legal: int  # the words that may be guessed, as bits
    rejected: tuple[int, ...] = ()  # the struck-out words
    settings: Settings = USUAL_SETTINGS
    known_letters: frozenset[str] = frozenset()  # named by the player, apart from the rows
    known_places: frozenset[int] = frozenset()  # likewise, or given by the game
    first: str = ""  # the given first letter
    bars_offensive: bool = False  # from the next guess of a search
    allows_inflected: bool = False  # as probes
    _patterns: dict[tuple[str, int], Ints] = field(default_factory=dict, init=False)

    @classmethod
    def start(
        cls, game: Game, reject: Iterable[str] = (), settings: Settings = USUAL_SETTINGS
    ) -> "Position":
        """Before any guess. `reject` lists words that the game refuses."""
        usable = np.ones(len(game.wordlist), np.bool_)
        numbers = (game.wordlist.find("".join(game.wordlist.tiles(word))) for word in reject)
        with blaming("reject"):
            rejected = [number for number in numbers if number is not None]
        usable[rejected] = False
        fitting = game.likeliest_first[usable[game.likeliest_first]]
        start = cls(game, (), (fitting,) * game.boards, to_bits(usable), tuple(rejected), settings)
        return start.starting_with(game.first)

    def starting_with(self, tile: str) -> "Position":
        """This position where the first letter, if any, is given and every guess starts with it."""
        if not tile:
            return self
        fits = self.game.wordlist.codes[:, 0] == self.game.wordlist.code(tile)
        fitting = tuple(words if words is None else words[fits[words]] for words in self.fitting)
        legal = self.legal & to_bits(fits)
        return replace(self, fitting=fitting, legal=legal, first=tile, known_places=frozenset({0}))

    def after(self, row: Row) -> "Position":
        """The position one row later."""
        game, row = self.game, self._checked(row)
        guess = game.wordlist.encode(row.guess)
        fitting: list[Ints | None] = []
        for board, (words, marks) in enumerate(zip(self.fitting, row.marks, strict=True)):
            if words is None or is_win(marks):
                fitting.append(None)
            elif not is_shown(marks):
                fitting.append(words)
            else:
                if (row.guess, board) not in self._patterns:
                    self._patterns[row.guess, board] = game.variant.patterns(guess[None], words)[0]
                fitting.append(words[self._patterns[row.guess, board] == to_pattern(marks)])
        legal = self.legal
        if game.mode != "normal":
            legal &= word_sets(game.wordlist).allowed_after(guess.tolist(), row.marks[0], game.mode)
        return replace(self, rows=(*self.rows, row), fitting=tuple(fitting), legal=legal)

    def _checked(self, row: Row) -> Row:
        """The row with its word spelled as listed and marks for every board, "" if solved."""
        game, number, word = self.game, len(self.rows) + 1, self.game.capital(row.guess)
        won = [words is None for words in self.fitting]
        if all(won):
            raise InputError(
                tr("Row {row} ({word}) comes after the game was won.", row=number, word=word)
            )
        spread = row.spread_over(won)
        if len(spread.marks) != game.boards:
            raise InputError(wrong_boards(number, row, won))
        game.wordlist.tiles(row.guess)
        for marks, done in zip(spread.marks, won, strict=True):
            if not done and len(marks) != game.length:
                raise InputError(
                    trn(
                        "Row {row} ({word}) has {count} colour, but needs {length}.",
                        "Row {row} ({word}) has {count} colours, but needs {length}.",
                        len(marks),
                        row=number,
                        word=word,
                        length=game.length,
                    )
                )
        if not any(map(is_shown, spread.marks)):
            raise InputError(
                tr(
                    "Row {row} ({word}) needs the colours of at least one board.",
                    row=number,
                    word=word,
                )
            )
        return Row(game.wordlist.spell(row.guess), spread.marks)

    def broken_clue(
        self, word: str, turn: int | None = None, mode: Mode | None = None
    ) -> str | None:
        """A sentence on the first clue before `turn` (default: now) that a word breaks."""
        tiles, language = self.game.wordlist.tiles, self.game.wordlist.language
        if self.first and tiles(word)[0] != self.first:
            return tr("It must start with {letter}.", letter=self.game.capital(self.first))
        if (mode or self.game.mode) == "normal":
            return None
        clues = (
            ignored_clue(
                tiles(word), tiles(row.guess), row.marks[0], mode or self.game.mode, language
            )
            for row in self.rows[:turn]
        )
        return next(filter(None, clues), None)

    def refusal(self, word: str) -> str | None:
        """Why the game would not take a word as the next guess."""
        try:
            self.game.wordlist.tiles(word)
        except InputError as error:
            return str(error)
        clue = self.broken_clue(word)
        broken = clue and sentences(
            tr("{word} is not allowed.", word=self.game.capital(word)), clue
        )
        return self.game.variant.refusal(word) or broken

    @cached_property
    def boards(self) -> dict[int, Board]:
        """The unsolved boards, by number."""
        boards = {}
        for number, words in enumerate(self.fitting):
            if words is not None:
                weights = self.game.weights[words]
                answers = np.count_nonzero(weights)
                boards[number] = (
                    Board(words[:answers], weights[:answers] // np.gcd.reduce(weights), False)
                    if answers
                    else Board(words, weights + 1, True)
                )
        return boards

    @property
    def board_number(self) -> int:
        """That of the unsolved board with the fewest candidates: in most games, the only one."""
        return min(self.boards, key=lambda number: len(self.boards[number].candidates))

    @property
    def board(self) -> Board:
        """That board."""
        return self.boards[self.board_number]

    def possible_words(self) -> list[str]:
        """The words that could be the answer on some unsolved board, the likeliest first."""
        boards = [board.candidates for board in self.boards.values()]
        numbers = np.unique(np.concatenate(boards)) if boards else np.zeros(0, np.intp)
        order = np.argsort(-self.game.weights[numbers], kind="stable")
        return [self.game.wordlist.words[number] for number in numbers[order].tolist()]

    def groups(self, words: Iterable[str], board: Board) -> Groups:
        """How each of some guesses splits a board's candidates."""
        wordlist = self.game.wordlist
        return self.game.variant.groups(np.array([wordlist.encode(word) for word in words]), board)

    @property
    def turns(self) -> int | None:
        """How many guesses are left. None: there is no limit, or it has passed."""
        left = (self.game.max_guesses or 0) - len(self.rows)
        return left if left > 0 else None

    @property
    def usual(self) -> "Position":
        """This position with rare answers only on the boards where no other fits."""
        if (rare := self.game.rare) is None:
            return self
        # A board's answers must come first, and a stray can outweigh one of them.
        fitting = [w if w is None else w[np.argsort(rare[w], kind="stable")] for w in self.fitting]
        return replace(self, game=self.game.usual, fitting=tuple(fitting))

    def runs_out(self, guesses: float) -> bool:
        """Whether so many more guesses would go past the limit."""
        return len(self.rows) + guesses > (self.game.max_guesses or np.inf)

    @property
    def keeps_familiar(self) -> bool:
        """Whether only familiar words, and likely answers, may be suggested."""
        familiar = self.settings.familiar
        return self.game.keeps_familiar if familiar is None else familiar

    @property
    def weighs_every_word(self) -> bool:
        """Whether a search is about all guesses, as a proof must be. Of two words, one is best."""
        is_open = self.settings.are_usual and not self.keeps_familiar
        return is_open or len(self.board.candidates) <= 2

    @cached_property
    def _avoided(self) -> Bools:
        """Words to suggest only as candidates: the game may refuse them, or the player not know."""
        game = self.game
        refused = game.doubtful if self.allows_inflected else game.may_be_refused
        return refused | ~game.familiar if self.keeps_familiar else refused

    @cached_property
    def playable(self) -> int:
        """The legal words that a plan may use, as bits: of the avoided ones, only candidates."""
        if not self._avoided.any():
            return self.legal
        avoided = self._avoided.copy()
        for board in self.boards.values():
            avoided[board.candidates] = False
        return self.legal & ~to_bits(avoided)

    def _may_well_win(self, odds: int, shunned: Bools) -> Bools:
        """The candidates that are worth playing for their own chance, whatever words they are."""
        worth = np.zeros(len(self.game.wordlist), np.bool_)
        least_chance = _REAL_CHANCE if self.keeps_familiar and not self.rows else 0
        for candidates, weights, _ in self.boards.values():
            least = max(weights[0] / odds, least_chance * weights.sum(dtype=np.int64))
            worth[candidates[weights >= least]] = True
            worth[candidates[0]] |= shunned[candidates].all()  # there may be nothing else to play
        return worth

    @cached_property
    def offensive(self) -> Bools:
        """The words that would only be probes here, and are never suggested as such."""
        listed = self.game.offensive
        return listed & ~self._may_well_win(_UNFAMILIAR_ODDS, listed | self._avoided)

    @cached_property
    def long_shots(self) -> Ints:
        """Words that a plan may use later, but that are too unlikely to be worth playing now."""
        odds = _UNFAMILIAR_ODDS if self.keeps_familiar else _DOUBTFUL_ODDS
        unlikely = np.zeros(len(self.game.wordlist), np.bool_)
        for board in self.boards.values():
            unlikely[board.candidates] = True
        strays = self.game.stray & ~self._may_well_win(_UNFAMILIAR_ODDS, self._avoided)
        unlikely &= (self._avoided & ~self._may_well_win(odds, self._avoided)) | strays
        return np.flatnonzero(unlikely | self.offensive if self.bars_offensive else unlikely)

    @cached_property
    def guesses(self) -> Ints:
        """The words worth guessing now. With no turn to spare or no need, only the candidates."""
        fewest = len(self.board.candidates)
        left = self.game.variant.count_apart(self.board.candidates)
        if self.turns == 1 or left <= 1 + (len(self.boards) == 1):
            closest = [b.candidates for b in self.boards.values() if len(b.candidates) == fewest]
            words = np.unique(np.concatenate(closest))
            return words[~self.offensive[words]] if self.bars_offensive else words
        playable = from_bits(self.playable)
        return playable[~np.isin(playable, self.long_shots)] if len(self.long_shots) else playable
