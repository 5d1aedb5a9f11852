"""The figures of a set of openers, and the search for good ones."""

import random
import tracemalloc
from collections import Counter

import pytest

from pysolver import load_game, quality
from pysolver.jobs.cover import Judged, JudgeRequest
from tests.unit import plain
from tests.unit.covering import search, spelled_out


@pytest.mark.parametrize(
    ("words", "groups", "largest", "bits", "pinned"),
    [
        ("soare clint", 1104, 25, 9.633, 642),
        ("crape doily shunt", 1872, 12, 10.725, 1576),
        ("handy swift glove crump", 2232, 3, 11.104, 2151),
        ("brick glent jumpy vozhd waqfs", 2271, 4, 11.138, 2230),
    ],
)
def test_the_quality_of_published_openers(original, words, groups, largest, bits, pinned):
    figures = quality(original, words.split())
    assert (figures.groups, figures.largest, round(figures.bits, 3)) == (groups, largest, bits)
    assert round(figures.pinned * 2315) == pinned
    marks = Counter(
        "".join(plain.score(w, a) for w in words.split() for a in original.words("answers"))
    )
    assert (figures.greens, figures.yellows) == pytest.approx(
        (marks["G"] / 2315, marks["Y"] / 2315)
    )
    judged = JudgeRequest(original.choice, (tuple(words.split()),), details=True).result(Judged)
    assert judged.confused_groups == groups - pinned
    worst = judged.confusions[0]
    assert worst.size == largest
    assert (
        len({tuple(plain.score(w, answer) for w in words.split()) for answer in worst.words}) == 1
    )


@pytest.mark.parametrize("goal", ["bits", "groups", "largest", "pinned", "colours"])
def test_the_quality_search_finds_the_optimum_of_a_small_list(original, goal):
    words = original.words("answers")[::110]
    game = load_game(words=words)
    constraints = {"include": words[:1], "avoid": "z", "require": "o"}

    def worth(figures):
        values = vars(figures) | {
            "largest": -figures.largest,
            "colours": 3 * figures.greens + figures.yellows,
        }
        return values[goal]

    found, _ = search(
        game, method="quality", size=3, goal=goal, green_worth=3, trials=1500, seed=0, **constraints
    )
    sets = plain.all_sets(words, 3, **constraints)
    assert spelled_out(found) <= set(sets)
    top = max(found, key=lambda event: event.score)
    assert worth(top.quality) == pytest.approx(max(worth(quality(game, s)) for s in sets))


@pytest.mark.native
def test_long_words_with_very_many_pieces():
    rng = random.Random(0)
    words = ["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=32)) for _ in range(3000)]
    game = load_game(words=words)
    tracemalloc.start()
    found, _ = search(game, method="quality", size=2, trials=1, seed=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found[0].quality.groups == 3000
    assert peak < 100e6
