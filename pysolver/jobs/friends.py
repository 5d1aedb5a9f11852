"""The requests about several players. Their readers are imported on first use."""

import re
from dataclasses import dataclass
from importlib import import_module

import numpy as np

from pysolver.errors import InputError, blaming
from pysolver.friends.chat import Chat
from pysolver.friends.table import Table, league_table
from pysolver.jobs.games import Prepared
from pysolver.jobs.request import Context, Request
from pysolver.limits import MAX_BYTES, MAX_PLAYERS, MAX_ROWS
from pysolver.loading import usual_limit_of
from pysolver.options import option, option_like
from pysolver.reviews.squares import Squares, SquaresReview
from pysolver.rules.notation import Row
from pysolver.streams import Event, Stream
from pysolver.translation import tr
from pysolver.words.game import Mode


@dataclass
class DayReviewed(Event):
    """The review of each of a day's games."""

    event = "day_reviewed"
    reviews: list[SquaresReview]


@dataclass(frozen=True)
class ChatRequest(Request):
    """The results in `text`, or else in its attachment; and their table."""

    job = "chat"
    text: str = option("", "Text", most=MAX_BYTES)
    encoding: str = ""  # of the attachment; an empty one is detected
    last: int = option(0, "Number of days", "a table of the last N days; 0: all", limits=(0, 10**5))

    def game_options_without_effect(self) -> dict[str, str]:
        others = [name for name in vars(self.choice) if name != "game"]
        return dict.fromkeys(others, tr("Each result says what was played."))

    def run(self, context: Context) -> Stream[Chat]:
        from pysolver.jobs.importing import read_results

        return read_results(self, context.attachments)


@dataclass(frozen=True)
class ExpectChatRequest(Request):
    """Loads the readers of chats while the player is still finding one."""

    job = "expect_chat"

    def run(self, context: Context) -> Stream[Prepared]:
        for name in ("pysolver.jobs.importing", "chardet"):
            import_module(name)
        yield Prepared("")


@dataclass(frozen=True)
class TableRequest(Request):
    """The table of some `players`. `scores` has a line for each, with a character for each day.

    That is "0" for no game, "X" for a loss, or the guesses of a win in base 33. The last is today.
    """

    job = "table"
    players: tuple[str, ...] = option((), "Players", most=MAX_PLAYERS + 1)
    scores: str = option("", "Scores", most=MAX_BYTES)
    last: int = option_like(ChatRequest, "last")

    def run(self, context: Context) -> Stream[Table]:
        lines = self.scores.split("\n")
        is_even = len(lines) == len(self.players) and len({*map(len, lines)}) == 1
        if not is_even or not re.fullmatch("[0-9a-wX]+", days := "".join(lines)):
            raise InputError(tr("Each player needs a score for each day."), "scores")
        limit = usual_limit_of(self.choice) or MAX_ROWS
        values = {ord(char): int(char, 36) for char in set(days)} | {ord("X"): limit + 1}
        scores = np.frombuffer(days.translate(values).encode("latin-1"), np.uint8)
        yield (
            yield from league_table(self.players, scores.reshape(len(lines), -1), limit, self.last)
        )


@dataclass(frozen=True)
class DayRequest(Request):
    """What the colours alone tell of some `games` with one `answer`. Each is a list of marks."""

    job = "day"
    answer: str = ""
    games: tuple[tuple[str, ...], ...] = option((), "Games", most=MAX_PLAYERS + 1)
    modes: tuple[str, ...] = ()

    def run(self, context: Context) -> Stream[DayReviewed]:
        if not (self.games and all(self.games)):
            raise InputError(tr("Every game needs a row."), "games")
        with blaming("answer"):
            squares = Squares(context.game(self.choice), self.answer)
        reviews = []
        for game, name in zip(self.games, self.modes, strict=False):
            mode: Mode = "normal" if name == "normal" else "hard"
            reviews.append((yield from squares.review([Row("", (m,)) for m in game], mode, [])))
        yield DayReviewed(reviews)
