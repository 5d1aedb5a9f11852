"""The public functions: each builds a request. docs/python.md shows them in use."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from pysolver.advice.suggestions import Advice
from pysolver.bench.tally import Played, Tally
from pysolver.cover.messages import CoverEvent, CoverOptions, Goal, Method, Quality
from pysolver.importers.files import read_file
from pysolver.jobs import messages as m
from pysolver.jobs.handlers import handle, result
from pysolver.jobs.openers import RankRequest, SheetRequest
from pysolver.jobs.request import Context
from pysolver.jobs.solve import SuggestRequest
from pysolver.limits import MAX_NAMED
from pysolver.openers.leaders import Among
from pysolver.openers.ranking import Ranking
from pysolver.openers.sheet import Sheet
from pysolver.reviews.review import Review
from pysolver.rules.notation import Row
from pysolver.rules.reading import Reading
from pysolver.strategies.strategy import Settings, StrategyName
from pysolver.words.days import TIMES
from pysolver.words.game import Game, GameChoice, Pool

if TYPE_CHECKING:
    from pysolver.importers.updating import Update


def score(
    guess: str, answer: str, *, language: str = "en", letter_rules: str = "", reorder: bool = False
) -> str:
    """The colours of a guess: G in the right place, Y elsewhere, - absent.

    >>> score("geese", "those")
    '---GG'
    """
    choice = GameChoice(language=language, letter_rules=letter_rules, reorder=reorder)
    return result(m.ScoreRequest(choice, guess, answer), m.Scored).marks


def suggest(
    game: Game,
    rows: Iterable[str | Row] = (),
    *,
    top: int = 8,
    reject: Iterable[str] = (),
    pattern: str = "",
    has: Iterable[str] = "",
    lacks: Iterable[str] = "",
    not_at: Iterable[str] = (),
    strategy: StrategyName = Settings.strategy,
    effort: float = Settings.effort,
    green_bonus: float = Settings.green_bonus,
    switch_turn: int = Settings.switch_turn,
    clusters: int = Settings.clusters,
    familiar: bool = Settings.familiar,
) -> Advice:
    """The best next guesses after rows such as "crane:--Y-G", known letters, or both."""
    settings = Settings(strategy, effort, green_bonus, switch_turn, clusters, familiar)
    request = SuggestRequest(
        choice=game.choice,
        rows=_listed(rows),
        reject=_listed(reject),
        settings=settings,
        top=top,
        pattern=pattern,
        has=" ".join(_listed(has)),
        lacks=" ".join(_listed(lacks)),
        not_at=_listed(not_at),
    )
    return result(request, Advice, Context(game))


def read(game: Game, source: str | bytes | PathLike[str], answer: str | None = None) -> Reading:
    """The rows in some text, or in a picture or text file given by its Path or its bytes."""
    if isinstance(source, str):
        return result(m.ReadRequest(game.choice, source, answer), Reading, Context(game))
    content = source if isinstance(source, bytes) else read_file(source)
    return result(m.ReadRequest(game.choice, "", answer), Reading, Context(game, [content]))


def play(
    game: Game,
    *answers: str,
    openers: Sequence[str] = (),
    strategy: StrategyName = Settings.strategy,
    effort: float = Settings.effort,
    green_bonus: float = Settings.green_bonus,
    switch_turn: int = Settings.switch_turn,
    clusters: int = Settings.clusters,
    familiar: bool = Settings.familiar,
) -> Played:
    """One game against a hidden word for each board, with the moves that `suggest` gives."""
    settings = Settings(strategy, effort, green_bonus, switch_turn, clusters, familiar)
    request = m.BenchRequest(game.choice, settings, _listed(openers), targets=(answers,))
    return result(request, Played, Context(game))


def benchmark(
    game: Game,
    *,
    openers: Sequence[str] = (),
    sample: int | None = None,
    seed: int = 0,
    days: str = "",
    strategy: StrategyName = Settings.strategy,
    effort: float = Settings.effort,
    green_bonus: float = Settings.green_bonus,
    switch_turn: int = Settings.switch_turn,
    clusters: int = Settings.clusters,
    familiar: bool = Settings.familiar,
) -> Tally:
    """Play every answer, a seeded sample drawn by weight, or `days` (FROM:TO) of the past."""
    settings = Settings(strategy, effort, green_bonus, switch_turn, clusters, familiar)
    request = m.BenchRequest(game.choice, settings, _listed(openers), sample, seed, days=days)
    return result(request, Tally, Context(game))


def review(game: Game, rows: Iterable[str | Row], answer: str | None = None) -> Review:
    """Skill and luck for each row. Rows may be bare words if the answer is given."""
    request = m.ReviewRequest(game.choice, "\n".join(_listed(rows)), answer)
    return result(request, Review, Context(game))


def rank(
    game: Game,
    *,
    top: int = RankRequest.top,
    openers: Iterable[str] = (),
    among: Among = RankRequest.among,
    live: bool = False,
    prove: bool = False,
) -> Ranking:
    """The best `top` first words (0: all), and then each of `openers`, with their ranks."""
    request = RankRequest(game.choice, top, _listed(openers), among, live, prove)
    return result(request, Ranking, Context(game))


def sheet(game: Game, opener: str, *, prove: bool = False) -> Sheet:
    """Each reply to a first word, with the best second guess."""
    return result(SheetRequest(game.choice, opener, prove=prove), Sheet, Context(game))


def find_sets(
    game: Game,
    *,
    pool: Pool = CoverOptions.pool,
    size: int = CoverOptions.size,
    method: Method = CoverOptions.method,
    min_letters: int | None = None,
    seconds: float | None = None,
    trials: int | None = None,
    limit: int = CoverOptions.limit,
    seed: int | None = None,
    include: Iterable[str] = (),
    ban: Iterable[str] = (),
    require: str = "",
    avoid: str = "",
    common: bool = False,
    no_plurals: bool = False,
    goal: Goal = CoverOptions.goal,
    green_worth: float = CoverOptions.green_worth,
    polite: bool = False,
    live: bool = False,
) -> Iterator[CoverEvent]:
    """Search for words that cover many letters. Yields Found and Progress, and last Done."""
    options = CoverOptions(
        pool=pool,
        size=size,
        method=method,
        min_letters=min_letters,
        seconds=seconds,
        trials=trials,
        limit=limit,
        seed=seed,
        include=_listed(include),
        ban=_listed(ban),
        require=require,
        avoid=avoid,
        common=common,
        no_plurals=no_plurals,
        goal=goal,
        green_worth=green_worth,
        polite=polite,
        live=live,
    )
    events = handle(m.CoverRequest(game.choice, options), Context(game))
    return (event for event in events if isinstance(event, CoverEvent))


def quality(game: Game, words: Sequence[str]) -> Quality:
    """How well some fixed openers tell the game's answers apart."""
    request = m.JudgeRequest(game.choice, (_listed(words),))
    return result(request, m.Judged, Context(game)).quality


def update_past(file: str | PathLike[str], *, source: str = TIMES) -> "Update":
    """Add the missing finished days to a file of past answers. A failure is among `problems`."""
    from pysolver.importers.updating import update_file  # the page has no use for a network library

    return update_file(Path(file), source)


def _listed(texts: Iterable[str | Row]) -> tuple[str, ...]:
    """A lone string is one item, not its letters. An endless iterator is read past the limit."""
    items = [texts] if isinstance(texts, str) else islice(texts, MAX_NAMED + 1)
    return tuple(map(str, items))  # the rows of a reading, too
