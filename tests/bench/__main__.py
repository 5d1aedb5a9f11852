"""Prints the benchmark tables: all of them, or those named. Exits 1 if a must is missed."""

import sys

from playwright.sync_api import sync_playwright

from tests.bench import cover, page, solve
from tests.bench.harness import Chromium, Table
from tests.browser.site import Site, launch_chromium

TABLES = {
    "cover": cover.monte_carlo,
    "exact": cover.exact,
    "totals": solve.totals,
    "speed": solve.speed,
    "dictionaries": solve.dictionaries,
    "start": page.start,
    "views": page.views,
    "memory": cover.memory,
    "peer-speed": solve.peer_speed,
    "peer-boards": solve.peer_boards,
}


def main(names):
    if not set(names) <= set(TABLES):
        sys.exit(f"The tables are: {', '.join(TABLES)}.")
    table = Table()
    with sync_playwright() as playwright:
        chromium = Chromium(launch_chromium(playwright), Site())
        for name in names or TABLES:
            TABLES[name](table, chromium)
    if table.missed:
        sys.exit(f"\nMissed: {'; '.join(table.missed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
