"""The requests that read a player's game, review it, or play a practice game against them.

The readers are imported on first use: compiling their patterns would slow every start.
"""

from dataclasses import dataclass

from pysolver.errors import InputError, blaming
from pysolver.jobs.request import Context, Request
from pysolver.limits import MAX_BOARDS, MAX_PASTED, MAX_ROWS
from pysolver.options import option, option_like
from pysolver.reviews.drills import find_drill
from pysolver.reviews.faults import Habit
from pysolver.reviews.keen_player import Difficulty, difficulty_of
from pysolver.reviews.practice import Coached, Practised, coach, draw_hidden, play_guesses
from pysolver.reviews.review import Review
from pysolver.reviews.squares import SquaresReview
from pysolver.reviews.turns import steps_of, views_of
from pysolver.rules.notation import parse_row
from pysolver.rules.reading import Reading
from pysolver.settings import Settings
from pysolver.streams import Stream, last
from pysolver.translation import tr


@dataclass(frozen=True)
class ReadRequest(Request):
    """The rows in `text`, or else in its attachment, a picture or a text file.

    Bare words get their colours against `answer`; or, if `colours_words`, against the last of them.
    """

    job = "read"
    text: str = option("", "Text", most=MAX_PASTED)
    answer: str | None = option(
        None, "Answer", "to colour bare words, or tell what blue means", metavar="WORD"
    )
    colours_words: bool = True
    encoding: str = ""  # of a text file; an empty one is detected
    which: int | None = option(
        None, "Number of the game", "of several games, the one to take", limits=(1, MAX_PASTED)
    )

    def run(self, context: Context) -> Stream[Reading]:
        from pysolver.jobs.reading import read_game

        return read_game(self, context)


@dataclass(frozen=True)
class ReviewRequest(Request):
    """The review of a game. `text` holds rows, words or share text."""

    job = "review"
    text: str = option("", "Text", most=MAX_PASTED)
    answer: str | None = option(None, "Answer", "the answer, if no row won", metavar="WORD")
    familiar: bool | None = option_like(Settings, "familiar")
    which: int | None = option_like(ReadRequest, "which")
    given: int = 0  # so many rows were dealt by a drill, and earn neither praise nor blame

    def run(self, context: Context) -> Stream[Review | SquaresReview]:
        from pysolver.jobs.reading import review_text

        return review_text(self, context)

    def review(self, context: Context) -> Review | SquaresReview:
        """The final review, of whichever kind."""
        review = last(self.events(context))
        assert isinstance(review, Review | SquaresReview)
        return review


@dataclass(frozen=True)
class PractiseRequest(Request):
    """A practice game so far. With no `hidden` words, they are drawn by weight with `seed`.

    A `drill` then starts with some rows played, at a position where that habit matters.
    """

    job = "practise"
    hidden: tuple[str, ...] | None = option(None, "Hidden words", most=MAX_BOARDS)
    seed: int = option(0, "Seed", limits=(0, 2**63))
    guesses: tuple[str, ...] = option((), "Guesses", most=MAX_ROWS)
    drill: Habit = "none"

    def run(self, context: Context) -> Stream[Practised]:
        game, hidden = context.game(self.choice, self.hidden or ()), self.hidden
        given: list[str] = []
        if hidden is None and self.drill != "none":
            hidden, given = yield from find_drill(game, self.drill, self.seed)
        elif hidden is None:
            (hidden,) = draw_hidden(game, 1, self.seed)
        yield play_guesses(game, hidden, [*given, *self.guesses])


@dataclass(frozen=True)
class CoachRequest(Request):
    """The coach's word on the last of `rows`."""

    job = "coach"
    rows: tuple[str, ...] = option((), "Rows", most=MAX_ROWS)
    familiar: bool | None = option_like(Settings, "familiar")

    def run(self, context: Context) -> Stream[Coached]:
        with blaming("rows"):
            rows = [parse_row(row) for row in self.rows]
            if not rows:
                raise InputError(tr("There is no guess to rate."))
            game = context.game(self.choice, [rows[0].guess])
            views = [steps_of(seen, seen, rows, self.familiar)[-1] for seen in views_of(game)]
        return coach(views)


@dataclass(frozen=True)
class DifficultyRequest(Request):
    """How many guesses a simulated keen player takes on each of some `answers`."""

    job = "difficulty"
    answers: tuple[str, ...] = option((), "Words")

    def run(self, context: Context) -> Stream[Difficulty]:
        with blaming("answers"):
            games = [context.game(self.choice, [word]) for word in self.answers]
            for game, word in zip(games, self.answers, strict=True):
                game.wordlist.tiles(word)  # a slip is refused before any result is out
        for game, word in zip(games, self.answers, strict=True):
            yield (yield from difficulty_of(game, word))
