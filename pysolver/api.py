"""The public functions: each builds a request. docs/python.md shows them in use."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial, wraps
from inspect import Parameter, signature
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, ParamSpec

from pysolver.advice.suggestions import Advice
from pysolver.arrays import Ints
from pysolver.bench.tally import Played, Tally
from pysolver.cover.messages import CoverEvent, CoverOptions, Quality
from pysolver.friends.chat import Chat
from pysolver.importers.files import read_file
from pysolver.importers.games import Files, with_files
from pysolver.jobs.bench import BenchRequest
from pysolver.jobs.cover import Card, CardRequest, CoverRequest, Judged, JudgeRequest
from pysolver.jobs.friends import ChatRequest
from pysolver.jobs.games import Scored, ScoreRequest
from pysolver.jobs.openers import RankRequest, SheetRequest
from pysolver.jobs.request import Context, Request
from pysolver.jobs.reviews import DifficultyRequest, ReadRequest, ReviewRequest
from pysolver.jobs.solve import PositionRequest, SuggestRequest
from pysolver.jobs.trees import CheckRequest, TreeRequest, why_no_tree
from pysolver.loading import chosen_game
from pysolver.openers.ranking import Ranking
from pysolver.openers.sheet import Sheet
from pysolver.options import Options, as_texts, build, offered
from pysolver.reviews.keen_player import Difficulty
from pysolver.reviews.review import Review
from pysolver.reviews.squares import SquaresReview
from pysolver.rules.notation import Row
from pysolver.rules.reading import Reading
from pysolver.settings import Settings
from pysolver.streams import T, events
from pysolver.trees.messages import Checked, Tree
from pysolver.words.days import TIMES
from pysolver.words.game import Game, GameChoice

if TYPE_CHECKING:
    from pysolver.importers.updating import Update

P = ParamSpec("P")


def _takes(
    *kinds: type[Options], skip: Sequence[str] = ()
) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Spell out a function's `**options`, so that `help` lists them and a typo is an error."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        *own, _ = signature(function).parameters.values()
        keywords = [
            Parameter(each.name, Parameter.KEYWORD_ONLY, default=each.default, annotation=each.type)
            for kind in kinds
            for each in offered(
                kind, skip=["choice", *skip, *(parameter.name for parameter in own)]
            )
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
    which: int | None = None,
) -> Reading:
    """The rows in some text, or in a picture or text file given by its Path or its bytes."""
    if isinstance(source, str):
        return ReadRequest(game.choice, source, answer, which=which).result(Reading, Context(game))
    content = source if isinstance(source, bytes) else read_file(source)
    request = ReadRequest(game.choice, answer=answer, encoding=encoding, which=which)
    return request.result(Reading, Context(game, [content]))


def chat(
    source: str | bytes | PathLike[str], *, game: str = "nyt", last: int = 0, encoding: str = ""
) -> Chat:
    """Everyone's results in a chat: its text, or an export's Path or bytes.

    The table is of one `game`, and of the `last` so many days (0: all).
    """
    request = ChatRequest(GameChoice(game), encoding=encoding, last=last)
    if isinstance(source, str):
        return replace(request, text=source).result(Chat)
    content = source if isinstance(source, bytes) else read_file(source)
    return request.result(Chat, Context(attachments=[content]))


def _with_strategy(game: Game, options: dict[str, Any]) -> Context:
    """The context of some games. A strategy that is a function is taken out of the options."""
    if not callable(options.get("strategy")):
        return Context(game)
    from pysolver.bench.own_strategy import ask

    return Context(game, choose_guess=partial(ask, options.pop("strategy")))


@_takes(Settings)
def play(game: Game, *answers: str, openers: Sequence[str] = (), **options: Any) -> Played:
    """One game against a hidden word for each board, with the moves that `suggest` gives.

    `strategy` may be your own function, from the words that fit and the rows so far to a word.
    """
    context = _with_strategy(game, options)
    settings = build(Settings, options)
    request = BenchRequest(game.choice, settings, as_texts(openers), targets=(answers,))
    _warn(request, calls_up=3)
    return request.result(Played, context)


@_takes(BenchRequest)
def benchmark(game: Game, **options: Any) -> Tally:
    """Play every answer, a seeded sample drawn by weight, or `days` (FROM:TO) of the past.

    With your own function as the `strategy`, the tally also has its `costliest` positions.
    """
    is_own, context = callable(options.get("strategy")), _with_strategy(game, options)
    request = build(BenchRequest, options, choice=game.choice)
    if not is_own:
        return request.result(Tally, context)
    from pysolver.bench.own_strategy import OwnTally

    *earlier, tally = events(request.events(context))
    paths = [event.rows for event in earlier if isinstance(event, Played)]
    is_comparable = not (request.days or why_no_tree(game))
    played = context.game(game.choice, request.openers)
    return OwnTally(**vars(tally), game=played if is_comparable else None, paths=paths)


@_takes(PositionRequest, skip=("settings", "top"))
def candidates(game: Game, rows: Iterable[str | Row] = (), **options: Any) -> list[str]:
    """The possible answers after some rows, the likeliest first.

    >>> candidates(load_game("original"), ["salet:-Y---", "brond:-G--Y"])
    ['drama']
    """
    request = build(PositionRequest, options, choice=game.choice, rows=as_texts(rows))
    return request.position(Context(game)).possible_words()


def feedback(game: Game, guesses: Iterable[str], answers: Iterable[str]) -> Ints:
    """Each guess's colours against each answer, in base 3: grey 0, yellow 1, green 2.

    >>> feedback(load_game("original"), ["crane"], ["crane", "those", "moist"]).tolist()
    [[242, 2, 0]]
    """
    from pysolver.rules.pattern_table import pattern_table

    guessed, hidden = (
        [words] if isinstance(words, str) else [*words] for words in (guesses, answers)
    )
    return pattern_table(game, guessed, hidden)


@_takes(TreeRequest)
def tree(game: Game, opener: str, **options: Any) -> Tree:
    """The whole decision tree from a first word. Its `text(format)` is a file's content."""
    request = build(TreeRequest, options, choice=game.choice, opener=opener)
    return request.result(Tree, Context(game))


def check(
    game: Game,
    source: Tree | str | bytes | PathLike[str],
    *,
    compare: bool | None = None,
    encoding: str = "",
) -> Checked:
    """Whether anyone's tree is right. It is given as text, or as a file's Path or bytes."""
    if isinstance(source, Tree | str):
        return CheckRequest(game.choice, str(source), compare=compare).result(
            Checked, Context(game)
        )
    content = source if isinstance(source, bytes) else read_file(source)
    request = CheckRequest(game.choice, encoding=encoding, compare=compare)
    return request.result(Checked, Context(game, [content]))


def review(
    game: Game,
    rows: Iterable[str | Row],
    answer: str | None = None,
    *,
    familiar: bool | None = None,
    which: int | None = None,
) -> Review | SquaresReview:
    """Skill and luck for each row. Given the answer, rows may be bare words, or bare colours."""
    request = ReviewRequest(game.choice, "\n".join(as_texts(rows)), answer, familiar, which)
    return request.review(Context(game))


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
    stream = build(CoverRequest, options, choice=game.choice).events(Context(game))
    return (event for event in stream if isinstance(event, CoverEvent))


def quality(game: Game, words: Sequence[str]) -> Quality:
    """How well some fixed openers tell the game's answers apart."""
    request = JudgeRequest(game.choice, (as_texts(words),))
    _warn(request, calls_up=2)
    return request.result(Judged, Context(game)).quality


def card(game: Game, words: Sequence[str]) -> Card:
    """The groups of answers that can be lost by hand after some openers, and what to play then."""
    request = CardRequest(game.choice, as_texts(words))
    _warn(request, calls_up=2)
    return request.result(Card, Context(game))


def update_past(file: str | PathLike[str], *, source: str = TIMES) -> "Update":
    """Add the missing finished days to a file of past answers. A failure is among `problems`."""
    from pysolver.importers.updating import update_file  # the page has no use for a network library

    return update_file(Path(file), source)
