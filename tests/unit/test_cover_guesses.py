"""The goal `guesses`, and its precomputed sets."""

from itertools import permutations

import pytest

from pysolver import InputError, benchmark, load_game, play
from pysolver.cover.openings.play_out import KNOWN_FILE
from pysolver.jobs.cover import Judged, JudgeRequest, PlayedOut
from pysolver.words.store import read_json
from tests.unit.covering import Unpunctual, search, stream, texts

GUESSES = {"method": "quality", "goal": "guesses"}


@pytest.fixture(scope="module")
def small():
    return load_game(words=load_game("original").words("answers")[40:2000:140])


def first_found(game, **options):
    return next(e for e in stream(game, **GUESSES, **options) if e and e.event == "found")


def test_the_best_pair_of_a_small_list_is_found_and_each_mean_is_the_benchmarks(small):
    found, done = search(small, size=2, trials=1500, seed=0, **GUESSES)
    means = [benchmark(small, openers=text.split()).mean for text in texts(found)]
    assert [event.expected_guesses for event in found] == means
    assert min(means) == min(
        benchmark(small, openers=p).mean for p in permutations(small.words(), 2)
    )
    assert [event.score for event in found] == [-mean for mean in means]
    assert all(leader.words not in [t.split() for t in texts(found)] for leader in done.leaders)


def test_helpers_change_nothing(small):
    options = {"size": 3, "trials": 900, "seed": 2, **GUESSES}
    assert texts(stream(small, Unpunctual(), **options)) == texts(stream(small, **options))


def test_games_count_by_their_weight(tmp_path):
    weights = {"bills": 30, "fills": 1, "gills": 2, "hills": 9, "kills": 1, "crane": 5, "mills": 1}
    path = tmp_path / "words.csv"
    path.write_text("word,count\n" + "".join(f"{w},{n}\n" for w, n in weights.items()))
    game = load_game(words=path, max_guesses=4)
    (found,), done = search(game, size=1, include=["crane"], **GUESSES)
    games = {word: play(game, word, openers=["crane"]) for word in weights}
    total = sum(weights.values())
    mean = sum(weights[word] * len(played.rows) for word, played in games.items()) / total
    lost = sum(weights[word] for word, played in games.items() if not played.won) / total
    assert (found.expected_guesses, found.losing) == pytest.approx((mean, lost), rel=1e-4)
    assert (done.ended, lost > 0) == ("finished", True)


@pytest.mark.native
@pytest.mark.parametrize(
    ("words", "total"), [("parse clint", 8290), ("crane spilt", 8308), ("soare clint", 8329)]
)
def test_the_published_pairs_and_their_estimates(original, words, total):
    request = JudgeRequest(original.choice, (tuple(words.split()),), details=True, guesses=True)
    assert request.result(PlayedOut).expected_guesses == total / 2315
    estimate = JudgeRequest(original.choice, request.sets, True).result(Judged).estimated_guesses
    assert estimate == pytest.approx(total / 2315, abs=0.003)


@pytest.mark.native
def test_the_live_search_finds_the_best_known_pair(original):
    for event in stream(original, size=2, live=True, seed=0, trials=20_000, **GUESSES):
        if texts([event]) == ["parse clint"]:
            break
    assert event.expected_guesses == 8290 / 2315


def test_known_sets_come_at_once_and_obey_the_constraints(original):
    assert texts([first_found(original, size=2)]) == ["parse clint"]
    found, _ = search(original, size=2, ban=["parse"], require="p", trials=1, **GUESSES)
    assert len(found) > 1
    assert all("p" in text and "parse" not in text for text in texts(found))


@pytest.mark.native
def test_a_known_set_in_another_order_or_game_is_played_again(original):
    found = first_found(original, size=2, include=["clint"], seed=0)
    assert found.expected_guesses == benchmark(original, openers=texts([found])[0].split()).mean
    shorter = load_game("original", max_guesses=4)
    assert first_found(shorter, size=2, seed=0).losing > 0


def stored_set(game, size):
    stored = read_json(KNOWN_FILE)[game]
    assert stored["list"] == load_game(game).list_hash
    return next(each for each in stored["sets"] if len(each[0].split()) == size)


@pytest.mark.native
@pytest.mark.parametrize(
    ("game", "size"), [("original", 2), ("original", 3), ("original", 4), ("nyt", 4)]
)
def test_the_stored_figures_are_the_live_engines(game, size):
    text, *figures = stored_set(game, size)
    played = first_found(load_game(game), size=size, include=text.split(), live=True)
    assert [played.expected_guesses, played.losing] == figures


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_estimate_is_near_where_answers_have_weights(nyt, size):
    text, mean, _ = stored_set("nyt", size)
    judged = JudgeRequest(nyt.choice, (tuple(text.split()),), details=True).result(Judged)
    assert judged.estimated_guesses == pytest.approx(mean, abs=0.02)


def test_sutom_needs_its_first_letter():
    with pytest.raises(InputError, match="Say which"):
        search(load_game("sutom"), size=2, **GUESSES)
