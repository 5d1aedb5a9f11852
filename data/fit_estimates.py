"""Prints the `WORTHS` of pysolver/openers/estimates.py, in about five minutes.

    .venv/bin/python -m data.fit_estimates

They are a least-squares fit to light searches of openers drawn at random from `nyt-2309`.
"""

import random

import numpy as np

from pysolver import load_game
from pysolver.openers.estimates import features, letters_used
from pysolver.openers.judging import judge_openers
from pysolver.rules.feedback import to_pattern
from pysolver.rules.position import Position
from pysolver.streams import events

OPENERS = 130
OPENER_SHARE = 3  # an error in an opener's figure counts this many times one in its groups


def fit(start: Position) -> list[float]:
    """What each feature adds to a group's guesses."""
    wordlist = start.game.wordlist
    words = random.Random(1).sample(wordlist.words, OPENERS)
    rows = []
    for judgement in events(judge_openers(start, words, "light")):
        if not judgement.is_complete:
            continue
        groups = start.groups([judgement.opener], start.board)
        needs = {to_pattern(reply.marks): reply.expected_guesses for reply in judgement.replies}
        searched = np.array([needs[pattern] for pattern in groups.label.tolist()])
        plain, *more = features(groups, wordlist.length)
        used = letters_used(start, np.array([wordlist.find(judgement.opener)]))
        table = np.array([*more, more[0] * used, searched - plain]).T
        chances = groups.mass / groups.total
        rows += [*(table * np.sqrt(chances)[:, None]), OPENER_SHARE * chances @ table]
    table = np.array(rows)
    worths: list[float] = np.linalg.lstsq(table[:, :-1], table[:, -1])[0].round(4).tolist()
    return worths


def main() -> None:
    """Fit both modes."""
    print("normal", fit(Position.start(load_game("nyt-2309"))), flush=True)
    print("hard", fit(Position.start(load_game("nyt-2309", mode="hard"))))


if __name__ == "__main__":
    main()
