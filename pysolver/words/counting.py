"""Refusing too long a list before it is parsed, which takes seconds and gigabytes."""

import re
from itertools import islice
from operator import itemgetter

from pysolver.errors import InputError
from pysolver.limits import MAX_WORDS
from pysolver.streams import finish
from pysolver.words.layouts import find_entries, is_array

# Each matches a comment, or else has in its group what is to be counted.
_COMMENT = r"#.*|//.*|```.*"
LINES = re.compile(rf"""{_COMMENT}|([^\s,;|"'].*)""")
_WORDS = re.compile(rf"""{_COMMENT}|([^\s,;|"'][^\s,;|]*)""")
_END = 20_000  # characters of each end that are parsed, to tell the layout


def check_length(entries: int) -> None:
    """Refuse a list of too many entries."""
    if entries > MAX_WORDS:
        raise InputError(f"The list has too many entries; the limit is {MAX_WORDS:,}.")


def count_up_to(most: int, pattern: re.Pattern[str], text: str) -> int:
    """How many lines or words a text has, counting no further than one past `most`."""
    if not any(mark in text for mark in "#/`"):  # no comments, so every match counts
        return pattern.subn("", text, most + 1)[1]
    found = filter(None, map(itemgetter(1), pattern.finditer(text)))
    return sum(map(bool, islice(found, most + 1)))


def check_entries(text: str, numeric_words: bool) -> None:
    """Refuse a file's text if it holds too many entries."""
    if len(text) <= 2 * MAX_WORDS:
        return
    ends = _ends(text)
    if is_array(ends):
        check_length(_array_items(text))
        return
    try:
        entries = finish(find_entries(ends, numeric_words))
        headings, one_a_line = entries.headings, len(entries.words) <= ends.count("\n") + 1
    except InputError:
        headings, one_a_line = [], True
    pattern = LINES if one_a_line else _WORDS
    skipped = count_up_to(_END, pattern, "\n".join(headings))
    skipped += ends.partition("\n")[0].isdigit()  # a Hunspell file starts with its size
    check_length(count_up_to(MAX_WORDS + skipped, pattern, text) - skipped)


def _ends(text: str) -> str:
    """A long text less its middle, and less any comments that it starts with."""
    first = next(filter(itemgetter(1), _WORDS.finditer(text)), None)
    start = text.rfind("\n", 0, first.start()) + 1 if first else 0
    if len(text) - start <= 2 * _END:
        return text[start:]
    return f"{text[start : start + _END]}\n{text[-_END:]}"


def _array_items(text: str) -> int:
    """The items of an array: records, pairs or plain words. Keys around it may add a few."""
    nested = max(text.count("{"), text.count("[") - 1)
    if nested > 2:
        return nested - text.lstrip().startswith("{")
    end = re.sub("//.*", "", text[-_END:]).rstrip("]}); \n")
    return text.count(",") + (not end.endswith(","))
