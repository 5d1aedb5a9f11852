"""Text without squares: rows such as crane:--Y-G, or bare words."""

import re
from dataclasses import replace

from pysolver.errors import InputError
from pysolver.importers.share_text.guesses import is_sentence
from pysolver.rules.feedback import UNKNOWN
from pysolver.rules.notation import USUAL, Row, parse_line, squares
from pysolver.words.game import Game

_NUMBERING = re.compile(r"(?<!\S)(?:\d\d?[.)]|[*•]) +(?=\w)|^- +")
# Letters of any alphabet with their marks, an equation, or a number.
_WORD = re.compile(r"[A-Za-z\u00c0-\u1fff\u2c00-\ud7ff]+|[\d+*/×÷−-]{3,30}=\d+|\d{4,}")
_SUM = re.compile(r"\d[-+*/×÷−]")
_BETWEEN = re.compile(r"[\s,>→]+")


def as_squares(line: str, length: int) -> str:
    """A typed row with its colours as squares, so that it can stand among them; else the line."""
    try:
        row = parse_line(_NUMBERING.sub("", line.strip()[:500]), USUAL)
    except InputError:
        return line
    if UNKNOWN in "".join(row.marks):
        return line
    lengths = {*map(len, row.marks)}
    # One colour too few or too many is a slip, which is refused later as for squares.
    is_slip = len(row.guess) == length and lengths in ({length - 1}, {length + 1}) and "-" in line
    if row.guess and (lengths == {length} or (is_slip and set(row.marks[0]) != {"-"})):
        return f"{' '.join(map(squares, row.marks))} {row.guess}"
    return line


def typed_rows(lines: list[str], game: Game) -> tuple[list[Row], list[str]]:
    """The rows in some lines, and the lines that are only remarks."""
    texts = [_NUMBERING.sub("", part.strip()) for line in lines for part in line.split(";")]
    texts = [text for text in texts if text]
    rows, remarks = list[Row](), []
    for text in texts:
        if len(texts) > 1 and _is_remark(text):
            remarks.append(text)
        else:
            rows += _rows_in(text)
    if all(":" in text for text in texts):  # then even "xxxxx:" is a word, and not colours
        return rows, remarks
    return _with_colours(rows, game), remarks


def _bare_words(text: str) -> list[str]:
    """The words of a line that has nothing else. The colours "bybgg" are no word."""
    parts = [part for part in _BETWEEN.split(text.rstrip(".!")) if part]
    are_colours = len(parts) > 1 and set("".join(parts[1:])) <= set(USUAL)
    is_row = len(parts) == 1 and "=" in text and not _SUM.search(text)  # as in 12347=01210
    return [] if are_colours or is_row or not all(map(_WORD.fullmatch, parts)) else parts


def _is_remark(text: str) -> bool:
    words = _bare_words(text.rstrip(":?"))
    if len(words) < 3:
        return len(words) == 2 and text.endswith(":")
    lengths = [*map(len, words)]
    uneven = 2 * max(map(lengths.count, set(lengths))) <= len(words) + 1
    return is_sentence(words, text) or (uneven and "," not in text) or text.endswith(":")


def _rows_in(text: str) -> list[Row]:
    words = _bare_words(text)
    is_pair = len(words) == 2 and len(words[0]) == len(words[1])
    if is_pair or len(words) not in (0, 2):
        return [Row(word, ()) for word in words]
    if text.startswith(":"):  # a row without its word, as `read` prints it
        return [replace(parse_line(f"word{text}", USUAL), guess="")]
    parts = text.replace(", ", " ").split()
    several = all(":" in part[1:-1] for part in parts)
    return [parse_line(part, USUAL) for part in (parts if several else [text])]


def _with_colours(rows: list[Row], game: Game) -> list[Row]:
    """A bare "word" that is unlisted and has no vowel is the colours of the word before it."""
    joined: list[Row] = []
    for row in rows:
        follows_word = joined and not joined[-1].marks and not row.marks
        is_code = re.fullmatch("[b-df-hj-np-tv-z]+", row.guess.lower()) and "g" in row.guess.lower()
        is_code = is_code or set(row.guess) <= set(USUAL)
        if follows_word and is_code and game.wordlist.find(row.guess) is None:
            joined[-1] = parse_line(f"{joined[-1].guess} {row.guess}", USUAL)
        else:
            joined.append(row)
    return joined
