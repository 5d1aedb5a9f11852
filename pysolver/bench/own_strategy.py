"""A user's function as the strategy. It is shown what a player sees, and never the hidden word."""

from collections.abc import Callable, Sequence
from dataclasses import InitVar, dataclass
from functools import cached_property
from typing import TypeAlias

from pysolver.bench.shortfalls import Path, Shortfall, after_rows, costliest
from pysolver.bench.tally import Tally
from pysolver.errors import InputError
from pysolver.limits import MAX_ROWS
from pysolver.loading import chosen_game
from pysolver.notebook import Cells
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.streams import Work, finish
from pysolver.words.game import Game

# From the words that fit and the rows so far to the next guess.
OwnStrategy: TypeAlias = Callable[[list[str], list[Row]], str]

_PATIENCE = 20  # guesses past the limit, after which a game is given up


def ask(strategy: OwnStrategy, position: Position) -> Work[str | None]:
    """Its guess, if the game allows that. A game that gets nowhere is given up."""
    game, turn = position.game, len(position.rows)
    if turn >= min((game.max_guesses or 0) + _PATIENCE, MAX_ROWS):
        return None
    yield

    def refuse(what: str) -> InputError:
        return InputError(f"{after_rows(position.rows)}, your strategy {what}", "strategy")

    try:
        word: object = strategy(position.possible_words(), list(position.rows))
    except Exception as error:
        raise refuse(f"raised {type(error).__name__}: {error}") from error
    if not isinstance(word, str):
        raise refuse(f"returned {repr(word)[:40]}, which is not a word.")
    if refusal := position.refusal(word):
        raise refuse(f"played a word that the game refuses: {refusal}")
    return game.wordlist.spell(word)


@dataclass
class OwnTally(Tally):
    """The tally of a user's strategy."""

    game: InitVar[Game | None] = None  # the one that all the `paths` are a tree of, if any
    paths: InitVar[Sequence[Path]] = ()

    def __post_init__(self, game: Game | None, paths: Sequence[Path]) -> None:
        self._choice, self._paths = game and game.choice, paths

    @cached_property
    def costliest(self) -> list[Shortfall]:
        """Where it loses most to our play. That takes a search, so it waits until it is read."""
        return finish(costliest(chosen_game(self._choice), self._paths)) if self._choice else []

    def __str__(self) -> str:
        return "\n".join([super().__str__(), *map(str, self.costliest)])

    def _drawn(self) -> list[str | list[Cells]]:
        return [*super()._drawn(), *map(str, self.costliest)]
