"""Runs inside Pyodide: compiles the modules that the worker imports, and leaves out the rest.

    node web/build/pyodide.mjs web/build/pack.py WHEELS pysolver_WHEEL OUT

Which modules those are is found by doing what the worker does, and importing all it can reach.
"""

import sys

AT_START = set(sys.modules)  # what Pyodide itself needs

import ast
import dataclasses
import importlib
import importlib.util
import json
import marshal
import site
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

SITE = Path(site.getsitepackages()[0])
STDLIB = Path(f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip")
# Imported only once they are needed: by jobs, by NumPy, by errors, and by text decoding.
LAZY = (
    "pysolver.cover.run", "pysolver.jobs.reading", "pysolver.trees.checking",
    "pysolver.cover.letters.odds", "pysolver.cover.openings.care",
    "numpy.ma", "numpy._core._dtype", "numpy._core._internal", "traceback",
    "encodings.ascii", "encodings.cp437", "encodings.utf_32_le", "encodings.unicode_escape",
)  # fmt: skip
SMALL_DATA = ("data/games.json", "data/languages.json", "data/drift.json", "data/books/index.json")
LETTERS = "data/letters.bin.gz"

# NumPy imports these, and nothing here uses them: help texts, linear algebra and masked arrays.
EMPTIED = (
    "_core/_add_newdocs.py", "_core/_add_newdocs_scalars.py", "linalg/__init__.py", "ma/__init__.py"
)  # fmt: skip
EMPTY = b"""
def is_masked(array):
    return False

def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
"""
# The worker runs this before it takes its snapshot. `dataclass` writes each class's methods as
# text, and compiling that took a tenth of the whole start, so the build has done it already.
BEFORE_NUMPY = """
import dataclasses, marshal
for name in {modules!r}:
    __import__(name)
compiled = marshal.loads({compiled!r})
dataclasses.exec = lambda text, *scopes: exec(compiled.get(text, text), *scopes)
"""


def compiled(name: str, content: bytes) -> tuple[str, bytes]:
    """A source file as bytecode, without docstrings or our functions' types; others as they are."""
    if not name.endswith(".py"):
        return name, content
    tree, is_ours = ast.parse(content), name.startswith("pysolver")
    # Our classes keep their docstrings, since a dataclass without one is slow to make.
    for node in ast.walk(tree) if is_ours else ():
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            node.body = node.body[1:] or node.body
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=1 if is_ours else 2)
    return f"{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    """Stored, not deflated: the site gzips the whole, and the browser unzips that faster."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            name, content = compiled(name, files[name])
            archive.writestr(zipfile.ZipInfo(name), content)


def write_bundle(path: Path, files: dict[str, bytes]) -> None:
    """A line of JSON with each file's name and size, then the files themselves."""
    parts = [compiled(name, files[name]) for name in sorted(files)]
    index = json.dumps([(name, len(content)) for name, content in parts]).encode()
    path.write_bytes(b"".join([index, b"\n", *(content for _, content in parts)]))


def read_zip(path: Path) -> dict[str, bytes]:
    """The files in an archive."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def files_imported(modules: Iterable[str]) -> dict[str, str]:
    """Import some modules, and give the file and name of every module that is now in use."""
    for name in modules:
        importlib.import_module(name)
    return {getattr(module, "__file__", ""): name for name, module in sys.modules.items()}


def read_text_files() -> None:
    """Use chardet and dateutil, which import some of their modules only as they work."""
    from pysolver.importers import dates, files

    for encoding in (*files.UNICODE, *files.encodings_of("any")):
        files.decode("größe\nşeker\nкнига\n사과\n".encode(encoding, "ignore") * 9)
    for found in dates.DATE.finditer("5 March 2024"):
        dates.dates_meant(found)


async def main(*paths: str) -> None:
    """Write stdlib.zip, packages, and the bundles that the worker asks for when it needs them."""
    wheels, own_wheel, out = (Path("/checkout", path) for path in paths)
    packages = {n: c for wheel in wheels.glob("*.whl") for n, c in read_zip(wheel).items()}
    packages |= {f"numpy/{name}": EMPTY for name in EMPTIED}
    for name, content in packages.items():
        (SITE / name).parent.mkdir(parents=True, exist_ok=True)
        (SITE / name).write_bytes(content)
    await importlib.import_module("micropip").install(f"emfs:{own_wheel}", deps=False)
    packages |= {name: (SITE / name).read_bytes() for name in read_zip(own_wheel)}

    for name in set(sys.modules) - AT_START:  # the worker needs nothing of the install
        del sys.modules[name]
    methods = {}

    def note_and_run(text: str, *scopes: dict[str, Any]) -> None:
        methods[text] = compile(text, "<string>", "exec", dont_inherit=True)
        exec(methods[text], *scopes)

    vars(dataclasses)["exec"] = note_and_run
    first = files_imported(["pysolver.jobs.browser"])
    usual = files_imported(LAZY)
    with_random = files_imported(["numpy.random"])
    with_pictures = files_imported(
        f"pysolver.importers.screenshots.{name}" for name in ("formats", "reader")
    )
    every = files_imported(["pysolver.jobs.importing"])
    vars(dataclasses).pop("exec")
    read_text_files()
    with_readers = files_imported([])

    stdlib = {n: c for n, c in read_zip(STDLIB).items() if f"{STDLIB}/{n}" in every}
    unused_stdlib = {n: c for n, c in read_zip(STDLIB).items() if n not in stdlib}
    early = sorted(name for file, name in first.items() if str(file).startswith(str(STDLIB)))
    stdlib["before_numpy.py"] = BEFORE_NUMPY.format(
        modules=early, compiled=marshal.dumps(methods)
    ).encode()
    write_zip(out / "stdlib.zip", stdlib)
    core = {*usual, *(str(SITE / "pysolver" / name) for name in SMALL_DATA)}
    write_bundle(out / "packages", {n: c for n, c in packages.items() if str(SITE / n) in core})
    later = {
        "numpy-random": with_random.keys() - core,
        "word-lists": every.keys() - with_pictures.keys(),
        "pictures": (with_pictures.keys() - with_random.keys())
        | {str(SITE / "pysolver" / LETTERS)},
        "text-files": (with_readers.keys() - every.keys())
        | {*map(str, SITE.glob("chardet/*/*.bin"))},
        "spreadsheets": {
            str(p) for p in SITE.glob("python_calamine/*") if p.suffix in (".py", ".so")
        },
    }
    for name, files in later.items():
        parts = {n: c for n, c in packages.items() if str(SITE / n) in files}
        parts |= {n: c for n, c in unused_stdlib.items() if f"{STDLIB}/{n}" in files}
        write_bundle(out / name, parts)
