"""The steps of the GitHub workflows that keep a hosted site fresh. docs/hosting.md explains them.

    python -m web.build.hosting daily              commit the new days, and have them published
    python -m web.build.hosting build [--tested]   write dist/, with every day that the site has
    python -m web.build.hosting check              wait until the live site has the days of dist/

The site names its commit in commit.txt. Only tested code is published, so the code of that commit
has passed the tests, and a commit that adds only days to it needs none.
"""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from urllib.error import HTTPError
from urllib.request import urlopen

from pysolver.errors import InputError
from pysolver.importers.past_answers import read_dated, read_dated_file, to_csv
from pysolver.importers.updating import update_file
from pysolver.wording import counted
from pysolver.words.days import TIMES, Answers, last_finished_day
from web.build.toolchain import PAST_FILE, ROOT

PAST = "data/past-answers.csv"
AUTHOR = ("github-actions[bot]", "41898282+github-actions[bot]@users.noreply.github.com")
LOOKS, SECONDS_APART = 60, 30  # enough for a build, and for the ten minutes that Pages caches


class HostingError(Exception):
    """Why a workflow fails."""


def git(*arguments: str) -> str:
    """What a git command prints."""
    author = ("-c", f"user.name={AUTHOR[0]}", "-c", f"user.email={AUTHOR[1]}")
    return subprocess.check_output(["git", *author, *arguments], cwd=ROOT, text=True).strip()


def site_address() -> str:
    """The owner's own domain, or else where GitHub Pages serves the repository."""
    if own := os.environ.get("WORDSIEVE_SITE"):
        return own.rstrip("/") + "/"
    owner, name = os.environ["GITHUB_REPOSITORY"].split("/")
    host = f"{owner.lower()}.github.io"
    return f"https://{host}/" if name.lower() == host else f"https://{host}/{name}/"


def live_file(name: str) -> str | None:
    """A file of the live site; None if it has none. A site that does not answer may have one."""
    address = site_address() + name
    try:
        with urlopen(f"{address}?{time.time_ns()}", timeout=30) as reply:
            text: str = reply.read().decode("utf-8-sig")
    except (OSError, ValueError) as error:
        if isinstance(error, HTTPError) and error.code == 404:
            return None
        raise HostingError(f"{address} could not be read: {error}") from None
    return text


def live_days() -> Answers:
    """The days that the site has now."""
    return read_dated(live_file("past-answers.csv") or to_csv({})).answers


def keep_every_day() -> None:
    """Add to the checkout's file the days that only the site, or a later commit, has."""
    git("fetch", "--quiet", "origin", "main")
    later = read_dated(git("show", f"FETCH_HEAD:{PAST}")).answers
    own = read_dated_file(PAST_FILE).answers
    every = live_days() | later | own
    if every != own:
        PAST_FILE.write_text(to_csv(every), encoding="utf-8", newline="\n")


def check_tested() -> None:
    """Refuse a checkout whose code is not that of the live site."""
    live = (live_file("commit.txt") or "").strip()
    compare = ["git", "diff", "--quiet", live, "HEAD", "--", ".", f":!{PAST}"]
    if not live.isalnum() or subprocess.call(compare, cwd=ROOT):
        raise HostingError(
            "The code on main is not yet on the site, so it may not have passed the tests. "
            "Nothing was published. The new days go out once “Test and deploy” passes."
        )


def wait_until_live(days: Answers) -> None:
    """A deployment can succeed and yet publish nothing, so look at the site itself."""
    for _ in range(LOOKS):
        try:
            lacking = days.items() - live_days().items()
            if not lacking:
                return
            problem = f"It lacks {counted(len(lacking), 'day')}."
        except HostingError as error:
            problem = str(error)
        time.sleep(SECONDS_APART)
    raise HostingError(f"{site_address()} did not get the new past answers. {problem}")


def daily(source: str) -> None:
    """Whatever days the source gives are kept and published, even if it then refuses."""
    keep_every_day()
    update = update_file(PAST_FILE, source)
    print(*update.problems, update, sep="\n")
    if git("status", "--porcelain", "--", PAST):
        git("commit", "--quiet", "--message", "Add past answers", "--", PAST)
        git("pull", "--quiet", "--rebase", "origin", "main")
        git("push", "--quiet", "origin", "HEAD:main")
    answers = read_dated_file(PAST_FILE).answers
    finished = {day: word for day, word in answers.items() if day <= last_finished_day()}
    if finished.items() - live_days().items():
        check_tested()
        # Pages names a deployment by the commit that its run began on, so this takes a new run.
        subprocess.check_call(["gh", "workflow", "run", "publish.yml", "--ref", "main"], cwd=ROOT)
        wait_until_live(finished)
    # An old gap may never close, and an alarm that rings daily would hide a real failure.
    if update.failed or (update.problems and last_finished_day() not in answers):
        problem = update.problems[-1 if update.failed else 0]
        raise HostingError(f"Some days could not be added. {problem}")
    if update.problems:
        print(f"::warning::The source lacks {counted(update.missing, 'earlier day')}.")


def build(is_tested: bool) -> None:
    """Write dist/ for publishing."""
    if not is_tested:
        check_tested()
    keep_every_day()
    environment = os.environ | {"WORDSIEVE_SITE": site_address()}
    subprocess.check_call([sys.executable, "build.py"], cwd=ROOT, env=environment)
    (ROOT / "dist" / "commit.txt").write_text(git("rev-parse", "HEAD") + "\n")


def main(*arguments: str) -> None:
    """Run one step. GitHub shows a line that starts with ::error:: on the run's own page."""
    parser = ArgumentParser()
    parser.add_argument("step", choices=("daily", "build", "check"))
    parser.add_argument("--tested", action="store_true", help="this commit has just passed")
    parser.add_argument("--source", default=TIMES)
    args = parser.parse_args(arguments)
    try:
        if args.step == "daily":
            daily(args.source)
        elif args.step == "build":
            build(args.tested)
        else:
            wait_until_live(read_dated_file(ROOT / "dist" / "past-answers.csv").answers)
    except (HostingError, InputError, subprocess.CalledProcessError) as error:
        print(f"::error::{error}")
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
