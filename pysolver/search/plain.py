"""The whole search, written plainly: try every guess, and keep the cheapest plan.

The rest of this folder finds the same plans quickly, and the tests hold it to this. The terms:

    weights  {"bill": 1, "fill": 1, "hill": 1, "chef": 0}: how likely each word is the answer
    answers  ("bill", "fill", "hill"): the words that could still be the answer
    legal    the words that may be guessed; in a hard mode, each row leaves fewer
    turns    3: the guesses that are left, or 0 if there is no limit
    marks    "-GGG": the colours that FILL gets if the answer is BILL
    groups   {"GGGG": ("fill",), "-GGG": ("bill", "hill")}: the answers, by the marks of FILL
    plan     what to guess now, and after all marks. `Plan` has its totals, over all answers.

>>> words = ("bill", "fill", "hill", "chef")
>>> solver = PlainSolver({"bill": 1, "fill": 1, "hill": 1})
>>> plans = solver.plans(words[:3], words, turns=2)
>>> plans["bill"], plans["chef"]
(Plan(cost=106, lost=1, guesses=6), Plan(cost=6, lost=0, guesses=6))
"""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from pysolver.rules import feedback
from pysolver.rules.feedback import GREEN, GREY
from pysolver.search.costs import LOSS_PENALTY

Words = tuple[str, ...]
marks_for = cache(feedback.marks_for)


class Plan(NamedTuple):
    """Each answer counts by its weight. The `cost` is the guesses, and a penalty for those lost."""

    cost: int
    lost: int
    guesses: int


class PlainSolver:
    """Finds the best plan for one board. It is too slow for more than a few dozen words."""

    def __init__(self, weights: dict[str, int], mode: str = "normal", penalty: int = LOSS_PENALTY):
        self.weights, self.mode, self.penalty = weights, mode, penalty
        self.best = cache(self._best)

    def _best(self, answers: Words, legal: Words, turns: int) -> Plan:
        if len(answers) == 1:
            return Plan(self.weights[answers[0]], 0, self.weights[answers[0]])
        return min(self.plans(answers, legal, turns).values())

    def plans(self, answers: Words, legal: Words, turns: int) -> dict[str, Plan]:
        """The best plan after each useful guess. The last turn goes to a likeliest word."""
        heaviest = max(self.weights[answer] for answer in answers)
        guesses = [a for a in answers if self.weights[a] == heaviest] if turns == 1 else legal
        useful = [
            guess for guess in guesses if guess in answers or len(groups_of(guess, answers)) > 1
        ]
        return {guess: self.plan_after(guess, answers, legal, turns) for guess in useful}

    def plan_after(self, guess: str, answers: Words, legal: Words, turns: int) -> Plan:
        """Every answer takes this guess, and then its group's best plan. A lost game plays on."""
        guesses = sum(self.weights[answer] for answer in answers)
        lost = sum(self.weights[a] for a in answers if a != guess) if turns == 1 else 0
        for marks, group in groups_of(guess, answers).items():
            if group != (guess,):
                left = turns - 1 if 0 < turns <= len(group) else 0  # else no game can be lost
                rest = self.best(group, legal_after(legal, guess, marks, self.mode), left)
                guesses, lost = guesses + rest.guesses, lost + rest.lost
        return Plan(guesses + self.penalty * lost, lost, guesses)


def groups_of(guess: str, answers: Words) -> dict[str, Words]:
    """The answers, by the marks that a guess gets from each."""
    by_marks: defaultdict[str, Words] = defaultdict(tuple)
    for answer in answers:
        by_marks[marks_for(guess, answer)] += (answer,)
    return by_marks


@lru_cache(maxsize=50_000)
def legal_after(legal: Words, guess: str, marks: str, mode: str) -> Words:
    """Hard mode keeps the greens in place and uses the yellows. Ultra hard obeys every clue."""
    if mode == "ultra":
        return tuple(word for word in legal if marks_for(guess, word) == marks)
    if mode == "normal":
        return legal
    greens = [place for place, mark in enumerate(marks) if mark == GREEN]
    coloured = Counter(letter for letter, mark in zip(guess, marks, strict=True) if mark != GREY)
    in_place = (word for word in legal if all(word[place] == guess[place] for place in greens))
    return tuple(word for word in in_place if coloured <= Counter(word))
