"""The three methods for letters find the right sets."""

import math
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, load_game
from tests.unit import plain
from tests.unit.covering import WIDE, search, spelled_out


@st.composite
def puzzles(draw):
    words = draw(plain.word_lists(("abcd", "abcdefg", "abcdefghijkl", WIDE), fewest=3, most=11))
    size = draw(st.integers(1, min(len(words), 5)))
    some_words = st.lists(st.sampled_from(words), max_size=1)
    some_letters = st.lists(st.sampled_from(sorted(set("".join(words)))), max_size=2).map("".join)
    constraints = {
        "include": some_words,
        "ban": some_words,
        "require": some_letters,
        "avoid": some_letters,
    }
    return words, size, draw(st.fixed_dictionaries({}, optional=constraints))


@given(puzzles(), st.none() | st.integers(1, 9))
def test_exact_matches_brute_force(puzzle, threshold):
    words, size, constraints = puzzle
    sets = plain.all_sets(words, size, **constraints)
    included = "".join(constraints.get("include", ()))
    if set(included) & set(constraints.get("avoid", "")) or included in constraints.get("ban", ()):
        sets = {}
    best = max(sets.values(), default=0)
    try:
        found, done = search(
            load_game(words=words),
            method="exact",
            size=size,
            min_letters=threshold,
            limit=0,
            **constraints,
        )
    except InputError:
        assert best < (threshold or 1)
        return
    expected = {s for s, letters in sets.items() if letters >= (threshold or best)}
    assert spelled_out(found) == expected
    assert (done.best, done.word_sets, done.proven, done.complete) == (
        best,
        len(expected),
        True,
        True,
    )


@pytest.mark.parametrize("method", ["guided", "random"])
@pytest.mark.parametrize("alphabet", ["abcdefghij", WIDE])
def test_monte_carlo_reaches_every_good_set(method, alphabet):
    rng = random.Random(1)
    words = sorted({"".join(rng.choices(alphabet, k=3)) for _ in range(14)})
    constraints = {"include": words[:1], "ban": words[1:2], "require": words[2][0]}
    sets = plain.all_sets(words, 4, **constraints)
    threshold = max(sets.values()) - 2
    found, _ = search(
        load_game(words=words),
        method=method,
        size=4,
        min_letters=threshold,
        trials=20_000,
        seed=0,
        **constraints,
    )
    assert spelled_out(found) == {s for s, letters in sets.items() if letters >= threshold}


def test_all_64_letters_can_be_covered():
    words = [WIDE[n : n + 8] for n in range(0, 57, 4)]
    for method in ("exact", "guided"):
        assert (
            search(load_game(words=words), method=method, size=8, trials=50, seed=0)[1].best == 64
        )
    with pytest.raises(InputError, match="72 letters"):
        search(load_game(words=[*words, "abcdefgh"]))


@pytest.mark.parametrize(
    ("game", "pool", "size", "best", "word_sets", "sets"),
    [
        ("original", "accepted", 5, 25, 11, 10),
        ("nyt", "accepted", 5, 25, 25, 23),
        ("original", "answers", 5, 24, 58, 56),
        ("original", "answers", 4, 20, 45_147, 37_741),
        ("original", "answers", 6, 26, 304, 291),
        ("wordlebot", "answers", 5, 24, 531, 499),
    ],
)
def test_the_known_counts(game, pool, size, best, word_sets, sets):
    _, done = search(load_game(game), method="exact", pool=pool, size=size, limit=0)
    assert (done.best, done.word_sets, done.sets, done.proven, done.complete) == (
        best,
        word_sets,
        sets,
        True,
        True,
    )


def test_exact_stops_at_the_limit_and_says_so(original):
    _, done = search(original, method="exact", size=3, limit=50)
    assert (done.best, done.sets, done.proven, done.complete, done.capped) == (
        15,
        50,
        True,
        False,
        True,
    )
    assert search(original, method="exact", limit=10)[1].complete


def test_the_random_histogram_matches_the_exact_chances(original):
    found, done = search(original, method="random", trials=4_000_000, seed=1)
    chances = {
        16: 0.125544,
        17: 0.0445904,
        18: 0.00976691,
        19: 0.00125793,
        20: 8.86644e-5,
        21: 3.06467e-6,
    }
    assert sum(done.histogram) == done.trials
    assert np.average(range(26), weights=done.histogram) == pytest.approx(14.1404, abs=0.004)
    for letters, chance in chances.items():
        assert abs(done.histogram[letters] - chance * done.trials) < 4 * math.sqrt(
            chance * done.trials
        )
    assert (done.min_letters, len(found), done.proven) == (21, sum(done.histogram[21:]), False)


def test_guided_finds_the_jackpot_and_adapts_where_there_is_none(original):
    found, done = search(original, trials=500_000, seed=1, min_letters=24, limit=0)
    assert (done.best, done.proven, done.complete) == (25, True, False)
    assert any(len(set(family[0])) < 5 for event in found for family in event.words)
    _, done = search(original, pool="answers", trials=100_000, seed=1)
    assert (done.best, done.proven) == (24, False)


@pytest.mark.parametrize("method", ["guided", "exact"])
def test_far_more_words_than_the_alphabet_needs(original, method):
    found, done = search(original, method=method, size=40, trials=60_000, limit=2, seed=0)
    assert (done.best, len(found[0].words)) == (26, 40)


def test_random_trials_vary_like_independent_draws(original):
    """Sets are dealt from a ring, and that must neither crowd the counts nor spread them."""
    counts = []
    for seed in range(40):
        _, done = search(original, method="random", trials=1, seed=seed)
        counts.append(done.histogram[19])
    expected = 0.00125793 * done.trials
    assert np.mean(counts) == pytest.approx(expected, abs=4 * math.sqrt(expected / 40))
    assert 0.45 < np.var(counts) / expected < 1.7


@given(puzzles(), st.integers(0, 9))
def test_guided_finds_a_best_set_of_any_small_list(puzzle, seed):
    words, size, _ = puzzle
    _, done = search(load_game(words=words), size=size, seed=seed, trials=1)
    assert done.best == max(plain.all_sets(words, size).values())
