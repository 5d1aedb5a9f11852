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
from tests.browser.site import go_to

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
        game = {"id": str(day), "date": date_of(day), "source": "mine", "choice": {"game": "nyt"}}
        games.append(
            game | {"rows": [*rows, f"{answer}:GGGGG"], "answer": answer, "figures": figures}
        )
    return games


def diary(table, chromium):
    table.heading("A diary of 2,000 games (Chromium)")
    unit, _ = chromium.call("ref")
    stored = json.dumps(json.dumps({"version": 1, "value": made_up_diary(2000)}))
    shown = "[data-testid=diary-summary][data-games='2000']"
    script = f"""localStorage.setItem(`wordsieve:${{location.pathname}}:diary`, {stored});
      new MutationObserver((_, watch) => {{
        if (!document.querySelector("{shown}")) return;
        watch.disconnect();
        requestAnimationFrame(() => setTimeout(() => self.opened = performance.now() / 1000));
      }}).observe(document, {{childList: true, subtree: true}});"""
    taps, loads = [], []
    for _ in range(5):
        page = chromium.open("", script)
        go_to(page, "Review")
        page.wait_for_timeout(3000)  # until Python has loaded the game
        taps += press_and_time(page.get_by_role("button", name="Diary", exact=True), shown)
        page.reload()
        loads.append(page.wait_for_function("() => self.opened").json_value())
        page.close()
    table.bounded("From a tap on Diary, median of 5", median(taps) / unit, " ref", 0.05)
    table.row("From a reload, while Python starts", f"{median(loads) / unit:.3g} ref")
