"""Refusing too long a list before it is parsed, which takes seconds and gigabytes."""

import re
from itertools import islice
from operator import itemgetter

from pysolver.errors import InputError
from pysolver.importers.word_lists.code import is_code
from pysolver.importers.word_lists.layouts import COMMENT, find_tables, without_comments
from pysolver.streams import finish
from pysolver.words.language import Language

# Each matches a comment, or else has in its group what is to be counted.
_LINES = re.compile(rf"""{COMMENT}|([^\s,;|"'=:_+-].*)""")
_WORDS = re.compile(rf"""{COMMENT}|([^\s,;|"'*•-][^\s,;|]*)""")
_END = 20_000  # characters of each end that are parsed, to tell the layout


def check_length(entries: int, most: int) -> None:
    """Refuse a list of too many entries."""
    if entries > most:
        raise InputError(f"The list has too many entries; the limit is {most:,}.")


def _count_up_to(most: int, pattern: re.Pattern[str], text: str) -> int:
    """How many lines or words a text has, counting no further than one past `most`."""
    if not any(mark in text for mark in "#/`"):  # no comments, so every match counts
        return pattern.subn("", text, most + 1)[1]
    found = filter(None, map(itemgetter(1), pattern.finditer(text)))
    return sum(map(bool, islice(found, most + 1)))


def check_entries(text: str, language: Language, most: int) -> None:
    """Refuse a file's text if it holds more than `most` entries."""
    if len(text) <= 2 * most:
        return
    ends = _ends(text)
    if is_code(without_comments(ends)):
        check_length(_array_items(text), most)
        return
    (table,) = finish(find_tables(ends, language)).values()
    cells = sum(bool(cell) for row in table.rows for cell in row)
    by_words = table.loose and cells > len(table.rows) and not re.search(r"\d[.)] ", ends)
    pattern = _WORDS if by_words else _LINES
    skipped = _count_up_to(_END, pattern, "\n".join(table.titles).replace("#", "n"))
    skipped += ends.partition("\n")[0].isdigit()  # a Hunspell file starts with its size
    check_length(_count_up_to(most + skipped, pattern, text) - skipped, most)


def _ends(text: str) -> str:
    """A long text less its middle, and less any comments that it starts with."""
    first = next(filter(itemgetter(1), _WORDS.finditer(text)), None)
    start = text.rfind("\n", 0, first.start()) + 1 if first else 0
    if len(text) - start <= 2 * _END:
        return text[start:]
    return f"{text[start : start + _END]}\n{text[-_END:]}"


def _array_items(text: str) -> int:
    """The items of an array: records, pairs or plain words. Keys around it may add a few."""
    nested = max(text.count("{"), text.count("[") - 1, text.count("(") - 1)
    if nested > 2:
        return nested - (text.lstrip().startswith("{") and "[" in text[:_END])
    end = re.sub("//.*", "", text[-_END:]).rstrip("]}); \n")
    return text.count(",") + (not end.endswith(","))
