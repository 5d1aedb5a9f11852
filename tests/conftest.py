import gc
import os

import pytest

# The tests fill both cores already, so NumPy's own threads would only wait, and busily.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_configure(config):
    for marker in (
        "slow: starts first, so that no process is left to run it alone at the end",
        "warm: its pages borrow a Python that is running already (tests/browser/warm.py)",
        "cold: its pages start their own Python, though the file is marked `warm`",
    ):
        config.addinivalue_line("markers", marker)


@pytest.hookimpl(tryfirst=True)  # before the groups are read
def pytest_collection_modifyitems(items):
    for item in items:
        # In one process they share its running Pythons, which no other then has to start.
        if item.get_closest_marker("warm") and not item.get_closest_marker("cold"):
            item.add_marker(pytest.mark.xdist_group("warm"))
    items.sort(key=lambda item: not item.get_closest_marker("slow"))
    # Searches make millions of small objects, and each collection would go over all of pytest's.
    gc.freeze()
    gc.set_threshold(50_000)
