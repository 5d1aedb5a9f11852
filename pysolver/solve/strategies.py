"""The strategies by name."""

from pysolver.rules.position import Position
from pysolver.solve.one_step import entropy, minimax
from pysolver.solve.optimal import optimal
from pysolver.solve.positional import clustered, dual_list, positional
from pysolver.solve.strategy import Ranked, Settings, Strategy, StrategyName
from pysolver.streams import Stream, Work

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
    return STRATEGIES[settings.strategy](position, settings, top)


def final_ranking(position: Position, settings: Settings, top: int = 1) -> Work[list[Ranked]]:
    """The last of `rankings`."""
    latest: list[Ranked] = []
    for ranking in rankings(position, settings, top):
        latest = ranking or latest
        yield
    return latest
