"""Remakes data/drift.json: the constants of the live game's weights.

    .venv/bin/python -m data.fit_drift PAST.csv

The file needs every day from the first. Only means over many days are written, and no answer.
"""

import json
import sys
from pathlib import Path

import numpy as np

from pysolver.importers.past_answers import read_dated_file
from pysolver.words.bundled import read_bundled
from pysolver.words.catalogue import entry_for
from pysolver.words.days import Answers, Day, History, date_of, day_of
from pysolver.words.drift import FEATURES, Pool

ENTRY = entry_for("nyt")
FIRST_UNKNOWN = day_of(ENTRY.history) + 1
USUAL_DAYS = 500  # the last of the bundled ones; before them, the game kept to its first list
USUAL_PULL = 0.05  # toward 0
USUAL_REPEAT = -2.5  # those days had no repeat, so this is chosen: a twelfth as likely
DAYS_APART = 50


def pool_on(day: Day, answers: Answers) -> Pool:
    """The words, knowing every day before one."""
    earlier = {known: answers[known] for known in range(day)}
    return Pool(History(day, earlier, 0), read_bundled(ENTRY, ENTRY.length))


def usual_constants(answers: Answers) -> list[float]:
    """The constants that a day's are pulled toward."""
    features = pool_on(FIRST_UNKNOWN, answers).answers
    days = [day for day in features if day >= FIRST_UNKNOWN - USUAL_DAYS]
    total = np.sum([features[day] for day in days], axis=0)
    halfway = pool_on(FIRST_UNKNOWN - USUAL_DAYS // 2, answers)
    fitted = halfway.fit(total, len(days), np.zeros(len(FEATURES)), USUAL_PULL)
    return [*fitted[:-2].round(2).tolist(), USUAL_REPEAT, 0]


def recent_features(day: Day, answers: Answers) -> list[float]:
    """The mean features of the answers shortly before a day."""
    total, count = pool_on(day, answers).recent()
    return [round(float(each / count), 4) for each in total]


def main(path: str) -> None:
    """Means are kept for earlier days too, so that no date's weights rest on later answers."""
    answers = read_dated_file(path).answers
    days = sorted({FIRST_UNKNOWN, *range(max(answers) + 1, FIRST_UNKNOWN, -DAYS_APART)})
    constants = {
        "features": FEATURES,
        "usual": usual_constants(answers),
        "recent": {date_of(day): recent_features(day, answers) for day in days},
    }
    text = json.dumps(constants).replace('], "', '],\n"').replace('{"2', '{\n"2')
    Path(__file__).with_name("drift.json").write_text(text + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
