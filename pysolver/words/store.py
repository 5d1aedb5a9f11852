"""The package's data files. In the browser they arrive only when first asked for."""

import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
FOLDER = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"


class MissingFileError(Exception):
    """A data file is not here yet. In the browser, the worker then fetches it."""


def read_bytes(name: str) -> bytes:
    """A data file, unzipped if its name ends in .gz."""
    try:
        content = (FOLDER / name).read_bytes()
    except FileNotFoundError:
        raise MissingFileError(name) from None
    return zlib.decompress(content, wbits=31) if name.endswith(".gz") else content


def read_text(name: str) -> str:
    """The text of a data file."""
    return read_bytes(name).decode()


@cache
def read_json(name: str) -> Any:
    """A JSON data file, parsed once."""
    return json.loads(read_text(name))
