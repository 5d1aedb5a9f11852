"""Rows as people type and paste them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pysolver.errors import InputError
from pysolver.limits import MAX_ROWS, check_count
from pysolver.rules.feedback import GREEN, GREY, YELLOW, is_win
from pysolver.wording import counted

_USUAL = {
    **dict.fromkeys("gG+2🟩🟧💚🟢", GREEN),
    **dict.fromkeys("yY?1🟨🟦🟪💛", YELLOW),
    **dict.fromkeys("-_.xXbBwW0·–⬛⬜◼◻🖤🤍⚪⚫", GREY),
}
_SWAPPED = _USUAL | {"🟦": GREEN, "🟧": YELLOW}
_SUTOM = _USUAL | {"🟥": GREEN, "🟡": YELLOW, "🟦": GREY}
_SQUARES = re.compile("[🟩🟧💚🟢🟨🟦🟪💛⬛⬜◼◻🖤🤍⚪⚫🟥🟡]+")
_CHAT_CODE = re.compile(
    r":(?:large_)?(green|yellow|orange|blue|purple|black|white)_(?:large_)?square:"
)
_CHAT_SQUARES = dict(
    zip(
        ("green", "yellow", "orange", "blue", "purple", "black", "white"),
        "🟩🟨🟧🟦🟪⬛⬜",
        strict=True,
    )
)
_HEADER = re.compile(r"(?:^|\s)[\dXx-]\d?/\d\d?(\*)?(?:\s|$)")
_SPOILER = re.compile(r"\|\||>!|!<|`")
_TO_SQUARES = str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"})


@dataclass(frozen=True)
class Row:
    """A guess and its marks on each board. A board that is already solved may have ""."""

    guess: str
    marks: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.guess}:{','.join(self.marks)}"

    def spread_over(self, won: Sequence[bool]) -> "Row":
        """With "" for each board that is already won, whether it was left out or not.

        A row that fits neither all the boards nor the open ones stays as it is.
        """
        marks = list(self.marks)
        if len(marks) == len(won):
            marks = [colours for colours, done in zip(marks, won, strict=True) if not done]
        if len(marks) != won.count(False):
            return self
        return Row(self.guess, tuple("" if done else marks.pop(0) for done in won))


@dataclass(frozen=True)
class Pasted:
    """The rows in some text. A row may lack its guess (share text) or its marks (bare words)."""

    rows: list[Row]
    hard: bool


def _tidy(text: str) -> str:
    """Undo what chat apps and phone keyboards do: codes, selectors, smart dashes and dots."""
    text = _CHAT_CODE.sub(lambda code: _CHAT_SQUARES[code[1]], text)
    text = re.sub("[\ufe0e\ufe0f\u200b\u200e\u200f]", "", text)
    return _SPOILER.sub(" ", text).replace("—", "--").replace("…", "...")


def _palette(text: str) -> dict[str, str]:
    """What each symbol means. Where a clone swaps orange and blue, its winning row tells."""
    if "🟥" in text or "🟡" in text:
        return _SUTOM
    rows = _SQUARES.findall(text)
    return _SWAPPED if rows and set(rows[-1]) == {"🟦"} else _USUAL


def parse_row(text: str) -> Row:
    """One row, in any notation: "crane:--Y-G", "CRANE bbybg", "crane=00102", or squares."""
    line = _tidy(text).strip()
    row = _parse_line(line, _palette(line))
    if not row.guess or not row.marks:
        lacking = "its colours" if row.guess else "its word"
        raise InputError(f"The row “{text}” lacks {lacking}. Write rows like crane:--Y-G.")
    return row


def _parse_line(line: str, palette: dict[str, str]) -> Row:
    if _SQUARES.search(line):
        cells, words = _SQUARES.findall(line), _SQUARES.sub(" ", line).split()
        if all(len(cell) == 1 for cell in cells):  # some apps put a space between squares
            cells = ["".join(cells)]
        words = [word.strip(":,") for word in words if word.strip(":,=-")]
        guess = words[0].removesuffix("=") if words else ""
    else:
        split = re.fullmatch(r"(\S+?)\s*:\s*(.*)|(\S+)\s+(?:=\s*)?(.*)|(\S+)=(\S{3,})", line)
        if not split or (split[5] and re.search(r"\d[-+*/]", split[5]) and "=" not in split[5]):
            return Row(line, ())
        guess, colours = (part for part in split.groups() if part is not None)
        cells = [cell.replace(" ", "") for cell in colours.split(",")] if colours else []
    for symbol in "".join(cells):
        if symbol not in palette:
            raise InputError(
                f"“{symbol}” in “{line}” is not a colour. Use G for green, Y for yellow, - for "
                "grey."
            )
    return Row(guess, tuple("".join(palette[symbol] for symbol in cell) for cell in cells))


def parse_paste(text: str) -> Pasted:
    """The rows in typed lines, or in a game's share text with or without its words."""
    text = _tidy(text)
    palette, shared = _palette(text), bool(_SQUARES.search(text))
    rows: list[Row] = []
    hard = False
    for line in filter(None, map(str.strip, re.split(r"[\n\r;]", text))):
        if (header := _HEADER.search(line)) and not _SQUARES.search(line):
            hard |= bool(header[1])
        elif shared and not _SQUARES.search(line):
            rows += [Row(word, ()) for word in line.replace(",", " ").split() if word.isalpha()]
        else:
            rows += [_parse_line(part, palette) for part in _rows_in(line)]
    if shared:
        # Other lines are chatter, unless they hold one word for each row of squares.
        words = [row.guess for row in rows if not row.marks]
        rows = [row for row in rows if row.marks]
        words = [word for word in words if len(word) == len(rows[0].marks[0])]
        if len(words) == len(rows):
            rows = [
                Row(row.guess or word, row.marks) for row, word in zip(rows, words, strict=True)
            ]
    if not rows:
        raise InputError("There are no rows in this text. Write rows like crane:--Y-G.")
    check_count(len(rows), MAX_ROWS, "rows")
    return Pasted(rows, hard)


def spread_rows(rows: Sequence[Row], boards: int) -> list[Row]:
    """A game's rows with a place for every board, though they may lack their words."""
    won, spread = [False] * boards, []
    for number, given in enumerate(rows, 1):
        row = given.spread_over(won) if given.marks and not all(won) else given
        if row.marks and len(row.marks) != boards:
            raise InputError(f"Row {number} {wrong_boards(given, won)}")
        for board, marks in enumerate(row.marks):
            won[board] |= is_win(marks)
        spread.append(row)
    return spread


def wrong_boards(row: Row, won: Sequence[bool]) -> str:
    """The end of the message for a row with colours for too many boards, or too few."""
    return f"has colours for {counted(len(row.marks), 'board')}, not {won.count(False)}."


def _rows_in(line: str) -> list[str]:
    """A line may hold several "guess:marks" rows, or several bare words."""
    parts = line.replace(", ", " ").split()
    bare = all(part.isalpha() for part in parts) and not set("".join(parts[1:])) <= set(_USUAL)
    if bare and len({len(part) for part in parts}) == 1:
        return parts
    return parts if all(re.fullmatch(r"\S+:\S+", part) for part in parts) else [line]


def squares(marks: str) -> str:
    """Marks as the squares of share text."""
    return marks.translate(_TO_SQUARES)
