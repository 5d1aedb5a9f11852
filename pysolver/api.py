"""The public functions: each builds a request. docs/python.md shows them in use."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import wraps
from inspect import Parameter, signature
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec

from pysolver.advice.suggestions import Advice
from pysolver.bench.tally import Played, Tally
from pysolver.cover.messages import CoverEvent, CoverOptions, Quality
from pysolver.importers.files import read_file
from pysolver.importers.games import Files, with_files
from pysolver.jobs.bench import BenchRequest
from pysolver.jobs.cover import CoverRequest, Judged, JudgeRequest
from pysolver.jobs.games import Scored, ScoreRequest
from pysolver.jobs.openers import RankRequest, SheetRequest
from pysolver.jobs.request import Context, Request
from pysolver.jobs.reviews import DifficultyRequest, ReadRequest, ReviewRequest
from pysolver.jobs.solve import SuggestRequest
from pysolver.loading import chosen_game
from pysolver.openers.ranking import Ranking
from pysolver.openers.sheet import Sheet
from pysolver.options import Options, as_texts, build, offered
from pysolver.reviews.keen_player import Difficulty
from pysolver.reviews.review import Review
from pysolver.rules.notation import Row
from pysolver.rules.reading import Reading
from pysolver.settings import Settings
from pysolver.streams import T
from pysolver.words.days import TIMES
from pysolver.words.game import Game, GameChoice

if TYPE_CHECKING:
    from pysolver.importers.updating import Update

P = ParamSpec("P")


def _takes(*kinds: type[Options]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Spell out a function's `**options`, so that `help` lists them and a typo is an error."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        *own, _ = signature(function).parameters.values()
        keywords = [
            Parameter(each.name, Parameter.KEYWORD_ONLY, default=each.default, annotation=each.type)
            for kind in kinds
            for each in offered(kind, skip=["choice", *(parameter.name for parameter in own)])
        ]
        spelled_out = signature(function).replace(parameters=[*own, *keywords])

        @wraps(function)
        def checked(*args: P.args, **kwargs: P.kwargs) -> T:
            for name in kwargs.keys() - spelled_out.parameters.keys():
                raise TypeError(f"{function.__name__}() has no keyword {name!r}")
            return function(*args, **kwargs)

        vars(checked)["__signature__"] = spelled_out
        return checked

    return decorate


def _warn(request: Request, calls_up: int) -> None:
    """For a result that has no `notes`. The warning names the line so many calls up."""
    for note in request.notes():
        warnings.warn(note, stacklevel=calls_up + 1)


@_takes(GameChoice, Files)
def load_game(game: str = "nyt", **options: Any) -> Game:
    """A bundled game by id, or one made of `words` (a file's path, or the words themselves).

    >>> load_game("original", mode="hard").words("answers")[0]
    'aback'
    """
    choice = build(GameChoice, options, game=game, seen=())
    choice, notes = with_files(choice, build(Files, options), options.get("seen", ()))
    return replace(chosen_game(choice), notes=tuple(notes)) if notes else chosen_game(choice)


@_takes(GameChoice)
def score(guess: str, answer: str, **options: Any) -> str:
    """The colours of a guess: G in the right place, Y elsewhere, - absent.

    >>> score("geese", "those")
    '---GG'
    """
    request = build(ScoreRequest, options, guess=guess, answer=answer)
    _warn(request, calls_up=3)
    return request.result(Scored).marks


@_takes(SuggestRequest)
def suggest(game: Game, rows: Iterable[str | Row] = (), **options: Any) -> Advice:
    """The best next guesses after rows such as "crane:--Y-G", known letters, or both."""
    request = build(SuggestRequest, options, choice=game.choice, rows=as_texts(rows))
    return request.result(Advice, Context(game))


def read(
    game: Game,
    source: str | bytes | PathLike[str],
    answer: str | None = None,
    *,
    encoding: str = "",
) -> Reading:
    """The rows in some text, or in a picture or text file given by its Path or its bytes."""
    if isinstance(source, str):
        return ReadRequest(game.choice, source, answer).result(Reading, Context(game))
    content = source if isinstance(source, bytes) else read_file(source)
    request = ReadRequest(game.choice, answer=answer, encoding=encoding)
    return request.result(Reading, Context(game, [content]))


@_takes(Settings)
def play(game: Game, *answers: str, openers: Sequence[str] = (), **options: Any) -> Played:
    """One game against a hidden word for each board, with the moves that `suggest` gives."""
    settings = build(Settings, options)
    request = BenchRequest(game.choice, settings, as_texts(openers), targets=(answers,))
    _warn(request, calls_up=3)
    return request.result(Played, Context(game))


@_takes(BenchRequest)
def benchmark(game: Game, **options: Any) -> Tally:
    """Play every answer, a seeded sample drawn by weight, or `days` (FROM:TO) of the past."""
    return build(BenchRequest, options, choice=game.choice).result(Tally, Context(game))


def review(
    game: Game,
    rows: Iterable[str | Row],
    answer: str | None = None,
    *,
    familiar: bool | None = None,
) -> Review:
    """Skill and luck for each row. Rows may be bare words if the answer is given."""
    request = ReviewRequest(game.choice, "\n".join(as_texts(rows)), answer, familiar)
    return request.result(Review, Context(game))


def difficulty(game: Game, word: str) -> Difficulty:
    """The guesses that a simulated keen player takes on a word, and how often they lose."""
    return DifficultyRequest(game.choice, (word,)).result(Difficulty, Context(game))


@_takes(RankRequest)
def rank(game: Game, **options: Any) -> Ranking:
    """The best `top` first words (0: all), and then each of `openers`, with their ranks."""
    return build(RankRequest, options, choice=game.choice).result(Ranking, Context(game))


@_takes(SheetRequest)
def sheet(game: Game, opener: str, **options: Any) -> Sheet:
    """Each reply to a first word, with the best second guess."""
    request = build(SheetRequest, options, choice=game.choice, opener=opener)
    return request.result(Sheet, Context(game))


@_takes(CoverOptions)
def find_sets(game: Game, **options: Any) -> Iterator[CoverEvent]:
    """Search for words that cover many letters. Yields Found and Progress, and last Done."""
    events = build(CoverRequest, options, choice=game.choice).events(Context(game))
    return (event for event in events if isinstance(event, CoverEvent))


def quality(game: Game, words: Sequence[str]) -> Quality:
    """How well some fixed openers tell the game's answers apart."""
    request = JudgeRequest(game.choice, (as_texts(words),))
    _warn(request, calls_up=2)
    return request.result(Judged, Context(game)).quality


def update_past(file: str | PathLike[str], *, source: str = TIMES) -> "Update":
    """Add the missing finished days to a file of past answers. A failure is among `problems`."""
    from pysolver.importers.updating import update_file  # the page has no use for a network library

    return update_file(Path(file), source)
