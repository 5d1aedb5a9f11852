"""The simulated player behind `difficulty`."""

import pytest

from pysolver import InputError, difficulty, load_game, review


def test_the_keen_player_finds_traps_and_odd_words_hard(nyt):
    easy, trap, odd = (difficulty(nyt, word) for word in ("train", "parer", "jazzy"))
    assert 3 < easy.mean < 3.7 < 5 < min(trap.mean, odd.mean)
    assert easy.losing == 0 < trap.losing
    assert review(nyt, ["crane", "train"]).typical == easy.mean
    assert difficulty(load_game(mode="hard"), "watch").losing > difficulty(nyt, "watch").losing


def test_the_keen_player_counts_a_loss_as_one_guess_more():
    game = load_game(words=["aaaaa", "bbbbb", "ccccc", "ddddd"], max_guesses=2)
    found = difficulty(game, "aaaaa")
    assert (found.mean, found.losing) == pytest.approx((1 / 4 + 2 / 4 + 3 / 2, 1 / 2), abs=0.07)


@pytest.mark.parametrize(
    ("name", "word"), [("dordle", "crane"), ("absurdle", "crane"), ("nyt", "ab")]
)
def test_what_cannot_be_simulated_is_refused(name, word):
    with pytest.raises(InputError):
        difficulty(load_game(name), word)
