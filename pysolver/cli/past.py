"""The `update-past` command."""

from argparse import Namespace
from pathlib import Path

from pysolver.cli.output import show, status, warn
from pysolver.errors import InputError
from pysolver.lists.updating import update_file


def update_past(args: Namespace) -> None:
    """Add the missing finished days to a file of Wordle's past answers."""
    update = update_file(Path(args.file), args.source, status)
    status("")
    for problem in update.problems:
        warn(f"pysolver: {problem}")
    show(args, update)
    if update.problems:
        raise InputError(f"{args.file} is not up to date. All that it had is kept.")
