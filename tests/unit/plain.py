"""Slow and obvious versions of what the package does fast, and inputs to compare them on."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from pysolver.loading import chosen_game
from pysolver.search.plain import PlainSolver
from pysolver.words.game import GameChoice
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


def costs_of_guesses(weights, mode, limit, penalty):
    """For each useful first guess, its (cost, guesses, chance of losing) under the best play."""
    total, answers = sum(weights.values()), tuple(word for word in weights if weights[word])
    options = PlainSolver(weights, mode, penalty).plans(answers, tuple(weights), limit)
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
