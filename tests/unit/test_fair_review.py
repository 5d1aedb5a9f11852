"""A review is kind: what it praises, what it forgives, and what it shares."""

import pytest

from pysolver import load_game, read, review
from pysolver.reviews.verdict import LESSONS


def test_a_rare_word_that_beats_every_everyday_one_is_brilliant():
    game = load_game(words=["batch", "hatch", "match", "patch", "watch"], guesses=["whomp"])
    turn = review(game, ["whomp", "match"], familiar=True).turns[0]
    assert (turn.grade, turn.skill, turn.habit) == ("brilliant", 100, "none")


@pytest.mark.native
def test_each_turn_is_scored_the_kinder_way_and_luck_forgets_the_past():
    words = ["slate", "story", "stomp", "stool", "stoic"]
    day = {"date": "2026-03-01"}
    knowing = review(load_game(**day), words).turns
    forgetful = review(load_game(history=False, **day), words).turns
    assert [turn.luck for turn in knowing] == [turn.luck for turn in forgetful]
    assert all(a.skill >= b.skill for a, b in zip(knowing, forgetful, strict=True))
    assert any(a.skill > b.skill for a, b in zip(knowing, forgetful, strict=True))


def test_a_decent_opener_is_never_the_lesson_and_a_risk_is_never_praised(original):
    fine = review(original, ["adieu", "story", "short"])
    assert (fine.turns[0].comment, fine.lesson) == ("A fine opener.", None)
    lost = review(original, ["salet", "fight", "might", "night", "right", "wight"], "tight")
    risky = [turn for turn in lost.turns[:-1] if turn.losing > turn.best_losing + 0.02]
    assert risky
    assert all(turn.grade == "weak" and "risk of losing" in turn.comment for turn in risky)
    assert lost.lesson.startswith(LESSONS["trap"])


def test_the_share_text_has_the_number_and_the_likely_words_and_only_kind_figures():
    game = load_game(date="2026-03-01", mode="hard")
    found = review(game, ["stare", "stirs", "sturt", "short"])
    title, *rows = found.share_text.split("\n")
    assert (title, found.skill < 70, found.share_remark) == ("Wordle 1,716 4/6*", True, "")
    assert [row[6:] for row in rows] == [*(f"{t.likely:,} left" for t in found.turns[:3]), ""]


def test_a_player_who_forgets_the_past_prefers_the_everyday_word(nyt):
    assert review(nyt, ["adieu", "lumpy", "gamma", "comma", "momma"]).turns[3].skill == 100


def test_its_own_share_text_is_read_back_with_no_stray_word(nyt):
    words = ["slate", "crony", "humid"]
    shared = review(nyt, words).share_text
    reading = read(nyt, f"{shared}\nWordsieve https://example.org/wordsieve/\n{' '.join(words)}")
    assert ([row.guess for row in reading.rows], reading.notes) == (words, [])


def test_the_share_text_has_the_number_whether_or_not_past_answers_count():
    game = load_game(date="2026-03-01", history=False)
    assert review(game, ["short"]).share_title == "Wordle 1,716 1/6"


@pytest.mark.native
def test_giving_an_answer_that_was_played_before_marks_no_turn_down():
    rows = ["adieu:Y----", "story:-Y---", *(f"{first}atch:-GGGG" for first in "cmbl")]
    game = load_game(date="2026-03-02")
    without, given = (review(game, rows, answer).turns for answer in (None, "watch"))
    assert all(a.skill >= b.skill for a, b in zip(given, without, strict=True))
