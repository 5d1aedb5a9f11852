"""The workflows' steps, with local stand-ins for the repository, Pages, `gh` and the Times."""

import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.unit.test_updating import times  # noqa: F401 - a fixture

pytestmark = pytest.mark.native
PAST = "data/past-answers.csv"
TWO_DAYS = "date,word\n2021-06-19,cigar\n2021-06-20,rebut\n"
# All that the steps need of the real build.
BUILD = """import os, shutil
os.makedirs("dist", exist_ok=True)
shutil.copy("data/past-answers.csv", "dist")
"""


class Pages(SimpleHTTPRequestHandler):
    def do_GET(self):
        return self.send_error(503) if self.server.is_down else super().do_GET()

    def log_message(self, *_):
        """The tests read the folder."""


class GitHub:
    """A repository and its site. Like Pages, it ignores a second deployment of one commit."""

    def __init__(self, folder, monkeypatch, source):
        from web.build import hosting

        self.hosting, self.monkeypatch, self.source = hosting, monkeypatch, source
        self.folder, self.site, self.deployed, self.runs = folder, folder / "site", [], 0
        self.site.mkdir()
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Pages, directory=self.site))
        self.server.is_down = False
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("WORDSIEVE_SITE", f"http://127.0.0.1:{self.server.server_port}")
        monkeypatch.setattr(hosting, "LOOKS", 2)
        monkeypatch.setattr(hosting, "SECONDS_APART", 0)
        monkeypatch.setattr(subprocess, "check_call", partial(self.call, subprocess.check_call))
        subprocess.check_call(["git", "init", "-q", "--bare", "-b", "main", folder / "origin"])
        self.push({"build.py": BUILD, PAST: "date,word\n"})

    def call(self, check_call, command, **options):
        if command[0] != "gh":
            return check_call(command, **options)
        assert command == ["gh", "workflow", "run", "publish.yml", "--ref", "main"]
        return self.publish()

    def checkout(self):
        self.runs += 1
        root = self.folder / f"run-{self.runs}"
        subprocess.run(["git", "clone", "-q", self.folder / "origin", root], capture_output=True)
        self.monkeypatch.setattr(self.hosting, "ROOT", root)
        self.monkeypatch.setattr(self.hosting, "PAST_FILE", root / PAST)
        return root

    def push(self, files):
        root = self.checkout()
        for name, text in files.items():
            (root / name).parent.mkdir(exist_ok=True)
            (root / name).write_text(text)
        self.hosting.git("add", ".")
        self.hosting.git("commit", "-qm", "A change")
        self.hosting.git("push", "-q", "origin", "HEAD:main")

    def publish(self, *options):
        root = self.checkout()
        self.hosting.main("build", *options)
        if (commit := self.hosting.git("rev-parse", "HEAD")) not in self.deployed:
            self.deployed.append(commit)
            shutil.copytree(root / "dist", self.site, dirs_exist_ok=True)

    def daily(self):
        self.checkout()
        self.hosting.main("daily", "--source", self.source)

    def days(self):
        """How many the repository has, and how many the site."""
        files = self.checkout() / PAST, self.site / "past-answers.csv"
        return tuple(len(file.read_text().split()) - 1 for file in files)


@pytest.fixture
def github(times, tmp_path, monkeypatch):  # noqa: F811
    stand_in = GitHub(tmp_path, monkeypatch, times.url)
    stand_in.times = times
    stand_in.publish("--tested")
    yield stand_in
    stand_in.server.shutdown()
    stand_in.server.server_close()


def failure(capsys, step, *options):
    with pytest.raises(SystemExit, match="1"):
        step(*options)
    return capsys.readouterr().out.partition("::error::")[2]


def test_the_new_days_are_committed_and_that_commit_is_deployed(github):
    github.daily()
    assert github.days() == (6, 6)
    assert github.deployed[1:] == [github.hosting.git("rev-parse", "HEAD")]
    github.daily()
    assert (len(github.deployed), len(github.times.asked)) == (2, 6)


def test_code_that_has_not_passed_is_never_deployed(github, capsys):
    github.push({"app.py": "broken"})
    assert "may not have passed the tests" in failure(capsys, github.daily)
    assert "may not have passed the tests" in failure(capsys, github.publish)
    assert (github.days(), len(github.deployed)) == ((6, 0), 1)
    github.publish("--tested")
    assert github.days() == (6, 6)


def test_a_refusal_fails_the_run_after_publishing_what_it_got(github, capsys):
    github.times.faults[1] = [403]
    assert "it answered 403" in failure(capsys, github.daily)
    assert github.days() == (4, 4)


def test_a_missing_newest_day_fails_the_run_and_an_old_gap_does_not(github, capsys):
    github.times.faults = {1: [404, 404], 5: [404]}
    assert "2021-06-24: The source has no such day" in failure(capsys, github.daily)
    github.daily()
    assert "::warning::The source lacks 1 earlier day." in capsys.readouterr().out
    assert github.days() == (5, 5)


def test_a_deployment_that_publishes_nothing_is_noticed(github, capsys, monkeypatch):
    monkeypatch.setattr(github, "publish", lambda: None)
    assert "It lacks 6 days" in failure(capsys, github.daily)


def test_the_site_never_loses_a_day(github, capsys):
    github.daily()
    github.push({PAST: TWO_DAYS.replace("rebut", "crane")})
    github.publish("--tested")
    assert github.days() == (2, 6)
    assert "2021-06-20,crane" in (github.site / "past-answers.csv").read_text()
    github.hosting.main("build", "--tested")
    github.hosting.main("check")
    github.server.is_down = True
    assert "could not be read" in failure(capsys, github.publish, "--tested")


def test_days_that_only_the_site_has_are_not_asked_for_again(github):
    (github.site / "past-answers.csv").write_text(TWO_DAYS)
    github.daily()
    assert (github.days(), github.times.asked) == ((6, 6), [5, 4, 3, 2])


@pytest.mark.parametrize(
    ("repository", "address"),
    [
        ("Owner/Wordsieve", "https://owner.github.io/Wordsieve/"),
        ("Owner/Owner.github.io", "https://owner.github.io/"),
        ("owner/other.github.io", "https://owner.github.io/other.github.io/"),
    ],
)
def test_the_address_of_a_site(monkeypatch, repository, address):
    from web.build.hosting import site_address

    monkeypatch.setenv("WORDSIEVE_SITE", "")
    monkeypatch.setenv("GITHUB_REPOSITORY", repository)
    assert site_address() == address


def test_only_the_daily_workflow_has_a_schedule_and_it_runs_no_tests():
    folder = Path(__file__).parents[2] / ".github" / "workflows"
    texts = {file.name: file.read_text() for file in folder.iterdir()}
    assert [name for name, text in texts.items() if "schedule:" in text] == ["daily.yml"]
    assert [name for name, text in texts.items() if ".ci/run" in text] == ["pages.yml"]
