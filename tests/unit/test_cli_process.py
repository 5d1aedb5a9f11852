"""The command line as a process: signals, helpers that die, and streams that fail."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.waiting import PATIENCE, until

pytestmark = [
    pytest.mark.native,
    pytest.mark.skipif(sys.platform != "linux", reason="these use Linux's /proc and /dev/full"),
]
ROOT = Path(__file__).parents[2]
# Each would run far longer than our patience if nothing ended it.
COVER = "cover --json --jobs 2 --seconds 600"
BENCH = "bench --json --jobs 2 --effort 1000"


def stat(pid):
    """The fields after a process's name: its state first."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["X", "0"]


def helper_of(process):
    pids = [int(path.name) for path in Path("/proc").glob("[0-9]*")]
    return next((pid for pid in pids if stat(pid)[1] == str(process.pid)), None)


def is_gone(pid):
    return stat(pid)[0] in "XZ"


def is_at_work(pid):
    """It has used more time than starting takes."""
    return int(stat(pid)[11]) > os.sysconf("SC_CLK_TCK")


@contextmanager
def running(command, folder):
    """The process in a group of its own, as at a terminal, and its helper's id once it starts."""
    with (folder / "out").open("w") as out, (folder / "err").open("w") as err:
        process = subprocess.Popen(
            [sys.executable, "-m", "pysolver", *command.split()],
            cwd=ROOT,
            stdout=out,
            stderr=err,
            start_new_session=True,
            # A shell's background jobs ignore Ctrl-C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    try:
        yield process, until(lambda: helper_of(process))
    finally:
        process.kill()
        process.wait()
    assert "Traceback" not in (folder / "err").read_text()


def printed(folder):
    return [json.loads(line) for line in (folder / "out").read_text().splitlines()]


@pytest.mark.parametrize("moment", [bool, is_at_work], ids=["starting", "at work"])
@pytest.mark.parametrize(("command", "status"), [(COVER, 0), (BENCH, 130)], ids=["cover", "bench"])
def test_ctrl_c_ends_everything(tmp_path, command, status, moment):
    with running(command, tmp_path) as (process, helper):
        until(lambda: moment(helper))
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(PATIENCE) == status
    if moment is not is_at_work:  # one caught while it starts ends itself, a moment later
        until(lambda: is_gone(helper))
    assert is_gone(helper)
    assert [event["event"] for event in printed(tmp_path)[-1:]] == (["done"] if not status else [])


@pytest.mark.parametrize("number", ["SIGTERM", "SIGKILL"])
def test_no_helper_outlives_its_parent(tmp_path, number):
    with running(BENCH, tmp_path) as (process, helper):
        until(lambda: is_at_work(helper))
        process.send_signal(getattr(signal, number))
        until(lambda: is_gone(helper))


def test_a_killed_helper_changes_no_result(tmp_path):
    def kept(events):
        return [event["words"] for event in events if event["event"] == "found"]

    with running(f"{COVER} --seed 1", tmp_path) as (process, helper):
        until(lambda: is_at_work(helper))
        os.kill(helper, signal.SIGKILL)
        until(lambda: "died" in (tmp_path / "err").read_text())
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 0
    *events, done = printed(tmp_path)
    alone = shell(f"cover --json --seed 1 --trials {done['trials']}").stdout.splitlines()
    assert kept(events) == kept(map(json.loads, alone))


def shell(command, **options):
    line = f"{sys.executable} -m pysolver {command}"
    return subprocess.run(line, shell=True, cwd=ROOT, capture_output=True, **options)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("solve <&-", "input is closed"),
        ("solve 0>/dev/null", "input cannot be read"),
        ("solve </dev/zero", "line is too long"),
        ("words >&-", "output is closed"),
        ("words >/dev/full", "No space left"),
        ("score crane slate >/dev/full", "No space left"),
        ("cover --jobs 2 --json >/dev/full", "No space left"),
        ("bench --game original --sample 1 --log /dev/full", "No space left"),
        ("words --words /dev/zero", "too large"),
        ("bench --targets /dev/zero", "too large"),
        ("suggest crane 2>&-", ""),
        ("suggest crane 2>/dev/full", ""),
    ],
)
def test_a_failing_stream_ends_in_a_message(command, message):
    run = shell(command, text=True)
    assert run.returncode == 2
    assert message in run.stderr
    assert "Traceback" not in run.stderr
    assert "Exception" not in run.stderr


def test_bad_bytes_on_standard_input_lose_no_rows():
    run = shell("solve --game original --json", input=b"crane:--Y-Y\n\xff\xfeabc:-----\n")
    assert [json.loads(line)["remaining"] for line in run.stdout.splitlines()] == [2315, 46, 46]
    assert (run.returncode, b"not a letter" in run.stderr) == (0, True)


def test_a_reader_may_stop_early():
    run = shell("words | head -1")
    assert (run.stdout, run.stderr) == (b"aahed\n", b"")
