"""`update-past`, against a stand-in for the Times that is slow, refuses, lies and skips days."""

import json
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from pysolver import InputError, update_past
from pysolver.words import days
from pysolver.words.days import date_of, day_of

pytestmark = pytest.mark.native
WORDS = ["cigar", "rebut", "sissy", "humph", "awake", "blush", "focal", "evade"]
OLD = "date,word\r\n2021-06-19,CIGAR\r\n2021-06-21,SISSY\r\n"
FINISHED = 5  # the last day that has ended everywhere, by the tests' clock


def set_clock(monkeypatch, text):
    now = datetime.fromisoformat(text).replace(tzinfo=UTC)
    monkeypatch.setattr(days, "datetime", SimpleNamespace(now=lambda _: now))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        times, day = self.server, day_of(self.path[1:11])
        times.asked.append(day)
        faults = times.faults.get(day)
        fault = faults.pop(0) if faults else {}
        puzzle = {"solution": WORDS[day % 8], "print_date": date_of(day), "days_since_launch": day}
        if fault == "silent":
            times.ending.wait(5)
            return
        self.send_response(fault if isinstance(fault, int) else 200)
        self.send_header("Retry-After", times.retry_after)
        self.end_headers()
        if fault == "drips":
            while not times.ending.wait(0.02):
                self.wfile.write(b" ")
        elif isinstance(fault, dict | bytes):
            is_raw = isinstance(fault, bytes)
            self.wfile.write(fault if is_raw else json.dumps(puzzle | fault).encode())

    def log_message(self, *_):
        """The tests read `asked`."""


@pytest.fixture
def times(monkeypatch, tmp_path):
    from pysolver.importers import updating

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.faults, server.waits, server.retry_after = [], {}, [], ""
    server.ending, server.file = threading.Event(), tmp_path / "past.csv"
    server.url = f"http://127.0.0.1:{server.server_port}"
    server.handle_error = lambda *_: None  # a client that has given up
    server.update = lambda: update_past(server.file, source=server.url)
    server.file.write_bytes(OLD.encode())
    set_clock(monkeypatch, "2021-06-25T12:00")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    clock = SimpleNamespace(sleep=server.waits.append, monotonic=updating.time.monotonic)
    monkeypatch.setattr(updating, "time", clock)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.ending.set()
    server.shutdown()
    server.server_close()


def known(times):
    return [day_of(line[:10]) for line in times.file.read_text().split()[1:]]


def test_it_adds_the_missing_days_and_then_has_nothing_to_ask(times):
    assert (times.update().added, times.asked) == (4, [5, 4, 3, 1])
    assert len(times.waits) == 4
    lines = [f"{date_of(day)},{WORDS[day]}" for day in range(FINISHED + 1)]
    assert times.file.read_text().split() == ["date,word", *lines]
    assert (times.update().added, len(times.asked)) == (0, 4)


def test_it_never_asks_for_a_day_that_is_still_played_somewhere(times, monkeypatch):
    set_clock(monkeypatch, "2021-06-25T11:59")
    times.file.unlink()
    times.update()
    assert times.asked[::-1] == known(times) == list(range(FINISHED))


@pytest.mark.parametrize(
    "fault",
    [
        404,
        {"print_date": "2021-06-26"},
        {"days_since_launch": 7},
        {"solution": "zzzzz"},
        {"solution": "=1+1,\n"},
        {"solution": None},
        b"<html>Sign in</html>",
        b'["awake"]',
        b"[" * 50_000,
    ],
    ids=lambda fault: str(fault)[:30],
)
def test_a_bad_day_is_skipped_and_asked_for_next_time(times, fault):
    times.faults[4] = [fault]
    update = times.update()
    assert (known(times), update.missing) == ([0, 1, 2, 3, 5], 1)
    assert update.problems[0].startswith("2021-06-23: ")
    assert (times.update().problems, known(times)) == ([], list(range(6)))


def test_it_backs_off_for_as_long_as_it_is_told(times):
    times.faults[5], times.retry_after = [503, 429, 500], "3"
    assert times.update().problems == []
    assert times.waits[:3] == [3, 3, 4]


@pytest.mark.parametrize(
    ("fault", "retry_after", "tries"),
    [
        (403, "", 1),
        (429, "", 4),
        (503, "3600", 1),
        (500, "", 8),
        ("silent", "", 8),
        ("drips", "", 8),
    ],
)
def test_a_source_that_fails_is_left_alone_and_the_file_stays(
    times, monkeypatch, fault, retry_after, tries
):
    if isinstance(fault, str):
        monkeypatch.setattr("pysolver.importers.updating.PATIENCE", 0.3)
    times.faults, times.retry_after = {day: [fault] * 9 for day in range(9)}, retry_after
    assert "could not be had" in times.update().problems[0]
    assert len([wait for wait in times.waits if wait >= 1]) + len(set(times.asked)) == tries
    assert times.file.read_bytes() == OLD.encode()
    assert list(times.file.parent.iterdir()) == [times.file]


def test_a_source_with_no_more_days_is_not_asked_for_them_all(times, monkeypatch):
    set_clock(monkeypatch, "2022-06-25T12:00")
    times.faults = {day: [404] for day in range(400)}
    times.update()
    assert (known(times), len(times.asked)) == ([0, 2], 100)


@pytest.mark.parametrize("fault", [404, 500])
def test_no_old_gap_holds_up_the_new_days(times, monkeypatch, fault):
    set_clock(monkeypatch, "2022-06-25T12:00")
    times.faults = {day: [fault] * 4 for day in range(365)}
    times.update()
    assert known(times) == [0, 2, *range(365, 371)]


@pytest.mark.parametrize("hole", [{3: [500] * 9}, {day: [404] for day in range(3, 15)}])
def test_bad_days_do_not_hold_up_others(times, monkeypatch, hole):
    set_clock(monkeypatch, "2021-07-10T12:00")
    times.faults = hole
    times.update()
    assert known(times) == [day for day in range(21) if day not in hole]


@pytest.mark.parametrize("text", ["date,number,word\n2021-06-19,0,cigar\n", "cigar\nrebut\n"])
def test_a_file_that_it_would_spoil_is_refused(times, text):
    times.file.write_text(text)
    with pytest.raises(InputError, match=r"past\.csv"):
        times.update()
    assert (times.file.read_text(), times.asked) == (text, [])


def test_the_command(times, capsys):
    from pysolver.cli import main

    times.faults[5] = [403]
    command = ["update-past", str(times.file), "--source", times.url]
    assert main(command) == 2
    assert "it answered 403" in capsys.readouterr().err
    assert main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["known"] == 6
    assert main(["bench", "--past", str(times.file), "--days", "2021-06-24:2021-06-24"]) == 0
    assert "1 game" in capsys.readouterr().out
