"""The quality of a set of openers: how well its colours tell the answers apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Floats, Ints, smallest, stable_order
from pysolver.cover.messages import Goal, Quality
from pysolver.cover.openings.by_hand import ByHand, play_by_hand
from pysolver.rules.feedback import count_colours, patterns_of, winning
from pysolver.rules.groups import Groups
from pysolver.streams import Work
from pysolver.words.game import Game

_CONFUSED_GROUPS, _CONFUSED_WORDS = 100, 30  # that are shown
USUAL_TURNS = 6  # by hand, where the game has several boards or no limit
_LOST_NAMED = 10
_CELLS_A_PAUSE = 600_000


@dataclass(frozen=True)
class Confusion:
    """Answers that a set cannot tell apart: the likeliest few, and how many there are."""

    words: list[str]
    size: int


class Split(NamedTuple):
    """The answers group by group, heaviest first in each; and the group of each of those [n]."""

    order: Ints
    group: Ints

    @classmethod
    def of(cls, count: int) -> "Split":
        """So many answers, before any word."""
        return cls(np.arange(count), np.zeros(count, np.int32))

    def further(self, patterns: Ints) -> "Split":
        """These groups, split by one more word's patterns [n], which are in the judge's order."""
        labels = patterns.take(self.order)
        resorted = stable_order(labels)
        labels, before = labels.take(resorted), self.group.take(resorted)
        opens = (labels[1:] != labels[:-1]) | (before[1:] != before[:-1])
        return Split(self.order.take(resorted), _numbered(opens))

    def of_heaviest(self, count: int) -> "Split":
        """These groups with only the heaviest `count` answers in them."""
        kept = np.flatnonzero(self.order < count)
        return Split(self.order.take(kept), _numbered(np.diff(self.group.take(kept)) != 0))


def _numbered(opens: Bools) -> Ints:
    """Group numbers [n], from whether each answer but the first opens a new group [n - 1]."""
    group = np.zeros(len(opens) + 1, np.int32)
    np.cumsum(opens, out=group[1:])
    return group


class Judge:
    """Judges sets against one game's weighted answers, which it holds heaviest first."""

    def __init__(self, game: Game) -> None:
        self.wordlist = wordlist = game.wordlist
        answers = game.answers
        if game.first:
            answers = answers[wordlist.codes[answers, 0] == wordlist.code(game.first)]
        self.answers = answers[np.argsort(-game.weights[answers], kind="stable")]
        self.codes = wordlist.codes[self.answers]
        self.weights = game.weights[self.answers]
        self.total = int(self.weights.sum(dtype=np.int64))
        self.turns = (game.max_guesses if game.boards == 1 else None) or USUAL_TURNS

    def encode(self, words: Sequence[str]) -> Ints:
        """Some words, listed or not, as letter numbers [words, length]."""
        codes = [self.wordlist.encode(word) for word in words]
        return np.array(codes, self.codes.dtype).reshape(len(words), self.wordlist.length)

    def patterns(self, guesses: Ints) -> Work[Ints]:
        """The patterns of guesses[g, length]: shape [g, answers]."""
        parts, step = [], _CELLS_A_PAUSE // (self.wordlist.length * max(len(guesses), 4))
        for start in range(0, len(self.codes), step):
            parts.append(patterns_of(guesses, self.codes[start : start + step]))
            yield
        return np.concatenate(parts, axis=1)

    def split(self, patterns: Ints) -> Work[Split]:
        """The groups that some words make together, from their patterns [words, answers]."""
        split = Split.of(len(self.answers))
        for row in patterns:
            split = split.further(row)
            yield
        return split

    def groups(self, split: Split, patterns: Ints) -> Groups:
        """The groups that each row of patterns[rows, answers] makes within some earlier ones."""
        labels = patterns.take(split.order, axis=1, mode="clip")
        return Groups(labels, self.weights.take(split.order), split.group)

    def by_hand(self, patterns: Ints, split: Split) -> Work[ByHand]:
        """Games that open with some words, given as their patterns and the split that they make."""
        played = min(len(patterns), self.turns)
        turn, won = np.nonzero(patterns[:played] == winning(self.wordlist.length))
        is_open = np.ones(len(self.answers), np.bool_)
        is_open[won] = False
        opening = np.full(len(self.answers), played)
        np.minimum.at(opening, won, turn + 1)
        if played == self.turns:
            return ByHand(is_open.astype(np.float64), opening.astype(np.float64), True)
        is_open = is_open[split.order]
        sizes = np.bincount(split.group[is_open])
        later = yield from play_by_hand(
            self.codes, self.weights, split.order[is_open], sizes[sizes > 0], self.turns - played
        )
        return later._replace(guesses=opening + later.guesses)

    def means_of(self, games: ByHand) -> tuple[float, float]:
        """The chance of losing, and the mean guesses, where a loss counts as one more."""
        losing, guesses = (float((each * self.weights).sum()) / self.total for each in games[:2])
        return float(f"{losing:.9g}"), round(guesses + losing, 9)

    def quality(self, patterns: Ints) -> Work[Quality]:
        """The figures of one set, from its patterns [words, answers]."""
        split = yield from self.split(patterns[1:])
        groups = self.groups(split, patterns[:1])
        yield
        games = yield from self.by_hand(patterns, split.further(patterns[0]))
        losing, guesses = self.means_of(games)
        lost = np.round(games.losing * self.weights, 9)
        worst = smallest(-lost, _LOST_NAMED)
        greens, yellows = (
            round(int(tiles.sum(axis=0, dtype=np.int64) @ self.weights) / self.total, 9)
            for tiles in count_colours(patterns, self.wordlist.length)
        )
        return Quality(
            bits=float(groups.bits()[0]),
            groups=int(groups.count()[0]),
            largest=int(groups.largest()[0]),
            pinned=float(groups.mean(groups.size == 1)[0]),
            greens=greens,
            yellows=yellows,
            losing_by_hand=losing,
            guesses_by_hand=guesses,
            by_hand_estimated=not games.is_exact,
            loses_on=tuple(self.wordlist.words[n] for n in self.answers[worst[lost[worst] > 0]]),
        )

    def confusions(self, split: Split) -> tuple[list[Confusion], int]:
        """The costliest groups of several answers, and how many such groups there are."""
        starts = np.flatnonzero(np.diff(split.group, prepend=-1))
        sizes, weights = np.bincount(split.group), self.weights[split.order]
        cost = np.add.reduceat(weights, starts) - weights[starts]
        count = int(np.count_nonzero(cost))
        worst = np.lexsort((split.order[starts], -cost))[: min(_CONFUSED_GROUPS, count)]
        confusions = []
        for start, size in zip(starts[worst].tolist(), sizes[worst].tolist(), strict=True):
            shown = self.answers[split.order[start : start + min(size, _CONFUSED_WORDS)]]
            confusions.append(Confusion([self.wordlist.words[n] for n in shown], size))
        return confusions, count

    def colour_worth(self, guesses: Ints, green_worth: float) -> Work[Floats]:
        """What the expected colours of each of guesses[g, length] are worth, in yellows.

        A guess's second copy of a letter is coloured if the answer has two, and so on.
        """
        letters, length = len(self.wordlist.letters), self.wordlist.length
        in_place, coloured = [], np.zeros(length * letters)
        for column, copy in _numbered_copies(self.codes, letters):
            in_place.append(np.bincount(column, self.weights, letters))
            coloured += np.bincount(copy, self.weights, len(coloured))
            yield
        worth = np.zeros(len(guesses))
        for green, (column, copy) in zip(in_place, _numbered_copies(guesses, letters), strict=True):
            worth += coloured.take(copy) + (green_worth - 1) * green.take(column)
            yield
        return np.round(worth / self.total, 9)


def _numbered_copies(words: Ints, letters: int) -> Iterator[tuple[Ints, Ints]]:
    """For each place: the words' letters, and those plus `letters` for each earlier copy."""
    columns = np.ascontiguousarray(words.T)
    for place, column in enumerate(columns):
        copies = (columns[:place] == column).sum(axis=0, dtype=np.intp)
        yield column, copies * letters + column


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
