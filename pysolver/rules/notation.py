"""One row as people write it, and the symbols for its colours."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pysolver.errors import InputError
from pysolver.notebook import Cells
from pysolver.rules.feedback import GREEN, GREY, UNKNOWN, YELLOW, is_shown, is_win
from pysolver.translation import tr, trn

USUAL = {
    **dict.fromkeys("gG+2🟩🟧💚🟢", GREEN),
    **dict.fromkeys("yY?1🟨🟦🟪💛", YELLOW),
    **dict.fromkeys("-_.xXbBwW0·–⬛⬜◼◻◾◽🔳🔲🖤🤍⚪⚫", GREY),
}
SWAPPED = USUAL | {"🟦": GREEN, "🟧": YELLOW}
_SUTOM = USUAL | {"🟥": GREEN, "🟡": YELLOW, "🟦": GREY}
SQUARES = re.compile("[🟩🟧💚🟢🟨🟦🟪💛⬛⬜◼◻◾◽🔳🔲🖤🤍⚪⚫🟥🟡]+")
# Slack names its pictures in the reader's language: :large_red_square:, :grand_carré_rouge:.
_CHAT_CODE = re.compile(
    r":((?:[^\W\d_]{1,12}_){0,3}(?:square|carré|cuadrado|quadra[dt]o?|vierkant|circle|cercle"
    r"|c[ií]rculo|cerchio|kreis)(?:_[^\W\d_]{1,12}){0,3}):"
)
_COLOUR_NAMES = {
    "🟩": "green|vert|verde|grün|groen",
    "🟨": "yellow|jaune|amarill|amarel|giall|gelb|geel",
    "🟧": "orange|naranja|laranja|arancion|oranje",
    "🟦": "blue|bleu|azul|blu|blau",
    "🟪": "purple|violet|morad|púrpura|rox|viola|lila|paars",
    "🟥": "red|rouge|roj|vermelh|ross|rot|rood",
    "⬛": "black|noir|negr|pret|ner|schwarz|zwart",
    "⬜": "white|blanc|branc|bianc|wei|wit",
}
_CIRCLE = re.compile("c[eií]rc|kreis")
_AS_CIRCLE = {"🟩": "🟢", "🟨": "🟡", "⬛": "⚫", "⬜": "⚪"}
_LETTER_CODE = r":([^\W_])_?(green|yellow|gr[ae]y|black|white|orange|blue):"
_LETTER_CODES = re.compile(rf"(?:{_LETTER_CODE} ?){{3,}}", re.IGNORECASE)
_SPOILER = re.compile(r"\|\||>!|!<|`")
_TO_SQUARES = {
    "": str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛", UNKNOWN: "❔"}),
    "sutom": str.maketrans({GREEN: "🟥", YELLOW: "🟡", GREY: "🟦", UNKNOWN: "❔"}),
}


@dataclass(frozen=True)
class Row:
    """A guess and its marks on each board. A board that is already solved may have "".

    One whose colours are not known has "*****".
    """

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


def tidy_squares(text: str) -> str:
    """Undo what chat apps and phone keyboards do: codes, selectors, smart dashes and dots."""
    text = _CHAT_CODE.sub(lambda code: _square_named(code[1]) or code[0], text)
    text = _LETTER_CODES.sub(_from_letter_codes, text)
    text = re.sub("[\ufe0e\ufe0f\u200b\u200e\u200f]", "", text)
    return _SPOILER.sub(" ", text).replace("—", "--").replace("…", "...")


@lru_cache(maxsize=100)
def _square_named(name: str) -> str | None:
    for square, colour in _COLOUR_NAMES.items():
        if re.search(f"(^|_)({colour})", name):
            return _AS_CIRCLE.get(square) if _CIRCLE.search(name) else square
    return None


def _from_letter_codes(codes: re.Match[str]) -> str:
    """Some chats have a picture for each letter in each colour, such as :agreen:."""
    tiles = re.findall(_LETTER_CODE, codes[0], re.IGNORECASE)
    colours = "".join(_square_named(colour.lower()) or "⬛" for _, colour in tiles)
    return f" {colours} {''.join(letter for letter, _ in tiles)} "


def palette_of(rows: Sequence[str]) -> dict[str, str]:
    """What each square means. Where a clone swaps orange and blue, its winning row tells."""
    if "🟥" in (squares := "".join(rows)) or "🟡" in squares:
        return _SUTOM
    return SWAPPED if rows and not rows[-1].strip("🟦") else USUAL


def parse_row(text: str) -> Row:
    """One row, in any notation: "crane:--Y-G", "CRANE bbybg", "crane=00102", or squares."""
    line = tidy_squares(text).strip()
    row = parse_line(line, palette_of(SQUARES.findall(line)))
    if not row.guess:
        raise InputError(
            tr("The row “{text}” lacks its word. Write rows like crane:--Y-G.", text=text)
        )
    if not row.marks:
        raise InputError(
            tr("The row “{text}” lacks its colours. Write rows like crane:--Y-G.", text=text)
        )
    return row


def parse_line(line: str, palette: dict[str, str]) -> Row:
    """A line as a row, which may lack its word or its marks."""
    if SQUARES.search(line):
        cells, words = SQUARES.findall(line), SQUARES.sub(" ", line).split()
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
    return Row(guess, tuple(_marks_of(cell, line, palette) for cell in cells))


def _marks_of(cell: str, line: str, palette: dict[str, str]) -> str:
    if set(cell) == {UNKNOWN} and len(cell) > 1:
        return cell
    for symbol in cell:
        if symbol not in palette:
            raise InputError(
                tr(
                    "“{symbol}” in “{text}” is not a colour. Use G for green, Y for yellow, - for "
                    "grey.",
                    symbol=symbol,
                    text=line,
                )
            )
    return "".join(palette[symbol] for symbol in cell)


def spread_rows(rows: Sequence[Row], boards: int) -> list[Row]:
    """A game's rows with a place for every board, though they may lack their words."""
    won, spread = [False] * boards, []
    for number, given in enumerate(rows, 1):
        row = given.spread_over(won) if given.marks and not all(won) else given
        if row.marks and len(row.marks) != boards:
            raise InputError(wrong_boards(number, given, won))
        for board, marks in enumerate(row.marks):
            won[board] |= is_win(marks)
        spread.append(row)
    return spread


def as_cells(rows: Sequence[Row]) -> list[Cells]:
    """Some rows of a game, for a data frame."""
    return [
        {"turn": turn, "guess": row.guess, "marks": ",".join(row.marks)}
        for turn, row in enumerate(rows, 1)
    ]


def shown_on(board: int, rows: Sequence[Row]) -> list[tuple[str, str]]:
    """The guesses that have marks on one board, with those marks."""
    return [
        (row.guess, row.marks[board])
        for row in rows
        if row.guess and board < len(row.marks) and is_shown(row.marks[board])
    ]


def wrong_boards(number: int, row: Row, won: Sequence[bool]) -> str:
    """Says that a row has colours for too many boards, or too few."""
    return trn(
        "Row {row} has colours for {count} board, not {needed}.",
        "Row {row} has colours for {count} boards, not {needed}.",
        len(row.marks),
        row=number,
        needed=won.count(False),
    )


def squares(marks: str, look: str = "") -> str:
    """Marks as the squares of share text, in a game's look."""
    return marks.translate(_TO_SQUARES[look])
