"""The requests that read a player's game, review it, or play a practice game against them.

The readers are imported on first use: compiling their patterns would slow every start.
"""

from dataclasses import dataclass

from pysolver.errors import InputError, blaming
from pysolver.jobs.request import Context, Request
from pysolver.limits import MAX_BOARDS, MAX_PASTED, MAX_ROWS
from pysolver.options import option
from pysolver.reviews.practice import Coached, Practised, coach, play_guesses
from pysolver.reviews.review import Review
from pysolver.rules.contradictions import replay
from pysolver.rules.notation import parse_row
from pysolver.rules.position import Position
from pysolver.rules.reading import Reading
from pysolver.streams import Stream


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

    def run(self, context: Context) -> Stream[Reading]:
        from pysolver.jobs.reading import read_game

        return read_game(self, context)


@dataclass(frozen=True)
class ReviewRequest(Request):
    """The review of a game. `text` holds rows, words or share text."""

    job = "review"
    text: str = option("", "Text", most=MAX_PASTED)
    answer: str | None = option(None, "Answer", "the answer, if no row won", metavar="WORD")

    def run(self, context: Context) -> Stream[Review]:
        from pysolver.jobs.reading import review_text

        return review_text(self, context)


@dataclass(frozen=True)
class PractiseRequest(Request):
    """A practice game so far. With no `hidden` words, they are drawn by weight with `seed`."""

    job = "practise"
    hidden: tuple[str, ...] | None = option(None, "Hidden words", most=MAX_BOARDS)
    seed: int = option(0, "Seed", limits=(0, 2**63))
    guesses: tuple[str, ...] = option((), "Guesses", most=MAX_ROWS)

    def run(self, context: Context) -> Stream[Practised]:
        game, hidden = context.game(self.choice, self.hidden or ()), self.hidden
        if hidden is None:
            (hidden,) = game.variant.draw_targets(1, self.seed)
        yield play_guesses(game, hidden, self.guesses)


@dataclass(frozen=True)
class CoachRequest(Request):
    """The coach's word on the last of `rows`."""

    job = "coach"
    rows: tuple[str, ...] = option((), "Rows", most=MAX_ROWS)

    def run(self, context: Context) -> Stream[Coached]:
        with blaming("rows"):
            rows = [parse_row(row) for row in self.rows]
            if not rows:
                raise InputError("There is no guess to rate.")
            game = context.game(self.choice, [rows[0].guess])
            *_, before, after = replay(Position.start(game), rows)
        return coach(before, after)
