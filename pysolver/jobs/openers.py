"""The requests about first words, and what each does."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import get_args

from pysolver.advice.suggestions import word_notes
from pysolver.errors import InputError, blaming, check_choice, check_range
from pysolver.jobs.request import Context, Request
from pysolver.limits import MAX_WORDS
from pysolver.openers.leaders import Among
from pysolver.openers.ranking import Ranking, rank_openers
from pysolver.openers.sheet import Sheet, make_sheet
from pysolver.rules.contradictions import play_rows
from pysolver.rules.notation import parse_row
from pysolver.rules.position import Position
from pysolver.streams import Stream
from pysolver.words.game import Game


@dataclass(frozen=True)
class RankRequest(Request):
    """Gives Ranking: the best `top` (0: all) `among` some kind of word, and then `openers`."""

    job = "rank"
    top: int = 10
    openers: tuple[str, ...] = ()
    among: Among = "accepted"
    live: bool = False
    prove: bool = False


@dataclass(frozen=True)
class SheetRequest(Request):
    """Gives Sheet. After `rows`, it is that of a later guess: a branch of the tree."""

    job = "sheet"
    opener: str = ""
    rows: tuple[str, ...] = ()
    prove: bool = False


REQUESTS = (RankRequest, SheetRequest)
EVENTS = (Ranking, Sheet)


def rank(request: RankRequest, context: Context) -> Stream[Ranking]:
    """The rankings of a request."""
    check_range("top", request.top, 0, MAX_WORDS)
    check_choice("among", request.among, get_args(Among))
    game = context.game(request.choice, request.openers)
    return rank_openers(
        _start(game, live=request.live),
        top=request.top,
        asked=request.openers,
        among=request.among,
        prove=request.prove,
        helpers=context.helpers,
    )


def sheet(request: SheetRequest, context: Context) -> Stream[Sheet]:
    """The sheets of a request."""
    game = context.game(request.choice, [request.opener])
    if game.gives_first and not game.first:  # a word that is played shows the letter
        with blaming("opener"):
            first = game.wordlist.tiles(request.opener)[0]
            game = context.game(replace(game.choice, first=first))
    with blaming("rows"):
        position = play_rows(_start(game, live=False), [parse_row(row) for row in request.rows])
        if not position.boards:
            raise InputError("The game is already won.")
    with blaming("opener"):
        game.wordlist.tiles(request.opener)
    notes = word_notes(position, request.opener) + game.history_notes
    return make_sheet(position, request.opener, notes, request.prove, context.helpers)


def _start(game: Game, live: bool) -> Position:
    if game.boards > 1:
        raise InputError(
            f"Openers are ranked on one board, and this game has {game.boards}. "
            "Compare (or `bench`) plays an opener on several.",
            "boards",
        )
    if game.gives_first and not game.first:
        raise InputError("This game gives its first letter. Say which it is.", "first")
    return Position.start(_without_book(game) if live else game)


@lru_cache(maxsize=2)
def _without_book(game: Game) -> Game:
    """The same object each time, since what was searched is remembered by game."""
    return replace(game, book=None)
