"""From a user's file to its text. The libraries are imported on first use, for the page's sake."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from typing import NamedTuple

from pysolver.errors import InputError
from pysolver.limits import MAX_BYTES, MAX_CELLS, MAX_MARKS
from pysolver.translation import to_translate, tr, translated, trc
from pysolver.wording import sentences
from pysolver.words.language import is_mark
from pysolver.words.store import read_json

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32")
_LONE_WORD = re.compile(r"(^|\t)\S+(\t|$)", re.MULTILINE)
_MAY_BE_MARKS = re.compile(
    f"[^\\0-\\u02ff][^\\0-\\u02ff]{{{MAX_MARKS},}}"
)  # the first mark is U+0300
_SAVE_AS = to_translate("Save the words as plain text, CSV or a spreadsheet.")


class NotTextError(InputError):
    """A file is no text. `kind` is its media type, such as "image/png"."""

    def __init__(self, kind: str) -> None:
        reason = tr("The file is binary ({type}), not text.", type=kind)
        super().__init__(sentences(reason, translated(_SAVE_AS)))
        self.kind = kind


class Decoded(NamedTuple):
    """A file's text, and notes on how it was read. A spreadsheet's text is its first sheet's."""

    text: str
    notes: list[str]
    encoding: str = ""  # unless it is UTF-8
    sheets: dict[str, str] | None = None  # if there are several

    @property
    def notes_on_text(self) -> list[str]:
        """The notes of a reader that takes `text` alone."""
        first = [*(self.sheets or ())][:1]
        return self.notes + [
            tr("Only the first sheet, “{name}”, is read.", name=name) for name in first
        ]


def labelled(label: str, text: str) -> str:
    """A text after the name of the file, line or choice that it is about."""
    return trc(
        "what a remark is about, such as a file, and the remark",
        "{label}: {text}",
        label=label,
        text=text,
    )


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Put a file's name before any bad input that is met inside."""
    try:
        yield
    except InputError as error:
        raise InputError(labelled(name, str(error)), error.field) from None


def read_file(path: str | int | PathLike[str]) -> bytes:
    """A user's file, or just enough to show that it is too large. A pipe has no size to ask for."""
    try:
        with open(path, "rb", closefd=not isinstance(path, int)) as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(tr("It cannot be read: {error}.", error=str(error.strerror))) from None


def check_bytes(content: bytes) -> None:
    """Refuse too large a file."""
    if len(content) > MAX_BYTES:
        raise InputError(
            tr("The file is too large; the limit is {megabytes} MB.", megabytes=MAX_BYTES // 10**6)
        )


def is_spreadsheet(content: bytes) -> bool:
    """Whether a file starts as .xlsx and .ods files do, or as .xls files do."""
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def encodings_of(language: str) -> list[str]:
    """The encodings that a language had before Unicode. One that names none may have any."""
    languages = read_json("languages.json")
    every = sorted({name for entry in languages.values() for name in entry.get("encodings", [])})
    return list(languages[language].get("encodings", every))


def decode_file(path: str | PathLike[str], language: str, encoding: str) -> Decoded:
    """The text of a file that the command line or a program names."""
    file = decode(read_file(path), language, encoding)
    if file.encoding and not encoding:
        file.notes.append("If its letters look wrong, give the right --encoding.")
    return file


def decode(content: bytes, language: str = "any", encoding: str = "") -> Decoded:
    """The text of a text file or a spreadsheet. An encoding that is not given is detected."""
    check_bytes(content)
    if is_spreadsheet(content):
        return _decode_spreadsheet(content)
    if content.startswith(b"{\\rtf"):
        raise InputError(sentences(tr("The file is rich text."), translated(_SAVE_AS)))
    encoding = encoding or _detect(content, language)
    try:
        text = tidy(content.decode(encoding))
    except LookupError:
        examples = ", ".join(["UTF-8", *encodings_of(language)[:3]])
        raise InputError(
            tr(
                "There is no encoding “{encoding}”. Try {examples}.",
                encoding=encoding,
                examples=examples,
            ),
            "encoding",
        ) from None
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        if getattr(error, "reason", "") in ("unexpected end of data", "truncated data"):
            raise InputError(tr("The file is cut off, in line {line}.", line=str(line))) from None
        raise InputError(
            tr("Line {line} is not in {encoding}.", line=str(line), encoding=encoding), "encoding"
        ) from None
    if codecs.lookup(encoding).name in ("ascii", "utf-8", "utf-8-sig"):
        return Decoded(text, [])
    # A word that would show a wrong encoding.
    telling = re.search(r"\b\w{0,20}[^\0-\x7f]\w{0,20}", text[:100_000])
    if telling:
        note = tr(
            "Read as {encoding}, with words such as “{word}”.", encoding=encoding, word=telling[0]
        )
    else:
        note = tr("Read as {encoding}.", encoding=encoding)
    return Decoded(text, [note], encoding)


def _detect(content: bytes, language: str) -> str:
    import chardet

    names = {codecs.lookup(name).name: name for name in encodings_of(language)}
    found = chardet.detect(
        content.removesuffix(b"\x1a"),  # DOS ends a text so
        max_bytes=MAX_BYTES,
        include_encodings=[*UNICODE, *names],
        compat_names=False,
        no_match_encoding=None,
    )
    if not found["encoding"]:
        raise NotTextError(found["mime_type"] or "application/octet-stream")
    return names.get(codecs.lookup(found["encoding"]).name, found["encoding"].upper())


def _decode_spreadsheet(content: bytes) -> Decoded:
    from python_calamine import CalamineError, PasswordError, SheetVisibleEnum, load_workbook

    sheets = {}
    try:
        workbook = load_workbook(io.BytesIO(content))
        for about in workbook.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                sheet = workbook.get_sheet_by_name(about.name)
                if sheet.height * sheet.width > MAX_CELLS:
                    raise InputError(
                        tr("It has too many cells; the limit is {limit}.", limit=MAX_CELLS)
                    )
                table = io.StringIO()
                rows = (map(_cell_text, row) for row in sheet.to_python() if any(row))
                csv.writer(table, delimiter="\t").writerows(rows)
                if text := tidy(table.getvalue()):
                    sheets[about.name] = text
    except PasswordError:
        raise InputError(tr("The spreadsheet has a password. Save it without one.")) from None
    except CalamineError as error:
        reason = tr("It cannot be read as a spreadsheet ({error}).", error=str(error))
        raise InputError(sentences(reason, translated(_SAVE_AS))) from None
    # A sheet with a phrase in every cell says something about the others.
    lists = {name: text for name, text in sheets.items() if _LONE_WORD.search(text)} or sheets
    notes = [
        tr("Passed over the sheet “{name}”.", name=name) for name in sheets if name not in lists
    ]
    return Decoded(next(iter(lists.values()), ""), notes, sheets=lists if len(lists) > 1 else None)


def _cell_text(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    # With three decimals, 1.234 could be taken for thousands.
    return str(int(value)) if value.is_integer() else re.sub(r"(\.\d{3})$", r"\g<1>0", str(value))


def tidy(text: str) -> str:
    """Text with \\n lines and plain spaces, and without the characters that cannot be seen."""
    for invisible in "\ufeff\u200b\u200e\u200f\u2060\xad\x1a":
        text = text.replace(invisible, "")
    # Unicode's normal forms take time by the square of the marks on a letter.
    runs = "" if text.isascii() else " ".join(_MAY_BE_MARKS.findall(text))
    marks = "".join(filter(is_mark, set(runs)))
    if marks and re.search(f"[{marks}]{{{MAX_MARKS + 1}}}", runs):
        raise InputError(
            tr("A letter has too many accents or marks; the limit is {limit}.", limit=MAX_MARKS)
        )
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def csv_rows(lines: list[str], separator: str) -> Iterator[list[str]]:
    """The cells of each line. A quoted cell may go on in later lines, which then have none.

    >>> list(csv_rows(['a,"b', 'c"', 'd,"e', "f"], ","))
    [['a', 'b\\nc'], [], ['d', '"e'], ['f']]
    """
    done = 0
    while done < len(lines):
        start, rest = done, (f"{lines[n]}\n" for n in range(done, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for row in reader:
                yield row
                yield from [[]] * (start + reader.line_num - done - 1)
                done = start + reader.line_num
        except csv.Error:
            # A stray quote must not swallow the lines after it, so this line is read alone.
            line = lines[done]
            if line.count('"') % 2 == 0 and len(line) < csv.field_size_limit():
                yield from csv.reader([line], delimiter=separator, skipinitialspace=True)
            else:
                yield line.split(separator)
            done += 1
