"""What a cell of a table holds, and what a heading says of its column."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from pysolver.words.language import Language

T = TypeVar("T")

SAMPLE = 400  # rows looked at to tell a layout

WORD_HEADING = re.compile(
    r"(\w+[ _-])?(words?|word[ _]?list|answers?|solutions?|guess(es)?|targets?|lemmas?|terms?|"
    r"entry|primes?|equations?|wort|wörter|lösung|mots?|palabras?|palavras?|parol[ae]|woord(en)?|"
    r"слов[оа])",
    re.IGNORECASE,
)
RANK_HEADING = re.compile(r"(.*[ _.-])?(rank(ing)?|rang[o]?|ранг)([ _.(-].*)?|freqrank", re.I)
COUNT_HEADING = re.compile(
    r"(?<!ac)count(?!r)|anzahl|aantal|o[ck]+[ou]r|vorkommen|times|^(n|hits|uses)$", re.IGNORECASE
)
_FREQUENCY = re.compile(
    r"fr[eé][qck]|weight|gewicht|poids|peso|prob(?!lem)|prior(?!it)|likel|popular|usage|percent|"
    r"million|häuf|частот",
    re.IGNORECASE,
)
_NOT_FREQUENCY = re.compile(r"letter|syllab|vowel|char|(?<!b)log|rank|stamp|[ _](id|no)$", re.I)
_OTHER_HEADING = re.compile(
    r"#|id|index|no\.?|nr\.?|num(ber)?|.* #|date|datum|fecha|day|level|notes?|definition|meaning|"
    r"translation|length|type|category|pos|part of speech|english|spanish|french|german|dutch|"
    r"italian|portuguese|russian|deutsch|español|français",
    re.IGNORECASE,
)
NUMBER = re.compile(r"[-+#]?(\d[\d.,．'’ \u202f]*|[.,]\d+)([eE][-+]?\d+)?\s?[%)]?")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    r"sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY, _WEEKDAY = (
    r"\d\d?(?:st|nd|rd|th|\.)?",
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r?s?day|nesday|urday)?\.?,? )?",
)
# "Monday, March 3, 2026", "3 March" and the like; but not "march 3.5", which is a frequency.
WRITTEN_DATE = re.compile(
    rf"\b{_WEEKDAY}(?:{_MONTH}[ -]{_DAY}|{_DAY}[ -](?:of )?{_MONTH})"
    r"(?:(?:, | |-)20\d\d)?(?!\w|\.\d)",
    re.IGNORECASE,
)
_NUMERIC_DATE = re.compile(
    r"(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d\d(\d\d)?)([ T][\d:.]+Z?)?"
    r"|20[0-4]\d(0[1-9]|1[0-2])[0-3]\d"
)


@dataclass
class Table:
    """Rows of cells, which may be ragged, and the lines above them that were passed over.

    `loose`: it has no columns, only words that follow one another. `keyed`: the first column
    holds the keys of an object.
    """

    rows: list[list[str]]
    headings: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    loose: bool = False
    keyed: bool = False

    def sample(self) -> list[list[str]]:
        """The filled cells of each column, from some of the rows."""
        rows = self.rows[-SAMPLE:]
        width = max(len(self.headings), max(map(len, rows), default=0))
        return [[row[n] for row in rows if n < len(row) and row[n]] for n in range(min(width, 100))]

    def heading(self, column: int) -> str:
        """A column's heading, or nothing."""
        return self.headings[column] if column < len(self.headings) else ""


def most(items: Sequence[T], test: Callable[[T], object]) -> bool:
    """Whether more than half of some items pass a test."""
    return 2 * sum(1 for item in items if test(item)) > len(items)


def joined(row: Sequence[str]) -> str:
    """A row as it is shown in a message."""
    return " ".join(cell for cell in row if cell)


def is_date(cell: str) -> bool:
    """Whether a cell is a date, in numbers or in English."""
    return bool(_NUMERIC_DATE.fullmatch(cell) or WRITTEN_DATE.fullmatch(cell.replace("_", " ")))


def is_word(cell: str, language: Language) -> bool:
    """Whether a cell could be played: letters alone, or in a game of numbers its symbols."""
    if language.is_numeric:
        return bool(cell) and set(language.fold(cell)) <= language.letters
    return cell.isalpha() or (bool(cell) and all(map(language.is_letter, cell)))


def rules_hint(cells: Sequence[str]) -> str:
    """A sentence on the rules that would let most of some cells be played, after a space."""
    hints = {
        r"\d+": " For numbers, choose the letter rules of the language “digits”.",
        r"[-+*/×÷−\d]+=-?\d+": " For equations, choose the letter rules of the language “sums”.",
        r"\w*(['’‘]\w*)+": " For an apostrophe as a letter, add the letter rule '.",
    }
    return next(
        (hints[kind] for kind in hints if most(cells[:SAMPLE], re.compile(kind).fullmatch)), ""
    )


def says_frequency(heading: str) -> bool:
    """Whether a heading says that more is likelier, in proportion."""
    named = _FREQUENCY.search(heading) or COUNT_HEADING.search(heading)
    return bool(named) and not _NOT_FREQUENCY.search(heading)


def is_known_heading(cell: str) -> bool:
    """Whether a cell is a usual heading. COUNT is also a word, but COUNTY is only that."""
    exact = (WORD_HEADING, RANK_HEADING, _OTHER_HEADING)
    frequency = re.fullmatch(r"(\w+[ _])?(counts?|freq(uency)?|weight|probability)", cell, re.I)
    return bool(frequency) or any(pattern.fullmatch(cell) for pattern in exact)
