"""How well a game was played, turn by turn. docs/methods.md gives the formulas."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, TypeAlias

import numpy as np

from pysolver.bench.play import play_all
from pysolver.bench.tally import Played
from pysolver.errors import InputError
from pysolver.loading import chosen_game
from pysolver.parallel import Helpers
from pysolver.reviews.completing import complete_game
from pysolver.reviews.turns import Habit, Turn, estimated_turn, searched_turn
from pysolver.rules.contradictions import replay
from pysolver.rules.notation import Row, squares
from pysolver.rules.position import Position
from pysolver.rules.reading import Reading
from pysolver.settings import Settings
from pysolver.streams import Event, Stream
from pysolver.variants.wordle import Target
from pysolver.wording import phrase_for
from pysolver.words.game import Game, Mode

Outcome: TypeAlias = Literal["won", "lost", "unfinished"]

_NUMBERS = ["None", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
_SKILL = {
    100: "and flawless",
    85: "and well played",
    70: "and solidly played",
    0: "with room to improve",
}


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
    share_text: str
    final: bool
    mode: Mode  # the one that it was judged in, which share text may have set
    verdict: str  # a headline, and a sentence under it; neither gives a word away
    summary: str
    outcome: Outcome
    habits: dict[Habit, float]  # the guesses that each cost
    history_note: str  # says so if some past answers are not known
    lacks_answer: bool  # given it, the solver could play this game too

    def __str__(self) -> str:
        lines = [
            f"{t.guess} {t.marks}  {t.before:>6,} to {t.remaining:<6,} skill {t.skill:>3}  "
            f"luck {t.luck:>3}  best {t.best} ({t.cost:+.2f})  {t.foul or t.note or ''}".rstrip()
            for t in self.turns
        ]
        lines += [f"Skill {self.skill}, luck {self.luck}.", f"{self.verdict}. {self.summary}"]
        if self.solver:
            lines.append(f"The solver plays {', '.join(row.guess for row in self.solver)}.")
        return "\n".join([*lines, *self.notes])


def _as_before(game: Game, target: Target) -> Game:
    """The game as it was before it was played: its answer was not yet a past one."""
    return chosen_game(replace(game.choice, unplayed=target)) if game.history and target else game


def _outcome(end: Position) -> Outcome:
    limit = end.game.max_guesses or np.inf
    if not end.boards and len(end.rows) <= limit:
        return "won"
    return "lost" if len(end.rows) >= limit else "unfinished"


def _habits(turns: list[Turn]) -> dict[Habit, float]:
    costs: dict[Habit, float] = {}
    for turn in turns:
        costs[turn.habit] = round(costs.get(turn.habit, 0) + turn.cost, 3)
    return {habit: cost for habit, cost in costs.items() if cost}


def review_game(
    game: Game, reading: Reading, answer: str | None = None, helpers: Helpers | None = None
) -> Stream[Review]:
    """A review from estimates at once, then with one turn after another searched."""
    try:
        game, rows, target, assumed = game.variant.attempt(
            lambda game: complete_game(game, reading.rows, answer)
        )
    except InputError as error:
        if not reading.notes:
            raise
        raise InputError(" ".join([*reading.notes, str(error)]), error.field) from None
    usual = game = _as_before(game, target)
    variant, notes = usual.variant, list(game.rule_notes)
    for word in target:
        if not game.is_answer(word):
            notes.append(
                f"{game.capital(word)} is not among this game's answers, "
                "so it was added for this review."
            )
            game = game.with_answer(word)
    positions = replay(Position.start(game), rows)
    for word in target:
        if clue := positions[0].broken_clue(word):
            raise InputError(f"{game.capital(word)} cannot be the answer: {clue}.", "answer")
    played, end = list(pairwise(positions)), positions[-1]
    outcome = _outcome(end)
    if end.boards:
        advice = "" if variant.can_play(target) else " Give the answer to see the solver's game."
        notes.append(f"This game is {'lost' if outcome == 'lost' else 'not finished'}.{advice}")
    turns: list[Turn] = []
    solver: list[Row] = []

    def review(final: bool) -> Review:
        skill, luck = (
            round(float(np.mean([getattr(t, n) for t in turns]))) for n in ("skill", "luck")
        )
        unsolved = "X" if outcome == "lost" else "?"
        score = unsolved if end.boards else len(turns)
        lines = [
            f"{' '.join(map(squares, filter(None, row.marks)))} skill {t.skill}, luck {t.luck}"
            for t, row in zip(turns, end.rows, strict=True)
        ]
        title = f"Wordsieve review {score}/{game.max_guesses or '∞'}: skill {skill}, luck {luck}"
        return Review(
            turns=list(turns),
            answer=",".join(target) or None,
            solver=solver,
            skill=skill,
            luck=luck,
            notes=notes + reading.notes + assumed,
            share_text="\n".join([title, *lines]),
            final=final,
            mode=game.mode,
            verdict=verdict(end, skill, has_foul=any(turn.foul for turn in turns)),
            summary=summary(end, len(solver), luck),
            outcome=outcome,
            habits=_habits(turns),
            history_note=game.history_note,
            lacks_answer=not variant.can_play(target),
        )

    for n, (before, after) in enumerate(played):
        line = None if end.boards else variant.certain(len(played) - n)
        turns.append((yield from estimated_turn(before, after, usual, line)))
    line = None
    for n, (before, after) in reversed(list(enumerate(played))):
        yield review(final=False)
        turns[n] = yield from searched_turn(before, after, usual, helpers, line)
        line = variant.certain(1 + min(turns[n].expected, turns[n].best_expected))
    if variant.can_play(target):
        for event in play_all(lambda _: game, [target], Settings()):
            solver = event.rows if isinstance(event, Played) else solver
            yield None
    yield review(final=True)


def _spelled(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def verdict(end: Position, skill: int, has_foul: bool) -> str:
    """Such as "Three, and well played". A game with a foul gets no praise."""
    guesses, limit = len(end.rows), end.game.max_guesses
    played = phrase_for(0 if has_foul else skill, _SKILL)
    if limit and (guesses > limit or (guesses == limit and end.boards)):
        return f"Lost, {played.replace('and', 'but', 1)}"
    return f"{_spelled(guesses)}{' so far' if end.boards else ''}, {played}"


def summary(end: Position, solver: int, luck: int) -> str:
    """Such as "One fewer than the solver, with some luck." `solver` is 0 if it has not played."""
    more = len(end.rows) - solver
    if not solver:
        against = "Played"
    elif end.boards:
        against = f"The solver takes {_spelled(solver).lower()}. You played"
    elif more:
        against = f"{_spelled(abs(more))} {'more' if more > 0 else 'fewer'} than the solver,"
    else:
        against = "As quick as the solver,"
    return f"{against} {end.game.variant.describe_luck(luck)}."
