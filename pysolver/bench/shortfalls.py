"""Where some games lose guesses to our play.

A guess's shortfall is what it costs if we take over after it, less what our own guess costs. So a
slip is charged once, to the turn that made it, and a tree's shortfalls add up to its whole gap.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pysolver.openers.judging import opener_figure
from pysolver.rules.feedback import is_win
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.search.costs import OUTSIDER
from pysolver.settings import Settings
from pysolver.strategies.named import measured_move
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Work
from pysolver.wording import counted
from pysolver.words.game import Game

Path = Sequence[Row]  # one whole game

_NAMED = 10
_SLIGHT = 1e-7  # guesses; a smaller gap is rounding


@dataclass(frozen=True)
class Shortfall:
    """After `rows`, with so many words `remaining`, `guess` was played where we play `better`.

    That adds `cost` to the mean of all games; and `total` guesses, if they are equally likely.
    """

    rows: list[Row]
    remaining: int
    guess: str
    better: str
    cost: float
    total: int | None

    def __str__(self) -> str:
        cost = counted(self.total, "guess") if self.total else f"{self.cost:.4f} of a guess a game"
        where = f"{after_rows(self.rows)} ({counted(self.remaining, 'word')})"
        return f"{where}, {self.guess} loses {cost} to {self.better}."


def after_rows(rows: Path) -> str:
    """A position, to begin a sentence with."""
    return f"After {' '.join(map(str, rows))}" if rows else "At the start"


def costliest(game: Game, paths: Sequence[Path]) -> Work[list[Shortfall]]:
    """The largest shortfalls of games on one board, with the same guess after the same clues."""
    start, found = Position.start(game, settings=Settings(familiar=False)), list[Shortfall]()
    if not paths or len(start.board.candidates) == 1:
        return []
    best = yield from measured_move(start)
    best = yield from opener_figure(start, game.wordlist.words[best.word])
    yield from _compare(start, best, paths, 1.0, found)
    return sorted(found, key=lambda shortfall: -shortfall.cost)[:_NAMED]


def _compare(
    position: Position, best: Ranked, paths: Sequence[Path], reach: float, found: list[Shortfall]
) -> Work[None]:
    """Adds the shortfalls from a position on. A share `reach` of all games gets there."""
    game, board, turn = position.game, position.board, len(position.rows)
    count, guess = len(board.candidates), paths[0][turn].guess
    spent = sum(len(path) - turn for path in paths)
    if not game.weighted and len(paths) == count and spent <= best.expected * count + _SLIGHT:
        return
    onward: defaultdict[str, list[Path]] = defaultdict(list)
    for path in paths:
        onward[path[turn].marks[0]] += [path] if len(path) > turn + 1 else []
    expected, losing, mass = 1.0, 0.0, int(board.weights.sum(dtype=np.int64))
    for marks, places in game.variant.replies(position, guess):
        share = int(board.weights[places].sum(dtype=np.int64)) / mass
        if is_win(marks):
            continue
        ours = Ranked(int(board.candidates[places[0]]), 1.0, float(position.runs_out(2)))
        if len(places) > 1 or any(len(path) > turn + 2 for path in onward[marks]):
            after = position.after(Row(guess, (marks,)))
            ours = yield from measured_move(after)
            if onward[marks]:
                yield from _compare(after, ours, onward[marks], reach * share, found)
        expected, losing = expected + share * ours.expected, losing + share * (ours.losing or 0)
    gap, better = expected - best.expected, game.wordlist.words[best.word]
    is_worse = Ranked(OUTSIDER, expected, losing).with_penalty > best.with_penalty
    if gap > _SLIGHT and is_worse and guess != better:
        total = None if game.weighted else round(gap * count)
        found.append(
            Shortfall([*position.rows], count, guess, better, round(gap * reach, 9), total)
        )
