"""From rows of cells to a table: what its cells hold, and where its titles and heading end."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypeVar

from pysolver.importers.dates import is_date
from pysolver.translation import tr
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
_TITLE_LINES = 5
_WIDEST_GLOSSARY = 3  # columns of words, with no heading; any more are one list, wrapped

Rows = list[list[str]]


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


def is_word(cell: str, language: Language) -> bool:
    """Whether a cell could be played: letters alone, or in a game of numbers its symbols."""
    if language.is_numeric:
        return bool(cell) and set(language.fold(cell)) <= language.letters
    return cell.isalpha() or (bool(cell) and all(map(language.is_letter, cell)))


def rules_hint(*columns: Sequence[str]) -> str:
    """A sentence on the rules that would let most cells of some column be played."""

    def has_mostly(kind: str) -> bool:
        return any(most(cells[:SAMPLE], re.compile(kind).fullmatch) for cells in columns)

    if has_mostly(r"[-+*/×÷−\d]+=-?\d+"):
        return tr("For equations, choose the letter rules of the language “sums”.")
    if has_mostly(r"\d+"):
        return tr("For numbers, choose the letter rules of the language “digits”.")
    if has_mostly(r"\w*(['’‘]\w*)+"):
        return tr("For an apostrophe as a letter, add the letter rule '.")
    return ""


def says_frequency(heading: str) -> bool:
    """Whether a heading says that more is likelier, in proportion."""
    named = _FREQUENCY.search(heading) or COUNT_HEADING.search(heading)
    return bool(named) and not _NOT_FREQUENCY.search(heading)


def is_known_heading(cell: str) -> bool:
    """Whether a cell is a usual heading. COUNT is also a word, but COUNTY is only that."""
    exact = (WORD_HEADING, RANK_HEADING, _OTHER_HEADING)
    frequency = re.fullmatch(r"(\w+[ _])?(counts?|freq(uency)?|weight|probability)", cell, re.I)
    return bool(frequency) or any(pattern.fullmatch(cell) for pattern in exact)


def to_table(rows: Rows, language: Language) -> Table:
    """Rows as a table with columns, or else as loose words."""
    top, sample = rows[:_TITLE_LINES], rows[-SAMPLE:]
    widths = Counter(_filled_width(row) for row in sample)
    width = max(widths, key=lambda n: (widths[n], n), default=0)
    if width > 1 or any(_filled_width(row) > 1 for row in top):
        heading = _heading_row(rows, language)
        if heading is not None:
            titles = [joined(row) for row in rows[: heading + 1]]
            return Table(rows[heading + 1 :], rows[heading], titles)
    if width > 1 and _has_columns(rows, width, language):
        start = _first_record(rows, language)
        return Table(rows[start:], titles=[joined(row) for row in rows[:start]])
    return _loose(rows, language)


def _filled_width(row: list[str]) -> int:
    return len(row) if row and row[-1] else max((n + 1 for n, c in enumerate(row) if c), default=0)


def _is_figure(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell)) or is_date(cell)


def _are_even_words(rows: Rows, language: Language) -> bool:
    """Whether nearly all the cells are words of one length."""
    cells = [cell for row in rows for cell in row[:SAMPLE] if cell]
    lengths = Counter(len(cell) for cell in cells if is_word(cell, language))
    return max(lengths.values(), default=0) >= 0.9 * len(cells)


def _heading_row(rows: Rows, language: Language) -> int | None:
    """The row that names the columns: by the names in it, or by being unlike the rows below."""
    unlike = []
    for number, row in enumerate(rows[:_TITLE_LINES]):
        cells, below = [cell for cell in row if cell], rows[number + 1 :][:SAMPLE]
        if any(map(_is_figure, cells)):
            continue
        known = sum(map(is_known_heading, cells))
        names_words = any(map(WORD_HEADING.fullmatch, cells))
        if len(cells) < 2:
            continue
        if known == len(cells) or (names_words and 2 * known > len(cells)):
            return number
        has_figures_above = any(_is_figure(cell) for other in rows[:number] for cell in other[1:])
        if not has_figures_above and _is_unlike(row, below, language):
            unlike.append(number)
    return next(iter(unlike), None)


def _is_unlike(row: list[str], below: Rows, language: Language) -> bool:
    """Whether a row of unknown names stands over columns."""
    columns = zip(row, Table(below).sample(), strict=False)
    if any(cell and most(column, _is_figure) for cell, column in columns):
        return True
    if not most(below, lambda other: 1 < _filled_width(other) <= len(row)):
        return False
    is_one_list = _are_even_words(below, language)
    if all(cell.istitle() for cell in row) and not most(below, lambda other: other[0].istitle()):
        return len(row) <= _WIDEST_GLOSSARY or not is_one_list
    return any(map(WORD_HEADING.fullmatch, row[:2])) and not is_one_list


def _has_columns(rows: Rows, width: int, language: Language) -> bool:
    """Whether rows with no heading are records, each of one word and what is said of it."""
    may_have_title = len(rows) > 2 or _filled_width(rows[0]) != _filled_width(rows[-1])
    sample = (rows[1:] if may_have_title else rows)[-SAMPLE:]
    columns = Table(sample).sample()[:width]
    wordy = [column for column in columns if most(column, lambda cell: is_word(cell, language))]
    has_figures = any(most(column, _is_figure) for column in columns)
    if len(rows) == 1:
        return len(wordy) == 1 and has_figures and not language.is_numeric
    repeats = any(len(cells) > 1 and len(set(cells)) <= len(cells) / 2 for cells in wordy[1:])
    if repeats and width <= _WIDEST_GLOSSARY:
        return True  # a level, or a kind of word
    if _are_even_words(sample, language):
        return False
    if len(wordy) < len(columns):
        is_one_list = len(wordy) > 1 and not has_figures and _are_even_words(wordy, language)
        return has_figures or (len(wordy) <= _WIDEST_GLOSSARY and not is_one_list)
    first, rest = columns[0], [cell for row in sample for cell in row[1:] if cell]
    if len(first) > 1 and len({*map(len, first)}) == 1:
        # Words of one length, each before its meaning; unless most of the rest are like them.
        return width == 2 or not most(rest, lambda cell: len(cell) == len(first[0]))
    cells = [cell.lower() for row in sample for cell in row if cell]
    regular = all(_filled_width(row) == width for row in rows[-SAMPLE:])
    return regular and width <= _WIDEST_GLOSSARY and cells != sorted(cells)


def _first_record(rows: Rows, language: Language) -> int:
    """The row after any titles. A first word that only lacks its number is no title."""
    columns = Table(rows).sample()
    figures = [n for n, column in enumerate(columns) if most(column, _is_figure)]
    width = _filled_width(rows[-1])
    for number, row in enumerate(rows[:-1][:_TITLE_LINES]):
        cells = [cell for cell in row if cell]
        has_figure = any(_is_figure(row[n]) for n in figures if n < len(row))
        alike = [
            other[0] for other in rows[number + 1 :][:SAMPLE] if len(other[0]) == len(cells[0])
        ]
        like_word = is_word(cells[0], language) and alike and not WORD_HEADING.fullmatch(cells[0])
        if has_figure or (like_word and (len(cells) == 1 or not figures)):
            return number
        if not figures and len(cells) >= width > 1:
            return number
    return min(len(rows) - 1, _TITLE_LINES)


def _loose(rows: Rows, language: Language) -> Table:
    """Every cell as a word, after any title lines."""
    below_titles = rows[_TITLE_LINES + 1 :][-SAMPLE:] or rows[-1:]
    lengths = {len(cell) for row in below_titles for cell in row[:SAMPLE] if cell}
    start = 0
    for number, row in enumerate(rows[:-1][:_TITLE_LINES]):
        cells = [cell for cell in row if cell]
        phrase = len(cells) == 1 and " " in cells[0] and len(_parts(cells[0])) == 1
        even = most(cells, lambda cell: len(cell) in lengths)
        ragged = len(cells) > 1 and len(lengths) == 1 and not even
        below = [other[0] for other in rows[number + 1 : number + 9] if other]
        if not (phrase or ragged or _is_lone_heading(cells, below, language)):
            break
        start += 1
    body = rows[start:]
    if re.search("[,;\t ]", "".join([cell for row in body for cell in row])):
        body = [[part for cell in row for part in _parts(cell)] for row in body]
    return Table(body, titles=[joined(row) for row in rows[:start]], loose=True)


def _parts(cell: str) -> list[str]:
    """The entries in a cell. Spaces part only words of one length: not "ice cream" or a title."""
    spaced = re.sub(r"^(\d+[.)]|[-*•]) ", "", cell).split()
    even = len({len(part) for part in spaced}) == 1 and not re.search("[,;]", cell)
    return [part.strip("\"' ") for part in (spaced if even else re.split("[,;\t]", cell))]


def _is_lone_heading(cells: list[str], below: list[str], language: Language) -> bool:
    """Whether a lone first word is a heading. WORDS and GUESS are also words, so look below."""
    if len(cells) != 1 or not below:
        return False
    title, lengths = cells[0], {len(word) for word in below}
    if not any(is_word(word, language) for word in below):
        return is_known_heading(title) or language.is_numeric
    if not WORD_HEADING.fullmatch(title.rstrip(":")):
        odd_one = len(below) > 1 and len(lengths) == 1 and len(title) not in lengths
        return odd_one and title.istitle() and not any(word.istitle() for word in below)
    in_order = all(a.lower() <= b.lower() for a, b in pairwise(below))
    if in_order and len(title) in lengths and title.istitle() == below[0].istitle():
        return title.lower() > below[0].lower()
    return len(title) not in lengths or title.istitle() or title.lower().startswith("word")
