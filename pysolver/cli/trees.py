"""The commands that write a decision tree, and check one."""

from argparse import Namespace

from pysolver.bench.tally import Tally
from pysolver.cli.output import harmless, show, status, tell
from pysolver.cli.process_pool import helpers_for
from pysolver.cli.requests import files_from, request_from
from pysolver.errors import InputError
from pysolver.importers.files import naming, read_file
from pysolver.jobs.request import Context
from pysolver.jobs.trees import CheckRequest, TreeRequest
from pysolver.streams import events
from pysolver.trees.messages import Checked, Tree


def tree(args: Namespace) -> None:
    """Write the whole decision tree of a starting word."""
    if args.json and args.format not in (None, "json"):
        raise InputError(f"Choose --json or --format {args.format}, not both.")
    request = request_from(args, TreeRequest, opener=args.opener)
    with helpers_for(args.jobs) as helpers:
        for event in events(request.events(Context(helpers=helpers))):
            if isinstance(event, Tally):
                status(f"{event.games:,} of {event.planned:,} games")
    assert isinstance(event, Tree)
    status("")
    tell(event.notes)
    print(harmless(event.text("json" if args.json else args.format or "paths")), end="")


def check(args: Namespace) -> None:
    """Check anyone's decision tree, and say where it loses guesses to ours. - is standard input."""
    request = request_from(args, CheckRequest, encoding=files_from(args).encoding)
    request.game(Context())  # a bad game is no fault of the file
    with naming(args.file):
        content = read_file(0 if args.file == "-" else args.file)
        status("Checking it, and comparing it with our play")
        checked = request.result(Checked, Context(attachments=[content]))
    status("")
    show(args, {k: v for k, v in vars(checked).items() if k != "paths"}, str(checked))
    if not checked.valid:
        raise InputError(f"{args.file}: {checked.problems[0]}")
