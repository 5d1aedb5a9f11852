import sys

import pytest
from hypothesis import HealthCheck, settings

from pysolver import load_game

settings.register_profile(
    "quick",
    max_examples=20 if sys.platform == "emscripten" else 60,  # there it is a second run, and slow
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def original():
    return load_game("original")


@pytest.fixture(scope="session")
def nyt():
    return load_game("nyt")
