"""Runs the unit tests inside Pyodide, where NumPy's default integer has 32 bits.

node web/build/pyodide.mjs tests/in_pyodide.py [PYTEST ARG ...]
"""

import os
import site
import sys
import zipfile
from pathlib import Path

CHECKOUT = Path("/checkout")


def main(*arguments):
    for wheel in CHECKOUT.glob(".cache/*wheels/*.whl"):
        zipfile.ZipFile(wheel).extractall(site.getsitepackages()[0])
    for pattern in (".venv/lib/*/site-packages", ".venv/Lib/site-packages"):
        sys.path += map(str, CHECKOUT.glob(pattern))
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    os.environ["HYPOTHESIS_NO_PLUGINS"] = "1"
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"
    os.chdir(CHECKOUT)

    import numpy
    import pytest

    assert numpy.dtype(int).itemsize == 4
    options = [
        "-q",
        "-m",
        "not native",
        "--capture=sys",
        "-p",
        "no:cacheprovider",
        "-p",
        "no:faulthandler",
    ]
    return int(pytest.main([*options, *(arguments or ["tests/unit"])]))
