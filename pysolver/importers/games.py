"""The options that name a user's files, and the parts of a request that those files give.

The readers are imported on first use, for the page's start-up.
"""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from os import PathLike

from pysolver.errors import InputError, blaming
from pysolver.importers.files import Decoded, decode_file, naming
from pysolver.importers.word_lists.choices import Picks, Source
from pysolver.limits import MAX_GAMES
from pysolver.loading import boards_of, language_of
from pysolver.options import Options, option
from pysolver.streams import finish
from pysolver.words.days import date_of, to_runs
from pysolver.words.game import GameChoice
from pysolver.words.language import language_for
from pysolver.words.own_list import OwnList


@dataclass(frozen=True)
class Files(Options):
    """Your own files."""

    words: Source | None = option(None, "Words", "your own possible answers", metavar="FILE")
    guesses: Source | None = option(None, "Guesses", "more accepted words", metavar="FILE")
    column: str = option("", "Column", "of --words: a heading, a number, or all", metavar="NAME")
    weight_column: str = option("", "Column", "its frequencies or ranks, or none", metavar="NAME")
    guesses_column: str = option("", "Column", "of --guesses, or else of --words", metavar="NAME")
    past: str | PathLike[str] | None = option(
        None, "Past answers", "past answers as date,word", metavar="FILE"
    )
    encoding: str = option("", "Encoding", "of your text files, if it is misjudged", metavar="NAME")

    def without_effect(self) -> dict[str, str]:
        columns = Picks._fields if self.words is None else ()
        return dict.fromkeys(columns, "It is for a file of your own words.")


def with_files(
    choice: GameChoice, files: Files, seen: Iterable[str | Decoded]
) -> tuple[GameChoice, list[str]]:
    """A choice with the user's words and past answers read in; and notes on how they were."""
    from pysolver.importers.past_answers import read_dated_file
    from pysolver.importers.word_lists.own_words import read_own, read_seen

    with blaming("seen"), naming("--seen"):
        listed = read_seen(seen, language_for("any"))
    choice = replace(choice, seen=tuple(listed.words))
    notes = files.notes_on(files.without_effect()) + [f"--seen: {n}" for n in listed.notes()]
    if files.words is not None or files.guesses is not None:
        picks = Picks(files.column, files.weight_column, files.guesses_column)
        language = language_of(replace(choice, own=OwnList()))
        own = read_own(files.words, files.guesses, language, picks, files.encoding)
        choice, notes = replace(choice, own=own), notes + own.notes
    if files.past is not None:
        answers, more, second_answers = read_dated_file(files.past, files.encoding)
        # A day has room for one answer. Any other counts without a date, once that day is over.
        over = [w for day, w in second_answers if not choice.date or date_of(day) < choice.date]
        choice = replace(choice, seen=(*choice.seen, *over))
        choice = replace(choice, past=to_runs(answers), bundled_past=False)
        notes += [f"{os.fspath(files.past)}: {note}" for note in more]
    return choice, notes


def text_or_file(value: str, files: Files) -> str | Decoded:
    """What the command line's --seen names. A word is never taken for a file."""
    if value.isalpha() or not (os.path.exists(value) or re.search(r"[/\\]|\.[a-z]{3,4}$", value)):
        return value
    with naming(value):
        return decode_file(value, "en", files.encoding)


def read_targets(
    path: str, choice: GameChoice, files: Files
) -> tuple[tuple[tuple[str, ...], ...], list[str]]:
    """The games in a targets file, in order; and notes on how it was read."""
    from pysolver.importers.word_lists.reader import read_lines, read_words

    language = language_of(choice)
    with naming(path):
        file = decode_file(path, language.code, files.encoding)
        if boards_of(choice) == 1:
            listed = finish(read_words(file.text, language, MAX_GAMES))
            lines, notes = [[word] for word in listed.words], listed.notes()
        else:
            lines, notes = finish(read_lines(file.text, language, boards_of(choice)))
        if not lines:
            raise InputError("The file has no targets.")
    return tuple(map(tuple, lines)), [f"{path}: {note}" for note in file.notes_on_text + notes]
