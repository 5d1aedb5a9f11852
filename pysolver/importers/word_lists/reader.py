"""The one reader of lists: of answers and accepted words, of targets, and of past answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pysolver.errors import InputError
from pysolver.importers.files import Decoded
from pysolver.importers.word_lists.columns import (
    NO_COLUMN,
    Entries,
    choose,
    columns_of,
    word_columns,
)
from pysolver.importers.word_lists.layouts import find_tables
from pysolver.importers.word_lists.tables import Rows, Table, rules_hint
from pysolver.limits import MAX_GAMES, MAX_LENGTH, MAX_WORDS
from pysolver.streams import Work
from pysolver.translation import tr, trn
from pysolver.wording import quoted, sentences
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
            notes.append(tr("Taken as headings: {texts}.", texts=quoted(titles, _SHOWN)))
        if skipped:
            notes.append(
                trn(
                    "Skipped {count} entry that cannot be played: {texts}.",
                    "Skipped {count} entries that cannot be played: {texts}.",
                    len(skipped),
                    texts=quoted(skipped, _SHOWN),
                )
            )
        return notes


def read_tables(file: Decoded, language: Language) -> Work[dict[str, Table]]:
    """The tables in a file, by name: one for each sheet of a spreadsheet, or list in a program."""
    if not file.sheets:
        return (yield from find_tables(file.text, language))
    tables = {}
    for name, text in file.sheets.items():
        tables[name], *_ = (yield from find_tables(text, language)).values()
    return tables


def read_words(text: str, language: Language, most: int = MAX_WORDS) -> Work[Listed]:
    """The words of a list whose weights do not matter."""
    tables = yield from find_tables(text, language)
    return (yield from playable(choose(tables, language, "", NO_COLUMN), language, most))


def read_lines(text: str, language: Language, boards: int) -> Work[tuple[Rows, list[str]]]:
    """The words on each line of a list of games with several boards; and notes."""
    tables = yield from find_tables(text, language)
    if len(tables) > 1:
        choose(tables, language)  # it asks which
    (table,) = tables.values()
    _check_length(len(table.rows), MAX_GAMES)
    rows, notes = table.rows, []
    if not table.loose:
        columns, sample = sorted(word_columns(table, language)), table.sample()
        if len(columns) > boards:  # remarks are not of the words' length
            size = len(sample[columns[0]][-1])
            columns = [
                n for n in columns if 2 * [*map(len, sample[n])].count(size) > len(sample[n])
            ]
        rows = [[row[n] for n in columns if n < len(row)] for row in rows]
        offered = columns_of(tables)
        notes.append(f"The words are from columns {', '.join(str(offered[n]) for n in columns)}.")
    lines = [line for row in rows if (line := [language.spell(cell) for cell in row if cell])]
    start = _first_game(
        [[len(language.tiles(word)) for word in line] for line in lines[:9]], boards
    )
    titles = table.titles + [" ".join(line) for line in lines[:start]]
    return lines[start:], Listed(Entries(titles=titles, notes=notes)).notes()


def _first_game(lengths: list[list[int]], boards: int) -> int:
    """Where titles end, by each line's word lengths. A title's two words may be of one length."""
    is_game = [len(line) == boards and len(set(line)) == 1 for line in lengths]
    for number, line in enumerate(lengths):
        if is_game[number] and (all(is_game[number:]) or line == lengths[-1]):
            return number
    return 0


def _check_length(entries: int, most: int) -> None:
    if entries > most:
        raise InputError(tr("The list has too many entries; the limit is {limit}.", limit=most))


def playable(entries: Entries, language: Language, most: int = MAX_WORDS) -> Work[Listed]:
    """The entries that can be played. The others join `entries.skipped`."""
    words = entries.words
    _check_length(len(words), most)
    listed, weights = Listed(entries), entries.weights or [1.0] * len(words)
    for start in range(0, len(words), _SLICE):
        _add(listed, words[start : start + _SLICE], weights[start : start + _SLICE], language)
        yield
    if not words:
        raise InputError(tr("The list has no playable word in it."))
    if not listed.words:
        refusal = tr(
            "The list has no playable word, only entries such as “{text}”.", text=words[0][:40]
        )
        raise InputError(sentences(refusal, rules_hint(words)))
    if len(entries.skipped) > len(listed.words) and (hint := rules_hint(entries.skipped)):
        entries.notes.append(hint)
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
