"""Reading a large chat, its table, and the estimates from squares."""

import csv
import os
import random
import tempfile
from pathlib import Path
from statistics import median

import numpy as np

from pysolver import candidates, load_game, score
from pysolver.reviews.squares import Squares
from pysolver.rules.notation import Row
from pysolver.streams import finish
from tests.bench.harness import heap_of, press_and_time, timing_in
from tests.browser.site import clock_script, press
from tests.unit.chats import iphone, make_chat, telegram

PLAYERS = [f"Friend {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
SAMPLE = 2000  # games that are estimated
# From the choice of a file to the preview of what it holds.
TIME_READING = """() => {
  self.reading = new Promise(done => addEventListener("change", async () => {
    const began = performance.now();
    do await new Promise(resume => setTimeout(resume, 4));
    while (!document.querySelector("[data-testid=chat-preview]"));
    done((performance.now() - began) / 1000);
  }, true));
}"""


def _read(chromium, text, count):
    """A page with the preview open, a ref in seconds, the refs taken, and the heap's growth."""
    page = chromium.open("#/review", clock_script("2026-08-31"))
    page.wait_for_timeout(1500)  # it loads the list that a ref needs
    press(page, "Friends")
    heap = heap_of(page.workers[0])
    page.evaluate(TIME_READING)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "chat").write_text(text, "utf-8", newline="")
        page.get_by_test_id("chat-input").set_input_files(Path(folder, "chat"))
        seconds = page.evaluate("reading")
    assert page.get_by_test_id("chat-preview").get_attribute("data-results") == str(count)
    grown, unit = heap_of(page.workers[0]) - heap, timing_in(page.workers[0], "ref")
    return page, unit, seconds / unit, grown


def _median_reading(chromium, text, count):
    runs = []
    for _ in range(3):
        if runs:
            runs[-1][0].close()
        runs.append(_read(chromium, text, count))
    return runs[-1][0], *(median(run[n] for run in runs) for n in (1, 2, 3))


def chats(table, chromium):
    table.heading("Friends (Chromium)")
    messages, results = make_chat(0, PLAYERS, days=183, chatter=5, missed=0)
    page, _, small, small_heap = _median_reading(chromium, iphone(messages), len(results))
    page.close()
    messages, results = make_chat(0, PLAYERS, days=1826, chatter=1, missed=0)
    page, _, refs, _ = _median_reading(chromium, text := telegram(messages), len(results))
    name = f"Telegram: {len(results):,} results in {len(text.encode()) / 1e6:.0f} MB"
    table.bounded(name, refs, " ref", 1, 0.3)
    page.close()
    messages, results = make_chat(0, PLAYERS, days=1826, chatter=5, missed=0)
    page, unit, large, heap = _median_reading(chromium, text := iphone(messages), len(results))
    name = f"WhatsApp: {len(results):,} results in {len(text.encode()) / 1e6:.0f} MB"
    table.bounded(name, large, " ref", 1, 0.3)
    table.bounded("That against a tenth of it", large / small, "x", 12)
    table.row("Python's heap grows; with a tenth", f"{heap:.0f} MB; {small_heap:.0f} MB")
    shown = "[data-testid=standing]"
    (keeping,) = press_and_time(page.get_by_test_id("chat-keep"), "body:not(:has(dialog))")
    table.row("Keeping them", f"{keeping / unit:.2f} ref")
    press(page, "All time")
    openings = []
    for _ in range(5):
        press(page, "Game")
        page.reload()
        page.wait_for_selector("[data-engine=ready]", state="attached")
        page.wait_for_timeout(3000)
        openings += press_and_time(page.get_by_role("button", name="Friends", exact=True), shown)
    table.bounded(
        "The table of all time opens, at a visit's first tap",
        median(openings) / unit,
        " ref",
        0.05,
        0.01,
    )
    page.close()


def squares(table, chromium):
    table.heading("Squares without words (CPython)")
    if not (path := os.environ.get("WORDSIEVE_GAMES")):
        table.row("Set WORDSIEVE_GAMES to measure this", "")
        return
    game, games = load_game(history=False), [*csv.DictReader(Path(path).read_text().splitlines())]
    pairs, by_answer, impossible = [], {}, 0
    for played in games:
        by_answer.setdefault(played["answer"], []).append(played)
    sample = {id(played) for played in random.Random(0).sample(games, SAMPLE)}
    for answer, same_day in by_answer.items():
        reviewer = Squares(game, answer)
        for played in same_day:
            if id(played) not in sample:
                continue
            rows = [Row(word, (score(word, answer),)) for word in played["guesses"].split()]
            mode = "hard" if played["hard"] == "1" else "normal"
            turns = finish(reviewer.turns([Row("", row.marks) for row in rows], mode))
            impossible += sum(turn.impossible for turn in turns)
            for n, turn in enumerate(turns):
                if not turn.won:
                    left = candidates(game, rows[: n + 1])
                    likely = sum(
                        game.likely[game.wordlist.find(word)] or word == answer for word in left
                    )
                    pairs.append((n, np.log(turn.likely), np.log(likely)))
    turn, estimated, real = np.array(pairs).T
    name = f"Correlation of the logarithms, in {len(pairs):,} rows of {SAMPLE:,} games"
    table.row(name, f"{np.corrcoef(estimated, real)[0, 1]:.3f}", aim="0.8")
    each = (np.corrcoef(estimated[turn == n], real[turn == n])[0, 1] for n in range(3))
    table.row("The same for first, second and third rows", "; ".join(f"{r:.2f}" for r in each))
    table.row("Typical error, as a factor", f"{np.exp(abs(estimated - real).mean()):.2f}x")
    table.bounded("Real rows that are called impossible", impossible, "", 0)
