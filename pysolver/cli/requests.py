"""From a command's arguments, and the files that they name, to a request."""

from argparse import Namespace
from collections.abc import Iterable
from typing import Any, TypeVar

from pysolver.advice.suggestions import WORDS_PRINTED
from pysolver.cli.output import tell
from pysolver.importers.games import Files, text_or_file, with_files
from pysolver.jobs.request import Request
from pysolver.jobs.solve import SuggestRequest
from pysolver.options import build
from pysolver.words.game import GameChoice

Some = TypeVar("Some", bound=Request)

# Every command takes all the options that choose a game, though some have no use for these.
RULES_OF_PLAY = ("mode", "boards", "max_guesses", "absurd", "reorder")
PAST_ANSWERS = ("history", "seen", "date", "past")
_MAY_NAME_FILES = ("words", "guesses", "past", "seen", "targets", "files", "file")


def files_from(args: Namespace) -> Files:
    """The options about the user's files."""
    return build(Files, vars(args))


def choice_from(args: Namespace) -> GameChoice:
    """The chosen game, with the user's own lists read. Says how they were read."""
    files = files_from(args)
    seen = (text_or_file(value, files) for value in vars(args).get("seen", ()))
    choice, notes = with_files(build(GameChoice, vars(args), seen=()), files, seen)
    if not any(vars(args).get(name) for name in _MAY_NAME_FILES):
        notes += files.notes_on({"encoding": "No file is read."})
    tell(notes)
    return choice


def request_from(args: Namespace, kind: type[Some], **fixed: Any) -> Some:
    """A request with a command's options."""
    return build(kind, vars(args), choice=choice_from(args), **fixed)


def tell_unused(request: Request, names: Iterable[str]) -> None:
    """Say which of some options of the game were given to a command that does not use them."""
    noted = request.game_options_without_effect()
    unused = {name: "This command does not use it." for name in names if name not in noted}
    tell(request.choice.notes_on(unused))


def suggest_request(args: Namespace) -> SuggestRequest:
    """The request of `suggest`, and the first one of `solve`."""
    shown = None if args.json else WORDS_PRINTED
    return request_from(args, SuggestRequest, rows=tuple(args.rows), listed=shown)
