"""Running the search wider and wider, for as much work as is allowed."""

import numpy as np

from pysolver.rules.feedback import pieces_of
from pysolver.rules.position import Position
from pysolver.solve.search.tree import FULL_WIDTH, Search
from pysolver.streams import T, Work

# Raise this when a change could alter any move. The books carry it.
VERSION = 2

_QUICK_PROOF = 200  # candidates; most such groups of `original` are proven at the usual effort
_MOST_CANDIDATES = 4096
_MOST_CELLS = 5_000_000  # pieces times candidates
_MOST_PROVEN_CELLS = 20_000_000
_MOST_PROVEN_WEIGHT = 10**11  # a figure has twelve decimals


def is_searchable(position: Position) -> bool:
    """Whether a search could finish even its narrowest pass in good time."""
    candidates = len(position.board.candidates)
    cells = candidates * len(pieces_of(position.game.wordlist))
    is_plain = len(position.boards) == 1 and not position.game.wordlist.reorderings
    return is_plain and candidates <= _MOST_CANDIDATES and cells <= _MOST_CELLS


def can_prove(position: Position) -> bool:
    """Whether a search with no limit on its work would fit in memory, and keep its sums exact."""
    cells = len(position.board.candidates) * len(pieces_of(position.game.wordlist))
    weight = int(position.board.weights.sum(dtype=np.int64))
    return cells <= _MOST_PROVEN_CELLS and weight <= _MOST_PROVEN_WEIGHT


def widths(position: Position) -> tuple[int, ...]:
    """The width of each pass.

    With equal weights, a few narrow passes nearly always find the best plan, and the rest is proof.
    Otherwise a full pass would spend as much on each unlikely word as on the likely ones.
    """
    weights = position.board.weights
    if weights[0] > 1:
        return (*(4**power for power in range(10)), FULL_WIDTH)
    is_quick = len(weights) <= _QUICK_PROOF and position.game.mode == "normal"
    return (1, 4, FULL_WIDTH) if is_quick else (1, 4, 16, FULL_WIDTH)


def within(search: Search, work: Work[T], limit: float) -> Work[T | None]:
    """The result of some of the search's work, or None if its steps pass `limit` first."""
    try:
        while search.meter.steps <= limit:
            next(work)
            yield
    except StopIteration as end:
        result: T = end.value
        return result
    return None
