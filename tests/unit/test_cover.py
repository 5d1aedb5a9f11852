import math
import random
import tracemalloc
from collections import Counter
from functools import reduce
from itertools import product
from operator import or_

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolver import InputError, load_game, quality
from pysolver.cover import exact
from pysolver.cover.choices import Choices
from pysolver.cover.dead_ends import DeadEnds
from pysolver.cover.messages import CoverOptions
from pysolver.cover.puzzle import Puzzle
from pysolver.cover.steps import StepFinder
from pysolver.jobs.handlers import result
from pysolver.jobs.messages import Judged, JudgeRequest
from pysolver.streams import events, finish
from tests.unit import plain
from tests.unit.covering import WIDE, Unpunctual, kept, search, spelled_out, stream, texts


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


@pytest.mark.parametrize(
    ("method", "trials", "first"),
    [
        ("random", 207552, "laufs quist unarm vouch wadge"),
        ("guided", 2801403, "blawn gifts premy quick vozhd"),
        ("quality", 388, "orcin taels"),
    ],
)
def test_a_seed_gives_the_same_sets_on_every_platform(original, method, trials, first):
    size, wanted = (2, 300) if method == "quality" else (5, 200_000)
    found, done = search(
        original, method=method, size=size, trials=wanted, seed=7, min_letters=size * 4 - 1
    )
    assert (done.trials, " ".join(family[0] for family in kept(found, 1000)[-1][1])) == (
        trials,
        first,
    )


def test_helpers_do_not_change_the_kept_sets_and_the_best_stay(original):
    options = {"method": "random", "trials": 800_000, "seed": 3, "min_letters": 19}
    everything, _ = search(original, limit=0, **options)
    *shared, done = events(stream(original, Unpunctual(), limit=40, **options))
    assert kept([event for event in shared if event.event == "found"], 40) == kept(everything, 40)
    assert done.capped
    assert done.sets < len(everything)


@pytest.mark.parametrize(
    "options",
    [
        {"method": "exact", "pool": "answers"},
        {"method": "exact", "size": 3, "limit": 700},
        {"method": "guided", "pool": "answers", "trials": 300_000, "seed": 1},
    ],
)
def test_helpers_do_not_change_the_sets_or_their_order(original, options):
    assert texts(stream(original, Unpunctual(), **options)) == texts(stream(original, **options))


def test_the_lead_finishes_a_task_that_finds_too_much_to_send(original, monkeypatch):
    options = {"method": "exact", "pool": "answers", "size": 4, "common": True, "limit": 0}
    whole = texts(stream(original, **options))
    monkeypatch.setattr(exact, "_WORDS_A_REPLY", 20)
    assert len(whole) > 100
    assert texts(stream(original, Unpunctual(), **options)) == whole


@given(st.integers(0, 2**32), st.integers(6, 64), st.integers(0, 1))
def test_the_tables_agree_with_trying_every_word(seed, letters, spare):
    rng = random.Random(seed)
    words = {"".join(rng.choices(WIDE[:letters], k=4)) for _ in range(400)}
    puzzle = Puzzle(load_game(words=words), CoverOptions(size=2))
    pivot = rng.randrange(len(puzzle.letters))
    choices = Choices(puzzle, pivot, need=4 - spare)
    above = len(puzzle.letters) - pivot
    masks = [(rng.getrandbits(above) | rng.getrandbits(above) | 1) << pivot for _ in range(40)]
    open_ = np.array(masks, puzzle.dtype)
    if len(choices.words):
        assert np.array_equal(choices.fitting_by_tables(open_), choices.fitting_plainly(open_))


@given(st.integers(0, 2**32), st.integers(1, 2))
def test_a_dead_end_is_one_that_no_words_can_finish(seed, words_left):
    rng = random.Random(seed)
    words = {"".join(rng.choices("abcdefghijk", k=3)) for _ in range(25)}
    puzzle = Puzzle(load_game(words=words), CoverOptions(size=2))
    dead_ends = DeadEnds(StepFinder(puzzle))
    together = {reduce(or_, some) for some in product(puzzle.masks.tolist(), repeat=words_left)}
    for _ in range(2):  # the second round is partly from memory
        asked = [(rng.getrandbits(len(puzzle.letters)), rng.randint(0, 6)) for _ in range(300)]
        asked = [(open_, min(wanted, open_.bit_count())) for open_, wanted in asked]
        verdicts = finish(dead_ends.may_finish(*np.array(asked, puzzle.dtype).T, words_left))
        assert verdicts.tolist() == [
            any((mask & open_).bit_count() >= wanted for mask in together)
            for open_, wanted in asked
        ]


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
    judged = result(JudgeRequest(original.choice, (tuple(words.split()),), details=True), Judged)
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


def test_common_words_and_no_plurals(nyt):
    found, _ = search(nyt, method="exact", size=3, common=True, no_plurals=True, limit=200)
    numbers = [nyt.wordlist.find(word) for way in spelled_out(found) for word in way]
    assert nyt.common[numbers].all()
    assert not nyt.plural[numbers].any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": 0}, "number of words must be"),
        ({"min_letters": 26}, "No set can reach 26 letters"),
        ({"avoid": "aeiouyw", "pool": "answers"}, "the pool has 0: the answers, avoiding A, E"),
        ({"include": ["crane"], "avoid": "e"}, "CRANE is included, but holds the avoided E"),
        ({"include": ["crane"], "ban": ["CRANE"]}, "both included and banned"),
        ({"include": ["crane", "moist"], "size": 1}, "2 words must be included"),
        ({"require": "q", "avoid": "q"}, "both required and avoided"),
        (
            {"require": "q", "avoid": "u", "pool": "answers"},
            "Q is required, but is in none of the answers, avoiding U",
        ),
        (
            {"require": "jqxzv", "size": 2},
            "No set of 2 from this pool can hold all of J, Q, V, X, Z",
        ),
        ({"require": "abcdef", "size": 1}, "do not fit in 5 tiles"),
        ({"method": "quality", "pool": "answers", "min_letters": 25}, "can reach 25 letters"),
        ({"goal": "guesses"}, "needs the method “quality”"),
        ({"seed": -1}, "seed must be"),
        ({"seconds": float("nan")}, "seconds must be"),
    ],
)
def test_impossible_settings_name_the_cause(original, options, message):
    with pytest.raises(InputError, match=message):
        search(original, **options)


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


@pytest.mark.parametrize("method", ["guided", "random", "exact", "quality"])
def test_included_words_come_first_as_given(original, method):
    found, _ = search(
        original, method=method, size=3, include=["spilt", "crane"], trials=9, seed=0, limit=5
    )
    assert {(event.words[0][0], event.words[1][0]) for event in found} == {("spilt", "crane")}


def test_a_given_first_letter_holds_for_the_words_and_the_answers():
    words = ["crane", "crony", "cloud", "moist", "might", "jumpy"]
    game = load_game(words=words, first="c")
    assert texts(stream(game, method="exact", size=2)) == ["cloud crane"]
    assert quality(game, ["crane"]).groups == 3
    with pytest.raises(InputError, match="MOIST is included, but every guess must start with C"):
        search(game, size=2, include=["moist"])


def test_words_that_are_not_listed_are_named(original):
    _, done = search(
        original, method="exact", size=2, limit=1, ban=["moist", "boist"], include=["xxxxx"]
    )
    assert done.notes == [
        "Not in this game's list, so banned to no effect: BOIST.",
        "Not in this game's list, but included: XXXXX.",
    ]


def test_a_polite_search_leaves_out_offensive_words_and_counts_them(nyt):
    everything, rude = search(nyt, method="exact")
    found, done = search(nyt, method="exact", polite=True)
    left_out = spelled_out(everything) - spelled_out(found)
    assert left_out == {way for way in spelled_out(everything) if "prick" in way} != set()
    assert (rude.offensive, done.offensive > 100, done.complete) == (0, True, True)


@pytest.mark.parametrize(
    ("language", "words", "left"),
    [
        (None, ["fucks", "sluts", "loser"], ["loser"]),
        ("fr", ["merde", "putes", "pomme"], ["pomme"]),
        ("he", ["לבנים", "מוגדר"], ["לבנים", "מוגדר"]),
    ],
)
def test_offensive_words_go_by_language(language, words, left):
    game = load_game(words=words, language=language)
    *found, done = events(stream(game, method="exact", size=1, min_letters=1, polite=True))
    assert sorted(texts(found)) == left
    assert bool(done.notes) == (language == "he")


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


@pytest.mark.parametrize("method", ["guided", "exact"])
def test_a_partial_set_that_no_word_can_follow(method):
    found, _ = search(load_game("pt"), method=method, avoid="u", seed=1, trials=1, seconds=0.001)
    assert found[0].letters >= 20


@given(puzzles(), st.integers(0, 9))
def test_guided_finds_a_best_set_of_any_small_list(puzzle, seed):
    words, size, _ = puzzle
    _, done = search(load_game(words=words), size=size, seed=seed, trials=1)
    assert done.best == max(plain.all_sets(words, size).values())
