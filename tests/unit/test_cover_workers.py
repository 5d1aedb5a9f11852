"""A seed gives the same sets on any platform, and with any helpers."""

import pytest

from pysolver.cover.letters import exact
from pysolver.streams import events
from tests.unit.covering import Unpunctual, kept, search, stream, texts


@pytest.mark.parametrize(
    ("method", "trials", "first"),
    [
        ("random", 207552, "laufs quist unarm vouch wadge"),
        ("guided", 2801403, "blawn gifts premy quick vozhd"),
        ("quality", 388, "orcin taels"),
    ],
)
def test_a_seed_gives_the_same_sets_on_every_platform(original, method, trials, first):
    size, wanted = (2, 300) if method == "quality" else (5, 200_000)
    found, done = search(
        original, method=method, size=size, trials=wanted, seed=7, min_letters=size * 4 - 1
    )
    assert (done.trials, " ".join(family[0] for family in kept(found, 1000)[-1][1])) == (
        trials,
        first,
    )


def test_helpers_do_not_change_the_kept_sets_and_the_best_stay(original):
    options = {"method": "random", "trials": 800_000, "seed": 3, "min_letters": 19}
    everything, _ = search(original, limit=0, **options)
    *shared, done = events(stream(original, Unpunctual(), limit=40, **options))
    assert kept([event for event in shared if event.event == "found"], 40) == kept(everything, 40)
    assert done.capped
    assert done.sets < len(everything)


@pytest.mark.parametrize(
    "options",
    [
        {"method": "exact", "pool": "answers"},
        {"method": "exact", "size": 3, "limit": 700},
        {"method": "guided", "pool": "answers", "trials": 300_000, "seed": 1},
    ],
)
def test_helpers_do_not_change_the_sets_or_their_order(original, options):
    assert texts(stream(original, Unpunctual(), **options)) == texts(stream(original, **options))


def test_the_lead_finishes_a_task_that_finds_too_much_to_send(original, monkeypatch):
    options = {"method": "exact", "pool": "answers", "size": 4, "common": True, "limit": 0}
    whole = texts(stream(original, **options))
    monkeypatch.setattr(exact, "_WORDS_A_REPLY", 20)
    assert len(whole) > 100
    assert texts(stream(original, Unpunctual(), **options)) == whole
