"""The live game, day by day; and a large diary."""

import json
import os
import random
from statistics import median

from pysolver import load_game
from pysolver.bench.days import answers_of, play_days
from pysolver.cli.process_pool import helpers_for
from pysolver.settings import Settings
from pysolver.streams import last
from pysolver.words.days import date_of
from pysolver.words.game import GameChoice
from tests.bench.harness import press_and_time
from tests.bench.start import NO_SLOWER
from tests.browser.site import Site, go_to, wait_for_python
from tests.release.checkout import RELEASE, built_release

DAYS = "2025-09-30:2026-08-21"


def days(table, _):
    """Needs WORDSIEVE_PAST: a list of every day's answer, up to the last of DAYS."""
    table.heading(f"The live game, {DAYS}, each day as on its date")
    if "WORDSIEVE_PAST" not in os.environ:
        return table.row("Not measured", "set WORDSIEVE_PAST to a list of date,word")
    dated = load_game(past=os.environ["WORDSIEVE_PAST"]).choice
    for title, choice, must, aim in (
        ("With every earlier day", dated, 3.18, 3.10),
        ("With only the bundled answers", GameChoice(), 3.23, 3.18),
    ):
        with helpers_for(2) as helpers:
            tally = last(play_days(choice, answers_of(DAYS, dated.past), Settings(), (), helpers))
        shown = f"{tally.mean:.3f}, {tally.failed} lost"
        table.row(f"{title}: guesses", shown, must, aim, tally.mean <= must and not tally.failed)
        targets = (10.1, 9.8, tally.surprise <= 10.1) if choice is dated else ()
        table.row(f"{title}: surprise", f"{tally.surprise:.3f} bits", *targets)
    return None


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
