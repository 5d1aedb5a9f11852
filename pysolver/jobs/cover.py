"""Cover's requests. Here the solver lends Cover its play, for the guesses that openers take.

The searches are imported on first use, since most visits are for Solve.
"""

from dataclasses import dataclass, field

from pysolver.bench.play import OpeningPlayer
from pysolver.cover.messages import CoverEvent, CoverOptions, Quality
from pysolver.cover.openings.estimate import Estimator
from pysolver.cover.openings.score import Confusion, Judge
from pysolver.errors import InputError
from pysolver.jobs.request import Context, Request
from pysolver.streams import Event, Stream
from pysolver.words.game import Game


@dataclass
class Judged(Event):
    """The quality of one of the sets asked about."""

    event = "judged"
    words: list[str]
    letters: int
    quality: Quality
    unlisted: list[str]  # those of its words that the game lacks
    confusions: list[Confusion] = field(default_factory=list)
    confused_groups: int = 0  # `confusions` lists only the costliest
    estimated_guesses: float | None = None


@dataclass
class PlayedOut(Event):
    """The mean guesses with a set as openers: known once a `fraction` of 1 has been played."""

    event = "played_out"
    fraction: float
    expected_guesses: float | None = None
    losing: float | None = None


@dataclass(frozen=True)
class CoverRequest(Request):
    """One search for sets of words."""

    job = "cover"
    options: CoverOptions = CoverOptions()

    def run(self, context: Context) -> Stream[CoverEvent]:
        from pysolver.cover.run import search

        game = context.game(self.choice, self.options.include).usual
        return search(game, self.options, OpeningPlayer(game), context.helpers, context.stop)


@dataclass(frozen=True)
class JudgeRequest(Request):
    """The quality of each set, and with `details` also what it confuses and an estimate.

    With `guesses`, PlayedOut follows for each.
    """

    job = "judge"
    sets: tuple[tuple[str, ...], ...] = ()
    details: bool = False
    guesses: bool = False

    def run(self, context: Context) -> Stream[Judged | PlayedOut]:
        game = context.game(self.choice, self.sets[0] if self.sets else ()).usual
        judge, wordlist = Judge(game), game.wordlist
        for words in self.sets:
            if not words:
                raise InputError("Give at least one word.")
            letters = len({tile for word in words for tile in wordlist.tiles(word)})
            spelled = [*map(wordlist.spell, words)]
            patterns = yield from judge.patterns(judge.encode(words))
            unlisted = [word for word in spelled if game.variant.refusal(word)]
            judged = Judged(spelled, letters, (yield from judge.quality(patterns)), unlisted)
            if self.details:
                split = yield from judge.split(patterns)
                judged.confusions, judged.confused_groups = judge.confusions(split)
                judged.estimated_guesses = Estimator(judge).guesses(list(patterns))
            yield judged
            if self.guesses:
                yield from _play_out(game, spelled)


def _play_out(game: Game, openers: list[str]) -> Stream[PlayedOut]:
    from pysolver.cover.openings.play_out import PARTS, means

    play, parts = OpeningPlayer(game), []
    for part in range(PARTS):
        yield PlayedOut(part / PARTS)
        parts.append((yield from play(openers, part, PARTS)))
    yield PlayedOut(1.0, *means(parts))
