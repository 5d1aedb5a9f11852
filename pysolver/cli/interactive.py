"""The `solve` command."""

import io
import sys
from argparse import Namespace
from dataclasses import replace

from pysolver.advice.suggestions import Advice
from pysolver.cli.output import show, warn
from pysolver.cli.requests import suggest_request
from pysolver.errors import InputError
from pysolver.jobs.solve import SuggestRequest
from pysolver.limits import MAX_PASTED
from pysolver.rules.known import Known
from pysolver.rules.notation import parse_row

_HELP = (
    "Type a row such as crane:--Y-G, or just the colours if you played the first suggestion.\n"
    "Also: undo, reject WORD, new, quit."
)


def solve(args: Namespace) -> None:
    """Solve a game a row at a time, with undo."""
    if sys.stdin is None:
        raise InputError("Standard input is closed. Use `suggest` to give the rows as arguments.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    history: list[tuple[SuggestRequest, Advice]] = []

    def go_to(request: SuggestRequest) -> None:
        history.append((request, request.result(Advice)))

    go_to(suggest_request(args))
    warn(_HELP)
    while True:
        request, advice = history[-1]
        show(args, advice)
        if advice.solved or not (line := _read_line()):
            return
        try:
            command, *words = line.split() or [""]
            match command.lower(), *words:
                case ["quit" | "exit" | "q"]:
                    return
                case [""]:
                    pass
                case ["undo"]:
                    history = history[:-1] or history
                case ["new"]:
                    go_to(replace(request, rows=(), reject=(), **Known()._asdict()))
                case ["reject", word]:
                    go_to(replace(request, reject=(*request.reject, word)))
                case _:
                    row = _row(line.strip(), advice.suggestions[0].word)
                    go_to(replace(request, rows=(*request.rows, row)))
        except InputError as error:
            warn(str(error))


def _read_line() -> str:
    warn("> ", end="")
    try:
        line = sys.stdin.readline(MAX_PASTED + 1)
    except OSError as error:
        raise InputError(f"Standard input cannot be read: {error.strerror}.") from None
    if len(line) > MAX_PASTED:
        raise InputError(f"A line is too long; the limit is {MAX_PASTED:,} characters.")
    return line


def _row(line: str, suggested: str) -> str:
    """The row that a line means. Colours alone are those of the suggested word."""
    try:
        return str(parse_row(line))
    except InputError as error:
        try:
            return str(parse_row(f"{suggested}:{line}"))
        except InputError:
            raise error from None
