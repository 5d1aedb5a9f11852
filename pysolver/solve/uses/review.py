"""How well a game was played, turn by turn. docs/review.md gives the formulas."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pysolver.crew import Helpers
from pysolver.errors import InputError, blaming
from pysolver.rules.contradictions import replay
from pysolver.rules.feedback import is_win
from pysolver.rules.notation import Row, squares
from pysolver.rules.position import Position
from pysolver.rules.reading import Reading
from pysolver.solve.openers.judging import rankings_shown
from pysolver.solve.strategies import estimating
from pysolver.solve.strategies.book import look_up
from pysolver.solve.strategies.strategy import Settings
from pysolver.solve.strategies.variants import Wordle, variant_of
from pysolver.solve.uses.play import play_all
from pysolver.solve.uses.tally import Played
from pysolver.solve.uses.turns import Turn, judge_turn
from pysolver.solve.uses.verdicts import summary, verdict
from pysolver.streams import Event, Stream, last_of
from pysolver.words.game import Game, Mode


@dataclass
class Review(Event):
    """A game under review. `solver` holds the solver's own rows for the same answer, if known.

    In Absurdle the answer depends on the guesses, so there the solver ends on its own.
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


def complete_rows(
    game: Game, rows: Sequence[Row], answer: str | None
) -> tuple[list[Row], str | None]:
    """Rows that all have a word and marks, and the answer if it is known. Says what is missing.

    Bare words with no answer are taken to end with it.
    """
    if not rows:
        raise InputError("There are no guesses to review.")
    if wordless := [str(n) for n, row in enumerate(rows, 1) if not row.guess]:
        raise InputError(
            f"Share text holds only colours. Add the word of row{'s' * (len(wordless) > 1)} "
            f"{', '.join(wordless)}, "
            "after its squares: ⬛⬛🟨🟨⬛ slate."
        )
    answer = answer or next((row.guess for row in rows if row.marks and is_win(row.marks[0])), None)
    guesses = [row.guess for row in rows]
    if answer:
        with blaming("answer"):
            game.wordlist.tiles(answer)
    if not any(row.marks for row in rows):
        return variant_of(game).colour(guesses, answer)
    if answer is None:
        if not all(row.marks for row in rows):
            raise InputError("Give the answer, or the colours of every row.", "answer")
        return list(rows), None
    # Whatever the variant, the colours that were shown must fit the answer.
    scored, spelled = Wordle(game).colour(guesses, answer)
    for n, (given, right) in enumerate(zip(rows, scored, strict=True), 1):
        if given.marks and given.marks != right.marks:
            raise InputError(
                f"Row {n}: against {game.capital(answer)}, {game.capital(given.guess)} gets "
                f"{squares(right.marks[0])}, not {squares(given.marks[0])}."
            )
    return scored, spelled


def assumed_answer(game: Game, rows: Sequence[Row], answer: str | None) -> list[str]:
    """A note, if the last of some bare words is taken as the answer."""
    if answer or game.absurd or any(row.marks for row in rows):
        return []
    return [f"The last word, {game.capital(rows[-1].guess)}, is taken as the answer."]


def review_game(
    game: Game, reading: Reading, answer: str | None = None, helpers: Helpers | None = None
) -> Stream[Review]:
    """A review from estimates at once, then with one turn after another searched."""
    try:
        rows, known = complete_rows(game, reading.rows, answer)
    except InputError as error:
        raise InputError(" ".join([*reading.notes, str(error)]), error.field) from None
    assumed, answer = reading.notes + assumed_answer(game, reading.rows, answer), known
    notes, listed = [], game.wordlist
    if answer and not game.is_answer(answer):
        notes.append(
            f"{game.capital(answer)} is not among this game's answers, "
            "so it was added for this review."
        )
        game = game.with_answer(answer)
    positions = replay(Position.start(game), rows)
    if answer and (clue := positions[0].broken_clue(answer)):
        raise InputError(f"{game.capital(answer)} cannot be the answer: {clue}.", "answer")
    steps = list(pairwise(positions))
    is_lost = bool(game.max_guesses) and positions[-1].turns is None
    if positions[-1].boards:
        state = "lost" if is_lost else "not finished"
        notes.append(
            f"This game is {state}." + (not answer) * " Give the answer to see the solver's game."
        )
    turns: list[Turn] = []
    solver: list[Row] = []

    def review(final: bool) -> Review:
        skill, luck = (
            round(float(np.mean([getattr(t, n) for t in turns]))) for n in ("skill", "luck")
        )
        unsolved = "X" if is_lost else "?"
        score = unsolved if positions[-1].boards else len(turns)
        lines = [f"{squares(t.marks)} skill {t.skill}, luck {t.luck}" for t in turns]
        title = f"Wordsieve review {score}/{game.max_guesses or '∞'}: skill {skill}, luck {luck}"
        return Review(
            turns=list(turns),
            answer=answer,
            solver=solver,
            skill=skill,
            luck=luck,
            notes=notes + assumed,
            share_text="\n".join([title, *lines]),
            final=final,
            mode=game.mode,
            verdict=verdict(positions[-1], skill, has_foul=any(turn.foul for turn in turns)),
            summary=summary(positions[-1], len(solver), luck),
        )

    for before, after in steps:
        glance = look_up(before) or (
            yield from estimating.rank_by_estimate(before, estimating.GLANCE, 1)
        )
        estimates = [ranked._replace(losing=None, proven=False) for ranked in glance]
        turns.append((yield from judge_turn(before, after, estimates, listed)))
    for n, (before, after) in reversed(list(enumerate(steps))):
        yield review(final=False)
        ranking = yield from last_of(
            rankings_shown(before, Settings(), 8 if look_up(before) else 1)
        )
        turns[n] = yield from judge_turn(before, after, ranking, listed, helpers)
    if answer:
        for event in play_all(lambda _: game, [(answer,)], Settings()):
            solver = event.rows if isinstance(event, Played) else solver
            yield None
    yield review(final=True)
