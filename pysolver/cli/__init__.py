"""The command line: options in, events printed."""

import io
import sys

from pysolver.cli.output import harmless, silence, warn
from pysolver.cli.parser import make_parser
from pysolver.errors import InputError


def main(argv: list[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        if sys.stdout is None:
            raise InputError("Standard output is closed, so there is nowhere to print.")
        try:
            _run(argv)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except InputError as error:
        warn(f"pysolver: {error}")
        return 2
    except MemoryError:
        warn("pysolver: There is not enough memory for this.")
        return 2
    except OSError as error:
        if error.filename:
            warn(f"pysolver: {error.filename}: {error.strerror}.")
            return 2
        silence(sys.stdout)
        if not isinstance(error, BrokenPipeError):  # as in `pysolver words | head`
            warn(f"pysolver: The output cannot be written: {error.strerror}.")
            return 2
    return 0


def _run(argv: list[str] | None) -> None:
    parser = make_parser()
    args, extra = parser.parse_known_args(argv)
    # argparse takes rows or files only in one run; these stood after an option.
    positional = getattr(args, "rows", getattr(args, "files", None))
    if extra and (positional is None or any(word.startswith("-") for word in extra)):
        parser.error(harmless(f"unrecognized arguments: {' '.join(extra)}"))
    if positional is not None:
        positional += extra
    args.command(args)
