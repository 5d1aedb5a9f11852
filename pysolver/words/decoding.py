"""From a file's bytes to its text."""

import codecs
from os import PathLike

from pysolver.errors import InputError
from pysolver.limits import MAX_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTAINERS = {
    b"PK\x03\x04": "a spreadsheet, document or zip file",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or document",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "compressed",
    b"{\\rtf": "rich text",
}
_CONTROL = bytes([*range(0x09), *range(0x0E, 0x1A), *range(0x1B, 0x20)])


def read_file(path: str | PathLike[str]) -> bytes:
    """A user's file, or just enough to show that it is too large. A pipe has no size to ask for."""
    try:
        with open(path, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}.") from None


def decode(content: bytes, codepage: str) -> str:
    """Text in UTF-8, UTF-16, UTF-32 or else the language's Windows `codepage`, with \\n lines."""
    if len(content) > MAX_BYTES:
        raise InputError(f"The file is too large; the limit is {MAX_BYTES // 10**6} MB.")
    for start, kind in _CONTAINERS.items():
        if content.startswith(start):
            raise InputError(f"The file is {kind}. Save the words as plain text or CSV.")
    try:
        text = _decode(content, codepage)
    except UnicodeDecodeError:
        text = "\0"
    encoded = text.encode()  # bytes are searched several times faster than text
    if len(encoded.translate(None, _CONTROL)) < len(encoded):
        raise InputError("The file is binary, not text. Save the words as plain text or CSV.")
    for invisible in "\ufeff\u200b\u200e\u200f\xad\x1a":
        text = text.replace(invisible, "")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def _decode(content: bytes, codepage: str) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding)
    even, odd = content[:4000:2].count(0), content[1:4000:2].count(0)
    if max(even, odd) > 8 * min(even, odd) + 1:
        return content.decode("utf-16-be" if even > odd else "utf-16-le")
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        if b"\0" in content or content[: error.start].isascii():
            return content.decode(codepage)
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"Line {line} is not UTF-8, though the lines before it are. Save the file as UTF-8."
        ) from None
