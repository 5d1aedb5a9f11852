"""What each request does. Every front end comes through `handle`."""

from functools import cache
from importlib import import_module
from math import inf
from typing import TypeVar

from pysolver.bench.days import answers_of, play_days
from pysolver.bench.play import play_all
from pysolver.errors import InputError
from pysolver.jobs import messages as m
from pysolver.jobs import openers, practice
from pysolver.jobs.request import Context, Request
from pysolver.jobs.solve import SuggestRequest, handle_solving
from pysolver.limits import check_sizes
from pysolver.rules.feedback import marks_in, pieces_of
from pysolver.rules.position import Position
from pysolver.strategies.book import look_up
from pysolver.strategies.positional import opener_list
from pysolver.strategies.strategy import Settings
from pysolver.streams import Event, Stream, last
from pysolver.variants.wordle import Target, variant_of
from pysolver.words.game import Game
from pysolver.words.loading import check_reorder, language_of

Kind = TypeVar("Kind", bound=Event)


def handle(request: Request, context: Context) -> Stream[Event]:
    """The events of a request. Bad input raises InputError, here or while they are read."""
    check_sizes(request)
    match request:
        case m.PrepareRequest():
            return _prepare(context.game(request.choice), request.pictures)
        case m.WordsRequest():
            return _one(m.Words(context.game(request.choice).words(request.pool)))
        case m.ScoreRequest():
            return _one(_score(request))
        case m.TilesRequest():
            return _one(m.Tiled(language_of(request.choice).tiling()))
        case SuggestRequest():
            return handle_solving(request, context)
        case m.ReadRequest() | m.ReviewRequest():
            return _read_game(request, context)
        case m.KnownRequest() | m.DatedRequest() | m.ImportRequest():
            return _read_list(request, context)
        case practice.PractiseRequest():
            return _one(practice.practise(request, context))
        case practice.CoachRequest():
            return practice.coach_last(request, context)
        case m.CoverRequest() | m.JudgeRequest():
            return _cover(request, context)
        case openers.RankRequest():
            return openers.rank(request, context)
        case openers.SheetRequest():
            return openers.sheet(request, context)
        case m.BenchRequest():
            return _bench(request, context)
        case m.OpenersRequest():
            return _openers(context.game(request.choice), request.clusters)
    raise TypeError(f"{request} has no handler.")


def result(request: Request, kind: type[Kind], context: Context | None = None) -> Kind:
    """Run a request to its end, and give its last event of one kind."""
    return last(event for event in handle(request, context or Context()) if isinstance(event, kind))


def _one(event: Event) -> Stream[Event]:
    yield event


def _read_game(request: m.ReadRequest | m.ReviewRequest, context: Context) -> Stream[Event]:
    """The readers are imported on first use: compiling their patterns would slow every start."""
    from pysolver.jobs.reading import read_game, review_text

    if isinstance(request, m.ReviewRequest):
        return review_text(request, context)
    return read_game(request, context)


def _read_list(
    request: m.KnownRequest | m.DatedRequest | m.ImportRequest, context: Context
) -> Stream[Event]:
    from pysolver.jobs.importing import dated_answers, import_list, known_words

    if isinstance(request, m.DatedRequest):
        return _one(dated_answers(context.attachments[0]))
    if isinstance(request, m.KnownRequest):
        return known_words(context.game(request.choice), request.text)
    return import_list(request, context.attachments)


def _cover(request: m.CoverRequest | m.JudgeRequest, context: Context) -> Stream[Event]:
    """Cover is imported on first use too, since most visits are for Solve."""
    from pysolver.jobs.cover import find_sets, judge_sets

    if isinstance(request, m.CoverRequest):
        return find_sets(request, context)
    return judge_sets(request, context)


def _prepare(game: Game, pictures: bool) -> Stream[Event]:
    if pictures:
        for name in (
            "jobs.reading",
            "importers.screenshots.formats",
            "importers.screenshots.reader",
        ):
            import_module(f"pysolver.{name}")
    pieces_of(game.wordlist)
    look_up(Position.start(game))
    yield m.Prepared()


def _score(request: m.ScoreRequest) -> m.Scored:
    language = language_of(request.choice)
    check_reorder(request.choice, language)
    guess, answer = language.tiles(request.guess), language.tiles(request.answer)
    if len(guess) != len(answer) or not guess:
        raise InputError(
            f"“{request.guess}” has {len(guess)} letters, but “{request.answer}” has {len(answer)}."
        )
    return m.Scored(marks_in(language, request.guess, request.answer, request.choice.reorder))


def _bench(request: m.BenchRequest, context: Context) -> Stream[Event]:
    if request.days:
        if request.targets is not None or request.sample is not None or request.choice.date:
            raise InputError("Days cannot go with a sample, targets or a date.", "days")
        answers = answers_of(request.days, request.choice.past)
        return play_days(
            request.choice, answers, request.settings, request.openers, context.helpers
        )
    if request.targets is None:
        game = context.game(request.choice, request.openers)
        drawn = variant_of(game).draw_targets(request.sample, request.seed)
        is_sample = game.boards > 1 or (request.sample is not None and game.usual.weighted)
        games = 1 if game.absurd else len(Position.start(game.usual).board.candidates)
        return play_all(
            lambda _: game,
            drawn,
            request.settings,
            request.openers,
            context.helpers,
            population=inf if is_sample else games,
        )
    usual = context.game(request.choice)
    language = usual.wordlist.language

    @cache
    def of_length(length: int) -> Game | None:
        if length in (0, usual.length) or request.choice.length is not None:
            return usual
        return context.resized(usual, length)

    def game_for(target: Target) -> Game | None:
        return of_length(len(language.tiles("".join(target[:1]))))

    return play_all(game_for, request.targets, request.settings, request.openers, context.helpers)


def _openers(game: Game, clusters: int) -> Stream[Event]:
    numbers = yield from opener_list(game, Settings(clusters=clusters))
    yield m.Words([game.wordlist.words[number] for number in numbers])
