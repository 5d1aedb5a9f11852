"""From a user's files, or their words themselves, to an own list."""

import os
import re
from collections.abc import Iterable
from itertools import islice

from pysolver.errors import InputError
from pysolver.importers.files import Decoded, decode_file, naming, tidy
from pysolver.importers.word_lists.choices import Picks, Source, TileChoice
from pysolver.importers.word_lists.columns import EVERY_COLUMN, NO_COLUMN, Entries, choose
from pysolver.importers.word_lists.reader import Listed, playable, read_tables, read_words
from pysolver.importers.word_lists.tables import Table
from pysolver.importers.word_lists.tile_choices import tile_choices
from pysolver.limits import MAX_NAMED, MAX_WORDS
from pysolver.streams import Work, finish
from pysolver.translation import tr, trn
from pysolver.words.language import Language
from pysolver.words.own_list import OwnList

_SLICE = 20_000


def answers_in(tables: dict[str, Table], language: Language, picks: Picks) -> Entries:
    """The entries that are possible answers."""
    return choose(tables, language, picks.column, picks.weight_column)


def guesses_in(tables: dict[str, Table], language: Language, picks: Picks) -> Entries:
    """The entries that are more accepted words. Any of a file's several lists is."""
    column = picks.guesses_column or (EVERY_COLUMN if len(tables) > 1 else "")
    return choose(tables, language, column, NO_COLUMN)


def other_tiles(
    file: Decoded, listed: Listed, language: Language, picks: Picks
) -> Work[list[TileChoice]]:
    """The ways to cut a file's answers into tiles, where there is more than one."""

    def read(other: Language) -> Work[Listed]:
        tables = yield from read_tables(file, other)
        return (yield from playable(answers_in(tables, other, picks), other))

    return tile_choices(file.text, listed, language, read)


def add_words(own: OwnList, listed: Listed, answers: bool) -> Work[list[str]]:
    """Add words as answers, or as accepted words only. Gives notes on how they were read."""
    own.has_frequencies |= answers and listed.entries.weights is not None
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
    merged = trn("Merged {count} duplicate.", "Merged {count} duplicates.", duplicates)
    return listed.notes() + ([merged] if duplicates else [])


def read_own(
    words: Source | None, guesses: Source | None, language: Language, picks: Picks, encoding: str
) -> OwnList:
    """The list made of possible answers and more accepted words."""
    if words is None:
        raise InputError(tr("More accepted words need a list of answers to go with them."))
    own = OwnList()
    if guesses is None and picks.guesses_column:
        guesses = words
    for source, entries_in in ((words, answers_in), (guesses, guesses_in)):
        answers = entries_in is answers_in
        if isinstance(source, str | os.PathLike):
            with naming(os.fspath(source)):
                file = decode_file(source, language.code, encoding)
                entries = entries_in(finish(read_tables(file, language)), language, picks)
                listed = finish(playable(entries, language))
                notes = file.notes + finish(add_words(own, listed, answers))
                choices = finish(other_tiles(file, listed, language, picks)) if answers else []
            notes += [f"{choice.keeps}{_with_option(choice, language)}." for choice in choices]
            own.notes += [f"{os.fspath(source)}: {note}" for note in notes]
        elif source is not None:
            entries = Entries(list(islice(source, MAX_WORDS + 1)))
            own.notes += finish(add_words(own, finish(playable(entries, language)), answers))
    own.notes = list(dict.fromkeys(own.notes))  # one file may give both lists
    return own


def _with_option(choice: TileChoice, language: Language) -> str:
    return f' (--letter-rules "{choice.rules}")' if choice.rules != language.written else ""


def read_seen(texts: Iterable[str | Decoded], language: Language) -> Listed:
    """Past answers, from files, and from texts that each hold one word or a list of them."""
    seen = Listed(Entries())
    for text in islice([texts] if isinstance(texts, str) else texts, MAX_NAMED + 1):
        if isinstance(text, Decoded):
            seen.entries.notes += text.notes_on_text
            text = text.text
        if text.strip().isalpha():
            seen.words.append(text.strip())
        elif re.search(r"[\s,;\[]", text.strip()) and re.search(r"[^\W\d_]", text):
            listed = finish(read_words(tidy(text), language, MAX_NAMED))
            seen.words += listed.words
            seen.entries.notes += listed.notes()
        elif text.strip():
            seen.entries.skipped.append(text)
    return seen
