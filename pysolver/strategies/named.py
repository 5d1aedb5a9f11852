"""The strategies by name."""

from dataclasses import replace

from pysolver.rules.position import Position
from pysolver.settings import StrategyName
from pysolver.strategies.book import look_up
from pysolver.strategies.simple import clustered, dual_list, entropy, minimax, positional
from pysolver.strategies.strategy import Ranked, Strategy
from pysolver.streams import Stream, Work, last_of

_SPARE_PLACES = 2  # in a ranking, for offensive words that are then left out
_WORTH_A_FORM = 0.01  # of games: an inflected probe must lose so many fewer than any base form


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


def rankings(position: Position, top: int, is_measure: bool = False) -> Stream[list[Ranked]]:
    """Better and better rankings of the next guess; the last is final.

    Offensive probes are left out only after the search, so that a proof is about all words.
    """
    strategy = STRATEGIES[position.settings.strategy]
    # Only `optimal` goes by weight throughout. The others would count rare answers like any.
    position = position if position.settings.strategy == "optimal" else position.usual
    offensive, latest = position.offensive, list[Ranked]()
    spare = _SPARE_PLACES if top > 1 and not position.keeps_familiar else 0
    for ranking in strategy(position, top + spare):
        latest = ranking or latest
        is_usable = ranking and not offensive[ranking[0].word]
        yield [r for r in latest if not offensive[r.word]][:top] if is_usable else None
    best = latest[0]
    if offensive[best.word]:
        others = yield from last_of(strategy(replace(position, bars_offensive=True), top))
        is_as_good = others[0].with_penalty <= best.with_penalty
        game, loses_more = position.game, (others[0].losing or 0) > (best.losing or 0)
        is_needed = game.has_published_optimum or (loses_more and not game.weighted)
        if is_measure and is_needed and best.losing is not None and not is_as_good:
            yield [best, *others][:top]
        else:
            is_proven = best.proven and is_as_good
            yield others if is_proven else [r._replace(proven=False, within=None) for r in others]


def ranking_with_forms(position: Position, best: Ranked, top: int) -> Work[list[Ranked]]:
    """The ranking with inflected forms, if one is clearly safer than `best` as the last probe.

    The game may refuse it, so it is only for advice. No plan or review counts on it.
    """
    least = (best.losing or 0) - _WORTH_A_FORM
    if position.turns != 2 or least < 0 or not position.game.inflected.any():
        return []
    ranking = yield from last_of(rankings(replace(position, allows_inflected=True), top))
    risk = ranking[0].losing
    return ranking if risk is not None and risk <= least else []


def suggested_word(position: Position) -> Work[str]:
    """The guess that a player is told."""
    best, *_ = yield from last_of(rankings(position, 1))
    best, *_ = (yield from ranking_with_forms(position, best, 1)) or [best]
    return position.game.wordlist.words[best.word]


def measured_move(position: Position) -> Work[Ranked]:
    """The best guess of a plan: a base form, and offensive if an optimum or a sure win needs it."""
    return (yield from last_of(rankings(position, 1, is_measure=True)))[0]
