"""In the browser, files arrive when a job first asks for them. No job may report anything twice."""

import json
import shutil

import numpy as np
import pytest

from pysolver.jobs import browser
from pysolver.jobs.request import Request
from pysolver.loading import chosen_game
from pysolver.strategies.book import book_of
from pysolver.words import bundled, store

DATA = store.FOLDER
DAY = "2025-09-30"
ORIGINAL = {"game": "original"}
PAIR = {"size": 2, "method": "quality", "goal": "guesses"}
ROWS = ["crane:--Y-Y", "spilt:---Y-"]
REQUESTS = {
    "advice": {"job": "suggest", "choice": ORIGINAL},
    "advice later": {"job": "suggest", "choice": ORIGINAL, "rows": ROWS},
    "clusters": {"job": "suggest", "choice": ORIGINAL, "settings": {"strategy": "clustered"}},
    "two boards": {"job": "suggest", "choice": {"game": "dordle"}, "rows": ["crane:GG-G-,-GGGG"]},
    "hard review": {"job": "review", "choice": ORIGINAL, "text": "Wordle 1 2/6*\ncrane crank"},
    "openers": {"job": "rank", "choice": ORIGINAL, "top": 3},
    "sheet": {"job": "sheet", "choice": ORIGINAL, "opener": "salet"},
    "best pair": {"job": "cover", "choice": ORIGINAL, "options": PAIR},
    "letters": {"job": "cover", "choice": ORIGINAL, "options": {"size": 2, "trials": 100}},
    "played set": {"job": "judge", "choice": ORIGINAL, "sets": [["salet"]], "guesses": True},
    "targets": {"job": "bench", "choice": {"game": "english"}, "targets": [["cat"], ["crane"]]},
    "days": {"job": "bench", "choice": {"past": DAY + ".geese"}, "days": f"{DAY}:{DAY}"},
}


@pytest.fixture
def first_visit(tmp_path, monkeypatch):
    """Runs a job as the worker does, with only the files that it starts with."""
    supplied = set()

    def forget():
        for cache in (store.read_json, bundled._read_lists, chosen_game, book_of):
            cache.cache_clear()

    def supply(name):
        supplied.add(name)
        if "." in name:
            (tmp_path / name).parent.mkdir(exist_ok=True)
            shutil.copy(DATA / name, tmp_path / name)

    def needing_random(function):
        def call(*arguments):
            is_other_module = isinstance(arguments[0], str) and arguments != ("numpy.random",)
            if "numpy-random" not in supplied and not is_other_module:
                raise store.MissingFileError("numpy-random")
            return function(*arguments)

        return call

    def run(request, steps=60):
        job, events = browser.Job(json.dumps(request), [], None), []
        while steps and not job.ended:
            events += json.loads(job.step())
            steps -= bool(events)
            if job.missing:
                supply(job.missing)
        return events

    for name in ("games.json", "languages.json", "books/index.json"):
        supply(name)
    monkeypatch.setattr(store, "FOLDER", tmp_path)
    monkeypatch.setattr(np.random, "default_rng", needing_random(np.random.default_rng))
    monkeypatch.setattr(browser, "import_module", needing_random(browser.import_module))
    forget()
    yield run
    forget()


@pytest.mark.parametrize("name", REQUESTS)
def test_a_job_has_its_files_before_it_reports(first_visit, name):
    events = first_visit(REQUESTS[name])
    assert events
    assert [event for event in events if event["event"] == "error"] == []


def test_a_job_that_has_reported_ends_and_does_not_start_again(first_visit, monkeypatch):
    def events(request, context):
        yield {"event": "found"}
        store.read_json("books/original-normal.json")
        yield {"event": "done"}

    monkeypatch.setattr(Request, "events", events)
    monkeypatch.setattr(browser, "_SLICE_EVENTS", 1)
    assert [event["event"] for event in first_visit({"job": "words"})] == ["found", "error"]
    assert [event["event"] for event in first_visit({"job": "words"})] == ["found", "done"]
