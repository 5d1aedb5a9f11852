"""From a user's files, or their words themselves, to an own list."""

import os
import re
from collections.abc import Iterable
from itertools import islice

from pysolver.errors import InputError
from pysolver.limits import MAX_NAMED, MAX_WORDS
from pysolver.lists.cells import Table
from pysolver.lists.choices import Picks, Source
from pysolver.lists.columns import EVERY_COLUMN, NO_COLUMN, Entries, choose
from pysolver.lists.decoding import decode, naming, read_file, tidy
from pysolver.lists.reader import Listed, playable, read_tables, read_words
from pysolver.streams import Work, finish
from pysolver.wording import counted
from pysolver.words.language import Language
from pysolver.words.own import OwnList

_SLICE = 20_000


def answers_in(tables: dict[str, Table], language: Language, picks: Picks) -> Entries:
    """The entries that are possible answers."""
    return choose(tables, language, picks.column, picks.weight_column)


def guesses_in(tables: dict[str, Table], language: Language, picks: Picks) -> Entries:
    """The entries that are more accepted words. Any of a file's several lists is."""
    column = picks.guesses_column or (EVERY_COLUMN if len(tables) > 1 else "")
    return choose(tables, language, column, NO_COLUMN)


def add_words(own: OwnList, entries: Entries, language: Language, answers: bool) -> Work[list[str]]:
    """Add entries as answers, or as accepted words only. Gives notes on how they were read."""
    listed = yield from playable(entries, language)
    own.has_frequencies |= answers and entries.weights is not None
    duplicates, words = 0, zip(listed.words, listed.lengths, listed.weights, strict=True)
    while some := list(islice(words, _SLICE)):
        for word, length, weight in some:
            known = own.lengths[length]
            if word not in known:
                known[word] = weight if answers else 0.0
            elif answers:
                duplicates += 1
                known[word] = max(weight, known[word])
        yield
    return listed.notes() + ([f"Merged {counted(duplicates, 'duplicate')}."] if duplicates else [])


def read_own(
    words: Source | None, guesses: Source | None, language: Language, picks: Picks
) -> OwnList:
    """The list made of possible answers and more accepted words."""
    if words is None:
        raise InputError("More accepted words need a list of answers to go with them.")
    own = OwnList()
    if guesses is None and picks.guesses_column:
        guesses = words
    for source, entries_in in ((words, answers_in), (guesses, guesses_in)):
        answers = entries_in is answers_in
        if isinstance(source, str | os.PathLike):
            with naming(os.fspath(source)):
                tables = finish(read_tables(decode(read_file(source), language.codepage), language))
                entries = entries_in(tables, language, picks)
                notes = finish(add_words(own, entries, language, answers))
            own.notes += [f"{os.fspath(source)}: {note}" for note in notes]
        elif source is not None:
            entries = Entries(list(islice(source, MAX_WORDS + 1)))
            own.notes += finish(add_words(own, entries, language, answers))
    return own


def read_seen(texts: Iterable[str], language: Language) -> Listed:
    """Past answers, from texts that each hold one word or a list of them."""
    seen = Listed(Entries())
    for text in islice([texts] if isinstance(texts, str) else texts, MAX_NAMED + 1):
        if text.strip().isalpha():
            seen.words.append(text.strip())
        elif re.search(r"[\s,;\[]", text.strip()) and re.search(r"[^\W\d_]", text):
            listed = finish(read_words(tidy(text), language, MAX_NAMED))
            seen.words += listed.words
            seen.entries.notes += listed.notes()
        elif text.strip():
            seen.entries.skipped.append(text)
    return seen
