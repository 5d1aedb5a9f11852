"""The live game, day by day and today; and a large diary."""

import json
import os
import random
import subprocess
from dataclasses import replace
from statistics import mean, median

from pysolver import load_game, rank, sheet
from pysolver.bench.days import answers_of, play_days
from pysolver.cli.process_pool import helpers_for
from pysolver.loading import chosen_game
from pysolver.settings import Settings
from pysolver.streams import last
from pysolver.words.days import date_of
from pysolver.words.game import GameChoice
from tests.bench.harness import press_and_time
from tests.bench.start import NO_SLOWER
from tests.browser.site import Site, go_to, wait_for_python
from tests.release.checkout import RELEASE, built_release
from web.build.toolchain import PYTHON, ROOT

EARLIER, LATEST, ALL = "2025-09-30:2026-08-21", "2026-08-22:2026-10-10", "2025-09-30:2026-10-10"


def _released_mean(path, familiar):
    command = [built_release() / PYTHON.relative_to(ROOT), "-m", "pysolver", "bench", "--json"]
    command += ["--days", ALL, "--past", os.path.abspath(path), "--jobs", "2"]
    printed = subprocess.check_output(command + ["--familiar"] * familiar, cwd=built_release())
    return json.loads(printed)["mean"]


def days(table, _):
    """Needs WORDSIEVE_PAST: a list of every day's answer, up to the last of ALL."""
    table.heading("The live game, each day as on its date")
    if not (path := os.environ.get("WORDSIEVE_PAST")):
        return table.row("Not measured", "set WORDSIEVE_PAST to a list of date,word")
    dated = load_game(past=path).choice

    def played(choice, span, familiar=False):
        with helpers_for(2) as helpers:
            settings = Settings(familiar=familiar)
            return last(play_days(choice, answers_of(span, dated.past), settings, (), helpers))

    for title, choice, span, must, aim in (
        ("With every earlier day", dated, LATEST, 10.8, 10.5),
        ("With only the bundled answers", GameChoice(), LATEST, 11.3, 11.0),
        ("With every earlier day", dated, EARLIER, 10.01, 9.8),
        ("With only the bundled answers", GameChoice(), EARLIER, 10.44, ""),
    ):
        tally = played(choice, span)
        table.bounded(f"{title}, {span}: surprise", tally.surprise, " bits", must, aim)
        table.row("Its guesses", f"{tally.mean:.3f}, {tally.failed} lost", met=not tally.failed)
    for familiar in (False, True):
        tally, released = played(dated, ALL, familiar), _released_mean(path, familiar)
        table.row(
            f"Guesses, {ALL}, with {'familiar' if familiar else 'all'} words",
            f"{tally.mean:.3f}, {tally.failed} lost",
            f"{released:.3f}, as {RELEASE}",
            "0.05 fewer",
            tally.mean <= released and not tally.failed,
        )
    return None


def today(table, chromium):
    """With WORDSIEVE_PAST, two of the three dates have every earlier answer."""
    table.heading("The live game's openers")
    title = "The final ranking of all, with loading, in Chromium and CPython"
    table.bounded(title, chromium.both("daily_ranking"), " ref", 0.5, 0.1)
    path = os.environ.get("WORDSIEVE_PAST")
    known = load_game(past=path).choice if path else GameChoice()
    for choice in (
        GameChoice(date="2026-12-01"),
        *(replace(known, date=date) for date in ("2026-04-15", "2026-09-20")),
    ):
        game = chosen_game(choice)
        ranked = rank(game, top=0).openers
        openers = [*ranked[:10], *random.Random(choice.date).sample(ranked[10:], 20)]
        errors = [o.expected_guesses - sheet(game, o.word).expected_guesses for o in openers]
        title = f"{choice.date}: mean error of the best ten and 20 others"
        table.bounded(title, mean(map(abs, errors)), "", 0.02, 0.005)
        worst, of_best = max(map(abs, errors)), max(map(abs, errors[:10]))
        shown = f"{mean(errors):+.4f}; {worst:.4f}; {of_best:.4f}"
        table.row("Their bias; the largest error; that of the best ten", shown)


def made_up_diary(count):
    rng, words = random.Random(0), load_game("original").words("answers")
    games = []
    for day, answer in enumerate(rng.sample(words, count)):
        rows = [f"{word}:-----" for word in rng.sample(words, rng.randint(1, 5))]
        figures = {
            "outcome": "won",
            "skill": rng.randint(40, 100),
            "luck": rng.randint(10, 90),
            "solver": rng.randint(2, 5),
            "habits": {"opener": 0.05, "blunt": round(rng.random() / 2, 3)},
        }
        game = {
            "id": f"{day:05}",
            "date": date_of(day),
            "source": "mine",
            "choice": {"game": "nyt"},
        }
        games.append(
            game | {"rows": [*rows, f"{answer}:GGGGG"], "answer": answer, "figures": figures}
        )
    return games


def _open_diary(chromium, site, stored):
    """The seconds that a diary takes to open from a tap, and from a reload."""
    shown = "[data-testid=diary-summary][data-games='2000']"
    page = chromium.browser.new_page(service_workers="block")
    page.add_init_script(f"""new MutationObserver((_, watch) => {{
        if (!document.querySelector("{shown}")) return;
        watch.disconnect();
        requestAnimationFrame(() => setTimeout(() => self.opened = performance.now() / 1000));
      }}).observe(document, {{childList: true, subtree: true}});""")
    page.goto(site.url + "licences.txt")
    page.evaluate(
        "([key, text]) => localStorage[key] = text", [f"wordsieve:{site.prefix}:diary", stored]
    )
    page.goto(site.url)
    wait_for_python(page)
    page.reload()  # a return visit, with the diary in this release's own form
    wait_for_python(page)
    go_to(page, "Review")
    page.wait_for_timeout(2000)  # until Python has loaded the game
    (tap,) = press_and_time(page.get_by_role("button", name="Diary", exact=True), shown)
    page.reload()
    load = page.wait_for_function("() => self.opened").json_value()
    page.close()
    return tap, load


def diary(table, chromium):
    table.heading(f"A diary of 2,000 games, against {RELEASE} (Chromium)")
    stored = json.dumps({"version": 1, "value": made_up_diary(2000)})
    sites = [chromium.site, Site(built_release() / "dist")]
    runs = [[_open_diary(chromium, site, stored) for site in sites] for _ in range(15)]
    sites[1].stop()
    for way, title in enumerate(("From a tap on Diary", "From a reload, while Python starts")):
        ours, theirs = (median(run[site][way] for run in runs) for site in (0, 1))
        table.bounded(
            f"{title} ({ours:.3f} s against {theirs:.3f} s)", ours / theirs, "x", NO_SLOWER
        )
