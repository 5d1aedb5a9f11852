"""How well pictures are read, and how soon."""

import io
import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from PIL import Image

from pysolver import load_game
from pysolver.rules.notation import parse_row
from tests.bench.harness import WATCH_TASKS, longest_task
from tests.browser.site import DIST, press, suggestions
from tests.pictures.drawing import Look, draw
from tests.pictures.kinds import KINDS, case, outcome

SEEDS = range(1000, 1200)  # kept for measuring: tune on others
SIX = ["slate:--G-G", "brace:-GG-G", "grape:-GG-G", "drake:-GG-G", "frame:-GG-G", "irade:-GG-G"]
# From the moment that the file is chosen until the page has drawn its last row.
STOPWATCH = """() => {
  addEventListener("change", () => self.began = performance.now(), {capture: true, once: true});
  self.seconds = new Promise(resolve => new MutationObserver(() => {
    if (document.querySelectorAll("[data-testid=board-row]").length == 6)
      resolve((performance.now() - began) / 1000);
  }).observe(document.body, {childList: true, subtree: true}));
}"""


def _drawn(kind_and_seed):
    return outcome(*case(*kind_and_seed))


def _shares(table, name, outcomes, must, aim):
    total = outcomes.total()
    right = 100 * (outcomes["right"] + outcomes["right, unsure"]) / total
    rest = ", ".join(
        f"{count} {kind}" for kind, count in sorted(outcomes.items()) if kind != "right"
    )
    table.row(
        name,
        f"{right:.1f}% of {total} ({rest or 'all sure'})",
        f"{must}%",
        f"{aim}%",
        right >= must,
    )


def _real(table, folder):
    """A folder of pictures of the Times' game. Its rows.tsv has each one's name and rows."""
    game, outcomes = load_game(), Counter()
    for line in (folder / "rows.tsv").read_text("utf-8").splitlines():
        name, _, rows = line.partition("\t")
        result = outcome(game, [*map(parse_row, rows.split())], (folder / name).read_bytes())
        outcomes["right" if result == "refused" and not rows else result] += 1
    _shares(table, "Real pictures", outcomes, 99, 100)
    table.bounded("Wrong and not marked", 100 * outcomes["wrong"] / outcomes.total(), "%", 0.3)
    table.bounded(
        "Right, yet marked", 100 * outcomes["right, unsure"] / outcomes.total(), "%", 5, 1
    )


def accuracy(table, chromium):
    table.heading("Pictures with every row right (CPython)")
    if folder := os.environ.get("WORDSIEVE_PICTURES"):
        _real(table, Path(folder))
    every = Counter()
    with ProcessPoolExecutor(2) as pool:
        for kind in KINDS:
            outcomes = Counter(pool.map(_drawn, [(kind, seed) for seed in SEEDS]))
            _shares(table, f"Drawn: {kind}", outcomes, 98, 99.5)
            every += outcomes
    table.bounded("Drawn, wrong and not marked", 100 * every["wrong"] / every.total(), "%", 0.3)


def speed(table, chromium):
    table.heading("A picture of 1170x2532 to six rows on the board (Chromium)")
    unit, _ = chromium.call("ref")
    keys = load_game().wordlist.language.keyboard
    look = Look(tile=186, screen=(1170, 2532), keys="tall")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.png")
        path.write_bytes(_phone(draw([*map(parse_row, SIX)], look, keyboard=keys)))
        firsts, laters = [], []
        for _ in range(5):
            page = chromium.open("#/solve?game=nyt", WATCH_TASKS)
            suggestions(page)
            page.wait_for_timeout(3000)  # as if the player were finding the picture
            page.evaluate("longest = 0")
            for times in (firsts, laters):
                page.evaluate(STOPWATCH)
                page.get_by_test_id("screenshot-input").set_input_files(path)
                times.append(page.evaluate("seconds"))
                page.get_by_text("Out of guesses").wait_for()
                press(page, "Undo")
                if times is firsts:  # a newcomer is asked whether they want only hints
                    press(page, "Show the best guess")
                suggestions(page)
            if len(firsts) == 5:
                longest_task(table, "Longest main-thread task", page, 100)
            page.close()
    table.bounded("A visit's first picture", median(firsts) / unit, " ref", 0.15, 0.05)
    (bundle,) = DIST.glob("assets/pictures.*")
    table.bounded("The reader's download", bundle.stat().st_size / 1000, " KB", 150)
    table.bounded("A later picture", median(laters) / unit, " ref", 0.15, 0.05)


def _phone(content):
    image, saved = Image.open(io.BytesIO(content)), io.BytesIO()
    left = (image.width - 1170) // 2
    image.crop((left, 0, left + 1170, 2532)).save(saved, "PNG")
    return saved.getvalue()
