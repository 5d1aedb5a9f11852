"""What kind of slip a costly guess was. The diary adds these up over many games."""

from typing import Literal, TypeAlias

from pysolver.rules.position import Position
from pysolver.solve.uses.advice import Suggestion

Habit: TypeAlias = Literal["opener", "long_shot", "gambling", "stalling", "blunt"]

_LONG_ODDS = 4  # times less likely than the best guess
_REAL_CHANCE = 0.1  # of winning at once


def habit_of(played: Suggestion, best: Suggestion, position: Position) -> Habit:
    """Why a guess fell short of the best."""
    if not position.rows:
        return "opener"
    if best.probability >= _REAL_CHANCE and not played.probability:
        return "stalling"  # it could not win, when it was time to try
    if best.probability >= _REAL_CHANCE and played.probability * _LONG_ODDS < best.probability:
        return "long_shot"  # it could win, but another word was far likelier
    if played.probability and not best.probability:
        return "gambling"  # it tried to win, when other letters would have told more
    return "blunt"  # it had the right aim, but split the words less well
