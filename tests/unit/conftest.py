import sys

import pytest
from hypothesis import HealthCheck, settings

from pysolver import load_game
from pysolver.strategies import optimal

settings.register_profile(
    "quick",
    max_examples=20 if sys.platform == "emscripten" else 60,  # there it is a second run, and slow
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture
def quick_search(monkeypatch):
    """A tenth of the usual work, for a test that holds whichever good guess is found."""
    usual = optimal._budget
    monkeypatch.setattr(optimal, "_budget", lambda position: usual(position) / 10)


@pytest.fixture(scope="session")
def original():
    return load_game("original")


@pytest.fixture(scope="session")
def nyt():
    return load_game("nyt")
