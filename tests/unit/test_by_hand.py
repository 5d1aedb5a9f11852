"""Finishing by hand after a set of openers: its figures, its card, and the search for safe sets."""

import random
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import card, load_game, quality
from pysolver.cover.messages import CoverOptions, by_hand_in_words
from pysolver.cover.openings import by_hand
from pysolver.jobs.cover import Odds, OddsRequest
from pysolver.jobs.request import Context
from pysolver.rules.feedback import patterns_of_pairs, to_marks
from tests.unit import plain
from tests.unit.covering import search, spelled_out


def plain_game(weights, openers, answer, turns):
    """The chance of losing against one answer, and the mean guesses, by every way to play."""
    if not turns:
        return Fraction(1), Fraction(1)
    choices = {openers[0]: 1} if openers else weights
    losing = guesses = Fraction(0)
    for guess, weight in choices.items():
        if guess != answer:
            marks = plain.score(guess, answer)
            fit = {word: n for word, n in weights.items() if plain.score(guess, word) == marks}
            lost, more = plain_game(fit, openers[1:], answer, turns - 1)
            chance = Fraction(weight, sum(choices.values()))
            losing, guesses = losing + chance * lost, guesses + chance * more
    return losing, 1 + guesses


@given(plain.word_lists(), st.integers(0, 999))
def test_pairs_are_coloured_as_plain_code_does(words, seed):
    answers = random.Random(seed).choices(words, k=len(words))
    codes = (np.array([[*map(ord, word)] for word in some], np.uint8) for some in (words, answers))
    marks = [to_marks(pattern, len(words[0])) for pattern in patterns_of_pairs(*codes).tolist()]
    assert marks == [*map(plain.score, words, answers)]


@given(plain.word_lists(most=8), st.integers(1, 5), st.integers(0, 999))
def test_the_figures_are_those_of_every_way_to_play(words, limit, seed):
    rng = random.Random(seed)
    weights = {word: rng.choice([1, 1, 2, 10]) for word in words}
    openers = rng.choices(words, k=rng.randint(1, 3))
    games = {answer: plain_game(weights, openers, answer, limit) for answer in words}
    means = [sum(weights[a] * games[a][n] for a in words) / sum(weights.values()) for n in (0, 1)]
    found = quality(plain.weighted_game(weights, max_guesses=limit), openers)
    assert [found.losing_by_hand, found.guesses_by_hand] == pytest.approx(means, abs=1e-5)
    assert set(found.loses_on) == {answer for answer in words if games[answer][0]}
    assert not found.by_hand_estimated


@pytest.mark.parametrize(
    ("words", "lost"),
    [
        ("brick glent jumpy vozhd waqfs", 44),
        ("blank chump goody river swift", 11),
        ("carve downy sight plumb", 0),
        ("handy swift glove crump", 0),
        ("crane solid thumb", 7.1),
    ],
)
def test_the_published_sets(original, words, lost):
    found = quality(original, words.split())
    assert (round(2315 * found.losing_by_hand, 1), found.by_hand_estimated) == (lost, False)
    assert ("never" in by_hand_in_words(found)) == (not lost)


@pytest.mark.native
def test_an_estimate_agrees_with_a_plain_simulation_and_with_the_exact_figure(nyt, monkeypatch):
    openers, rng = ["crane", "solid", "thumb"], random.Random(0)
    weights = dict(zip(nyt.words(), nyt.weights.tolist(), strict=True))
    alike = defaultdict(list)
    for word in weights:
        alike[tuple(plain.score(opener, word) for opener in openers)].append(word)
    lost, games = 0, 20_000
    for answer in rng.choices([*weights], [*weights.values()], k=games):
        fit = alike[tuple(plain.score(opener, answer) for opener in openers)]
        for _ in range(3):
            (guess,) = rng.choices(fit, [weights[word] for word in fit])
            if guess == answer:
                break
            fit = [word for word in fit if plain.score(guess, word) == plain.score(guess, answer)]
        lost += guess != answer
    estimate = quality(nyt, openers)
    assert estimate.by_hand_estimated
    assert estimate.losing_by_hand == pytest.approx(lost / games, abs=3 * lost**0.5 / games)
    monkeypatch.setattr(by_hand, "_MOST_PAIRS", 10**9)
    exact = quality(nyt, openers)
    assert not exact.by_hand_estimated
    assert estimate.losing_by_hand == pytest.approx(exact.losing_by_hand, rel=0.04)


def test_an_estimate_of_no_loss_is_not_called_never(monkeypatch, original):
    monkeypatch.setattr(by_hand, "_MOST_PAIRS", 1)
    found = quality(original, ["handy", "swift", "glove", "crump"])
    assert (found.losing_by_hand, "never" in by_hand_in_words(found)) == (0, False)


@pytest.mark.parametrize(
    ("game", "options", "told"),
    [
        ("quordle", {}, "for one hidden word, and 6 guesses"),
        ("absurdle", {}, "for one hidden word, and 6 guesses"),
        ("original", {"mode": "hard"}, "“hard” has no effect"),
    ],
)
def test_other_rules_are_said_not_to_count(original, game, options, told):
    openers = ["crane", "solid", "thumb"]
    with pytest.warns(UserWarning, match=told):
        assert quality(load_game(game, **options), openers) == quality(original, openers)
    _, done = search(load_game(game, **options), method="quality", goal="safe", trials=1, seed=0)
    assert told in " ".join(done.notes)


def test_the_card_names_each_group_that_can_be_lost_and_a_way_out(original):
    openers, alike = ["crane", "solid", "thumb"], defaultdict(dict)
    for word in original.words("answers"):
        alike[tuple(plain.score(opener, word) for opener in openers)][word] = 1
    losing = {
        marks: sum(plain_game(words, [], answer, 3)[0] for answer in words) / len(words)
        for marks, words in alike.items()
    }
    made = card(original, openers)
    assert {tuple(care.marks): care.by_hand for care in made.groups} == pytest.approx(
        {marks: chance for marks, chance in losing.items() if chance}
    )
    for care in made.groups:
        weights = dict.fromkeys(original.words("answers")[::9], 0) | alike[tuple(care.marks)]
        assert (set(care.words), care.losing) == (set(alike[tuple(care.marks)]), 0)
        # Two turns finish what the word leaves, if some guess tells all of that apart.
        left = Counter(plain.score(care.play, word) for word in care.words)
        for marks in (marks for marks, size in left.items() if size > 2):
            words = [word for word in care.words if plain.score(care.play, word) == marks]
            apart = (len({plain.score(g, w) for w in words}) for g in [*weights, *original.words()])
            assert len(words) in apart
    assert card(original, [*openers * 2, "vivid"]).groups[0].play is None


@pytest.mark.parametrize("limit", [3, 4, 5])
def test_the_safe_search_finds_the_optimum_of_a_small_list(original, limit):
    words = [word for word in original.words("answers") if word.endswith("ill") or "atch" in word]
    game, constraints = load_game(words=words, max_guesses=limit), {"avoid": "z", "require": "w"}

    def figures(found):
        return round(found.losing_by_hand, 7), found.guesses_by_hand

    found, _ = search(
        game, method="quality", goal="safe", size=2, trials=900, seed=0, **constraints
    )
    sets = plain.all_sets(words, 2, **constraints)
    assert spelled_out(found) <= set(sets)
    top = max(found, key=lambda event: event.score)
    assert figures(top.quality) == min(figures(quality(game, some)) for some in sets)


def test_four_words_that_never_lose_are_found_within_the_constraints(original):
    options = {"pool": "answers", "require": "w", "ban": ["swift"], "seed": 1, "trials": 2000}
    found, _ = search(original, method="quality", goal="safe", size=4, **options)
    top = max(found, key=lambda event: event.score)
    assert top.quality == quality(original, [word for (word,) in top.words])
    assert top.quality.losing_by_hand == 0
    assert all("w" in "".join(words) and "swift" not in words for words in spelled_out(found))


@given(plain.word_lists(alphabets=["abc", "abcdefghijklmnopqrstu"], fewest=4), st.integers(1, 3))
def test_the_odds_of_random_sets_are_those_of_counting_them_all(words, size):
    game, include = load_game(words=words), words[: size // 2]
    request = OddsRequest(game.choice, CoverOptions(size=size, include=tuple(include)))
    others = combinations(words[len(include) :], size - len(include))
    counts = Counter(len(set("".join([*include, *chosen]))) for chosen in others)
    chances = request.result(Odds, Context(game)).chances
    assert {n: p for n, p in enumerate(chances) if p} == pytest.approx(
        {n: times / counts.total() for n, times in counts.items()}
    )


@pytest.mark.native
def test_the_odds_of_five_words(original):
    chances = OddsRequest(original.choice).result(Odds).chances
    assert round(sum(n * chance for n, chance in enumerate(chances)), 4) == 14.1404
    assert [chances[16], chances[22]] == pytest.approx([0.125544, 4.36225e-8], rel=1e-5)
    assert OddsRequest(load_game("ru").choice).result(Odds).chances == []
