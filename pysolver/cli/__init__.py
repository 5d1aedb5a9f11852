"""The command line: options in, events printed."""

import io
import os
import sys

from pysolver.cli.options import make_parser
from pysolver.errors import InputError


def main(argv: list[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = make_parser()
    args, extra = parser.parse_known_args(argv)
    # argparse takes rows only in one run; these stood after an option.
    if extra and (not hasattr(args, "rows") or any(word.startswith("-") for word in extra)):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if extra:
        args.rows += extra
    try:
        args.command(args)
        sys.stdout.flush()
    except InputError as error:
        print(f"pysolver: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `pysolver words | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
