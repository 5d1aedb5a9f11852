"""How well a game was played, turn by turn. docs/methods.md gives the formulas."""

from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from pysolver.bench.play import Player
from pysolver.errors import InputError
from pysolver.loading import chosen_game
from pysolver.notebook import Cells, rows_of, with_tiles
from pysolver.parallel import Helpers
from pysolver.reviews.completing import complete_game
from pysolver.reviews.faults import Habit
from pysolver.reviews.keen_player import can_simulate, difficulty_of
from pysolver.reviews.turns import Turn, estimated_turn, searched_turn, steps_of, views_of
from pysolver.reviews.verdict import Outcome, Result, left_after, outcome_of
from pysolver.rules.notation import Row
from pysolver.rules.reading import Reading
from pysolver.strategies.named import suggested_word
from pysolver.streams import Event, Stream
from pysolver.translation import tr
from pysolver.variants.wordle import Target
from pysolver.wording import sentences
from pysolver.words.drift import YEAR
from pysolver.words.game import Game, Mode


@dataclass
class Review(Event):
    """A game under review. `solver` holds the solver's own rows for the same answer, if known.

    In Absurdle the answer depends on the guesses, so there the solver ends on its own.
    The answers of several boards are joined by commas.
    """

    event = "review"
    turns: list[Turn]
    answer: str | None
    solver: list[Row]
    skill: int
    luck: int
    notes: list[str]
    share_text: str  # the title, the squares and the remark
    share_title: str
    share_counts: list[str]  # what stands beside each row
    share_remark: str
    final: bool
    mode: Mode  # the one that it was judged in, which share text may have set
    verdict: str  # a headline, and a sentence under it; neither gives a word away
    summary: str
    praise: str
    lesson: str | None
    typical: float | None  # the mean guesses of a simulated keen player on this answer
    outcome: Outcome
    habits: dict[Habit, float]  # the guesses that each cost, in the weak turns
    history_note: str  # says so if some past answers are not known
    lacks_answer: bool  # given it, the solver could play this game too

    def to_rows(self) -> list[Cells]:
        return rows_of(self.turns)

    def _drawn(self) -> list[str | list[Cells]]:
        turns = with_tiles(self.to_rows(), "guess", "skill", "luck", "likely", "comment")
        return [self.verdict, self.summary, self.praise, self.lesson or "", turns, *self.notes]

    def __str__(self) -> str:
        lines = [self.verdict, self.summary, self.praise, self.lesson or ""]
        lines = [*filter(None, lines), ""]
        for t in self.turns:
            left = "won" if t.won else f"{t.likely:,} likely left"
            named = f": {' '.join(t.likely_words)}" if t.likely_words else ""
            lines.append(
                f"{t.guess} {t.marks}  skill {t.skill:>3}  luck {t.luck:>3}  {left}{named}"
            )
            lines.append(f"  {t.foul} {t.comment}" if t.foul else f"  {t.comment}")
        lines += ["", f"Skill {self.skill}, luck {self.luck}."]
        if self.solver:
            lines.append(f"The solver plays {', '.join(row.guess for row in self.solver)}.")
        return "\n".join([*lines, *self.notes])


def _as_before(game: Game, target: Target) -> Game:
    """The game as it was before it was played: its answer was not yet a past one."""
    return chosen_game(replace(game.choice, unplayed=target)) if game.history and target else game


def _may_be_a_repeat(game: Game, target: Target) -> bool:
    """Whether a player on that day could have known the answer as an old one."""
    history = game.history
    if not history or history.is_assumed or set(target) & set(game.choice.seen):
        return False
    return not any(history.dated.get(history.day - days) in target for days in range(YEAR))


def _as_given(turn: Turn) -> Turn:
    return replace(turn, grade="good", habit="none", comment=tr("This row was dealt to you."))


def _habits(turns: list[Turn]) -> dict[Habit, float]:
    costs: dict[Habit, float] = {}
    for turn in turns:
        costs[turn.habit] = round(costs.get(turn.habit, 0) + turn.cost, 3)
    return {habit: cost for habit, cost in costs.items() if cost and habit != "none"}


def review_game(
    game: Game,
    reading: Reading,
    answer: str | None = None,
    familiar: bool | None = None,
    helpers: Helpers | None = None,
    given: int = 0,
) -> Stream[Review]:
    """A review from estimates at once, and then with its turns searched, from the last.

    So many of the first rows were `given` to the player, and count for nothing.
    """
    try:
        game, rows, target, assumed = game.variant.attempt(
            lambda game: complete_game(game, reading.rows, answer)
        )
    except InputError as error:
        if not reading.notes:
            raise
        raise InputError(sentences(*reading.notes, str(error)), error.field) from None
    usual = _as_before(game, target)
    variant, notes = usual.variant, list(usual.rule_notes)
    notes += [
        tr(
            "{word} is not among this game's answers, so it was added for this review.",
            word=usual.capital(word),
        )
        for word in dict.fromkeys(target)
        if not usual.is_answer(word)
    ]
    games = views_of(usual)
    # The first two judge the turns, and the last is the solver's. A repeat is judged as it stood,
    # or giving the answer would mark down a player who avoided it.
    if usual.history and usual.history.unplayed and _may_be_a_repeat(game, target):
        games.insert(1, game)
    views = [
        steps_of(reduce(Game.with_answer, target, seen), seen, rows, familiar) for seen in games
    ]
    steps, start, end = views[0], views[-1][0].before, views[-1][-1].after
    game = end.game
    outcome = outcome_of(game, len(end.rows), is_found=not end.boards)
    for word in target:
        if clue := start.broken_clue(word):
            refusal = tr("{word} cannot be the answer.", word=game.capital(word))
            raise InputError(sentences(refusal, clue), "answer")
    if end.boards:
        advice = "" if variant.can_play(target) else tr("Give the answer to see the solver's game.")
        ending = (
            tr("The guesses ran out.") if outcome == "lost" else tr("This game is not finished.")
        )
        notes.append(sentences(ending, advice))
    turns: list[Turn] = []
    solver: list[Row] = []
    typical = None

    def review(final: bool) -> Review:
        shown = [*map(_as_given, turns[:given]), *turns[given:]]
        own = turns[given:] or shown
        skill, luck = (
            round(float(np.mean([getattr(t, n) for t in own]))) for n in ("skill", "luck")
        )
        result = Result(end, outcome, shown, skill, luck, typical, len(solver), own)
        return Review(
            turns=shown,
            answer=",".join(target) or None,
            solver=solver,
            skill=skill,
            luck=luck,
            notes=notes + reading.notes + assumed,
            share_text=result.share_text,
            share_title=result.share_title,
            share_counts=list(map(left_after, turns)),
            share_remark=result.share_remark,
            final=final,
            mode=game.mode,
            verdict=result.verdict,
            summary=result.summary,
            praise=result.praise,
            lesson=result.lesson,
            typical=typical,
            outcome=outcome,
            habits=_habits(own),
            history_note=game.history_note,
            lacks_answer=not variant.can_play(target),
        )

    for n, step in enumerate(steps):
        line = None if end.boards else variant.certain(len(steps) - n)
        turns.append((yield from estimated_turn(step, line)))
    yield review(final=False)
    line = None
    for n in reversed(range(len(steps))):
        if n == 0 < len(steps) - 1:  # an opener can take longer than all the others
            yield review(final=False)
        turns[n] = yield from searched_turn([view[n] for view in views[:2]], helpers, line)
        line = variant.certain(1 + min(turns[n].expected, turns[n].best_expected))
    if target and can_simulate(game):
        typical = (yield from difficulty_of(game, target[0])).mean
    if variant.can_play(target):
        player = Player(game, start.settings, (), suggested_word)
        solver = (yield from player(([(0, target)], {})))[0].rows
    yield review(final=True)
