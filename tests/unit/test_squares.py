"""What the colours alone tell of a game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolver import InputError, candidates, load_game, review, score
from pysolver.jobs.friends import DayRequest, DayReviewed
from pysolver.words.game import GameChoice

WORDS = ["slate", "crony", "geese", "abide", "mummy", "irony", "crane", "those", "xylyl"]


def squares_of(words):
    return [f":{score(word, words[-1])}" for word in words]


@settings(max_examples=15)
@given(st.lists(st.sampled_from(WORDS), min_size=2, max_size=6, unique=True))
def test_a_real_row_is_possible_and_its_estimate_is_one_that_some_word_bounds(original, words):
    turns = review(original, squares_of(words), words[-1]).turns
    assert not any(turn.impossible for turn in turns)
    left = [turn.likely for turn in turns]
    assert left == sorted(left, reverse=True)
    assert (left[-1], [turn.estimated for turn in turns]) == (1, [not t.won for t in turns])


def test_the_first_estimate_lies_among_what_the_words_with_those_colours_leave():
    game = load_game(words=["bill", "fill", "hill", "mill", "will", "milk", "silk", "wall", "walk"])
    for answer in game.words():
        for marks in {score(word, answer) for word in game.words()} - {"GGGG"}:
            words = [word for word in game.words() if score(word, answer) == marks]
            left = [len(candidates(game, [f"{word}:{marks}"])) for word in words]
            assert min(left) <= review(game, [f":{marks}"], answer).turns[0].likely <= max(left)


def test_rows_that_have_their_words_are_counted_exactly(original):
    whole = review(original, ["slate", "crony", "crane"])
    partly = review(original, ["slate:--G-G", ":GG-G-", "crane:GGGGG"])
    assert [(t.likely, t.estimated) for t in partly.turns[:1]] == [(whole.turns[0].likely, False)]
    assert (partly.turns[1].estimated, partly.answer, partly.typical) == (
        True,
        "crane",
        whole.typical,
    )
    with pytest.raises(InputError, match="Row 1: against CRANE, SLATE gets"):
        review(original, ["slate:G---G", ":GG-G-"], "crane")


def test_a_row_that_no_word_gets_is_named(original):
    found = review(original, [":-Y---", ":GGGGY", ":GGGGG"], "crane")
    assert [turn.impossible for turn in found.turns] == [False, True, False]
    assert found.notes[0].startswith("Against CRANE, no accepted word gets the colours of row 2.")


@pytest.mark.parametrize(
    ("rows", "answer", "remark"),
    [
        ([":-----", ":GGGGG"], "crane", "Lucky"),
        ([":--G-G", ":GG-G-", ":GGGGG"], "crane", "Well earned"),
        ([":GGGG-"] * 6, "crane", "So near"),
    ],
)
def test_who_was_good_and_who_was_lucky(original, rows, answer, remark):
    assert review(original, rows, answer).remark.startswith(remark)
    marks = tuple(row[1:] for row in rows)
    day = DayRequest(GameChoice("original"), answer, (marks,), ("normal",)).result(DayReviewed)
    assert day.reviews == [review(original, rows, answer)]


def test_the_answer_comes_from_a_dated_list_but_never_todays(tmp_path, monkeypatch):
    text = "Wordle 1,564 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"
    (past := tmp_path / "past.csv").write_text("2025-09-30,geese\n")
    assert review(load_game(past=past), [text]).answer == "geese"
    monkeypatch.setattr("pysolver.jobs.reading.last_finished_day", lambda: 1563)
    with pytest.raises(InputError, match="Give the answer"):
        review(load_game(past=past), [text])
