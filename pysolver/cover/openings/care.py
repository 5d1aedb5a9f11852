"""The groups of answers that need care after a set of openers."""

from typing import NamedTuple

import numpy as np

from pysolver.cover.openings.score import Judge
from pysolver.rules.feedback import to_marks
from pysolver.streams import Work

_MOST_GROUPS = 100


class Risky(NamedTuple):
    """The openers' `marks` leave these `words`, of which the answer is lost so often `by_hand`."""

    marks: list[str]
    words: list[str]
    by_hand: float


def risky_groups(judge: Judge, openers: list[str]) -> Work[tuple[list[Risky], int]]:
    """The groups that lose most by hand, and how many lose at all."""
    patterns = yield from judge.patterns(judge.encode(openers))
    split = yield from judge.split(patterns)
    losing = (yield from judge.by_hand(patterns, split)).losing[split.order]
    weights, sizes = judge.weights[split.order], np.bincount(split.group)
    lost = np.round(np.bincount(split.group, losing * weights), 12)
    count, groups = int(np.count_nonzero(lost)), []
    for group in np.argsort(-lost, kind="stable")[: min(count, _MOST_GROUPS)].tolist():
        start = int(np.searchsorted(split.group, group))
        places = slice(start, start + int(sizes[group]))
        answers = split.order[places]
        words = [judge.wordlist.words[number] for number in judge.answers[answers].tolist()]
        groups.append(
            Risky(
                marks=[
                    to_marks(p, judge.wordlist.length) for p in patterns[:, answers[0]].tolist()
                ],
                words=words,
                by_hand=round(float(lost[group]) / int(weights[places].sum(dtype=np.int64)), 9),
            )
        )
    return groups, count
