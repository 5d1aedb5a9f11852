"""A game of which only the colours are known. Given the answer, they still tell a good deal.

Some imagined players each choose, for every row, one of the words that would get its colours. They
choose as people do: mostly a familiar word that fits the rows above. The estimate is the geometric
mean of the likely words that they are left with. A player counts for more, the likelier their
choices make the colours.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pysolver.advice.likely import holding
from pysolver.arrays import Bools, Floats, Ints
from pysolver.errors import InputError, blaming
from pysolver.loading import without_past
from pysolver.notebook import Cells, rows_of
from pysolver.reviews.completing import miscoloured
from pysolver.reviews.keen_player import can_simulate, difficulty_of, fondness
from pysolver.reviews.verdict import Outcome, headline, keen_player_on, outcome_of
from pysolver.rules.feedback import assemble, is_win, pieces_of, to_pattern
from pysolver.rules.notation import Row, squares
from pysolver.rules.position import Position
from pysolver.streams import Event, Work
from pysolver.translation import tr, trn
from pysolver.wording import all_of, sentences
from pysolver.words.game import Game, Mode

_PLAYERS = 64
_MOST_WORDS = 400  # of those with a row's colours, the players think of the likeliest
# Tried on games that players posted. The estimate hardly changes with them.
_FITTING = 0.7  # of later guesses in normal mode fit all the rows above
_FOCUS = 7  # the log of a probe's odds, for each new letter that it finds on average
_UNLIKELY = 0.003  # the odds of a word that is no likely answer

_LUCKY_AMONG, _EARNED_AMONG, _UNLUCKY_AMONG = 5, 2, 3  # likely words


@dataclass(frozen=True)
class SquaresTurn:
    """A row, with the `likely` words that it left. No listed word gets an `impossible` row."""

    guess: str
    marks: str
    likely: int
    estimated: bool
    won: bool
    impossible: bool


@dataclass
class SquaresReview(Event):
    """A game without some of its words. `summary` says how hard it was, and `remark` how lucky."""

    event = "squares"
    turns: list[SquaresTurn]
    answer: str
    typical: float
    outcome: Outcome
    verdict: str
    summary: str
    remark: str
    notes: list[str]

    def to_rows(self) -> list[Cells]:
        return rows_of(self.turns)

    def _drawn(self) -> list[str | list[Cells]]:
        return [self.verdict, self.summary, self.remark, self.to_rows(), *self.notes]

    def __str__(self) -> str:
        lines = [*filter(None, (self.verdict, self.summary, self.remark)), ""]
        for turn in self.turns:
            left = f"{'about ' * turn.estimated}{turn.likely:,} likely left"
            said = "won" if turn.won else "no such word" if turn.impossible else left
            lines.append(f"{turn.guess} {squares(turn.marks)}  {said}".lstrip())
        return "\n".join([*lines, *self.notes])


class Squares:
    """Reviews any games against one answer."""

    def __init__(self, usual: Game, answer: str) -> None:
        if not can_simulate(usual):
            raise InputError(
                tr(
                    "Squares alone can be reviewed only in a game with one hidden word. "
                    "Add each row's word after its squares."
                )
            )
        with blaming("answer"):
            usual.wordlist.tiles(answer)
        usual, self._answer = without_past(usual), usual.wordlist.spell(answer)
        self._game = game = usual.with_answer(answer)
        self._usual, self._typical = usual, 0.0
        number, codes = game.wordlist.find(answer) or 0, game.wordlist.codes
        start = Position.start(game).starting_with(game.variant.given_letter((self._answer,)))
        self._allowed = allowed = np.sort(np.asarray(start.fitting[0]))
        self._likely = np.union1d(allowed[game.likely[allowed]], [number]).astype(np.intp)
        pieces = pieces_of(game.wordlist)
        self._shown = assemble(pieces.colour(codes[[number]]), pieces.of)[allowed, 0]
        self._holds = holding(game, codes[allowed])
        self._shares = holding(game, codes[self._likely]).mean(axis=0).clip(1e-4)
        self._odds = fondness(game, allowed, self._shares)
        self._odds *= np.where(game.likely[allowed], 1, _UNLIKELY)
        self._place_of_likely = np.searchsorted(allowed, self._likely)

    def review(self, rows: Sequence[Row], mode: Mode, notes: list[str]) -> Work[SquaresReview]:
        """The review of some rows, of which any may have their words."""
        game = self._game
        self._check(rows)
        self._typical = self._typical or (yield from difficulty_of(self._usual, self._answer)).mean
        turns = yield from self.turns(rows, mode)
        outcome = outcome_of(game, len(rows), is_found=turns[-1].won)
        numbers = [str(n) for n, turn in enumerate(turns, 1) if turn.impossible]
        if numbers:
            notes = [_impossible_rows(game.capital(self._answer), numbers), *notes]
        in_hard_mode = "" if game.mode == "normal" else tr("That is in hard mode.")
        return SquaresReview(
            turns=turns,
            answer=self._answer,
            typical=self._typical,
            outcome=outcome,
            verdict=headline(outcome, len(rows)),
            summary=sentences(keen_player_on(self._typical), in_hard_mode),
            remark="" if numbers else _remark(turns, outcome),
            notes=list(notes),
        )

    def _check(self, rows: Sequence[Row]) -> None:
        game = self._game
        for number, row in enumerate(rows, 1):
            if [*map(len, row.marks)] != [game.length] or set(row.marks[0]) - set("GY-"):
                raise InputError(
                    trn(
                        "Row {row} needs {count} colour.",
                        "Row {row} needs {count} colours.",
                        game.length,
                        row=number,
                    )
                )
            if number < len(rows) and is_win(row.marks[0]):
                raise InputError(tr("Row {row} comes after the game was won.", row=number + 1))
            if row.guess:
                (due,) = game.variant.rows_against([row.guess], self._answer)[0].marks
                if due != row.marks[0]:
                    raise miscoloured(game, number, row.guess, self._answer, row.marks[0], due)

    def turns(self, rows: Sequence[Row], mode: Mode) -> Work[list[SquaresTurn]]:
        """What each row left."""
        wordlist, draws = self._game.wordlist, random.Random(0)
        # The words that some player still has, as places in `_allowed`.
        left = self._place_of_likely
        fits = np.ones((_PLAYERS, len(left)), np.bool_)
        tried = np.zeros((_PLAYERS, len(self._shares)), np.bool_)  # letters
        weights, counts, impossible = np.ones(_PLAYERS), [], []
        for turn, row in enumerate(rows):
            yield
            pattern = to_pattern(row.marks[0])
            words = np.flatnonzero(self._shown == pattern)
            impossible.append(not row.guess and not len(words))
            if row.guess:
                guesses, choice = wordlist.encode(row.guess)[None], np.zeros(_PLAYERS, np.intp)
            elif len(words):
                words = words[np.argsort(-self._odds[words], kind="stable")[:_MOST_WORDS]]
                chances = self._chances(words, left, fits, tried, turn, mode)
                weights = weights * chances.sum(axis=1) / chances.sum(axis=1).max()
                chosen, choice = np.unique(words[_draw(chances, draws)], return_inverse=True)
                guesses = wordlist.codes[self._allowed[chosen]]
            if not impossible[-1]:
                fits &= (self._game.variant.patterns(guesses, self._allowed[left]) == pattern)[
                    choice
                ]
                tried |= holding(self._game, guesses)[choice]
                kept = np.flatnonzero(fits.any(axis=0))
                left, fits = left[kept], fits[:, kept]
            counts.append(fits.sum(axis=1))
        means = np.exp(np.log(counts) @ weights / weights.sum()).tolist()
        turns = []
        for n, row in enumerate(rows):
            is_estimate = not all(row.guess for row in rows[: n + 1]) and not is_win(row.marks[0])
            likely = round(float(f"{means[n]:.2g}") if is_estimate else means[n])
            (marks,) = row.marks
            turns.append(
                SquaresTurn(row.guess, marks, likely, is_estimate, is_win(marks), impossible[n])
            )
        return turns

    def _chances(
        self, words: Ints, left: Ints, fits: Bools, tried: Bools, turn: int, mode: Mode
    ) -> Floats:
        """The chance that each player would play each of some words: shape [player, word]."""

        def as_probe(some: Ints, untried: Floats) -> Floats:
            odds: Floats = self._odds[some] * np.exp(_FOCUS * (untried @ self._holds[some].T))
            return odds

        untried = self._shares * ~tried[: _PLAYERS if turn else 1]
        everyday = self._place_of_likely[:: max(len(self._likely) // _MOST_WORDS, 1)]
        total = as_probe(everyday, untried).mean(axis=1, keepdims=True) * len(self._likely)
        probes = np.broadcast_to(as_probe(words, untried) / total, (_PLAYERS, len(words)))
        if not turn:
            return probes
        place = np.minimum(np.searchsorted(left, words), len(left) - 1)
        fitting = fits[:, place] * (left[place] == words) * self._odds[words]
        share = _FITTING if mode == "normal" else 1 - (1 - _FITTING) / 10
        chances: Floats = (
            share * fitting / (fits @ self._odds[left])[:, None] + (1 - share) * probes
        )
        return chances


def _draw(chances: Floats, draws: random.Random) -> Ints:
    """A column for each row, by its chances. Each row draws from its own part of their range."""
    points = [(n + 0.5) / len(chances) for n in range(len(chances))]
    points.sort(key=lambda _: draws.random())
    reach = np.cumsum(chances, axis=1)
    reach = np.round(reach / reach[:, -1:], 9)  # to be the same on every platform
    columns: Ints = (reach < np.array(points)[:, None]).sum(axis=1)
    return columns


def _impossible_rows(answer: str, rows: list[str]) -> str:
    note = trn(
        "Against {answer}, no accepted word gets the colours of row {rows}.",
        "Against {answer}, no accepted word gets the colours of rows {rows}.",
        len(rows),
        answer=answer,
        rows=all_of(rows),
    )
    return sentences(note, tr("Is that the right answer?"))


def _remark(turns: list[SquaresTurn], outcome: Outcome) -> str:
    """Whether the end was earned, lucky or unlucky."""
    if outcome == "won" and len(turns) == 1:
        return tr("Very lucky: a win with the first guess.")
    close = next((n for n, turn in enumerate(turns, 1) if turn.likely <= _UNLUCKY_AMONG), None)
    if close and outcome != "unfinished" and len(turns) + (outcome == "lost") - close > 2:
        return tr("So near: it was down to a few likely words after row {row}.", row=close)
    if outcome != "won":
        return ""
    among = turns[-2].likely
    if among >= _LUCKY_AMONG:
        return trn(
            "Lucky: the winning guess was one of about {count} likely word.",
            "Lucky: the winning guess was one of about {count} likely words.",
            among,
        )
    return tr("Well earned: the rows had narrowed it right down.") if among <= _EARNED_AMONG else ""
