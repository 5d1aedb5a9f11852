import os

# The tests fill both cores already, so NumPy's own threads would only wait, and busily.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_configure(config):
    for marker in (
        "slow: starts first, so that no process is left to run it alone at the end",
        "warm: its pages borrow a Python that is running already (tests/browser/warm.py)",
        "cold: its pages start their own Python, though the file is marked `warm`",
    ):
        config.addinivalue_line("markers", marker)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("slow"))
