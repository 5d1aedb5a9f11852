"""The commands `rank` and `sheet`."""

import csv
import re
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import astuple, fields

from pysolver.cli.output import progress_lines, show, status, warn
from pysolver.cli.processes import helpers_for
from pysolver.cli.requests import choice_from
from pysolver.errors import InputError
from pysolver.jobs.context import Context
from pysolver.jobs.handlers import handle
from pysolver.jobs.opening import RankRequest, SheetRequest
from pysolver.solve.openers.ranking import Opener, Ranking
from pysolver.solve.openers.sheet import Sheet
from pysolver.streams import events

_STAGES = {
    "searching": "Searching the leaders",
    "proving": "Proving the best opener's figure",
    "ruling out": "Ruling out the other openers",
}
_SHEET_COLUMNS = ("marks", "remaining", "probability", "guess", "expected_guesses", "proven")


def rank(args: Namespace) -> None:
    """Rank every starting word by the guesses that it takes to win."""
    _check_format(args)
    request = RankRequest(
        choice_from(args), args.top, tuple(args.opener), args.among, args.live, args.prove
    )
    tell = progress_lines(insists=args.prove)
    with helpers_for(args.jobs) as helpers:
        for ranking in events(handle(request, Context(helpers=helpers))):
            assert isinstance(ranking, Ranking)
            if ranking.stage in _STAGES:
                left = "" if ranking.seconds_left is None else _time_left(ranking.seconds_left)
                tell(f"{_STAGES[ranking.stage]}: {ranking.fraction:.1%}{left}")
    assert isinstance(ranking, Ranking)
    _end(args, ranking.notes)
    if args.csv:
        _write_csv([field.name for field in fields(Opener)], map(astuple, ranking.openers))
    else:
        proof = {"best_of_all": ranking.best_of_all} if args.prove else {}
        listed = {"count": ranking.count, "openers": ranking.openers, "notes": ranking.notes}
        show(args, listed | proof, "" if args.json else str(ranking))


def sheet(args: Namespace) -> None:
    """List each reply to a starting word, with the best second guess."""
    _check_format(args)
    request = SheetRequest(choice_from(args), args.opener, prove=args.prove)
    tell = progress_lines(insists=args.prove)
    with helpers_for(args.jobs) as helpers:
        for made in events(handle(request, Context(helpers=helpers))):
            assert isinstance(made, Sheet)
            tell(f"{'Proven' if args.prove else 'Searched'}: {made.fraction:.0%} of the answers")
    assert isinstance(made, Sheet)
    _end(args, made.notes)
    if args.csv:
        rows = ([getattr(reply, name) for name in _SHEET_COLUMNS] for reply in made.replies)
        _write_csv(_SHEET_COLUMNS, rows)
    else:
        show(args, made)


def _check_format(args: Namespace) -> None:
    if args.csv and args.json:
        raise InputError("Choose --json or --csv, not both.")


def _end(args: Namespace, notes: list[str]) -> None:
    status("")
    for note in notes if args.json or args.csv else ():
        warn(f"pysolver: {note}")


def _time_left(seconds: float) -> str:
    units = (("days", 86400), ("hours", 3600), ("minutes", 60))
    unit, size = next((unit for unit in units if seconds >= 2 * unit[1]), ("seconds", 1))
    return f", about {seconds / size:,.0f} {unit} left"


def _write_csv(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(heading)
    writer.writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula, or read as a number, gets a leading quote."""
    if isinstance(value, bool):
        return str(value).lower()
    return f"'{value}" if isinstance(value, str) and re.match(r"[\s=+\-@\d]", value) else value
