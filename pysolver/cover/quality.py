"""The quality of a set of openers: how well its colours tell the answers apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.cover.messages import Goal, Quality
from pysolver.errors import InputError
from pysolver.rules.feedback import count_colours, patterns_of
from pysolver.rules.groups import Groups, join_labels
from pysolver.words.game import Game

_CONFUSED_SHOWN = 100


@dataclass(frozen=True)
class Confusion:
    """Answers that a set cannot tell apart: the likeliest few, and how many there are."""

    words: list[str]
    size: int


class Judge:
    """Judges sets against one game's weighted answers."""

    def __init__(self, game: Game) -> None:
        self.wordlist = game.wordlist
        self.answers = game.answers[np.argsort(-game.weights[game.answers], kind="stable")]
        self.codes = game.wordlist.codes[self.answers]
        self.weights = game.weights[self.answers]

    def patterns(self, words: Sequence[str]) -> Ints:
        """The patterns of some words, listed or not: shape [words, answers]."""
        if not words:
            raise InputError("Give at least one word.")
        return patterns_of(np.array([self.wordlist.encode(word) for word in words]), self.codes)

    def groups(self, patterns: Ints) -> Groups:
        """The groups that these patterns [words, answers] make together."""
        return Groups(reduce(join_labels, patterns)[None], self.weights)

    def colours(self, patterns: Ints) -> tuple[Floats, Floats]:
        """The expected greens and yellows of each row of patterns [words, answers]."""
        total = self.weights.sum(dtype=np.int64)
        greens, yellows = count_colours(patterns, self.wordlist.length)
        return greens @ self.weights / total, yellows @ self.weights / total

    def quality(self, words: Sequence[str]) -> Quality:
        """The figures of one set."""
        patterns = self.patterns(words)
        groups = self.groups(patterns)
        greens, yellows = self.colours(patterns)
        return Quality(
            bits=float(groups.bits()[0]),
            groups=int(groups.count()[0]),
            largest=int(groups.largest()[0]),
            pinned=float(groups.mean(groups.size == 1)[0]),
            greens=round(float(greens.sum()), 9),
            yellows=round(float(yellows.sum()), 9),
        )

    def confusions(self, words: Sequence[str]) -> list[Confusion]:
        """The groups of several answers, those that cost the most first."""
        groups = self.groups(self.patterns(words))
        members = groups.members()
        doubt = groups.mass - self.weights[groups.first]
        worst = np.argsort(-doubt, kind="stable")[: min(_CONFUSED_SHOWN, np.count_nonzero(doubt))]
        return [
            Confusion(
                [self.wordlist.words[n] for n in self.answers[members[g][:30]]], len(members[g])
            )
            for g in worst
        ]


def merit(groups: Groups, goal: Goal) -> Floats:
    """Each row's worth by a goal that depends on groups: higher is better, and bits break ties."""
    bits = groups.bits()
    if goal == "groups":
        return np.round(groups.count() + bits / 100, 9)
    if goal == "largest":
        return np.round(bits / 100 - groups.largest(), 9)
    if goal == "pinned":
        return np.round(groups.mean(groups.size == 1) + bits / 1e5, 9)
    return bits
