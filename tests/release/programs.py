"""Runs the commands and calls of a release. This works unchanged on it and on this checkout."""

import contextlib
import dataclasses
import io
import json
import runpy
import shlex
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from unittest.mock import patch

import pysolver
from tests.release.outline import outline, outline_events

FILES = {
    "answers": "größe\ngrüße\ngrößt\n",
    "guesses": "gräte\n",
    "targets": "planet\ncat\n",
    "table": "id,name,uses,extra\n1,cat,9,cit\n2,cot,5,cyt\n3,cut,3,cet\n",
    "past": "date,word\n2021-06-19,cigar\n2021-06-20,rebut\n2021-06-21,sissy\n",
    "shared": "Wordle 9 2/6*\n⬛⬛🟩⬛🟩 slate\n🟩🟩🟩🟩🟩 crane\n",
}
TYPED = "crane:--Y-Y\nreject petal\nundo\nnew\n"  # on standard input


class _Refusing(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(403)


@contextlib.contextmanager
def surroundings():
    """A folder with the files. Gives the address of a source of past answers that refuses."""
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        contextlib.redirect_stderr(io.StringIO()),
        HTTPServer(("127.0.0.1", 0), _Refusing) as server,
    ):
        for name, text in FILES.items():
            Path(name).write_text(text, "utf-8")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def run_command(line):
    """The exit status and the output of `python -m pysolver`."""
    with (
        surroundings() as source,
        contextlib.redirect_stdout(io.StringIO()) as printed,
        patch("sys.argv", ["pysolver", *shlex.split(line.replace("SOURCE", source))]),
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(TYPED.encode()))),
    ):
        try:
            runpy.run_module("pysolver", run_name="__main__")
        except SystemExit as ending:
            return ending.code, printed.getvalue()


def command_result(release, line):
    if line in release.EXACT_COMMANDS:
        status, printed = run_command(line)
        is_json = "--json" in line
        return [status, list(map(json.loads, printed.splitlines())) if is_json else printed]
    status, printed = run_command(f"{line} --json")
    return [status, outline_events(map(json.loads, printed.splitlines()))]


def call_result(call):
    names = {name: getattr(pysolver, name) for name in dir(pysolver)}
    with surroundings() as source:
        names |= {"game": pysolver.load_game("original"), "Path": Path, "SOURCE": source}
        try:
            result = eval(call, names)
        except pysolver.InputError as error:
            return f"InputError in {error.field}" if call.endswith("# field") else "InputError"
    if dataclasses.is_dataclass(result):
        return outline(dataclasses.asdict(result))
    return json.loads(json.dumps(result))
