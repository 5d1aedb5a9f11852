"""Nerdle: a game of equations, in which the answer in another order usually wins too."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import fsum, prod

import numpy as np

from pysolver.arrays import Ints
from pysolver.errors import InputError
from pysolver.rules.feedback import GREEN, Clue, is_win, marks_for, to_marks, winning
from pysolver.rules.groups import Groups
from pysolver.rules.notation import Row, shown_on, spread_rows
from pysolver.rules.position import Board, Position
from pysolver.search.costs import OUTSIDER
from pysolver.search.measuring import doubles, winning_weight
from pysolver.strategies import estimating
from pysolver.strategies.strategy import Ranked, filled_up
from pysolver.streams import Stream, T, Work
from pysolver.translation import tr
from pysolver.variants.wordle import Wordle
from pysolver.wording import sentences
from pysolver.words.game import Game, GameChoice
from pysolver.words.wordlist import WordList

_ANSWER = re.compile(r"\d+(?:[-+*/]\d+)*=\d+")
_GUESS = re.compile(r"[-+]*\d+(?:[-+*/][-+]*\d+)*=[-+]?\d+")  # it may have signs too

_MOST_CANDIDATES = 500  # for following guesses to the end
_WIDTH = 8  # first guesses to follow, at effort 1
_LATER_WIDTH = 2


class Nerdle(Wordle):
    """The list holds only the answers: any true equation can be guessed."""

    hides_plain_words = False

    @staticmethod
    def without_effect(choice: GameChoice) -> dict[str, str]:
        return {}

    def refusal(self, guess: str) -> str | None:
        wordlist = self.game.wordlist
        equation = "".join(wordlist.language.tiles(guess))
        if wordlist.find(guess) is not None or is_true_equation(equation):
            return None
        return tr("{equation} is not a true equation.", equation=guess)


class ReorderedNerdle(Nerdle):
    """An answer in another order wins too: 20+10=30 against 10+20=30.

    So one guess can win against several answers, and a winning guess need not be the answer.
    """

    suits_branch_and_bound = False

    @property
    def _orders(self) -> "_Orders":
        return _orders_of(self.game.wordlist)

    def _plain(self, reason: str) -> Game:
        note = sentences(
            reason, tr("So this uses the plain rule: only the answer's own order wins.")
        )
        choice = replace(self.game.choice, reorder=False)
        return replace(self.game, choice=choice, variant_class=Nerdle, rule_notes=(note,))

    def for_proof(self) -> Game:
        return self._plain(tr("Plans cannot be proven where a reordered answer wins."))

    def attempt(self, work: Callable[[Game], T]) -> T:
        """The player's own game may not take a reordering, and then help should go on."""
        try:
            return work(self.game)
        except InputError as error:
            try:
                return work(self._plain(tr("The game went on after the answer in another order.")))
            except InputError:
                raise error from None

    @staticmethod
    def marks(guess: Sequence[str], answer: Sequence[str]) -> str:
        wins = sorted_equation("".join(guess)) == sorted_equation("".join(answer))
        return GREEN * len(answer) if wins else marks_for(guess, answer)

    def patterns(self, guesses: Ints, answers: Ints) -> Ints:
        patterns = super().patterns(guesses, answers)
        wins = self._orders.of_guesses(guesses)[:, None] == self._orders.of[answers]
        patterns[wins] = winning(self.game.length)
        return patterns

    def grouped(self, patterns: Ints, board: Board) -> Groups:
        return Groups(patterns, board.weights, alike=self._orders.of[board.candidates])

    def count_apart(self, answers: Ints) -> int:
        return len(np.unique(self._orders.of[answers]))

    def clues(self, rows: Sequence[Row], board: int = 0) -> list[Clue]:
        """A winning equation is put in the answer's own order."""
        answer = self.game.wordlist.language.tiles(self.answer_won(rows, board) or "")
        return [
            (answer if is_win(marks) and is_win(self.marks(tiles, answer)) else tiles, marks)
            for tiles, marks in super().clues(rows, board)
        ]

    def telling(self, marks: Sequence[str]) -> Sequence[str]:
        return marks[:-1] if marks and is_win(marks[-1]) else marks

    def answer_won(self, rows: Sequence[Row], board: int = 0) -> str | None:
        """The guess that won; or another order of it, if that fits the other rows better."""
        wordlist, won = self.game.wordlist, super().answer_won(rows, board)
        if won is None:
            return None
        (number,) = self._orders.of_guesses(wordlist.encode(won)[None])
        orders = [wordlist.words[word] for word in np.flatnonzero(self._orders.of == number)]
        clues = [(wordlist.tiles(guess), m) for guess, m in shown_on(board, rows) if not is_win(m)]

        def misfits(answer: str) -> int:
            return sum(marks_for(tiles, wordlist.tiles(answer)) != marks for tiles, marks in clues)

        return min([won, *orders], key=misfits)

    def understand(
        self, rows: Sequence[Row], answer: str | None
    ) -> tuple[Sequence[Row], str | None, list[str]]:
        """A winning equation leaves the answer's order open, and may have been shown as a miss."""
        game, plain, last = self.game, Nerdle(self.game), rows[-1]
        spread = spread_rows(rows, game.boards)
        if answer and answer.split(",") == [
            plain.answer_won(spread, n) for n in range(game.boards)
        ]:
            answer = None
        if game.boards > 1:
            return super().understand(rows, answer)
        if answer and self._is_missed_win(last, answer):
            note = tr(
                "Row {row} is the answer in another order, so it counts as a win.", row=len(rows)
            )
            return [*rows[:-1], Row(last.guess, ())], answer, [note]
        if not answer and (won := self.answer_won(rows)) != plain.answer_won(rows):
            note = tr(
                "The earlier rows fit {equation}, so the answer is taken to be in that order.",
                equation=str(won),
            )
            return rows, answer, [note]
        return super().understand(rows, answer)

    def _is_missed_win(self, row: Row, answer: str) -> bool:
        guess, hidden = map(self.game.wordlist.language.tiles, (row.guess, answer))
        is_reordered = guess != hidden and len(guess) == len(hidden)
        wins = is_reordered and is_win(self.marks(guess, hidden))
        return wins and row.marks == (marks_for(guess, hidden),)

    @property
    def book(self) -> str | None:
        """Books are made by branch and bound, and so by the plain rule."""
        return None

    def search(self, position: Position, top: int) -> Stream[list[Ranked]]:
        """Follows the guesses with the best estimates, down to groups whose best plan is plain."""
        return _search(position, top) if _can_search(position) else super().search(position, top)

    def appraise(self, position: Position, word: str, best: Ranked) -> Work[Ranked]:
        """The plan after the word, unless the best guess has only an estimate."""
        if best.losing is None or not _can_search(position):
            return (yield from super().appraise(position, word, best))
        plan = yield from _plan_after(position, word)
        return plan._replace(proven=plan.proven and best.proven)


def is_true_equation(equation: str) -> bool:
    """Whether some arithmetic equals the number after it.

    >>> [*map(is_true_equation, ["12+0-3=9", "7/2*-2=-7", "12/0-3=9", "1+2=2+1"])]
    [True, True, False, False]
    """
    if not _GUESS.fullmatch(equation):
        return False
    left, right = equation.split("=")
    # Everything is multiplied by all the divisors, so that whole numbers keep it exact.
    scale = prod(map(int, re.findall(r"/[-+]*(\d+)", left)))
    if not scale:
        return False
    terms: list[int] = []
    for operator, signs, digits in re.findall(r"([*/]?)([-+]*)(\d+)", left):
        number = -int(digits) if signs.count("-") % 2 else int(digits)
        if operator == "*":
            terms[-1] *= number
        elif operator == "/":
            terms[-1] //= number
        else:
            terms.append(number * scale)
    return sum(terms) == int(right) * scale


def sorted_equation(equation: str) -> str:
    """The same text for all orders of an equation's terms, and of each term's factors.

    >>> sorted_equation("9-4*2=1") == sorted_equation("9-2*4=1") != sorted_equation("9-1*8=1")
    True
    """
    if not _ANSWER.fullmatch(equation):
        return equation
    left, right = equation.split("=")
    terms = (
        term[0] + "".join(sorted(re.findall(r"[*/]\d+", f"*{term[1:]}")))
        for term in re.findall(r"[-+][^-+]+", f"+{left}")
    )
    return f"{''.join(sorted(terms))}={right}"


class _Orders:
    """Numbers a list's equations so that those which win against each other get the same."""

    def __init__(self, wordlist: WordList) -> None:
        self._letters = np.array([*wordlist.letters, "?"])
        self._numbers: dict[str, int] = {}
        self._known = {
            text: self._numbers.setdefault(sorted_equation(text), len(self._numbers))
            for text in self._texts(wordlist.codes)
        }
        self.of: Ints = np.array(list(self._known.values()), np.intp)

    def _texts(self, codes: Ints) -> list[str]:
        return ["".join(tiles) for tiles in self._letters[codes].tolist()]

    def of_guesses(self, guesses: Ints) -> Ints:
        """The numbers of guesses[g, length], listed or not; -1 for one that wins against none."""
        numbers = [
            self._known[text]
            if text in self._known
            else self._numbers.get(sorted_equation(text), -1)
            for text in self._texts(guesses)
        ]
        return np.array(numbers, np.intp)


_orders_of = lru_cache(maxsize=2)(_Orders)


def _can_search(position: Position) -> bool:
    """Whether the candidates are few enough to follow guesses to the end."""
    return len(position.boards) == 1 and len(position.board.candidates) <= _MOST_CANDIDATES


def _search(position: Position, top: int) -> Stream[list[Ranked]]:
    """Rankings by estimate, and then by the plans that were found."""
    sure = _sure_guess(position)
    if sure and top == 1:
        yield [sure]
        return
    width = max(round(_WIDTH * position.settings.effort), 1)
    cells = estimating.thorough(position.settings.effort) // 8
    estimates = yield from estimating.rank_by_estimate(position, cells, max(width, top))
    yield estimates[:top]
    plans = yield from _plans(position, estimates[:width])
    plans = [plan._replace(proven=False) for plan in plans]
    if sure:
        plans = [sure, *(plan for plan in plans if plan.word != sure.word)]
    yield filled_up(plans, estimates[width:])[:top]


def _plan_after(position: Position, word: str) -> Work[Ranked]:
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
    groups = position.game.variant.groups(wordlist.codes[board.candidates], board)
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
            plans.append((yield from _plan_after(position, words[guess.word])))
        yield
    if not plans:
        plans.append((yield from _plan_after(position, words[position.board.candidates[0]])))
    return sorted(plans, key=lambda plan: plan.with_penalty)


def _tells_something(position: Position, word: str) -> bool:
    """Whether a guess could win, or leave fewer candidates."""
    labels = position.groups([word], position.board).label
    return len(labels) > 1 or labels[0] == winning(position.game.length)
