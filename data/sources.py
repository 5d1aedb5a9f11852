"""Downloads the pinned packages of the word lists and the fonts. They are read, never run."""

import hashlib
import io
import json
import subprocess
import sys
import tarfile
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent
DOWNLOADS = DATA.parent / ".cache" / "sources"
SOURCES: dict[str, dict[str, Any]] = json.loads((DATA / "sources.json").read_text("utf-8"))
FONTS: dict[str, dict[str, str]] = json.loads((DATA / "fonts.json").read_text("utf-8"))


def _download(source: dict[str, str], folder: Path) -> None:
    package = source["package"]
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    command = {
        "pypi": [*pip, "--ignore-requires-python"],
        "npm": ["npm", "pack", "--ignore-scripts"],
        "debian": ["apt-get", "download"],
    }[source["from"]]
    subprocess.run([*command, package], cwd=folder, check=True, stdout=subprocess.DEVNULL)


@cache
def files(name: str) -> dict[str, bytes]:
    """The files in a source's package, by path."""
    source, folder = (SOURCES | FONTS)[name], DOWNLOADS / name
    folder.mkdir(parents=True, exist_ok=True)
    if not any(folder.iterdir()):
        _download(source, folder)
    (path,) = folder.iterdir()
    content = path.read_bytes()
    if hashlib.sha256(content).hexdigest() != source["sha256"]:
        sys.exit(f"{path} does not have the hash that is pinned for it.")
    if path.suffix == ".whl":
        with zipfile.ZipFile(path) as wheel:
            return {member: wheel.read(member) for member in wheel.namelist()}
    if path.suffix == ".deb":
        content = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", path])
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        opened = {m.name.removeprefix("./"): archive.extractfile(m) for m in archive if m.isfile()}
        return {member: file.read() for member, file in opened.items() if file}


def text(name: str, ending: str) -> str:
    """The text of the one file in a source whose path ends this way."""
    (content,) = (content for path, content in files(name).items() if path.endswith(ending))
    return content.decode()


def notice(name: str) -> list[str]:
    """The lines that say where a list file comes from, and under which licences it stands."""
    used = [source for source in SOURCES.values() if name in source["lists"]]
    licences = sorted({source["licence"] for source in used}) or ["MIT"]
    return [
        f"Part of Wordsieve, made by data/make_lists.py. Licence: {' and '.join(licences)}.",
        *(f"{source['gives']}. From {source['package']}, {source['licence']}." for source in used),
        "The full notices and terms are in data/licences/, and in the site's licences.txt.",
    ]
