"""Safe openings, trees and a user's own strategy; and Cover's speed while its charts are drawn."""

import json
from statistics import median

from pysolver import check, load_game, tree
from tests.bench import timings
from tests.bench.cover import ENDED
from tests.bench.harness import press_and_time
from tests.browser.site import DIST, Site, exported_sets, wait_for_python
from tests.release.checkout import RELEASE, built_release

# Trials are counted in large steps, so a fixed number of them is a finer measure than a fixed time.
CHARTED = {
    "`random`": "game=original&method=random&trials=200000000",
    "`guided`": "game=original&trials=90000000",
    "`quality`, three words by bits": "game=original&method=quality&size=3&trials=5000",
    "`quality`, two words by guesses": "game=original&method=quality&size=2&goal=guesses&live=1"
    "&trials=300",
    "`exact`, six words of `es`": "game=es&method=exact&size=6",
}


def openings(table, chromium):
    table.heading("Openings on `original`, the 9th fastest of 10 seeds (Chromium)")
    for name, problem, aim in (
        ("Four words that never lose, of all words", ("safe", 4, "accepted", 3), 0.3),
        ("The same, of the answers", ("safe", 4, "answers", 3), 0.3),
        ("Five answers that make 2,304 groups", ("groups", 5, "answers", 10), 2),
    ):
        refs, _ = chromium.call("good_opening", *problem)
        table.bounded(name, refs[8], " ref", problem[-1], aim)


def trees(table, _):
    table.heading("Trees that pass `check`, and a strategy of one's own (CPython)")
    played, compared = timings.own_strategy()
    table.bounded("A simple function over all answers, less its own time", played, " ref", 0.3, 0.1)
    table.row("Finding its costliest positions", f"{compared:.2f} ref")
    usual, hard = load_game("original"), load_game("original", mode="hard", max_guesses=5)
    for name, game, opener, total in (
        ("SALET", usual, "salet", 7920),
        ("PALET, hard, within five", hard, "palet", 8206),
    ):
        found = check(game, tree(game, opener), compare=False)
        table.row(name, f"{found.total:,}", f"{total:,}", met=found.valid and found.total == total)
    found = check(usual, tree(load_game("original", max_guesses=4), "rance"), compare=False)
    over = sum(games for guesses, games in found.histogram.items() if int(guesses) > 4)
    shown = f"{over}, in {found.total:,} guesses"
    table.row("RANCE, made for four: games over four", shown, "18", met=found.valid and over <= 18)
    every = load_game(words=usual.words())
    made = tree(every, "lants")
    shown, is_valid = f"{made.failed} lost, in {made.total:,}", check(every, made).valid
    table.row("LANTS, with all 12,972 as answers", shown, "none lost", "52,896", met=is_valid)


def charts(table, chromium):
    table.heading(
        f"Cover's trials a second in the page, against {RELEASE}, median of nine (Chromium)"
    )
    sites = [Site(DIST), Site(built_release() / "dist")]

    def speed(site, address):
        page = chromium.browser.new_page(service_workers="block")
        page.set_default_timeout(600_000)
        page.goto(site.url + address)
        wait_for_python(page)
        # From the press, since a search's own clock leaves out what it does before it starts.
        _, seconds = press_and_time(
            page.get_by_test_id("cover-start"), "[data-testid=cover-stop]:enabled", ENDED
        )
        done = json.loads(exported_sets(page, "JSON"))["result"]
        page.close()
        return done["trials"] / seconds

    for name, settings in CHARTED.items():
        address, ratios = f"#/cover?{settings}&seed=0&jobs=1", []
        # Each search is its page's first, which has the most to do besides.
        for pair in range(9):
            speeds = {site: speed(site, address) for site in sites[:: 1 if pair % 2 else -1]}
            ratios.append(speeds[sites[0]] / speeds[sites[1]])
        table.bounded(name, median(ratios), "x", 0.9, most=False)
    for site in sites:
        site.stop()
