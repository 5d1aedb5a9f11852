"""The kinds of game. Each is one class, and this is the only place that chooses between them.

Other code asks `game.variant` to do things. Start with `wordle`, which the others build on.
"""

from pysolver.variants.absurdle import Absurdle
from pysolver.variants.nerdle import Nerdle, ReorderedNerdle
from pysolver.variants.wordle import Wordle
from pysolver.words.catalogue import Entry
from pysolver.words.game import GameChoice
from pysolver.words.language import Language


class AbsurdNerdle(Absurdle, Nerdle):
    """A game of equations that dodges."""


def variant_for(choice: GameChoice, entry: Entry, language: Language) -> type[Wordle]:
    """The variant of a chosen game. What the choice leaves open goes by the game's entry."""
    has_equations = "=" in language.letters
    if choice.absurd or entry.absurd:
        return AbsurdNerdle if has_equations else Absurdle
    if not has_equations:
        return Wordle
    reorders = entry.reorder if choice.reorder is None else choice.reorder
    return ReorderedNerdle if reorders else Nerdle
