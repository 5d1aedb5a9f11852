"""Practice games, their coach, and what the diary is told of a game."""

import pytest

from pysolver import InputError, load_game, play, review, score
from pysolver.jobs.reviews import CoachRequest, PractiseRequest
from pysolver.reviews.practice import Coached, Practised
from pysolver.reviews.verdict import LESSONS
from pysolver.words.catalogue import catalogue
from pysolver.words.game import GameChoice
from tests.unit.plain_position import Plain

ORIGINAL = GameChoice("original")


def practise(choice, hidden=None, *guesses, seed=0):
    return PractiseRequest(choice, hidden, seed, guesses).result(Practised)


@pytest.mark.parametrize("name", catalogue())
def test_every_game_can_be_practised(name):
    game = load_game(name)
    drawn = practise(game.choice, seed=3)
    assert len(drawn.hidden) == (0 if game.id == "absurdle" else game.boards)
    assert all(map(game.is_answer, drawn.hidden))
    assert bool(drawn.first) == game.gives_first
    guesses = drawn.hidden or [row.guess for row in play(game).rows]
    assert not practise(game.choice, tuple(drawn.hidden), *guesses[:-1]).over
    assert practise(game.choice, tuple(drawn.hidden), *guesses).over


def test_words_are_drawn_by_weight(nyt):
    drawn = [practise(nyt.choice, seed=seed).hidden[0] for seed in range(100)]
    likeliest = [nyt.weights[nyt.wordlist.find(word)] == nyt.weights.max() for word in drawn]
    share = nyt.weights[nyt.weights == nyt.weights.max()].sum() / nyt.weights.sum()
    assert sum(likeliest) / 100 == pytest.approx(share, abs=0.12)
    assert len(set(drawn)) > 80


@pytest.mark.parametrize(
    ("choice", "hidden", "guesses", "message"),
    [
        (ORIGINAL, "cigar", ["zzzzz"], "ZZZZZ is not in this game's list"),
        (GameChoice("original", mode="hard"), "cigar", ["crane", "moist"], "MOIST is not allowed"),
        (GameChoice("original", max_guesses=1), "cigar", ["crane", "cigar"], "The game is over"),
        (ORIGINAL, "cigars", [], "does not fit"),
    ],
)
def test_a_guess_is_refused_as_the_game_would(choice, hidden, guesses, message):
    with pytest.raises(InputError, match=message):
        practise(choice, (hidden,), *guesses)


def test_a_challenge_can_be_won_after_its_word_has_left_the_list():
    assert practise(ORIGINAL, ("zorbl",), "zorbl").over


def test_the_coach_agrees_with_the_review_and_names_no_word(original):
    rows = practise(ORIGINAL, ("cigar",), "salet", "cairn", "fuzzy", "cigar").rows
    turns = review(original, rows).turns
    assert original.is_answer(turns[2].best)
    for number, turn in enumerate(turns[:3], 1):
        coached = CoachRequest(ORIGINAL, tuple(map(str, rows[:number]))).result(Coached)
        assert (coached.skill, coached.luck, coached.final) == (turn.skill, turn.luck, True)
        assert turn.best not in str(coached).lower()


@pytest.mark.parametrize(
    ("game", "guesses", "habit"),
    [
        ("original", ["mamma", "audio"], "opener"),
        ("original", ["salet", "cairn", "fuzzy", "cigar"], "stalling"),
        ("original", ["salet", "brond", "chair", "fuzzy", "cigar"], "stuck"),
        ("original", ["salet", "might", "fight", "wight"], "trap"),
        ("nyt", ["tarse", "cling", "chuff", "chump"], "long_shot"),
    ],
)
def test_a_cost_is_put_down_to_a_habit(game, guesses, habit):
    reviewed = review(load_game(game), guesses)
    assert habit in reviewed.habits
    costs = sum(turn.cost for turn in reviewed.turns if turn.grade == "weak")
    assert sum(reviewed.habits.values()) == pytest.approx(costs, abs=0.005)


def test_a_game_of_several_boards_is_reviewed():
    game = load_game("dordle")
    rows = play(game, "cigar", "moist").rows
    reviewed = review(game, rows)
    assert (reviewed.answer, reviewed.outcome, reviewed.solver) == ("cigar,moist", "won", rows)
    assert [turn.skill for turn in reviewed.turns] == [100] * len(rows)
    assert reviewed.turns[0].before == 2 * 2315
    words = [rows[0].guess, rows[0].guess]
    wasted = review(game, words, "cigar moist")
    assert (wasted.outcome, wasted.turns[1].skill, wasted.turns[1].luck) == ("unfinished", 0, 50)
    for given, answer, message in (
        (words, None, "Give the answers"),
        (words, "cigar", "each of the 2 boards"),
        (rows, "moist,cigar", "Row 1, board 1: against MOIST"),
    ):
        with pytest.raises(InputError, match=message):
            review(game, given, answer)


@pytest.mark.parametrize("habit", [habit for habit in LESSONS if habit != "opener"])
def test_a_drill_starts_at_a_position_of_its_kind(nyt, habit):
    drill = PractiseRequest(nyt.choice, seed=5, drill=habit).result(Practised)
    (answer,), guesses = drill.hidden, [row.guess for row in drill.rows]
    at = Plain(nyt, guesses, answer)
    assert not drill.over
    assert answer.upper() in at.likely
    assert {
        "trap": at.has_trap(4),
        "stalling": len(at.words) <= 3,
        "stuck": len(at.words) == 1,
        "letters": len(at.words) >= 30,
        "place": score(guesses[-1], answer).count("Y") > 1,
    }.get(habit, bool(guesses))
