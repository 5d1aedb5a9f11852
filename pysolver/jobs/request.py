"""What all requests have in common, and what a front end lends to one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from pysolver.errors import InputError
from pysolver.parallel import Helpers
from pysolver.words.game import Game, GameChoice
from pysolver.words.loading import chosen_game, fitted_to


@dataclass(frozen=True)
class Request:
    """Something to compute, for one game. It holds all that affects its result."""

    job: ClassVar[str]
    choice: GameChoice = GameChoice()


if TYPE_CHECKING:
    from pysolver.importers.screenshots.pixels import Picture


@dataclass(frozen=True)
class Context:
    """A game that it has loaded, files, helpers, a brake, and its own way to decode a picture."""

    loaded: Game | None = None
    attachments: Sequence[bytes] = ()
    helpers: Helpers | None = None
    stop: Callable[[], bool] = bool
    decode_picture: Callable[[bytes], "Picture"] | None = None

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
