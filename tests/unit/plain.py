"""Slow and obvious versions of what the package does fast, and inputs to compare them on."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from pysolver.words.game import GameChoice
from pysolver.words.loading import chosen_game
from pysolver.words.own import OwnList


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


def partition(guess, answers):
    groups = defaultdict(list)
    for answer in answers:
        groups[score(guess, answer)].append(answer)
    return groups


def costs_of_guesses(weights, mode, limit, penalty):
    """For each useful first guess, its (cost, guesses, chance of losing) under the best play."""
    total = sum(weights.values())

    def options(answers, legal, turn):
        heaviest = max(weights[a] for a in answers)
        for guess in [a for a in answers if weights[a] == heaviest] if turn == limit else legal:
            groups = partition(guess, answers)
            if len(groups) == 1 and guess not in answers:
                continue
            guesses = sum(weights[a] for a in answers)
            lost = guesses - weights[guess] if turn == limit else 0
            for marks, group in groups.items():
                if group != [guess]:
                    after = tuple(w for w in legal if is_legal(w, guess, marks, mode))
                    _, more_lost, more = best(tuple(group), after, turn + 1)
                    guesses, lost = guesses + more, lost + more_lost
            yield guess, (guesses + penalty * lost, lost, guesses)

    @cache
    def best(answers, legal, turn):
        return min(figures for _, figures in options(answers, legal, turn))

    answers = tuple(word for word in weights if weights[word])
    return {
        guess: (cost, float(Fraction(guesses, total)), float(Fraction(lost, total)))
        for guess, (cost, lost, guesses) in options(answers, tuple(weights), 1)
    }


def all_sets(words, size, include=(), ban=(), require="", avoid=""):
    """Every set that meets the constraints, with its number of letters."""
    pool = [w for w in words if w not in include and w not in ban and not set(w) & set(avoid)]
    sets = (
        tuple(sorted((*include, *chosen))) for chosen in combinations(pool, size - len(include))
    )
    return {s: len(set("".join(s))) for s in sets if set(require) <= set("".join(s))}
