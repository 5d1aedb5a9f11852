"""A game is data: words, how likely each is as the answer, and a few rules."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, get_args
from zlib import crc32

import numpy as np

from pysolver.arrays import SCATTER, Bools, Ints
from pysolver.errors import InputError, check_choice
from pysolver.limits import MAX_BOARDS, MAX_EXTRA_WORDS, MAX_PASTED, MAX_ROWS
from pysolver.options import Options, option
from pysolver.translation import tr
from pysolver.words.catalogue import catalogue
from pysolver.words.days import History
from pysolver.words.own_list import OwnList
from pysolver.words.wordlist import WordList

if TYPE_CHECKING:
    from pysolver.variants.wordle import Wordle

Mode = Literal["normal", "hard", "ultra"]
Pool = Literal["accepted", "answers"]
HISTORY_FIELDS = ("seen", "date", "past", "bundled_past", "unplayed")


@dataclass(frozen=True)
class GameChoice(Options):
    """Choosing a game. What is left out goes by the game's own defaults."""

    game: str = option("nyt", "Game", "a bundled game: " + ", ".join(catalogue()), metavar="ID")
    length: int | None = option(None, "Word length", "letters in a word")
    language: str | None = option(None, "Language", "letter rules, such as de", metavar="CODE")
    letter_rules: str = option("", "Letter rules", "overrides, such as 'ß=ss,é=é'", metavar="RULES")
    plurals: bool = option(False, "Plurals", "keep plurals as answers")
    extra_words: tuple[str, ...] = option(
        (), "Added words", "answers that the list lacks", metavar="WORDS", most=MAX_EXTRA_WORDS
    )
    mode: Mode = option("normal", "Mode", "guesses must use the clues", choices_are_flags=True)
    boards: int | None = option(
        None, "Number of boards", "boards that share each guess", limits=(1, MAX_BOARDS)
    )
    max_guesses: int | None = option(
        None, "Guess limit", "the guess limit (default: boards + 5)", limits=(1, MAX_ROWS - 1)
    )
    first: str = option("", "First letter", "a given first letter", metavar="LETTER")
    absurd: bool = option(False, "Absurdle's rules", "the game dodges, as in Absurdle")
    reorder: bool | None = option(None, "Any order wins", "an equation also wins in another order")
    history: bool = option(True, "Past answers", "ignore past answers")
    seen: tuple[str, ...] = option((), "Past answers", "more past answers", metavar="WORDS")
    date: str = option("", "Date", "the day that is played", metavar="YYYY-MM-DD")
    past: str = option("", "Past answers", most=MAX_PASTED)  # dated, as `days.to_runs` writes them
    bundled_past: bool = True  # whether the game's own past answers count too
    # Words that are no past answers, whichever list has them: the answer of a game under review.
    unplayed: tuple[str, ...] = field(default=(), metadata={"python_only": True})
    # A list read from files, in place of `game`. The page names its saved lists by id instead.
    own: OwnList | None = field(default=None, metadata={"python_only": True})


@dataclass(frozen=True, eq=False)
class Game:
    """A playable game. Make one with `load_game`; the arrays run parallel to `wordlist`."""

    id: str
    choice: GameChoice = field(repr=False)  # what it was made from, with the length filled in
    mode: Mode
    boards: int
    max_guesses: int | None
    wordlist: WordList = field(repr=False)
    # Whole numbers, so that sums are exact on every platform. 0: accepted, but no answer.
    weights: Ints = field(repr=False)
    plural: Bools = field(repr=False)
    common: Bools = field(repr=False)
    familiar: Bools = field(repr=False)  # words that a player would know; none is offensive
    offensive: Bools = field(repr=False)
    # The words that a player would count: familiar, or not rare as answers. Past answers are too.
    likely: Bools = field(repr=False)
    # Words that a real game may well refuse: suggested only when they could be the answer.
    doubtful: Bools = field(repr=False)
    # Inflected forms, where the language's games may refuse those: a probe only to save the game.
    inflected: Bools = field(repr=False)
    # Rare answers that no dictionary has. Many are names or foreign, so none is ever a probe.
    stray: Bools = field(repr=False)
    variant_class: type["Wordle"] = field(repr=False)
    first: str = ""
    gives_first: bool = False
    look: str = ""  # "sutom" has red and blue for green and grey
    keeps_familiar: bool = False  # whether it is played with familiar words, unless told otherwise
    has_published_optimum: bool = False
    # Answers from outside the game's usual list, where it is known to have a few.
    rare: Bools | None = field(default=None, repr=False)
    # The name of the precomputed moves that fit this game, if there are any.
    book: str | None = None
    history: History | None = field(default=None, repr=False)  # of the live game
    rule_notes: tuple[str, ...] = ()  # why its rules are not just those that were chosen
    notes: tuple[str, ...] = field(default=(), repr=False)  # how the user's files were read

    @property
    def variant(self) -> "Wordle":
        """What kind of game this is: how it colours a guess, and all that follows from that."""
        return self.variant_class(self)

    @property
    def length(self) -> int:
        """The number of tiles in a word."""
        return self.wordlist.length

    @property
    def history_note(self) -> str:
        """Says so if some of the live game's past answers are not known."""
        return self.history.note if self.history else ""

    @cached_property
    def answers(self) -> Ints:
        """The numbers of the words that can be the answer."""
        return np.flatnonzero(self.weights)

    @cached_property
    def usual(self) -> "Game":
        """The game without its rare answers. On several boards, they would hide the sure words."""
        if self.rare is None:
            return self
        weights = np.where(self.rare, 0, self.weights)
        return replace(self, weights=weights // np.gcd.reduce(weights), rare=None, book=None)

    @cached_property
    def likeliest_first(self) -> Ints:
        """All word numbers by falling weight. Ties are scattered, so a prefix is a fair sample."""
        scatter = np.arange(len(self.wordlist), dtype=np.uint32) * np.uint32(SCATTER)
        order = np.argsort(scatter, kind="stable")
        return order[np.argsort(-self.weights[order], kind="stable")]

    @cached_property
    def obscurity(self) -> Ints:
        """0 to 2 for each word. Of equally good guesses, players prefer one that they know."""
        unlikely = self.weights * 20 < self.weights.max()
        obscurity: Ints = unlikely.astype(np.int8) + ~self.common
        return obscurity

    @cached_property
    def may_be_refused(self) -> Bools:
        """The doubtful words and the inflected forms."""
        return self.doubtful | self.inflected

    @cached_property
    def weighted(self) -> bool:
        """Whether some answers are likelier than others."""
        return bool(self.weights.max() > 1)

    @cached_property
    def list_hash(self) -> str:
        """A hash of all that a search sees of the list. Precomputed figures carry it."""
        columns = np.array(
            [self.weights, self.may_be_refused, self.obscurity, self.familiar], "<i4"
        )
        return f"{crc32(' '.join(self.wordlist.words).encode() + columns.tobytes()):08x}"

    def capital(self, text: str) -> str:
        """Letters for a message, by this game's letter rules."""
        return self.wordlist.language.capital(text)

    def numbers(self, pool: Pool) -> Ints:
        """The numbers of the accepted words, or of the answers."""
        check_choice("pool", pool, get_args(Pool))
        return self.answers if pool == "answers" else np.arange(len(self.wordlist))

    def words(self, pool: Pool = "accepted") -> list[str]:
        """The accepted words, or the possible answers, in alphabetical order."""
        return [self.wordlist.words[number] for number in self.numbers(pool).tolist()]

    def is_answer(self, word: str) -> bool:
        """Whether this word can be the answer."""
        number = self.wordlist.find(word)
        return number is not None and bool(self.weights[number])

    def lack_of_first(self) -> InputError | None:
        """The refusal of work on openers, if the game gives a first letter that was not named."""
        if self.gives_first and not self.first:
            return InputError(tr("This game gives its first letter. Say which it is."), "first")
        return None

    def with_answer(self, word: str) -> "Game":
        """This game with a word among its answers: if it was none, as the least likely one."""
        game, number = self, self.wordlist.find(word)
        if self.is_answer(word):
            return self
        if number is None:
            self.wordlist.tiles(word)  # refuses one that could not be played
            words = sorted([*self.wordlist.words, self.wordlist.spell(word)])
            number = words.index(self.wordlist.spell(word))
            game = replace(
                self,
                wordlist=WordList(words, self.wordlist.language),
                weights=np.insert(self.weights, number, 0),
                plural=np.insert(self.plural, number, False),
                common=np.insert(self.common, number, False),
                familiar=np.insert(self.familiar, number, False),
                offensive=np.insert(self.offensive, number, False),
                likely=np.insert(self.likely, number, False),
                doubtful=np.insert(self.doubtful, number, False),
                inflected=np.insert(self.inflected, number, False),
                stray=np.insert(self.stray, number, False),
                rare=None if self.rare is None else np.insert(self.rare, number, True),
            )
        weights = game.weights.copy()
        weights[number] = self.weights[self.answers].min()
        return replace(game, weights=weights, book=None)
