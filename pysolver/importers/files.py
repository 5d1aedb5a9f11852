"""From a file's bytes to its text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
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


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Put a file's name before any bad input that is met inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}", error.field) from None


def read_file(path: str | int | PathLike[str]) -> bytes:
    """A user's file, or just enough to show that it is too large. A pipe has no size to ask for."""
    try:
        with open(path, "rb", closefd=not isinstance(path, int)) as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}.") from None


def check_bytes(content: bytes) -> None:
    """Refuse too large a file."""
    if len(content) > MAX_BYTES:
        raise InputError(f"The file is too large; the limit is {MAX_BYTES // 10**6} MB.")


def decode(content: bytes, codepage: str) -> str:
    """Text in UTF-8, UTF-16, UTF-32 or else the language's Windows `codepage`, with \\n lines."""
    check_bytes(content)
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
    return tidy(text)


def tidy(text: str) -> str:
    """Text with \\n lines and plain spaces, and without the characters that cannot be seen."""
    for invisible in "\ufeff\u200b\u200e\u200f\u2060\xad\x1a":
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
            _check_alphabet(content, codepage)
            return content.decode(codepage)
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"Line {line} is not UTF-8, though the lines before it are. Save the file as UTF-8."
        ) from None


def _check_alphabet(content: bytes, codepage: str) -> None:
    """No Western word is all accents, so text that reads so is in another code page."""
    start = content[:20_000]
    if codepage != "cp1252" or b"\0" in start or len(start.translate(None, _CONTROL)) < len(start):
        return
    words = re.findall(rb"[A-Za-z\xc0-\xff]{3,}", start)
    if 4 * sum(min(word) >= 0xC0 for word in words) > len(words):
        raise InputError(
            "The file is not UTF-8. It may be in Windows-1251 (Russian), Windows-1253 (Greek) or "
            "Windows-1255 (Hebrew). Choose its language, or save it as UTF-8."
        )
