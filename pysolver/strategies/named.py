"""The strategies by name."""

from pysolver.rules.position import Position
from pysolver.strategies.book import look_up
from pysolver.strategies.one_step import entropy, minimax
from pysolver.strategies.positional import clustered, dual_list, positional
from pysolver.strategies.strategy import Ranked, Settings, Strategy, StrategyName
from pysolver.streams import Stream, Work, last_of
from pysolver.variants.wordle import variant_of


def optimal(position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
    """The fewest guesses on average: from the book, or else by the variant's search."""
    if stored := look_up(position):
        yield stored[:top]
    else:
        yield from variant_of(position.game).search(position, settings, top)


STRATEGIES: dict[StrategyName, Strategy] = {
    "optimal": optimal,
    "entropy": entropy,
    "minimax": minimax,
    "positional": positional,
    "dual-list": dual_list,
    "clustered": clustered,
}


def rankings(position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
    """Better and better rankings of the next guess; the last is final."""
    # Only `optimal` goes by weight throughout. The others would count rare answers like any.
    seen = position if settings.strategy == "optimal" else position.usual
    return STRATEGIES[settings.strategy](seen, settings, top)


def final_ranking(position: Position, settings: Settings, top: int = 1) -> Work[list[Ranked]]:
    """The last of `rankings`."""
    return last_of(rankings(position, settings, top))
