"""How soon input past a limit is refused: by the command line under a 1 GB cap, and by the page."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.harness import heap_of, press_and_time
from tests.browser.site import manage_lists

CAP = 10**9  # bytes
MUST = 0.5  # refs
FILES = {
    "8 million lines": lambda: "crane\n" * 8_000_000,
    "2,000,001 lines under a heading": lambda: "word\n" + "crane\n" * 2_000_001,
    "8 million words on one line": lambda: "crane," * 8_000_000,
    "8 million words after a comment": lambda: "# mine\n" + "crane," * 8_000_000,
    "a table of 5 million rows": lambda: "word,count\n" + "crane,12\n" * 5_000_000,
    "4 million lines with comments": lambda: "crane # x\n" * 4_000_000,
    "a JSON array of 5 million": lambda: json.dumps(["crane"] * 5_000_000),
    "a script of 6 million": lambda: "// mine\nconst words = [" + "'crane'," * 6_000_000 + "]",
    "60 MB": lambda: "crane\n" * 10_000_000,
}
ROWS = ["qajaq:-----"] * 500
COMMANDS = {
    "`--words /dev/zero`": ["words", "--words", "/dev/zero"],
    "500 rows to solve": ["suggest", *ROWS],
    "500 rows to review": ["review", *ROWS],
    "a row of 100,000 characters": ["suggest", "a" * 100_000],
    "33 boards": ["suggest", "--boards", "33"],
}


def _refused(arguments):
    """The seconds that the whole command takes to refuse, Python's start included."""
    began = time.perf_counter()
    run = subprocess.run(
        [sys.executable, "-m", "pysolver", *map(str, arguments)],
        capture_output=True,
        text=True,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)),
    )
    assert run.returncode == 2, run.stderr
    assert "the limit is" in run.stderr or "must be from" in run.stderr, run.stderr
    return time.perf_counter() - began


def _refused_in_page(chromium, path):
    page = chromium.open("#/lab")
    manage_lists(page)
    page.get_by_label("Possible answers: choose a file").set_input_files(path)
    (seconds,) = press_and_time(page.get_by_text("Read the list"), "dialog [role=alert]")
    assert "limit is" in page.get_by_role("alert").text_content()
    assert heap_of(page.workers[0]) * 1e6 < CAP
    page.close()
    return seconds


def refusals(table, chromium):
    table.heading("Refusals past a limit (Chromium; CPython under a 1 GB cap)")
    page_unit, unit = chromium.both("ref")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        for name, text in FILES.items():
            path.write_text(text())
            times = [
                _refused_in_page(chromium, path) / page_unit,
                _refused(["words", "--words", path]) / unit,
            ]
            table.bounded(f"A list of {name}", times, " ref", MUST)
        path.write_text(FILES["8 million lines"]())
        seconds = _refused(["bench", "--targets", path])
        table.bounded("8 million targets (CPython)", seconds / unit, " ref", MUST)
    for name, arguments in COMMANDS.items():
        table.bounded(f"{name} (CPython)", _refused(arguments) / unit, " ref", MUST)

    page = chromium.open("#/review")
    began = time.perf_counter()
    page.goto(f"{chromium.site.url}#/review?game=nyt&row={'&row='.join(ROWS)}")
    page.get_by_text("the limit is 100").wait_for()
    seconds = time.perf_counter() - began
    table.bounded("A Review link of 500 rows (Chromium)", seconds / page_unit, " ref", MUST)
    page.close()
