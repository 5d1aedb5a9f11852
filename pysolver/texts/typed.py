"""Text without squares: rows such as crane:--Y-G, or bare words."""

import re

from pysolver.errors import InputError
from pysolver.rules.notation import USUAL, Row, parse_line, squares
from pysolver.texts.guesses import is_sentence

_NUMBERING = re.compile(r"(?:^|(?<=\s))(?:\d\d?[.)]|[*•])\s+(?=[\w])|^-\s+")
_WORD = r"(?:[^\W\d_]|[^\x00-\u02ff\u2000-\u2bff])+|[\d+*/×÷−-]+=\d+|\d{4,}"
_BETWEEN = re.compile(r"[\s,>→]+")


def as_squares(line: str, length: int) -> str:
    """A typed row with its colours as squares, so that it can stand among them; else the line."""
    try:
        row = parse_line(_NUMBERING.sub("", line.strip()), USUAL)
    except InputError:
        return line
    if not row.guess or {*map(len, row.marks)} != {length}:
        return line
    return f"{' '.join(map(squares, row.marks))} {row.guess}"


def typed_rows(lines: list[str]) -> tuple[list[Row], list[str]]:
    """The rows in some lines, and the lines that are only remarks."""
    texts = [_NUMBERING.sub("", part.strip()) for line in lines for part in line.split(";")]
    texts = [text for text in texts if text]
    remarks = [text for text in texts if _is_remark(text, alone=len(texts) == 1)]
    rows = [row for text in texts if text not in remarks for row in _rows_in(text)]
    return rows, remarks


def _bare_words(text: str) -> list[str]:
    """The words of a line that has nothing else. The colours "bybgg" are no word."""
    parts = [part for part in _BETWEEN.split(text.rstrip(".!")) if part]
    are_colours = len(parts) > 1 and set("".join(parts[1:])) <= set(USUAL)
    is_row = (
        len(parts) == 1 and parts[0].count("=") == 1 and not re.search(r"\d[-+*/×÷−]", parts[0])
    )
    if are_colours or is_row or not all(re.fullmatch(_WORD, part) for part in parts):
        return []
    return parts


def _is_remark(text: str, alone: bool) -> bool:
    words = _bare_words(text.rstrip(":?"))
    if alone or len(words) < 2:
        return False
    lengths = [*map(len, words)]
    uneven = len(words) > 2 and 2 * max(map(lengths.count, lengths)) <= len(words) + 1
    return is_sentence(words, text) or (uneven and "," not in text) or text.endswith(":")


def _rows_in(text: str) -> list[Row]:
    words = _bare_words(text)
    is_pair = len(words) == 2 and len(words[0]) == len(words[1]) and not _has_typo(words)
    if is_pair or len(words) not in (0, 2):
        return [Row(word, ()) for word in words]
    parts = text.replace(", ", " ").split()
    several = all(re.fullmatch(r"\S+:\S+", part) for part in parts)
    return [parse_line(part, USUAL) for part in (parts if several else [text])]


def _has_typo(words: list[str]) -> bool:
    """Whether a second word is colours with one wrong key, such as "bbyvg"."""
    return sum(char not in "bygBYG" for char in words[1]) == 1 and not set(words[1].lower()) & set(
        "aeiou"
    )
