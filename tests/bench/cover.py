import json
import subprocess
import sys

from tests.bench.harness import WATCH_TASKS, heap_of, longest_task, press_and_time
from tests.browser.site import downloaded

ENDED = "[data-testid=cover-summary][data-ended=true]"
COUNTS = [  # game, pool, size; then the most letters, sets of words, and sets of families
    (("original", "accepted", 5), [25, 11, 10]),
    (("nyt", "accepted", 5), [25, 25, 23]),
    (("original", "answers", 5), [24, 58, 56]),
    (("original", "answers", 4), [20, 45_147, 37_741]),
    (("original", "answers", 3), [15, 1_243_026, 998_492]),
    (("original", "answers", 6), [26, 304]),
    (("wordlebot", "answers", 5), [24, 531]),
]


def _page_rate(chromium, method, jobs):
    page = chromium.open(f"#/cover?game=original&method={method}&seconds=8&jobs={jobs}&start=1")
    page.wait_for_selector(ENDED)  # the first run brings the helpers up
    press_and_time(page.get_by_test_id("cover-start"), "[data-ended=false]", ENDED)
    done = json.loads(downloaded(page, "JSON"))["result"]
    page.close()
    return done["trials"] / done["seconds"]


def _command_rate(method, jobs):
    command = (
        f"-m pysolver cover --game original --method {method} --json --seconds 10 --jobs {jobs}"
    )
    done = json.loads(subprocess.check_output([sys.executable, *command.split()]).splitlines()[-1])
    return done["trials"] / done["seconds"]


def monte_carlo(table, chromium):
    table.heading("Monte Carlo coverage (Chromium; CPython)")
    both = chromium.both
    table.row("One ref", "; ".join(f"{seconds:.1f} s" for seconds in both("ref")))
    table.bounded("`random` against the reference loop", both("random_speed"), "x", 40, 100, False)
    table.bounded(
        "`guided`: sets of 24+ in one ref", both("guided_sets"), "", 10_000, 100_000, False
    )
    table.bounded("First 25, 19 seeds of 20", both("first_set", 25, "accepted"), " ref", 0.1, 0.01)
    table.bounded(
        "First 24 in the answers, 19 of 20", both("first_set", 24, "answers"), " ref", 1, 0.1
    )
    for method in ("random", "guided"):
        ratios = [
            _page_rate(chromium, method, 2) / _page_rate(chromium, method, 1),
            _command_rate(method, 2) / _command_rate(method, 1),
        ]
        table.bounded(f"`{method}`: two workers against one", ratios, "x", 1.5, 1.9, False)
    _streaming(table, chromium)


def _streaming(table, chromium):
    page = chromium.open("#/cover?game=original&seconds=600", WATCH_TASKS)
    # Playwright's first look at an element loads its own script, which is not the page's work.
    page.get_by_test_id("cover-stop").evaluate("button => button.disabled")
    page.wait_for_timeout(500)
    page.evaluate("longest = 0")
    delays = []
    for method in ("guided", "random") * 4:
        page.get_by_label("Method").select_option(method)
        page.get_by_test_id("cover-start").click()
        page.wait_for_timeout(3000)
        delays += press_and_time(page.get_by_test_id("cover-stop"), ENDED)
    table.bounded("Stop takes effect, slowest of 8", max(delays) * 1000, " ms", 100)
    longest_task(table, "Longest main-thread task while streaming", page, 50)
    page.close()


def memory(table, chromium):
    table.heading("Memory in a five-minute run at a threshold of 10 (Chromium)")
    page = chromium.open("#/cover?game=original&method=random&min-letters=10&seconds=600&start=1")
    session, sizes = page.context.new_cdp_session(page), []
    for seconds in (30, 270):
        page.wait_for_timeout(seconds * 1000)
        session.send("HeapProfiler.collectGarbage")
        script_heap = session.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        sizes.append((sum(map(heap_of, page.workers)), script_heap))
    for name, (early, late) in zip(("Workers", "Page"), zip(*sizes, strict=True), strict=True):
        table.row(
            f"{name}, at 30 s and 300 s",
            f"{early:.1f} and {late:.1f} MB",
            "flat",
            met=late < early * 1.1 + 1,
        )
    page.close()


def exact(table, chromium):
    table.heading("Exact coverage and quality search (Chromium; CPython)")
    right = 0
    for problem, expected in COUNTS:
        right += all(
            counts[: len(expected)] == expected for _, counts in chromium.both("exact", *problem)
        )
    table.row(
        "Known counts reproduced", f"{right} of {len(COUNTS)}", "all", met=right == len(COUNTS)
    )
    for name, problem, word_sets, must, aim in (
        ("All 23 sets of 25 in the 14,855", ("nyt", "accepted", 5, None, 7), 25, 0.02, 0.003),
        ("The 2,315 stop at 24, with 58 sets", ("original", "answers", 5, None, 7), 58, 0.2, 0.03),
        (
            "All 432,951 sets of 24 (and the 11 of 25)",
            ("original", "accepted", 5, 24),
            432_962,
            3,
            0.5,
        ),
    ):
        results = chromium.both("exact", *problem)
        assert [counts[1] for _, counts in results] == [word_sets] * 2
        table.bounded(name, [refs for refs, _ in results], " ref", must, aim)
    for size, goal, must in ((2, "bits", 9.633), (3, "groups", 1872), (4, "groups", 2232)):
        results = chromium.both("best_quality", size, goal, (1, 10))
        shown = "; ".join(f"{late:,} ({early:,})" for early, late in results)
        name = f"{size} words: {goal} in 10 ref (in 1 ref)"
        table.row(name, shown, f"{must:,}", met=all(late >= must for _, late in results))
    early = [groups for (groups,) in chromium.both("best_quality", 2, "groups", (1,))]
    table.row("2 words: groups in 1 ref", "; ".join(f"{n:,}" for n in early), aim="over 1,104")
