"""Cover's requests. Here the solver lends Cover its play, for the guesses that openers take."""

from pysolver.bench.fixed_openers import OpeningPlayer
from pysolver.cover.openings.estimate import Estimator
from pysolver.cover.openings.play_out import PARTS, means
from pysolver.cover.openings.score import Judge
from pysolver.cover.run import search
from pysolver.errors import InputError
from pysolver.jobs import messages as m
from pysolver.jobs.request import Context
from pysolver.streams import Event, Stream
from pysolver.words.game import Game


def find_sets(request: m.CoverRequest, context: Context) -> Stream[Event]:
    """A search's events."""
    game = context.game(request.choice, request.options.include).usual
    return search(game, request.options, OpeningPlayer(game), context.helpers, context.stop)


def judge_sets(request: m.JudgeRequest, context: Context) -> Stream[Event]:
    """The figures of each set."""
    game = context.game(request.choice, request.sets[0] if request.sets else ()).usual
    judge, wordlist = Judge(game), game.wordlist
    for words in request.sets:
        if not words:
            raise InputError("Give at least one word.")
        letters = len({tile for word in words for tile in wordlist.tiles(word)})
        spelled = [*map(wordlist.spell, words)]
        patterns = yield from judge.patterns(judge.encode(words))
        unlisted = [word for word in spelled if wordlist.find(word) is None]
        judged = m.Judged(spelled, letters, (yield from judge.quality(patterns)), unlisted)
        if request.details:
            split = yield from judge.split(patterns)
            judged.confusions, judged.confused_groups = judge.confusions(split)
            judged.estimated_guesses = Estimator(judge).guesses(list(patterns))
        yield judged
        if request.guesses:
            yield from _play_out(game, spelled)


def _play_out(game: Game, openers: list[str]) -> Stream[Event]:
    play, parts = OpeningPlayer(game), []
    for part in range(PARTS):
        yield m.PlayedOut(part / PARTS)
        parts.append((yield from play(openers, part, PARTS)))
    yield m.PlayedOut(1.0, *means(parts))
