"""One turn under review: its figures, and the comment on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pysolver.advice.likely import FEW_WORDS, count_likely
from pysolver.advice.replies import Bin, split
from pysolver.advice.suggestions import Suggestion, appraise_word, describe, rule_note
from pysolver.loading import without_past
from pysolver.openers.judging import rankings_shown
from pysolver.parallel import Helpers
from pysolver.reviews.comments import Comment, Grade, Guess
from pysolver.reviews.faults import Habit, added_risk
from pysolver.rules.contradictions import replay
from pysolver.rules.notation import Row
from pysolver.rules.position import Position
from pysolver.settings import Settings
from pysolver.strategies import estimating
from pysolver.strategies.book import look_up
from pysolver.strategies.strategy import Ranked
from pysolver.streams import Work, last_of
from pysolver.translation import tr
from pysolver.wording import sentences
from pysolver.words.game import Game

_FOUL_SKILL = 50  # the most for a guess that the game should have refused; our list may be at fault
_FORGETFUL_EFFORT = 0.25  # Solve never shows that view, so it need not find just the same word
_GLANCED = 3  # guesses, so that one is left if others are offensive


@dataclass(frozen=True)
class Turn:
    """One guess under review. `cost` is what it added, in expected guesses, over the best.

    Of the words `before` it and `remaining` after it, so many are likely; a few are named.
    `losing` is the chance of losing after it, where that was searched. `foul` says why the game
    should have refused it. With several boards, `marks` has each one's, the counts of words cover
    them all, and there are no `groups`.
    """

    guess: str
    marks: str
    before: int
    remaining: int
    likely_before: int
    likely: int
    likely_words: list[str]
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
    grade: Grade
    comment: str
    habit: Habit  # what a weak turn's cost is put down to


class Step(NamedTuple):
    """The positions before and after a guess. `usual` is their game with no answer added."""

    before: Position
    after: Position
    usual: Game


def steps_of(game: Game, usual: Game, rows: Sequence[Row], familiar: bool | None) -> list[Step]:
    """A game's turns. `usual` is the game with no answer added."""
    positions = replay(Position.start(game, settings=Settings(familiar=familiar)), rows)
    return [Step(before, after, usual) for before, after in pairwise(positions)]


def views_of(game: Game) -> list[Game]:
    """A game as seen by a player who remembers no past answer; and by one who knows them."""
    return [without_past(game), game] if game.history else [game]


def estimated_turn(step: Step, line: float | None = None) -> Work[Turn]:
    """A turn at a glance. `line` is the most guesses that it needs, where that is certain."""
    before = step.before
    glance = look_up(before) or (
        yield from estimating.rank_by_estimate(before, estimating.GLANCE, _GLANCED)
    )
    usable = [ranked for ranked in glance if not before.offensive[ranked.word]] or glance
    estimates = [ranked._replace(losing=None, proven=False) for ranked in usable]
    return (yield from _judge(step, estimates, line=line))


def searched_turn(
    views: Sequence[Step], helpers: Helpers | None = None, line: float | None = None
) -> Work[Turn]:
    """The same, against the guess that Solve would have suggested, in the kindest of some views.

    The first view is that of a player who remembers no past answer, and luck goes by it.
    """
    turns: list[Turn] = []
    for step in views:
        if views[1:] and not turns and step.before.game.mode == "normal" and step.before.rows:
            step = step._replace(before=_with_less_effort(step.before))
        if not turns or turns[0].skill < 100:
            top = 8 if look_up(step.before) else 1
            ranking = yield from last_of(rankings_shown(step.before, top))
            turns.append((yield from _judge(step, ranking, helpers, line, views[0])))
    return max(turns, key=lambda turn: turn.skill)


def _with_less_effort(position: Position) -> Position:
    return replace(position, settings=replace(position.settings, effort=_FORGETFUL_EFFORT))


def _judge(
    step: Step,
    ranking: list[Ranked],
    helpers: Helpers | None = None,
    line: float | None = None,
    luck_by: Step | None = None,
) -> Work[Turn]:
    before, after, usual = step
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
    plain = (luck_by or step).before
    luck = game.variant.luck(plain, row)
    comment = Guess(before, after, played, best, gap).comment(luck)
    if foul and comment.grade != "weak":
        allowed = tr("{word} was the best word allowed.", word=game.capital(best.word))
        comment = Comment("weak", allowed if after.boards else comment.text)
    elif gap <= 0 and comment.grade != "weak":
        best = played
    skill = int(np.clip(np.round(100 * (1 - gap)), 0, _FOUL_SKILL if foul else 99))
    groups, clue = list[Bin](), None
    if game.boards == 1:
        groups, _ = split(plain, plain.board, row.guess, keep=row.marks[0])
        clue = before.broken_clue(row.guess, mode="ultra")
    number = game.wordlist.find(row.guess)
    is_likely_win = number is not None and bool(game.likely[number])
    return Turn(
        guess=row.guess,
        marks=",".join(row.marks),
        before=_words_left(before),
        remaining=_words_left(after) if after.boards else 1,
        likely_before=count_likely(before),
        likely=count_likely(after) if after.boards else int(is_likely_win),
        likely_words=_few_likely(after),
        best=best.word,
        best_expected=best.expected_guesses,
        expected=played.expected_guesses,
        cost=max(round(played.expected_guesses - best.expected_guesses, 9), 0),
        skill=100 if best is played else skill,
        luck=luck,
        estimated=played.estimated or best.estimated,
        note=clue and sentences(tr("{word} ignores a clue.", word=game.capital(row.guess)), clue),
        groups=groups,
        won=not after.boards,
        losing=played.losing,
        best_losing=best.losing,
        foul=foul,
        grade=comment.grade,
        comment=comment.text,
        habit=comment.habit,
    )


def _words_left(position: Position) -> int:
    return sum(len(board.candidates) for board in position.boards.values())


def _few_likely(position: Position) -> list[str]:
    """The likely words that are left, in alphabetical order, if they are few."""
    game = position.game
    if game.boards > 1 or not position.boards or count_likely(position) > FEW_WORDS:
        return []
    candidates = position.board.candidates
    return [game.wordlist.words[n] for n in sorted(candidates[game.likely[candidates]].tolist())]


def _tells_nothing(guess: Suggestion, position: Position) -> bool:
    return guess.groups == len(position.boards) and not guess.probability


def _gap(played: Suggestion, best: Suggestion, position: Position) -> float:
    """How far a guess falls short, where 1 is a wasted turn."""
    if position.game.variant.is_last_chance(position) and best.probability:
        return round(1 - played.probability / best.probability, 9)
    return round(played.expected_guesses - best.expected_guesses + added_risk(played, best), 9)
