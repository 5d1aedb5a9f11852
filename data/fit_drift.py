"""Scores the constants of pysolver/words/drift.py, on days before those that the docs report on.

    .venv/bin/python -m data.fit_drift PAST.csv

Each figure is the mean surprise of the day's answer, in bits. The file needs every day up to
2025-09-29.
"""

import sys

import numpy as np

from pysolver.importers.past_answers import read_dated_file
from pysolver.words.bundled import read_bundled
from pysolver.words.catalogue import entry_for
from pysolver.words.days import Answers, date_of, day_of, history_on, to_runs
from pysolver.words.drift import Tuning, weights_on

DAYS = range(day_of("2023-10-01"), day_of("2025-09-30"))
HALF_LIVES = (15, 45, 90, 180, 365)
TABLE_DAYS = (2, 5, 10, 20, 40)


def surprise(answers: Answers, tuning: Tuning) -> float:
    """The mean over the days, each knowing only earlier ones."""
    entry, past = entry_for("nyt"), to_runs(answers)
    listed = read_bundled(entry, entry.length)
    bits = []
    for day in DAYS:
        weights = weights_on(history_on(date_of(day), past, ""), entry, listed, tuning=tuning)
        bits.append(np.log2(weights.sum() / weights[listed.find(answers[day])]))
    return float(np.mean(bits))


def main(path: str) -> None:
    """Print a row for each half-life."""
    answers = read_dated_file(path).answers
    print("table days", *(f"{days:>6}" for days in TABLE_DAYS))
    for half_life in HALF_LIVES:
        row = [surprise(answers, Tuning(half_life, days)) for days in TABLE_DAYS]
        print(f"{half_life:>10}", *(f"{bits:.3f}" for bits in row), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
