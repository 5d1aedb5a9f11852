"""Playing days of the live game, each with only what was known before it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import fsum, log2

import numpy as np

from pysolver.bench.play import Choose, Player, measured_word
from pysolver.bench.tally import Played, Scorer, Tally
from pysolver.errors import InputError
from pysolver.loading import chosen_game
from pysolver.parallel import Helpers, share
from pysolver.settings import Settings
from pysolver.streams import Stream, Work
from pysolver.translation import tr, trn
from pysolver.wording import spoken
from pysolver.words.days import Answers, date_of, day_begun, from_runs
from pysolver.words.game import GameChoice


def answers_of(days: str, past: str) -> Answers:
    """The answers of some days, given as FROM:TO with both ends included."""
    first, colon, last = days.partition(":")
    if not colon:
        raise InputError(
            tr("Write the days like 2025-09-30:2025-10-31, not “{text}”.", text=days), "days"
        )
    wanted, known = range(day_begun(first, "days"), day_begun(last, "days") + 1), from_runs(past)
    if not wanted:
        raise InputError(
            tr("The days end on {date}, before they begin.", date=spoken(date_of(wanted.stop - 1))),
            "days",
        )
    if not known:
        raise InputError(tr("Playing days needs a file of past answers with dates."), "days")
    if lacking := [day for day in wanted if day not in known]:
        raise InputError(
            trn(
                "The past answers lack {count} day of these, the first on {date}.",
                "The past answers lack {count} days of these, the first on {date}.",
                len(lacking),
                date=spoken(date_of(lacking[0])),
            ),
            "days",
        )
    return {day: known[day] for day in wanted}


@dataclass(frozen=True)
class _DayPlayer:
    choice: GameChoice
    settings: Settings
    openers: Sequence[str]
    choose: Choose

    def __call__(self, task: tuple[int, int, str]) -> Work[tuple[Played, float | None]]:
        """A day's game, and how many bits of surprise its answer held."""
        number, day, answer = task
        game = chosen_game(replace(self.choice, date=date_of(day)))
        player = Player(game, self.settings, self.openers, self.choose)
        (played,) = yield from player(([(number, (answer,))], {}))
        word = game.wordlist.find(answer)
        if word is None:
            return played, None
        return played, log2(int(game.weights.sum(dtype=np.int64)) / int(game.weights[word]))


def play_days(
    choice: GameChoice,
    answers: Answers,
    settings: Settings,
    openers: Sequence[str] = (),
    helpers: Helpers | None = None,
    choose: Choose = measured_word,
) -> Stream[Played | Tally]:
    """Play each day's answer as on its date. The last event is a Tally."""
    chosen_game(choice).variant.check_one_answer()
    scorer, bits = Scorer(len(answers), len(answers)), []
    tasks = ((number, day, answer) for number, (day, answer) in enumerate(answers.items()))
    for result in share(_DayPlayer(choice, settings, openers, choose), tasks, helpers):
        if result is None:
            yield None
            continue
        played, surprise = result
        scorer.add(played)
        bits += [] if surprise is None else [surprise]
        yield played
        yield scorer.tally(fair=False)
    mean = round(fsum(bits) / len(bits), 6) if bits else None
    yield replace(scorer.tally(fair=True), surprise=mean)
