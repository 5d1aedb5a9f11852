"""Every run says why it ended. The clocks here are stand-ins, so nothing is timed."""

from itertools import count
from types import SimpleNamespace

import pytest

from pysolver import find_sets, load_game
from pysolver.cover import record, sets
from pysolver.streams import events
from tests.unit.covering import search, stream

METHODS = ["guided", "random", "exact", "quality"]


@pytest.fixture
def clock(monkeypatch):
    """A second passes whenever a run looks."""
    ticks = count()
    monkeypatch.setattr(record, "time", SimpleNamespace(perf_counter=lambda: float(next(ticks))))
    return ticks


@pytest.mark.parametrize("method", METHODS)
def test_a_slow_device_still_scores_a_set(original, method, clock):
    found, done = search(original, method=method, pool="answers", seconds=0.5, seed=0)
    assert (done.ended, done.complete, done.trials > 0, done.best > 0) == (
        "time",
        False,
        True,
        True,
    )
    assert found or method == "random"


def test_it_does_not_wait_for_a_set_that_reaches_the_threshold(original, clock):
    found, done = search(original, method="random", min_letters=25, seconds=0.5, seed=0)
    assert (found, done.ended, done.best > 15) == ([], "time", True)


def test_an_exact_search_cut_short_proves_nothing(original, clock):
    found, done = search(original, method="exact", pool="answers", seconds=0.5)
    assert (len(found), done.best, done.proven, done.complete) == (1, 24, False, False)


def test_the_clock_starts_with_the_search(original, clock):
    waiting = find_sets(original, method="exact", size=1, seconds=10_000, limit=1)
    for _ in range(20_000):
        next(clock)
    *_, done = waiting
    assert done.ended == "limit"


@pytest.mark.parametrize("method", ["random", "guided", "exact"])
def test_time_is_kept_among_a_flood_of_sets(original, method, monkeypatch):
    now = SimpleNamespace(value=0)
    monkeypatch.setattr(record, "time", SimpleNamespace(perf_counter=lambda: now.value))
    for event in find_sets(original, method=method, size=3, min_letters=9, limit=0, seconds=12_000):
        now.value += event.event == "found"
    assert event.ended == "time"
    assert 12_000 <= event.sets <= 22_000


@pytest.mark.parametrize("method", METHODS)
def test_a_stop_ends_even_a_run_that_has_nothing(original, method):
    *_, done = events(stream(original, stop=lambda: True, method=method, pool="answers"))
    assert (done.event, done.ended, done.complete) == ("done", "stopped", False)


@pytest.mark.parametrize(
    ("options", "ended"),
    [
        ({"method": "exact", "limit": 10}, "finished"),
        ({"method": "exact", "limit": 9}, "limit"),
        ({"method": "exact", "trials": 1}, "trials"),
        ({"method": "guided", "trials": 1}, "trials"),
        ({"method": "quality", "size": 2, "trials": 1}, "trials"),
        ({"method": "random", "size": 1, "include": ["crane"]}, "finished"),
        ({"method": "quality", "size": 1, "include": ["crane"]}, "finished"),
    ],
)
def test_the_reason(original, options, ended):
    _, done = search(original, **options)
    assert (done.ended, done.complete) == (ended, ended == "finished")


def test_a_run_that_keeps_all_ends_when_its_room_is_full(monkeypatch):
    monkeypatch.setattr(sets, "_MOST_SETS", 300)
    found, done = search(load_game("primel"), method="random", size=2, min_letters=5, limit=0)
    assert (len(found), done.ended, done.capped) == (300, "limit", True)
