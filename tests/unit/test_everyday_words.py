"""Which words count as likely, familiar or offensive, and what is suggested of each."""

import pytest

from pysolver import load_game, play, review, suggest
from pysolver.reviews.practice import draw_hidden


def test_a_likely_word_is_familiar_or_not_too_light_whatever_was_played(nyt):
    weights = load_game(history=False).weights
    assert (nyt.likely == (nyt.familiar | (100 * weights >= weights.max()))).all()
    familiar = {
        w for w in ("clipt", "yapon", "stool", "bitch") if nyt.familiar[nyt.wordlist.find(w)]
    }
    assert familiar == {"stool"}


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "minimax"])
def test_an_offensive_word_is_no_probe_and_is_never_hidden(strategy):
    answers = ["batch", "catch", "hatch", "match", "patch", "watch", "bitch"]
    game = load_game(words=answers[:-1], guesses=["chimp", "bimbo", "whore"], max_guesses=4)
    assert game.offensive.sum() == 2
    words = {s.word for s in suggest(game, strategy=strategy, top=20).suggestions}
    assert words.isdisjoint({"bimbo", "whore"})
    assert ("bitch",) not in draw_hidden(load_game(words=answers), 7, seed=0)


def test_an_offensive_probe_that_is_best_gives_way_and_takes_the_proof_with_it():
    game = load_game(words=["bates", "gates", "mates", "oates", "iates"], guesses=["bimbo"])
    (best,) = suggest(game, top=1).suggestions
    assert (best.word[1:], best.proven) == ("ates", False)


@pytest.mark.parametrize("name", ["nyt", "english", "de", "dordle"])
def test_the_games_that_people_play_keep_to_familiar_words_unless_told_not_to(name):
    game = load_game(name)
    usual, all_words = (
        [game.wordlist.find(s.word) for s in suggest(game, familiar=familiar).suggestions]
        for familiar in (None, False)
    )
    assert game.familiar[usual].all()
    assert not game.familiar[all_words].all()


@pytest.mark.parametrize(
    ("name", "row", "answer", "probe"),
    [("original", "salet:--G--", "bully", "fugly"), ("wordlebot", "tarse:-YYY-", "sharp", "honky")],
)
def test_a_probe_that_a_published_optimum_needs_is_measured_and_not_suggested(
    name, row, answer, probe
):
    game = load_game(name)
    assert play(game, answer).rows[1].guess == probe
    assert probe not in str(suggest(game, [row]))
    assert probe not in str(review(game, [row[:5], "vivid", answer])).lower()
