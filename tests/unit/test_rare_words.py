"""A long tail of rare words is left out of the search, and still counts in its figures."""

import random

import pytest

from pysolver import benchmark, load_game
from pysolver.rules.notation import parse_row
from pysolver.rules.position import Position
from pysolver.search import rare_words
from pysolver.search.plain import groups_of
from pysolver.strategies import optimal
from pysolver.streams import finish, last
from tests.unit import plain


def long_tailed(seed, **rules):
    words = random.Random(seed).sample(load_game("original").words("answers"), 90)
    weights = {word: 3000 + 500 * (n % 4) if n < 20 else 1 + n % 9 for n, word in enumerate(words)}
    return plain.weighted_game(weights, **rules)


@pytest.mark.parametrize(("seed", "mode"), [(0, "normal"), (1, "normal"), (2, "hard"), (3, "hard")])
def test_the_figures_are_those_of_playing_the_plan_against_every_word(seed, mode):
    game = long_tailed(seed, mode=mode, max_guesses=4)
    start, words = Position.start(game), game.wordlist.words
    run = optimal._Run(start, rare_words.likely_part(start))
    finish(run.search.solve(run.search.root))
    answers = [words[number] for number in start.board.candidates]
    guesses = lost = 0
    for answer, weight in zip(answers, start.board.weights.tolist(), strict=True):
        position, left, guess = start, answers, words[run.search.root.move]
        while guess != answer:
            marks = plain.score(guess, answer)
            position, left = (
                position.after(parse_row(f"{guess}:{marks}")),
                groups_of(guess, left)[marks],
            )
            kept = tuple(place for word in left if (place := answers.index(word)) < 20)
            node = run.search.known(kept, 4 - len(position.rows), position.legal)
            guess = words[node.move] if node and node.move >= 0 else left[0]
        guesses += weight * (len(position.rows) + 1)
        lost += weight * (len(position.rows) >= 4 and (mode == "hard" or answer in answers[:20]))
    best, total = run.best(), int(start.board.weights.sum())
    assert len(run.search.root.group) == 20
    assert (best.expected, best.losing) == pytest.approx((guesses / total, lost / total))


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_called_proven_and_the_bound_holds(seed):
    start = Position.start(long_tailed(seed))
    ranking, proven = last(optimal.search_live(start, 3)), finish(optimal.prove(start))
    assert [(ranked.proven, ranked.losing) for ranked in ranking] == [(False, 0)] * 3
    assert proven.expected - 1e-9 <= ranking[0].expected <= proven.expected + ranking[0].within


def test_rare_words_are_still_found_and_won():
    tally = benchmark(long_tailed(0))
    assert (tally.games, tally.failed) == (90, 0)


def test_near_the_limit_and_with_equal_weights_every_word_is_searched(original):
    for start in (Position.start(long_tailed(0, max_guesses=3)), Position.start(original)):
        assert len(rare_words.likely_part(start).candidates) == len(start.board.candidates)
