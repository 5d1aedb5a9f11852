"""The one reader of lists: of answers and accepted words, of targets, and of past answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pysolver.errors import InputError
from pysolver.importers.word_lists.cells import Table, rules_hint
from pysolver.importers.word_lists.columns import (
    NO_COLUMN,
    Entries,
    choose,
    columns_of,
    word_columns,
)
from pysolver.importers.word_lists.counting import check_entries, check_length
from pysolver.importers.word_lists.layouts import find_tables
from pysolver.limits import MAX_LENGTH, MAX_WORDS
from pysolver.streams import Work
from pysolver.wording import counted, quoted
from pysolver.words.language import Language, is_mark

_SLICE = 10_000
_SHOWN = 8


@dataclass
class Listed:
    """A list's playable words, spelled and in order, with their lengths in tiles."""

    entries: Entries
    words: list[str] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)

    def notes(self) -> list[str]:
        """What was understood, and all that was passed over."""
        notes, titles, skipped = list(self.entries.notes), self.entries.titles, self.entries.skipped
        if titles:
            notes.append(f"Taken as headings: {quoted(titles, _SHOWN)}.")
        if skipped:
            entries = counted(len(skipped), "entry", "entries")
            notes.append(f"Skipped {entries} that cannot be played: {quoted(skipped, _SHOWN)}.")
        return notes


def read_tables(text: str, language: Language, most: int = MAX_WORDS) -> Work[dict[str, Table]]:
    """The tables in a list of at most `most` entries."""
    if not text.strip():
        raise InputError("The file is empty.")
    check_entries(text, language, most)
    return (yield from find_tables(text, language))


def read_words(text: str, language: Language, most: int = MAX_WORDS) -> Work[Listed]:
    """The words of a list whose weights do not matter."""
    tables = yield from read_tables(text, language, most)
    return (yield from playable(choose(tables, language, "", NO_COLUMN), language, most))


def read_lines(text: str, language: Language, most: int) -> Work[tuple[list[list[str]], Listed]]:
    """The words on each line of a list, as for a game with several boards."""
    tables = yield from read_tables(text, language, most)
    if len(tables) > 1:
        choose(tables, language)  # it asks which
    (table,) = tables.values()
    rows, notes = table.rows, []
    if not table.loose:
        columns = sorted(word_columns(table, language))
        rows = [[row[n] for n in columns if n < len(row)] for row in rows]
        offered = columns_of(tables)
        notes.append(f"The words are from columns {', '.join(str(offered[n]) for n in columns)}.")
    lines = [[language.spell(cell) for cell in row if cell] for row in rows]
    return [line for line in lines if line], Listed(Entries(titles=table.titles, notes=notes))


def playable(entries: Entries, language: Language, most: int = MAX_WORDS) -> Work[Listed]:
    """The entries that can be played. The others join `entries.skipped`."""
    words = entries.words
    check_length(len(words), most)
    listed, weights = Listed(entries), entries.weights or [1.0] * len(words)
    for start in range(0, len(words), _SLICE):
        _add(listed, words[start : start + _SLICE], weights[start : start + _SLICE], language)
        yield
    if not listed.words:
        example = f", only entries such as “{words[0][:40]}”" if words else " in it"
        raise InputError(f"The list has no playable word{example}.{rules_hint(words)}")
    if len(entries.skipped) > len(listed.words) and (hint := rules_hint(entries.skipped)):
        entries.notes.append(hint.strip())
    return listed


def _add(
    listed: Listed, words: Sequence[str], weights: Sequence[float], language: Language
) -> None:
    text = language.spell("\n".join(word.replace("\n", " ") for word in words))
    unplayable = {char for char in set(text) if not language.is_letter(char)}
    marks = {char for char in set(text) if is_mark(char)}
    lines = zip(words, text.split("\n"), language.lengths(text), weights, strict=True)
    for written, word, length, weight in lines:
        if 0 < length <= MAX_LENGTH and unplayable.isdisjoint(word) and word[0] not in marks:
            listed.words.append(word)
            listed.lengths.append(length)
            listed.weights.append(weight)
        else:
            listed.entries.skipped.append(written)
