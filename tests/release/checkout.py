"""The release that the promises were made in, built from git history."""

import io
import subprocess
import sys
import tarfile

from web.build.toolchain import CACHE, ROOT

RELEASE = "1835a0f"


def built_release():
    """The folder of the release's checkout, with its site in dist/."""
    folder = CACHE / f"release-{RELEASE}"
    if not (folder / "dist" / "index.html").exists():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        subprocess.run([sys.executable, "build.py"], cwd=folder, check=True)
    return folder
