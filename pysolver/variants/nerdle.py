"""`optimal` where a reordered answer wins too.

The usual search counts on each guess winning against one answer, so this one stands in for it. It
follows the guesses with the best estimates, down to groups whose best plan is plain.
"""

from math import fsum

import numpy as np

from pysolver.rules.feedback import to_marks, winning
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.search.costs import OUTSIDER
from pysolver.search.measuring import doubles, winning_weight
from pysolver.strategies import estimating
from pysolver.strategies.strategy import Ranked, Settings
from pysolver.streams import Stream, Work

_MOST_CANDIDATES = 500
_WIDTH = 8  # first guesses to follow, at effort 1
_LATER_WIDTH = 2


def can_search(position: Position) -> bool:
    """Whether the candidates are few enough to follow guesses to the end."""
    return len(position.boards) == 1 and len(position.board.candidates) <= _MOST_CANDIDATES


def search(position: Position, settings: Settings, top: int) -> Stream[list[Ranked]]:
    """Rankings by estimate, and then by the plans that were found."""
    sure = _sure_guess(position)
    if sure and top == 1:
        yield [sure]
        return
    width = max(round(_WIDTH * settings.effort), 1)
    cells = estimating.thorough(settings.effort) // 8
    estimates = yield from estimating.rank_by_estimate(position, cells, max(width, top))
    yield estimates[:top]
    plans = yield from _plans(position, estimates[:width])
    plans = [plan._replace(proven=False) for plan in plans]
    if sure:
        plans = [sure, *(plan for plan in plans if plan.word != sure.word)]
    floor = plans[-1].expected
    rest = [Ranked(r.word, max(r.expected, floor)) for r in estimates[width:]]
    yield (plans + [ranked for ranked in rest if ranked.word != plans[0].word])[:top]


def plan_after(position: Position, word: str) -> Work[Ranked]:
    """The figures of the best plan found that starts with a word."""
    groups, length = position.groups([word], position.board), position.game.length
    expected, losing, proven = [1.0], [], True
    for pattern, mass, heaviest in zip(
        groups.label.tolist(), groups.mass.tolist(), groups.heaviest.tolist(), strict=True
    ):
        if pattern == winning(length):
            best = Ranked(OUTSIDER, 0.0, float(position.runs_out(1)), True)
        elif mass == heaviest:
            best = Ranked(OUTSIDER, 1.0, float(position.runs_out(2)), True)
        else:
            best = yield from _best(position.after(Row(word, (to_marks(pattern, length),))))
        expected.append(mass / groups.total * best.expected)
        losing.append(mass / groups.total * (best.losing or 0))
        proven &= best.proven
    number = position.game.wordlist.find(word)
    figures = round(fsum(expected), 12), round(fsum(losing), 12)
    return Ranked(OUTSIDER if number is None else number, *figures, proven)


def _sure_guess(position: Position) -> Ranked | None:
    """A likeliest candidate after which the next guess always wins. No plan can beat that."""
    board, wordlist = position.board, position.game.wordlist
    groups = board.groups(wordlist, wordlist.codes[board.candidates])
    won = winning_weight(groups, wordlist.length)
    sure = np.flatnonzero((won == won.max()) & (doubles(groups) == 0))
    if not len(sure):
        return None
    missed = round(1 - int(won.max()) / groups.total, 12)
    losing = 1.0 if position.runs_out(1) else missed if position.turns == 1 else 0.0
    return Ranked(int(board.candidates[sure[0]]), 1 + missed, losing, True, 0.0)


def _best(position: Position) -> Work[Ranked]:
    if sure := _sure_guess(position):
        return sure
    estimates = yield from estimating.rank_by_estimate(
        position, estimating.GLANCE // 8, _LATER_WIDTH
    )
    return (yield from _plans(position, estimates))[0]._replace(proven=False)


def _plans(position: Position, guesses: list[Ranked]) -> Work[list[Ranked]]:
    """The plans after some guesses, cheapest first. A guess that tells nothing has none."""
    plans, words = [], position.game.wordlist.words
    for guess in guesses:
        if _tells_something(position, words[guess.word]):
            plans.append((yield from plan_after(position, words[guess.word])))
        yield
    if not plans:
        plans.append((yield from plan_after(position, words[position.board.candidates[0]])))
    return sorted(plans, key=lambda plan: plan.with_penalty)


def _tells_something(position: Position, word: str) -> bool:
    """Whether a guess could win, or leave fewer candidates."""
    labels = position.groups([word], position.board).label
    return len(labels) > 1 or labels[0] == winning(position.game.length)
