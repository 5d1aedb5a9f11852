import doctest
import json
from pathlib import Path

import pytest

import pysolver
from pysolver.jobs.browser import Job


def respond(**request):
    job, events = Job(json.dumps(request), [], None), []
    while not job.ended:
        events += json.loads(job.step())
    return events


def test_advice_streams_an_estimate_first_and_a_final_ranking_last():
    first, *_, final = respond(
        job="suggest", choice={"game": "original"}, rows=["crane:--Y-Y"], listed=2
    )
    assert (first["final"], first["suggestions"][0]["estimated"]) == (False, True)
    assert (final["final"], final["suggestions"][0]["proven"]) == (True, True)
    assert (final["remaining"], len(final["candidates"])) == (46, 2)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"job": "eval"}, "“job” cannot be “eval”"),
        ({"job": "suggest", "rows": "crane"}, "“rows” must be a list"),
        ({"job": "suggest", "top": True}, "“Number of words to list” must be a whole number"),
        ({"job": "suggest", "choice": {"words": "list.txt"}}, "no setting “words”"),
        ({"job": "cover", "options": {"size": 2.5}}, "“Number of words” must be a whole number"),
        ({"job": "cover", "options": {"method": []}}, "“method” cannot be"),
        ({"job": "suggest", "listed": -1}, "to list” must be from 0"),
        ({"job": "suggest", "choice": {"own": {}}}, "no setting “own”"),
        ({"job": "suggest", "choice": {"game": "own-a1"}}, "Choose a word length"),
        ({"job": "cover", "options": 3}, "“options” must be an object"),
    ],
)
def test_requests_are_checked(request_, message):
    (refusal,) = respond(**request_)
    assert refusal["event"] == "error"
    assert message in refusal["message"]


@pytest.mark.parametrize(
    ("request_", "field"),
    [
        ({"job": "suggest", "choice": {"boards": 0}}, "boards"),
        ({"job": "suggest", "choice": {"letter_rules": "x"}, "rows": ["a:G"]}, "letter_rules"),
        ({"job": "suggest", "rows": ["crane:GGGGY"]}, "rows"),
        ({"job": "suggest", "settings": {"clusters": 0}}, "clusters"),
        ({"job": "cover", "options": {"min_letters": 26}}, "min_letters"),
        ({"job": "cover", "options": {"include": ["cat"]}}, "include"),
        ({"job": "review", "text": "crane", "answer": "cat"}, "answer"),
        ({"job": "review", "text": "cat"}, "text"),
        ({"job": "bench", "sample": 0}, "sample"),
    ],
)
def test_a_refusal_names_its_field(request_, field):
    assert [event["field"] for event in respond(**request_)] == [field]


def test_pasted_rows_get_a_place_on_every_board():
    text = "crane:GGGGG,--Y-Y\npetal:-Y-Y-\nadieu"
    (parsed,) = respond(job="read", choice={"game": "dordle"}, text=text)
    assert [row["marks"] for row in parsed["rows"]] == [["GGGGG", "--Y-Y"], ["", "-Y-Y-"], []]
    (refusal,) = respond(job="read", choice={"game": "quordle"}, text=text)
    assert refusal["message"] == "Row 1 has colours for 2 boards, not 4."


def test_every_front_end_reads_a_star_as_hard_mode(original):
    rows = ["Wordle 1 3/6*", "salet ⬛🟨⬛⬛⬛", "chair 🟩⬛🟨🟨🟩", "cigar 🟩🟩🟩🟩🟩"]
    hard = pysolver.review(pysolver.load_game("original", mode="hard"), rows[1:])
    assert hard.turns != pysolver.review(original, rows[1:]).turns
    assert pysolver.review(original, rows) == hard
    *_, final = respond(job="review", choice={"game": "original"}, text="\n".join(rows))
    assert final == hard.to_json() | {"solver": final["solver"]}
    assert final["mode"] == "hard"


def test_a_star_keeps_an_own_list():
    game = pysolver.load_game(words=["cat", "cot", "dog"])
    starred = pysolver.review(game, ["Wordle 1 1/6*", "cat 🟩🟩🟩"])
    assert (starred.mode, starred.turns[0].before) == ("hard", 3)


def test_letters_that_count_as_others_are_told_to_the_page():
    (tiled,) = respond(job="tiles", choice={"letter_rules": "é=é, q=k"})
    assert [tiled["tiling"]["folds"].get(letter) for letter in "éèq"] == [None, "e", "k"]


def test_a_missing_file_is_asked_for():
    job = Job(json.dumps({"job": "suggest", "choice": {"game": "own-a1", "length": 5}}), [], None)
    job.step()
    assert job.missing == "saved/own-a1/5"


def test_the_manual_s_examples_hold():
    manual = Path(__file__).parents[2] / "docs" / "python.md"
    failed, tried = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed
