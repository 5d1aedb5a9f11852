import csv
import os
import subprocess
import sys
import time

import numpy as np

from pysolver import load_game, rank
from pysolver.openers.leaders import first_standings
from pysolver.openers.proof import Challenger, in_fair_order
from pysolver.rules.position import Position
from pysolver.streams import finish
from tests.bench import timings
from tests.unit.test_openers import PUBLISHED

WORDLEBOT = {"tarse": 11_219, "salet": 11_235, "caret": 11_252, "sater": 11_261, "torse": 11_265}
SAMPLED = 300


def _ranks(values):
    """Equal values share the mean of their places."""
    ordered = np.sort(values)
    return (ordered.searchsorted(values) + ordered.searchsorted(values, "right")) / 2


def _against_published(table):
    """WORDSIEVE_OPENERS names a CSV of every opener of `original`, with `word` and `total`."""
    if not (path := os.environ.get("WORDSIEVE_OPENERS")):
        table.row("Estimates against published totals", "WORDSIEVE_OPENERS is not set")
        return
    with open(path) as file:
        truth = {row["word"]: int(row["total"]) / 2315 for row in csv.DictReader(file)}

    game = load_game("original")
    first = finish(first_standings(Position.start(game)))
    final = rank(game, top=0).openers
    for name, figures in (
        ("The formula alone", dict(zip(game.words(), first.estimates.tolist(), strict=True))),
        ("The final ranking", {opener.word: opener.expected_guesses for opener in final}),
    ):
        ours, theirs = np.array([(figures[word], truth[word]) for word in truth]).T
        table.bounded(f"{name}: mean error", abs(ours - theirs).mean(), "", 0.025, 0.01)
        correlation = np.corrcoef(_ranks(ours), _ranks(theirs))[0, 1]
        table.bounded(f"{name}: rank correlation", correlation, "", 0.95, 0.99, False)


def ranking(table, chromium):
    table.heading("Ranking openers")
    table.bounded(
        "All 12,972 by estimate, Chromium", chromium.call("estimates_time")[0], " ref", 0.5, 0.1
    )
    _against_published(table)
    for name, published, must, aim in (
        ("original", PUBLISHED, 40, 5),
        ("wordlebot", WORDLEBOT, 80, 10),
    ):
        refs, totals = timings.leaders(name, len(published))
        title = f"The best {len(published)} of `{name}`, live, CPython"
        table.bounded(title, refs, " ref", must, aim)
        is_right = list(totals.items()) == list(published.items())
        table.row("Their order and totals", "as published" if is_right else totals, met=is_right)


def proofs(table, chromium):
    table.heading("Proofs on `original`, CPython")
    for opener, must, aim in (("salet", 0.7, 0.2), ("crane", 3, 1)):
        # A fresh process, so that nothing is left from the last proof.
        code = f"from tests.bench.timings import proof; print(*proof({opener!r}))"
        refs, total = subprocess.check_output([sys.executable, "-c", code], text=True).split()
        table.bounded(f"Proof of {opener.upper()}", float(refs), " ref", must, aim)
        table.row("Its total", total, PUBLISHED[opener], met=total == str(PUBLISHED[opener]))

    game, unit = load_game("original"), timings.ref()
    start = Position.start(game)
    standings = finish(first_standings(start))
    best = standings.searched[game.wordlist.find("salet")]
    challenger, began = Challenger(start), time.perf_counter()
    beaten = [finish(challenger((word, best))) for word in in_fair_order(standings)[:SAMPLED]]
    seconds = (time.perf_counter() - began) * 12_972 / SAMPLED
    shown = f"{seconds / unit:,.0f} ref: {seconds / 60:.0f} minutes on one core"
    table.row(
        f"SALET best of all, from {SAMPLED} openers", shown, "", "120 minutes", not any(beaten)
    )
