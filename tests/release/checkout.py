"""A release that promises were made in, built from git history."""

import io
import subprocess
import sys
import tarfile

from web.build.toolchain import CACHE, ROOT

RELEASE = "b4c3a15"  # the one that benchmarks compare with


def built_release(commit=RELEASE):
    """The folder of the release's checkout, with its site in dist/."""
    folder = CACHE / f"release-{commit}"
    if not (folder / "dist" / "index.html").exists():
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        subprocess.run([sys.executable, "build.py"], cwd=folder, check=True)
    return folder
