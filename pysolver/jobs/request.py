"""What all requests have in common, and what a front end lends to one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, TypeVar

from pysolver.bench.play import Choose, measured_word
from pysolver.errors import InputError
from pysolver.loading import chosen_game, fitted_to, rules_without_effect
from pysolver.options import Options
from pysolver.parallel import Helpers
from pysolver.streams import Event, Stream, last
from pysolver.words.game import Game, GameChoice

if TYPE_CHECKING:
    from pysolver.importers.screenshots.pixels import Picture

Kind = TypeVar("Kind", bound=Event)
REQUESTS: dict[str, type["Request"]] = {}  # by job; each class adds itself


@dataclass(frozen=True)
class Context:
    """A game that it has loaded, files, helpers, a brake, and its own ways to do two things."""

    loaded: Game | None = None
    attachments: Sequence[bytes] = ()
    helpers: Helpers | None = None
    stop: Callable[[], bool] = bool
    decode_picture: Callable[[bytes], "Picture"] | None = None
    choose_guess: Choose = measured_word  # in the games of a benchmark

    def game(self, choice: GameChoice, words: Sequence[str] = ()) -> Game:
        """The chosen game; if the word length was left open, at that of `words`."""
        choice = fitted_to(choice, words)
        return self.loaded if self.loaded and self.loaded.choice == choice else chosen_game(choice)

    def resized(self, game: Game, length: int) -> Game | None:
        """A game with words of another length, if its list has any."""
        try:
            return game if length == game.length else self.game(replace(game.choice, length=length))
        except InputError:
            return None


@dataclass(frozen=True)
class Request(Options):
    """Something to compute, for one game. It holds all that affects its result.

    The page's TypeScript types are generated from these classes, and from what `run` returns.
    """

    job: ClassVar[str]
    choice: GameChoice = GameChoice()

    def __init_subclass__(cls) -> None:
        if "job" in vars(cls):
            REQUESTS[cls.job] = cls

    def run(self, context: Context) -> Stream[Event]:
        """The events. Bad input raises InputError, here or while they are read."""
        raise NotImplementedError

    def notes(self) -> list[str]:
        """A note on each option that was given, but has no effect."""
        notes = self.choice.notes_on(self.game_options_without_effect())
        for part in (self, *vars(self).values()):
            notes += part.notes_on(part.without_effect()) if isinstance(part, Options) else []
        return notes

    def game_options_without_effect(self) -> dict[str, str]:
        """Like `without_effect`, for the options that choose the game."""
        return rules_without_effect(self.choice)

    def events(self, context: Context) -> Stream[Event]:
        """What every front end calls: `run`, with the notes added to events that have room."""
        stream = self.run(context)
        notes = [*(context.loaded.notes if context.loaded else ()), *self.notes()]
        return (_with_notes(event, notes) for event in stream) if notes else stream

    def result(self, kind: type[Kind], context: Context | None = None) -> Kind:
        """Run to the end, and give the last event of one kind."""
        return last(event for event in self.events(context or Context()) if isinstance(event, kind))


def _with_notes(event: Event | None, notes: list[str]) -> Event | None:
    if event and hasattr(event, "notes"):
        event.notes = [*notes, *event.notes]
    return event
