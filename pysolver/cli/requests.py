"""From the options, and the files that they name, to the parts of a request."""

import os
import re
from argparse import Namespace
from dataclasses import replace
from typing import TypeVar

from pysolver.advice.suggestions import WORDS_PRINTED
from pysolver.cli.output import warn
from pysolver.errors import InputError, blaming
from pysolver.importers.files import decode, naming, read_file
from pysolver.importers.games import with_own_words, with_past
from pysolver.importers.word_lists.choices import Picks
from pysolver.importers.word_lists.own_words import read_seen
from pysolver.importers.word_lists.reader import read_lines, read_words
from pysolver.jobs.decode import json_fields
from pysolver.jobs.solve import SuggestRequest
from pysolver.limits import MAX_GAMES
from pysolver.strategies.strategy import Settings
from pysolver.streams import finish
from pysolver.variants.wordle import Target
from pysolver.words.game import GameChoice
from pysolver.words.language import language_for
from pysolver.words.loading import boards_of, language_of

Options = TypeVar("Options")


def options_from(args: Namespace, kind: type[Options]) -> Options:
    """A dataclass filled from the options of the same names."""
    values = {field.name: getattr(args, field.name) for field in json_fields(kind)}
    return kind(**{k: tuple(v) if isinstance(v, list) else v for k, v in values.items()})


def choice_from(args: Namespace) -> GameChoice:
    """The chosen game, with the user's own lists read. Says how they were read."""
    with blaming("seen"), naming("--seen"):
        seen = read_seen(map(_text_or_file, args.seen), language_for("any"))
    choice = replace(options_from(args, GameChoice), seen=tuple(seen.words))
    picks = Picks(args.column, args.weight_column, args.guesses_column)
    choice = with_own_words(choice, args.words, args.guesses, picks)
    _tell([f"--seen: {note}" for note in seen.notes()] + (choice.own.notes if choice.own else []))
    choice, notes = with_past(choice, args.past_file)
    _tell([f"{args.past_file}: {note}" for note in notes])
    return choice


def _text_or_file(value: str) -> str:
    """A word is never taken for a file, even if one has that name."""
    if value.isalpha() or not (os.path.exists(value) or re.search(r"[/\\]|\.[a-z]{3,4}$", value)):
        return value
    with naming(value):
        return decode(read_file(value), "cp1252")


def _tell(notes: list[str]) -> None:
    for note in notes:
        warn(f"pysolver: {note}")


def suggest_request(args: Namespace) -> SuggestRequest:
    """The request of `suggest`, and the first one of `solve`."""
    return SuggestRequest(
        choice=choice_from(args),
        rows=tuple(args.rows),
        reject=tuple(args.reject),
        settings=options_from(args, Settings),
        top=args.top,
        listed=None if args.json else WORDS_PRINTED,
        pattern=args.pattern,
        has=args.has,
        lacks=args.lacks,
        not_at=tuple(args.not_at),
    )


def read_targets(path: str, choice: GameChoice) -> tuple[Target, ...]:
    """The games in a targets file, in order."""
    language = language_of(choice)
    with naming(path):
        text = decode(read_file(path), language.codepage)
        if boards_of(choice) == 1:
            listed = finish(read_words(text, language, MAX_GAMES))
            lines = [[word] for word in listed.words]
        else:
            lines, listed = finish(read_lines(text, language, boards_of(choice) * MAX_GAMES))
        if not lines:
            raise InputError("The file has no targets.")
    _tell([f"{path}: {note}" for note in listed.notes()])
    return tuple(map(tuple, lines))
