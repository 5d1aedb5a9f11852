"""The words that a search may use, and the settings that it refuses."""

import pytest

from pysolver import InputError, load_game, quality
from pysolver.streams import events
from tests.unit.covering import search, spelled_out, stream, texts


def test_common_words_and_no_plurals(nyt):
    found, _ = search(nyt, method="exact", size=3, common=True, no_plurals=True, limit=200)
    numbers = [nyt.wordlist.find(word) for way in spelled_out(found) for word in way]
    assert nyt.common[numbers].all()
    assert not nyt.plural[numbers].any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"size": 0}, "“Number of words” must be"),
        ({"min_letters": 26}, "No set can reach 26 letters"),
        ({"avoid": "aeiouyw", "pool": "answers"}, "the pool has 0: the answers, avoiding A, E"),
        ({"include": ["crane"], "avoid": "e"}, "CRANE is included, but holds the avoided E"),
        ({"include": ["crane"], "ban": ["CRANE"]}, "both included and banned"),
        ({"include": ["crane", "moist"], "size": 1}, "2 words must be included"),
        ({"require": "q", "avoid": "q"}, "both required and avoided"),
        (
            {"require": "q", "avoid": "u", "pool": "answers"},
            "Q is required, but is in no word of the pool: the answers, avoiding U",
        ),
        (
            {"require": "jqxzv", "size": 2},
            "No set of 2 from this pool meets these conditions: holding J, Q, V, X, Z",
        ),
        ({"require": "abcdef", "size": 1}, "do not fit in 5 tiles"),
        ({"method": "quality", "pool": "answers", "min_letters": 25}, "at least 25 letters"),
        ({"seed": -1}, "“Seed” must be"),
        ({"seconds": float("nan")}, "seconds” must be"),
    ],
)
def test_impossible_settings_name_the_cause(original, options, message):
    with pytest.raises(InputError, match=message):
        search(original, **options)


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
