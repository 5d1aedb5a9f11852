"""From the options, and the files that they name, to the parts of a request."""

from argparse import Namespace
from typing import TypeVar

from pysolver.cli.output import warn
from pysolver.errors import InputError
from pysolver.jobs.decode import json_fields
from pysolver.jobs.messages import SuggestRequest
from pysolver.limits import MAX_GAMES, MAX_ROWS, check_count
from pysolver.solve.advice import WORDS_PRINTED
from pysolver.solve.strategy import Settings
from pysolver.solve.variants import Target
from pysolver.words.counting import LINES, count_up_to
from pysolver.words.decoding import decode, read_file
from pysolver.words.game import GameChoice
from pysolver.words.loading import language_of, with_own_words

Options = TypeVar("Options")

_SEPARATORS = str.maketrans(",;\"'", "    ")
_SKIPPED_SHOWN = 5


def options_from(args: Namespace, kind: type[Options]) -> Options:
    """A dataclass filled from the options of the same names."""
    values = {field.name: getattr(args, field.name) for field in json_fields(kind)}
    return kind(**{k: tuple(v) if isinstance(v, list) else v for k, v in values.items()})


def choice_from(args: Namespace) -> GameChoice:
    """The chosen game, with the user's own list read. Says what was left out of that."""
    choice = with_own_words(options_from(args, GameChoice), args.words, args.guesses)
    if choice.own and (left_out := choice.own.headings + choice.own.skipped):
        shown = [f"“{entry[:30]}”" for entry in left_out[:_SKIPPED_SHOWN]]
        more = ", ..." if len(left_out) > _SKIPPED_SHOWN else ""
        warn(
            f"pysolver: skipped {len(left_out):,} headings or unplayable entries: "
            f"{', '.join(shown)}{more}"
        )
    return choice


def suggest_request(args: Namespace) -> SuggestRequest:
    """The request of `suggest`, and the first one of `solve`."""
    return SuggestRequest(
        choice=choice_from(args),
        rows=tuple(args.rows),
        reject=tuple(args.reject),
        settings=options_from(args, Settings),
        top=args.top,
        listed=None if args.json else WORDS_PRINTED,
    )


def read_targets(path: str, choice: GameChoice) -> tuple[Target, ...]:
    """The games in a targets file, in order."""
    try:
        language = language_of(choice)
        text = language.spell(decode(read_file(path), language.codepage))
        check_count(count_up_to(MAX_GAMES, LINES, text), MAX_GAMES, "targets")
        lines = (line.partition("#")[0].translate(_SEPARATORS) for line in text.split("\n"))
        # A line of too many words is refused later, and need not be split any further.
        targets = tuple(filter(None, (tuple(line.split(maxsplit=MAX_ROWS)) for line in lines)))
        if not targets:
            raise InputError("The file has no targets.")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return targets
