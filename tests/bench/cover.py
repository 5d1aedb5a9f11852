import json
from statistics import median

from tests.bench.harness import heap_of, longest_traced_task, press_and_time
from tests.browser.site import exported_sets

ENDED = "[data-testid=cover-summary][data-ended=true]"
RUNNING = "[data-testid=cover-summary][data-ended=false]"
# The page asks for 10,000 sets at most. With this it is sent them all, and keeps the best.
EVERY_SET = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  message.request &&= message.request.replace(/"limit":\\d+/, '"limit":0');
  post.call(this, message, ...rest);
};
"""
ALL_OF_24 = "game=original&method=exact&min-letters=24"
PAIRS = "game=original&method=quality&size=2"
SHARED = {
    "`random`": "game=original&method=random&seconds=3",
    "`guided`": "game=original&seconds=3",
    "`quality`, three words by bits": "game=original&method=quality&size=3&seconds=5",
    "`quality`, two words by guesses": f"{PAIRS}&goal=guesses&live=1&trials=2000",
    "`exact`, six words of `es`": "game=es&method=exact&size=6",
}
HEAVY = [  # a list, and the options that need the most memory or the longest steps
    ("nyt", {"method": "random", "min_letters": 10, "limit": 0, "seconds": 60}),
    ("nyt", {"method": "random", "size": 64, "limit": 0, "seconds": 20}),
    ("nyt", {"method": "guided", "size": 4, "limit": 10**6, "seconds": 40}),
    ("nyt", {"method": "guided", "size": 64, "seconds": 5}),
    ("nyt", {"method": "exact", "min_letters": 20, "limit": 0, "seconds": 10}),
    ("nyt", {"method": "quality", "size": 4, "goal": "guesses", "live": True, "seconds": 5}),
    ("nyt", {"method": "quality", "size": 3, "goal": "colours", "seconds": 3}),
    ("random-32", {"method": "quality", "size": 2, "seconds": 5}),
    ("es-10", {"method": "exact", "size": 3, "min_letters": 21, "limit": 0, "seconds": 10}),
    ("es-10", {"method": "quality", "size": 3, "seconds": 10}),
    ("es-10", {"method": "quality", "size": 3, "goal": "colours", "seconds": 3}),
]
COUNTS = [  # game, pool, size; then the most letters, sets of words, and sets of families
    (("original", "accepted", 5), [25, 11, 10]),
    (("nyt", "accepted", 5), [25, 25, 23]),
    (("original", "answers", 5), [24, 58, 56]),
    (("original", "answers", 4), [20, 45_147, 37_741]),
    (("original", "answers", 3), [15, 1_243_026, 998_492]),
    (("original", "answers", 6), [26, 304]),
    (("wordlebot", "answers", 5), [24, 531]),
]


def _open_warm(chromium, settings, jobs, script=""):
    """A page whose workers are up, and have searched once."""
    page = chromium.open(f"#/cover?{settings}&seed=0&jobs={jobs}", script)
    _search(page)
    return page


def _search(page):
    """The done event of one more search."""
    press_and_time(page.get_by_test_id("cover-start"), "[data-testid=cover-stop]:enabled", ENDED)
    return json.loads(exported_sets(page, "JSON"))["result"]


def _two_against_one(chromium, settings, script=""):
    """The median of five ratios of speed; and the median search on two workers."""
    one, two = (_open_warm(chromium, settings, jobs, script) for jobs in (1, 2))
    pairs = [(_search(one), _search(two)) for _ in range(5)]
    for page in (one, two):
        page.close()
    speeds = [[done["trials"] / done["seconds"] for done in pair] for pair in pairs]
    on_two = sorted((done for _, done in pairs), key=lambda done: done["seconds"])
    return median(after / before for before, after in speeds), on_two[2]


def monte_carlo(table, chromium):
    table.heading("Monte Carlo coverage (Chromium; CPython)")
    both = chromium.both
    table.row("One ref", "; ".join(f"{seconds:.1f} s" for seconds in both("ref")))
    table.bounded("`random` against the reference loop", both("random_speed"), "x", 60, 120, False)
    table.bounded(
        "`guided`: sets of 24+ in one ref", both("guided_sets"), "", 60_000, 200_000, False
    )
    table.bounded(
        "First 25, 19 seeds of 20", both("first_set", 25, "accepted"), " ref", 0.02, 0.005
    )
    table.bounded(
        "First 24 in the answers, 19 of 20", both("first_set", 24, "answers"), " ref", 1, 0.1
    )
    _streaming(table, chromium)


def _streaming(table, chromium):
    delays, tasks = [], []
    for settings in ("", "method=random&min-letters=18", "method=quality&size=3", "limit=10000"):
        page = chromium.open(f"#/cover?game=original&seconds=600&jobs=1&{settings}")
        start, stop = (page.get_by_test_id(f"cover-{name}") for name in ("start", "stop"))
        # Playwright's first look at an element loads its own script, which is not the page's work.
        stop.evaluate("button => button.disabled")

        def stream(page=page, start=start):
            press_and_time(start, RUNNING)
            page.wait_for_timeout(3000)

        for _ in range(5):
            tasks.append(longest_traced_task(chromium.browser, page, stream))
            delays += press_and_time(stop, ENDED)
        page.close()
    table.bounded("Stop takes effect, slowest of 20", max(delays) * 1000, " ms", 100)
    table.bounded("Longest main-thread task, 1,000 sets kept", max(tasks[:15]), " ms", 50, 16)
    table.bounded("The same, 10,000 sets kept", max(tasks[15:]), " ms", 50, 16)


def workers(table, chromium):
    table.heading("Two workers against one, median of five (Chromium)")
    unit = chromium.call("ref")[0]
    for name, settings in SHARED.items():
        table.bounded(name, _two_against_one(chromium, settings)[0], "x", 1.6, 1.9, False)
    ratio, done = _two_against_one(chromium, ALL_OF_24, EVERY_SET)
    assert done["word_sets"] == 432_962
    # Here the lead and the page, which handle every set, set the pace; the search does not.
    table.row("`exact`, all 432,951 sets of 24, sent to the page", f"{ratio:.2f}x")
    table.bounded("Their time on two workers", done["seconds"] / unit, " ref", 1, 0.3)


def heavy(table, chromium):
    table.heading("The heaviest searches: Python's heap, and the longest time without a pause")
    for name, options in HEAVY:
        pause, heap = chromium.call("longest_pause", name, options)
        settings = ", ".join(f"{key} {value}" for key, value in options.items())
        shown = f"{heap:.0f} MB; {pause:.0f} ms"
        table.row(f"{name}: {settings}", shown, "400 MB", "200 MB", met=heap <= 400)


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
        ("All 23 sets of 25 in the 14,855", ("nyt", "accepted", 5, None, 7), 25, 0.012, 0.003),
        ("The 2,315 stop at 24, with 58 sets", ("original", "answers", 5, None, 7), 58, 0.2, 0.03),
        (
            "All 432,951 sets of 24 (and the 11 of 25)",
            ("original", "accepted", 5, 24),
            432_962,
            1,
            0.3,
        ),
    ):
        results = chromium.both("exact", *problem)
        assert [counts[1] for _, counts in results] == [word_sets] * 2
        table.bounded(name, [refs for refs, _ in results], " ref", must, aim)
    by_bits = [refs[18] for refs in chromium.both("best_pair", "bits", 9.6325, 20)]
    table.bounded("Best pair by bits (9.633), 19 seeds of 20", by_bits, " ref", 1, 0.2)
    by_guesses = [refs[-1] for refs in chromium.both("best_pair", "guesses", -8290 / 2315, 10)]
    table.bounded("Best pair by guesses (8,290), slowest of 10 seeds", by_guesses, " ref", 10, 2)
    for size, must in ((3, 1872), (4, 2232)):
        results = chromium.both("best_quality", size, "groups", (1, 10))
        shown = "; ".join(f"{late:,} ({early:,})" for early, late in results)
        name = f"{size} words: groups in 10 ref (in 1 ref)"
        table.row(name, shown, f"{must:,}", met=all(late >= must for _, late in results))
