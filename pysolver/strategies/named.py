"""The strategies by name."""

from pysolver.rules.position import Position
from pysolver.settings import StrategyName
from pysolver.strategies.book import look_up
from pysolver.strategies.simple import clustered, dual_list, entropy, minimax, positional
from pysolver.strategies.strategy import Ranked, Strategy
from pysolver.streams import Stream, Work, last_of


def optimal(position: Position, top: int) -> Stream[list[Ranked]]:
    """The fewest guesses on average: from the book, or else by the variant's search."""
    if stored := look_up(position):
        yield stored[:top]
    else:
        yield from position.game.variant.search(position, top)


STRATEGIES: dict[StrategyName, Strategy] = {
    "optimal": optimal,
    "entropy": entropy,
    "minimax": minimax,
    "positional": positional,
    "dual-list": dual_list,
    "clustered": clustered,
}


def rankings(position: Position, top: int) -> Stream[list[Ranked]]:
    """Better and better rankings of the next guess; the last is final."""
    # Only `optimal` goes by weight throughout. The others would count rare answers like any.
    seen = position if position.settings.strategy == "optimal" else position.usual
    return STRATEGIES[position.settings.strategy](seen, top)


def final_ranking(position: Position, top: int = 1) -> Work[list[Ranked]]:
    """The last of `rankings`."""
    return last_of(rankings(position, top))
