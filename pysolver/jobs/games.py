"""The requests about a game itself: its words, its letters and its colours."""

from dataclasses import dataclass, field
from importlib import import_module

from pysolver.errors import InputError
from pysolver.jobs.request import Context, Request
from pysolver.loading import language_of, variant_of
from pysolver.options import option, option_like
from pysolver.reviews.turns import views_of
from pysolver.rules.feedback import pieces_of
from pysolver.rules.modes import word_sets
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.strategies.book import look_up
from pysolver.strategies.simple import opener_list
from pysolver.streams import Event, Stream
from pysolver.translation import tr, trn
from pysolver.words.game import HISTORY_FIELDS, Pool
from pysolver.words.language import Tiling


@dataclass
class Prepared(Event):
    """The game is loaded."""

    event = "prepared"
    history_note: str  # says so if some past answers are not known


@dataclass
class Tiled(Event):
    """How a game's words become tiles."""

    event = "tiled"
    tiling: Tiling


@dataclass
class Scored(Event):
    """The colours of a guess."""

    event = "scored"
    marks: str


@dataclass
class Words(Event):
    """Some words, and how their list was read."""

    event = "words"
    words: list[str]
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class PrepareRequest(Request):
    """Loads the game while the player is still typing, or finding a picture."""

    job = "prepare"
    pictures: bool = False
    review: bool = False

    def run(self, context: Context) -> Stream[Prepared]:
        game = context.game(self.choice)
        if self.pictures:
            for name in ("formats", "reader"):
                import_module(f"pysolver.importers.screenshots.{name}")
        if self.pictures or self.review:
            import_module("pysolver.jobs.reading")
        pieces_of(game.wordlist)
        for seen in views_of(game) if self.review else [game]:
            yield None
            look_up(Position.start(seen))
        sets = word_sets(game.wordlist)
        for letter in range(len(game.wordlist.letters)) if self.review else ():
            yield None
            sets.at_least(letter, 1)  # every search asks for these
            for place in range(game.length):
                sets.at(place, letter)
        yield Prepared(game.history_note)


@dataclass(frozen=True)
class WordsRequest(Request):
    """The words that the game accepts, or its answers."""

    job = "words"
    pool: Pool = option("accepted", "Words", "which words to list")

    def run(self, context: Context) -> Stream[Words]:
        yield Words(context.game(self.choice).words(self.pool))


@dataclass(frozen=True)
class ScoreRequest(Request):
    """The colours of a guess. Only the game's rules count, and not its words."""

    job = "score"
    guess: str = ""
    answer: str = ""

    def game_options_without_effect(self) -> dict[str, str]:
        others = ("length", "plurals", "mode", "boards", "max_guesses", "first", "history")
        unused = dict.fromkeys((*others, *HISTORY_FIELDS), tr("It does not change the colours."))
        return unused | super().game_options_without_effect()

    def run(self, context: Context) -> Stream[Scored]:
        guess, answer = map(language_of(self.choice).tiles, (self.guess, self.answer))
        if len(guess) != len(answer) or not guess:
            raise InputError(
                trn(
                    "“{guess}” has {count} letter, but “{answer}” has {length}.",
                    "“{guess}” has {count} letters, but “{answer}” has {length}.",
                    len(guess),
                    guess=self.guess,
                    answer=self.answer,
                    length=len(answer),
                )
            )
        yield Scored(variant_of(self.choice).marks(guess, answer))


@dataclass(frozen=True)
class TilesRequest(Request):
    """How the game's words become tiles."""

    job = "tiles"

    def run(self, context: Context) -> Stream[Tiled]:
        yield Tiled(language_of(self.choice).tiling())


@dataclass(frozen=True)
class OpenersRequest(Request):
    """The opener list of the strategy `clustered`."""

    job = "openers"
    clusters: int = option_like(Settings, "clusters")

    def run(self, context: Context) -> Stream[Words]:
        game = context.game(self.choice).usual
        numbers = yield from opener_list(game, self.clusters)
        yield Words([game.wordlist.words[number] for number in numbers])
