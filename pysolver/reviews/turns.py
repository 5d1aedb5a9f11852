"""One turn under review: its figures, the kind of slip that it was, and a sentence on why."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np

from pysolver.advice.replies import Bin, split
from pysolver.advice.suggestions import (
    Suggestion,
    appraise_word,
    describe,
    rule_note,
)
from pysolver.openers.judging import rankings_shown
from pysolver.parallel import Helpers
from pysolver.rules.position import Position
from pysolver.strategies import estimating
from pysolver.strategies.book import look_up
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Work, last_of
from pysolver.wording import counted, percent
from pysolver.words.game import Game

Habit: TypeAlias = Literal["opener", "long_shot", "gambling", "stalling", "blunt"]

_LONG_ODDS = 4  # times less likely than the best guess
_REAL_CHANCE = 0.1  # of winning at once

_FOUL_SKILL = 50  # the most for a guess that the game should have refused; our list may be at fault
_CLOSE = 0.05  # of a guess; too little to need a reason
_STRIKING_LUCK = 35  # from the average of 50
_NOTICEABLE = 0.005  # of a guess, or of a chance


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


@dataclass(frozen=True)
class Turn:
    """One guess under review. `cost` is what it added, in expected guesses, over the best.

    `losing` is the chance of losing after it, where that was searched. `foul` says why the game
    should have refused it. With several boards, `marks` has each one's, the counts of words cover
    them all, and there are no `groups`.
    """

    guess: str
    marks: str
    before: int
    remaining: int
    best: str
    best_expected: float
    expected: float
    cost: float
    skill: int
    luck: int
    estimated: bool
    note: str | None
    groups: list[Bin]
    won: bool
    losing: float | None
    best_losing: float | None
    foul: str | None
    comment: str
    habit: Habit  # what its cost is put down to


def estimated_turn(
    before: Position, after: Position, usual: Game, line: float | None = None
) -> Work[Turn]:
    """The turn between two positions, at a glance. `usual` is the game with no answer added.

    `line` is the most guesses that this one is known to need, where that is certain.
    """
    glance = look_up(before) or (
        yield from estimating.rank_by_estimate(before, estimating.GLANCE, 1)
    )
    estimates = [ranked._replace(losing=None, proven=False) for ranked in glance]
    return (yield from _judge(before, after, estimates, usual, line=line))


def searched_turn(
    before: Position,
    after: Position,
    usual: Game,
    helpers: Helpers | None = None,
    line: float | None = None,
) -> Work[Turn]:
    """The same, against the guess that Solve would have suggested."""
    ranking = yield from last_of(rankings_shown(before, 8 if look_up(before) else 1))
    return (yield from _judge(before, after, ranking, usual, helpers, line))


def _judge(
    before: Position,
    after: Position,
    ranking: list[Ranked],
    usual: Game,
    helpers: Helpers | None = None,
    line: float | None = None,
) -> Work[Turn]:
    game, row = before.game, after.rows[-1]
    played = yield from appraise_word(before, row.guess, ranking, helpers)
    (best,) = describe(before, ranking[:1], [game.wordlist.words[ranking[0].word]])
    if _tells_nothing(played, before):
        played = replace(played, expected_guesses=best.expected_guesses + 1)
    elif line is not None and line < played.expected_guesses:
        losing = None if played.estimated else float(before.runs_out(line))
        played = replace(played, expected_guesses=line, losing=losing)
    gap = _gap(played, best, before)
    foul = usual.variant.refusal(row.guess) or rule_note(before, row.guess)
    if gap <= 0 and (played.losing or 0) <= (best.losing or 0) and not foul:
        best = played
    skill = int(np.clip(np.round(100 * (1 - gap)), 0, _FOUL_SKILL if foul else 99))
    luck = game.variant.luck(before, row)
    groups, clue = list[Bin](), None
    if game.boards == 1:
        groups, _ = split(before, before.board, row.guess, keep=row.marks[0])
        clue = before.broken_clue(row.guess, mode="ultra")
    return Turn(
        guess=row.guess,
        marks=",".join(row.marks),
        before=_words_left(before),
        remaining=_words_left(after) if after.boards else 1,
        best=best.word,
        best_expected=best.expected_guesses,
        expected=played.expected_guesses,
        cost=max(round(played.expected_guesses - best.expected_guesses, 9), 0),
        skill=100 if best is played else skill,
        luck=luck,
        estimated=played.estimated or best.estimated,
        note=clue and f"{game.capital(row.guess)} ignores a clue: {clue}.",
        groups=groups,
        won=not after.boards,
        losing=played.losing,
        best_losing=best.losing,
        foul=foul,
        comment=_comment(played, best, before, gap) + _on_luck(luck),
        habit=habit_of(played, best, before),
    )


def _words_left(position: Position) -> int:
    return sum(len(board.candidates) for board in position.boards.values())


def _tells_nothing(guess: Suggestion, position: Position) -> bool:
    return guess.groups == len(position.boards) and not guess.probability


def _gap(played: Suggestion, best: Suggestion, position: Position) -> float:
    """How far a guess falls short, where 1 is a wasted turn."""
    if position.game.variant.is_last_chance(position) and best.probability:
        return round(1 - played.probability / best.probability, 9)
    return round(played.expected_guesses - best.expected_guesses + _risk(played, best), 9)


def _risk(played: Suggestion, best: Suggestion) -> float:
    return 0 if played.losing is None or best.losing is None else played.losing - best.losing


def _comment(played: Suggestion, best: Suggestion, position: Position, gap: float) -> str:
    name = position.game.capital(best.word)
    if best.word == played.word and _words_left(position) == 1:
        return "The only word left."
    if best.word == played.word:
        return "The best guess." if best.proven else "No better guess was found."
    if _words_left(position) == 1:
        return f"Only {name} was left, so this cost a whole guess."
    if position.game.variant.is_last_chance(position) and gap > 0:
        yours = percent(played.probability) if played.probability else "none"
        return (
            f"On the last turn only winning counts: {name}'s chance was "
            f"{percent(best.probability)}, and yours {yours}."
        )
    if _tells_nothing(played, position):
        return f"It could tell you nothing new, so it cost a whole guess. {name} was best."
    cost = played.expected_guesses - best.expected_guesses
    risk = ""
    if _risk(played, best) >= _NOTICEABLE:
        low, high = percent(best.losing or 0), percent(played.losing or 0)
        risk = f"raised the risk of losing from {low} to {high}"
    if cost < _NOTICEABLE and risk:
        return f"{name} was safer: yours {risk}."
    if cost < _NOTICEABLE:
        return f"Nearly as good as {name}." if gap > 0 else f"{name} was the best allowed."
    about = "an estimated " if played.estimated or best.estimated else ""
    saved = f"{cost:.2f} of a guess" if round(cost, 2) < 1 else f"{cost:.2f} guesses"
    sentence = f"{name} would save {about}{saved}: {_advantage(best, played, position)}."
    if cost < _CLOSE:
        sentence = f"Close to the best: {name} would save {about}{saved}."
    return f"{sentence} Yours {risk}." if risk else sentence


def _on_luck(luck: int) -> str:
    if abs(luck - 50) < _STRIKING_LUCK:
        return ""
    return " A lucky reply." if luck > 50 else " An unlucky reply."


def _advantage(best: Suggestion, played: Suggestion, position: Position) -> str:
    """The plainest way in which the best guess beats the played one."""
    if habit_of(played, best, position) == "long_shot":
        theirs, yours = percent(best.probability), percent(played.probability)
        return f"its chance of being the answer was {theirs}, and yours {yours}"
    if best.groups > played.groups:
        words = "the words" if len(position.boards) == 1 else "all boards' words"
        return f"it splits {words} into {best.groups:,} groups, not {played.groups:,}"
    if best.probability >= played.probability + _NOTICEABLE:
        wins = "wins" if len(position.boards) == 1 else "solves a board"
        return f"it {wins} at once {percent(best.probability)} of the time"
    if best.worst_case < played.worst_case:
        return f"at worst it leaves {counted(best.worst_case, 'word')}, not {played.worst_case:,}"
    return "the words that it leaves are easier to tell apart"
