"""The files that the worker loads: Python, NumPy, pysolver and its data, each gzipped."""

import shutil
from pathlib import Path

import deflate

from web.build.toolchain import CACHE, ROOT, WEB, WHEELS, once, python, run

PYODIDE = WEB / "node_modules" / "pyodide"
READERS = ("text-files", "spreadsheets")  # the libraries that read a user's files
RUNTIME = (
    "python.wasm",
    "stdlib.zip",
    "packages",
    "numpy-random",
    "pictures",
    "word-lists",
    *READERS,
)
_LEVEL = 12  # the highest of libdeflate, which gives smaller files than zlib can
_PACKED = CACHE / "runtime"


def zipped(content: bytes) -> bytes:
    """Gzipped, with the same bytes on every run. Not every host compresses what it serves."""
    return bytes(deflate.gzip_compress(content, _LEVEL))


def _pack() -> None:
    print("Compiling Python for the browser...", flush=True)
    shutil.rmtree(_PACKED, ignore_errors=True)
    python("-c", "import sys, hatchling.build as b; b.build_wheel(sys.argv[1])", _PACKED / "plain")
    paths = (WEB / "build" / "pack.py", WHEELS, next(_PACKED.glob("plain/*.whl")), _PACKED)
    run(
        "node",
        WEB / "build" / "pyodide.mjs",
        *(path.relative_to(ROOT).as_posix() for path in paths),
    )
    shutil.copy(PYODIDE / "pyodide.asm.wasm", _PACKED / "python.wasm")
    for name in RUNTIME:
        (_PACKED / f"{name}.gz").write_bytes(zipped((_PACKED / name).read_bytes()))


def worker_files() -> dict[str, bytes]:
    """Every file that the worker may ask for, by the name that it asks with."""
    data = ROOT / "data"
    inputs: list[Path] = [
        *ROOT.glob("pysolver/**/*.py"),
        *data.glob("*.json"),
        data / "books/index.json",
        data / "letters.bin.gz",
    ]
    inputs += [WEB / "build/pack.py", WEB / "build/wheels.txt", WEB / "package-lock.json"]
    once(_PACKED / ".stamp", b"".join(path.read_bytes() for path in sorted(inputs)), _pack)
    files = {name: (_PACKED / f"{name}.gz").read_bytes() for name in RUNTIME}
    files |= {f"lists/{path.name}": path.read_bytes() for path in sorted(data.glob("lists/*.gz"))}
    books = sorted(data.glob("books/*-*.json"))
    return files | {f"books/{path.name}": zipped(path.read_bytes()) for path in books}
