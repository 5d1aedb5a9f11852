import random
import string
import tempfile
from itertools import product
from pathlib import Path
from statistics import median

from tests.bench.harness import WATCH_TASKS, longest_task, press_and_time, timing_in
from tests.browser.site import manage_lists


def _import(chromium, count):
    rng = random.Random(0)
    words = (
        "".join(rng.choices(string.ascii_lowercase, k=rng.randint(4, 12))) for _ in range(count)
    )
    page = chromium.open("#/lab", WATCH_TASKS)
    manage_lists(page)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "words.txt").write_text("\n".join(words))
        page.get_by_label("Possible answers: choose a file").set_input_files(
            Path(folder, "words.txt")
        )
        page.evaluate("longest = 0")
        (reading,) = press_and_time(
            page.get_by_text("Read the list"), "[data-testid=import-preview]"
        )
    (saving,) = press_and_time(page.get_by_text("Save and use"), "body:not(:has(.drop))")
    return page, reading + saving


def _review(chromium, game, opener):
    """Refs to the first and the final figures. A shared machine's speed drifts within a minute."""
    page, summary = chromium.open(f"#/review?game={game}"), "[data-testid=review-summary]"
    page.keyboard.type(f"{opener}\nstory\ncrown\nbrown\nfrown\ngrown")
    page.wait_for_timeout(1000)  # as if typed
    button = page.get_by_role("button", name="Review", exact=True)
    times = press_and_time(button, summary, f"{summary}[data-final=true]")
    unit = timing_in(page.workers[0], "ref")
    page.close()
    return [seconds / unit for seconds in times]


def views(table, chromium):
    table.heading("Import, Review and Compare (Chromium)")
    unit, _ = chromium.call("ref")
    page, small = _import(chromium, 50_000)
    page.close()
    page, large = _import(chromium, 500_000)
    table.bounded("Import of 500,000 words", large / unit, " ref", 2, 0.5)
    table.bounded("The same against 50,000", large / small, "x", 12)
    longest_task(table, "Longest main-thread task while importing", page, 100)
    page.close()

    # MOIST has no precomputed figure, so Review searches all its replies.
    for game, opener in product(("original", "nyt"), ("adieu", "moist")):
        runs = [_review(chromium, game, opener) for _ in range(9)]
        first, final = map(median, zip(*runs, strict=True))
        title = f"Review of six rows from {opener.upper()}, `{game}`"
        table.bounded(f"{title}: first figures", first, " ref", 0.1)
        table.bounded(
            f"{title}: all final",
            final,
            " ref",
            *((0.25, 0.1) if game == "nyt" else (1, 0.3)),
        )

    page = chromium.open("#/lab?game=original&opener=salet")
    (seconds,) = press_and_time(page.get_by_role("button", name="Play"), "[data-ended=true]")
    assert page.get_by_test_id("lab-outcome").get_attribute("data-total") == "7920"
    table.bounded("Compare: all 2,315 from SALET, totalling 7,920", seconds / unit, " ref", 2, 0.2)
    page.close()
