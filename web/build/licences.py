"""The notices of everything that the site carries."""

import json
import re
import zipfile
from typing import Any

from pysolver.words.store import read_json
from web.build.toolchain import ROOT, WEB, WHEELS

_NPM = ("preact", "@preact/signals", "@preact/signals-core", "idb-keyval", "valibot", "tannin")
_PYODIDE = """
Pyodide is unchanged but for being compiled and trimmed. It is under the Mozilla Public
License 2.0, and its source is at https://github.com/pyodide/pyodide. It holds CPython, under
the Python licence, and code from Emscripten, musl, libffi, zstd, zlib, bzip2, Expat, mpdecimal
and HACL*, whose full texts follow. Its SQLite and liblzma are in the public domain."""
_FONTS = """The network that reads letters in screenshots was trained on pictures of letters in the
fonts of these npm packages. The site carries none of the fonts.

"""


def _built_in(components: list[dict[str, Any]]) -> str:
    """The libraries that were compiled into a wheel, from its bill of materials."""
    return "\n".join(
        f"{part['name']} {part['version']} ({part['licenses'][0]['expression']}), "
        f"by {part.get('author', 'its authors')}"
        for part in components
    )


def licences() -> str:
    """One text, with a heading for each part."""
    data = ROOT / "data" / "licences"
    parts = {"Wordsieve": (ROOT / "LICENSE").read_text("utf-8"), "Pyodide": _PYODIDE}
    for package in _NPM:
        parts[package] = next((WEB / "node_modules" / package).glob("LICEN*")).read_text("utf-8")
    carried = (path for path in WHEELS.glob("*.whl") if not path.name.startswith("micropip"))
    for path in sorted(carried):
        with zipfile.ZipFile(path) as wheel:
            for name in wheel.namelist():
                if re.search(r"\.dist-info/(licenses/.*[^/]|LICEN[^/]*)$", name):
                    parts[name] = wheel.read(name).decode(errors="replace")
                elif ".dist-info/sboms/" in name:
                    parts[name] = _built_in(json.loads(wheel.read(name))["components"])
    for name, source in read_json("sources.json").items():
        path = data / f"{name}.txt"
        notice = path.read_text("utf-8") if path.exists() else ""
        parts[source["package"]] = f"{source['gives']}. Licence: {source['licence']}.\n\n{notice}"
    fonts = json.loads((ROOT / "data" / "fonts.json").read_bytes())
    parts["Letter shapes"] = _FONTS + "\n".join(
        f"{f['package']} ({f['licence']})" for f in fonts.values()
    )
    parts |= {path.stem: path.read_text("utf-8") for path in sorted(data.glob("full/*.txt"))}
    return "".join(
        f"{'=' * 78}\n{name}\n{'=' * 78}\n{text.strip()}\n\n" for name, text in parts.items()
    )
