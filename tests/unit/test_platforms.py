"""The package works away from this checkout and this Python."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.native
ROOT = Path(__file__).parents[2]


def test_an_install_from_git_carries_its_lists(tmp_path):
    source, target = tmp_path / "source", tmp_path / "installed"
    for name in ("pysolver", "data"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    for step in (
        "init -q",
        "add .",
        "-c user.name=test -c user.email=test@example.org commit -qm test",
    ):
        subprocess.run(["git", *step.split()], cwd=source, check=True)
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*pip, "--target", target, f"git+{source.as_uri()}"], check=True, cwd=tmp_path)
    script = next(target.glob("*/pysolver*"))
    command = [script, "cover", "--method", "exact", "--json"]
    output = subprocess.check_output(
        command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(target)}
    )
    assert json.loads(output.splitlines()[-1])["sets"] == 23


@pytest.mark.slow
def test_the_numeric_tests_pass_in_pyodide():
    run = subprocess.run(
        ["node", "web/build/pyodide.mjs", "tests/in_pyodide.py"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
