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
        ({"job": "eval"}, "no job “eval”"),
        ({"job": "suggest", "rows": "crane"}, "“rows” must be a list"),
        ({"job": "suggest", "top": True}, "“top” must be a whole number"),
        ({"job": "suggest", "choice": {"words": "list.txt"}}, "no setting “words”"),
        ({"job": "cover", "options": {"size": 2.5}}, "“size” must be a whole number"),
        ({"job": "cover", "options": {"method": []}}, "no method"),
        ({"job": "cover", "options": 3}, "“options” must be an object"),
    ],
)
def test_requests_are_checked(request_, message):
    (refusal,) = respond(**request_)
    assert refusal["event"] == "error"
    assert message in refusal["message"]


def test_a_missing_file_is_asked_for():
    job = Job(json.dumps({"job": "suggest", "choice": {"game": "own-a1", "length": 5}}), [], None)
    job.step()
    assert job.missing == "saved/own-a1/5"


def test_the_public_names():
    assert pysolver.__all__ == [
        "Game",
        "InputError",
        "benchmark",
        "find_sets",
        "load_game",
        "play",
        "quality",
        "review",
        "score",
        "suggest",
    ]


@pytest.mark.native
def test_the_examples_in_docstrings_and_docs_are_true():
    modules = (pysolver, pysolver.api, pysolver.rules.feedback, pysolver.words.loading)
    results = [doctest.testmod(module) for module in modules]
    manual = Path(__file__).parents[2] / "docs" / "python.md"
    results.append(doctest.testfile(str(manual), module_relative=False, encoding="utf-8"))
    assert all(result.attempted and not result.failed for result in results)
