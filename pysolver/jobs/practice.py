"""The requests of a practice game, and what each does."""

from dataclasses import dataclass

from pysolver.errors import InputError, blaming
from pysolver.jobs.request import Context, Request
from pysolver.reviews.practice import Coached, Practised, coach, play_guesses
from pysolver.rules.contradictions import replay
from pysolver.rules.notation import parse_row
from pysolver.rules.position import Position
from pysolver.streams import Stream
from pysolver.variants.wordle import variant_of


@dataclass(frozen=True)
class PractiseRequest(Request):
    """Gives Practised. With no `hidden` words, they are drawn by weight with `seed`."""

    job = "practise"
    hidden: tuple[str, ...] | None = None
    seed: int = 0
    guesses: tuple[str, ...] = ()


@dataclass(frozen=True)
class CoachRequest(Request):
    """Gives Coached for the last of `rows`."""

    job = "coach"
    rows: tuple[str, ...] = ()


REQUESTS = (PractiseRequest, CoachRequest)
EVENTS = (Practised, Coached)


def practise(request: PractiseRequest, context: Context) -> Practised:
    """The game so far."""
    game, hidden = context.game(request.choice, request.hidden or ()), request.hidden
    if hidden is None:
        (hidden,) = variant_of(game).draw_targets(1, request.seed)
    return play_guesses(game, hidden, request.guesses)


def coach_last(request: CoachRequest, context: Context) -> Stream[Coached]:
    """The coach's word on the last row."""
    with blaming("rows"):
        rows = [parse_row(row) for row in request.rows]
        if not rows:
            raise InputError("There is no guess to rate.")
        game = context.game(request.choice, [rows[0].guess])
        *_, before, after = replay(Position.start(game), rows)
    return coach(before, after)
