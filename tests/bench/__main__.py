"""Prints the benchmark tables: all of them, or those named. Exits 1 if a must is missed."""

import sys

from playwright.sync_api import sync_playwright

from tests.bench import (
    coach,
    cover,
    daily,
    friends,
    limits,
    openers,
    page,
    pictures,
    real_games,
    solve,
    start,
    workbench,
)
from tests.bench.harness import Chromium, Table
from tests.browser.site import Site

TABLES = {
    "cover": cover.monte_carlo,
    "exact": cover.exact,
    "openings": workbench.openings,
    "charts": workbench.charts,
    "trees": workbench.trees,
    "workers": cover.workers,
    "heavy": cover.heavy,
    "totals": solve.totals,
    "speed": solve.speed,
    "openers": openers.ranking,
    "proofs": openers.proofs,
    "dictionaries": solve.dictionaries,
    "languages": real_games.languages,
    "boards": real_games.boards,
    "start": start.against_stock,
    "visits": start.against_release,
    "views": page.views,
    "days": daily.days,
    "today": daily.today,
    "coach": coach.real_players,
    "diary": daily.diary,
    "chats": friends.chats,
    "squares": friends.squares,
    "limits": limits.refusals,
    "pictures": pictures.accuracy,
    "picture-speed": pictures.speed,
    "memory": cover.memory,
    "peer-speed": solve.peer_speed,
    "peer-boards": solve.peer_boards,
}


def main(names):
    if not set(names) <= set(TABLES):
        sys.exit(f"The tables are: {', '.join(TABLES)}.")
    table = Table()
    with sync_playwright() as playwright:
        chromium = Chromium(playwright, Site())
        for name in names or TABLES:
            TABLES[name](table, chromium)
    if table.missed:
        sys.exit(f"\nMissed: {'; '.join(table.missed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
