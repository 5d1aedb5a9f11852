"""The request to play many games."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import inf

from pysolver.bench.days import answers_of, play_days
from pysolver.bench.play import play_all
from pysolver.bench.tally import Played, Tally
from pysolver.jobs.request import Context, Request
from pysolver.limits import MAX_GAMES, MAX_ROWS
from pysolver.loading import boards_of, rules_without_effect
from pysolver.options import option
from pysolver.settings import Settings
from pysolver.streams import Stream
from pysolver.translation import tr
from pysolver.variants.wordle import Target
from pysolver.words.game import Game


@dataclass(frozen=True)
class BenchRequest(Request):
    """Plays some `days`, or else the `targets`, or else a `sample`, or else every answer."""

    job = "bench"
    settings: Settings = Settings()
    openers: tuple[str, ...] = option(
        (), "Openers", "a fixed first guess", metavar="WORD", most=MAX_ROWS, flag="opener"
    )
    sample: int | None = option(
        None, "Number of games", "play N games drawn by weight", limits=(1, MAX_GAMES)
    )
    seed: int = option(0, "Seed", "settles which games are drawn", limits=(0, 2**63))
    targets: tuple[Target, ...] | None = option(None, "Targets", most=MAX_GAMES)
    days: str = option("", "Days", "play these past days, each on its date", metavar="FROM:TO")

    def without_effect(self) -> dict[str, str]:
        if self.days:
            return dict.fromkeys(("targets", "sample", "seed"), tr("The days are played."))
        if self.targets is not None:
            reasons = dict.fromkeys(("sample", "seed"), tr("The targets are played."))
            return reasons | rules_without_effect(self.choice) if any(self.targets) else reasons
        plays_all = self.sample is None and boards_of(self.choice) == 1
        reason = tr("With no sample, every answer is played.")
        reasons = {"seed": reason} if plays_all else {}
        return reasons | rules_without_effect(self.choice)

    def game_options_without_effect(self) -> dict[str, str]:
        reasons = rules_without_effect(self.choice)
        if self.days:
            reasons.pop("past", None)  # they give the days' answers
            reasons["date"] = tr("Each of the days is played on its own date.")
        return reasons

    def run(self, context: Context) -> Stream[Played | Tally]:
        settings, openers = self.settings, self.openers
        helpers, choose = context.helpers, context.choose_guess
        if self.days:
            answers = answers_of(self.days, self.choice.past)
            return play_days(self.choice, answers, settings, openers, helpers, choose)
        if self.targets is not None:
            game_for = self._games_by_length(context)
            return play_all(game_for, self.targets, settings, openers, helpers, choose=choose)
        game = context.game(self.choice, openers)
        drawn = game.variant.draw_targets(self.sample, self.seed)
        is_sample = game.boards > 1 or (self.sample is not None and game.usual.weighted)
        population = inf if is_sample else game.variant.count_targets()
        return play_all(lambda _: game, drawn, settings, openers, helpers, population, choose)

    def _games_by_length(self, context: Context) -> Callable[[Target], Game | None]:
        """Targets may have any of the lengths that the game's list has."""
        usual = context.game(self.choice)

        @cache
        def of_length(length: int) -> Game | None:
            if length in (0, usual.length) or self.choice.length is not None:
                return usual
            return context.resized(usual, length)

        return lambda target: of_length(len(usual.wordlist.language.tiles("".join(target[:1]))))
