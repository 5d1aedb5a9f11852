"""Slow and obvious versions of what the package does fast, and inputs to compare them on."""

import random
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations

from hypothesis import strategies as st

from pysolver.words.game import GameChoice
from pysolver.words.loading import chosen_game
from pysolver.words.own_list import OwnList


@st.composite
def word_lists(draw, alphabets=("abc", "abcde", "abcdefgh"), lengths=(2, 3, 4), fewest=1, most=10):
    alphabet, length = draw(st.sampled_from(alphabets)), draw(st.sampled_from(lengths))
    word = st.text(alphabet, min_size=length, max_size=length)
    return sorted(draw(st.sets(word, min_size=fewest, max_size=most)))


def weighted_game(weights, **choice):
    own = OwnList()
    own.lengths[len(next(iter(weights)))] = weights
    return chosen_game(GameChoice(own=own, **choice))


@cache
def score(guess, answer):
    marks, rest = ["-"] * len(guess), list(answer)
    for place, letter in enumerate(guess):
        if answer[place] == letter:
            marks[place], rest[place] = "G", None
    for place, letter in enumerate(guess):
        if marks[place] != "G" and letter in rest:
            marks[place], rest[rest.index(letter)] = "Y", None
    return "".join(marks)


def is_legal(word, guess, marks, mode):
    if mode == "ultra":
        return score(guess, word) == marks
    greens = all(w == g for w, g, m in zip(word, guess, marks, strict=True) if m == "G")
    coloured = Counter(g for g, m in zip(guess, marks, strict=True) if m != "-")
    return mode == "normal" or (greens and coloured <= Counter(word))


@lru_cache(maxsize=50_000)
def legal_after(legal, guess, marks, mode):
    return tuple(word for word in legal if is_legal(word, guess, marks, mode))


def partition(guess, answers):
    groups = defaultdict(list)
    for answer in answers:
        groups[score(guess, answer)].append(answer)
    return groups


class BestPlay:
    """Every plan tried. Figures are (cost, lost weight, guesses), each summed by weight."""

    def __init__(self, weights, mode, penalty):
        self.weights, self.mode, self.penalty = weights, mode, penalty
        self.options = cache(self.options)

    def best(self, answers, legal, turns):
        if len(answers) == 1:
            return self.weights[answers[0]], 0, self.weights[answers[0]]
        return min(self.options(answers, legal, turns).values())

    def options(self, answers, legal, turns):
        """The figures of each useful guess. The last turn goes to a likeliest word."""
        heaviest = max(self.weights[a] for a in answers)
        guesses = [a for a in answers if self.weights[a] == heaviest] if turns == 1 else legal
        return {
            guess: self.after(guess, answers, legal, turns)
            for guess in guesses
            if guess in answers or len(partition(guess, answers)) > 1
        }

    def after(self, guess, answers, legal, turns):
        guesses = sum(self.weights[a] for a in answers)
        lost = guesses - self.weights[guess] * (guess in answers) if turns == 1 else 0
        for marks, group in partition(guess, answers).items():
            if group != [guess]:
                allowed = legal_after(legal, guess, marks, self.mode)
                left = turns - 1 if 0 < turns <= len(group) else 0  # 0: no limit can be reached
                _, more_lost, more = self.best(tuple(group), allowed, left)
                guesses, lost = guesses + more, lost + more_lost
        return guesses + self.penalty * lost, lost, guesses


def costs_of_guesses(weights, mode, limit, penalty):
    """For each useful first guess, its (cost, guesses, chance of losing) under the best play."""
    total, answers = sum(weights.values()), tuple(word for word in weights if weights[word])
    options = BestPlay(weights, mode, penalty).options(answers, tuple(weights), limit)
    return {
        guess: (cost, float(Fraction(guesses, total)), float(Fraction(lost, total)))
        for guess, (cost, lost, guesses) in options.items()
    }


def random_game(seed):
    """Words with weights, a mode and a limit: too many guesses for a narrow search to try."""
    rng = random.Random(seed)
    letters, ending = "abcdefghi"[: rng.randint(6, 9)], rng.choice(["a", "ab"])
    words = set()
    while len(words) < 44:  # a shared ending makes traps, where turns run out
        word = "".join(rng.choices(letters, k=3))
        words.add(word[: 3 - len(ending)] + ending if rng.random() < 0.4 else word)
    choices = rng.choice([(1,), (1,), (100, 10, 1), range(1, 30)])
    answers = rng.sample(sorted(words), rng.randint(14, 34))
    weights = {word: rng.choice(choices) if word in answers else 0 for word in sorted(words)}
    weights[answers[0]] = 1
    return weights, rng.choice(["normal", "normal", "hard", "ultra"]), rng.choice([2, 3, 3, 4, 6])


def all_sets(words, size, include=(), ban=(), require="", avoid=""):
    """Every set that meets the constraints, with its number of letters."""
    pool = [w for w in words if w not in include and w not in ban and not set(w) & set(avoid)]
    sets = (
        tuple(sorted((*include, *chosen))) for chosen in combinations(pool, size - len(include))
    )
    return {s: len(set("".join(s))) for s in sets if set(require) <= set("".join(s))}
