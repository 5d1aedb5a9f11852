"""Finishing a game by hand: after the openers, play any word that fits, drawn by weight.

Say that BILL, FILL and HILL are left, with two turns to go. Any of them wins one time in three,
and otherwise leaves two words for the last turn. So each of the three is lost one time in three.

Every such guess is followed at once, a turn at a time. Where there are too many, an even sample of
them stands for all, and the figures are estimates.
"""

from typing import NamedTuple

import numpy as np

from pysolver.arrays import SCATTER, Floats, Ints, ranges, stable_order
from pysolver.rules.feedback import patterns_of_pairs
from pysolver.streams import Work

_MOST_PAIRS = 100_000  # of a guess and an answer, in a turn; a good pair of openers has a tenth


class ByHand(NamedTuple):
    """For each answer: its chance of being lost, and the guesses that are made on average."""

    losing: Floats
    guesses: Floats
    is_exact: bool


class _Open(NamedTuple):
    """The groups that a player may be left with, one after another; an answer can be in several.

    `reach` is the chance of getting to that group, if that answer is the hidden one.
    """

    answers: Ints
    reach: Floats
    sizes: Ints  # of each group

    def of_groups(self, keep: Ints) -> "_Open":
        kept = np.flatnonzero(np.repeat(keep, self.sizes))
        return _Open(self.answers.take(kept), self.reach.take(kept), self.sizes[keep])


def play_by_hand(codes: Ints, weights: Ints, order: Ints, sizes: Ints, turns: int) -> Work[ByHand]:
    """Play some more `turns` from groups of these `sizes`, whose answers are in this `order`."""
    losing, guesses, is_exact = np.zeros(len(codes)), np.zeros(len(codes)), True
    groups = _Open(order, np.ones(len(order)), sizes)
    while len(groups.answers):
        guesses += np.bincount(groups.answers, groups.reach, len(codes))
        groups = groups.of_groups(groups.sizes > 1)
        if not len(groups.answers):
            break
        own = weights.take(groups.answers)
        mass = np.add.reduceat(own, np.cumsum(groups.sizes) - groups.sizes)
        chances = own / np.repeat(mass, groups.sizes)
        missed = groups.reach * (1 - chances)
        if (turns := turns - 1) == 0:
            losing += np.bincount(groups.answers, missed, len(codes))
            break
        # Of two words, the other is sure to win.
        guesses += np.bincount(
            groups.answers, missed * np.repeat(groups.sizes == 2, groups.sizes), len(codes)
        )
        groups = groups.of_groups(groups.sizes > 2)
        if not len(groups.answers):
            break
        places, chances, counts = _guesses_in(groups, weights)
        is_exact &= len(places) == len(groups.answers)
        yield
        groups = yield from _after(groups, places, chances, counts, codes)
    return ByHand(losing, guesses, is_exact)


def _guesses_in(groups: _Open, weights: Ints) -> tuple[Ints, Floats, Ints]:
    """The places of the words to guess, the chance of each, and how many each group has."""
    sizes, own = groups.sizes.astype(np.int64), weights.take(groups.answers)
    starts = np.cumsum(groups.sizes) - groups.sizes
    mass, counts = np.add.reduceat(own, starts), groups.sizes
    if sizes @ sizes > _MOST_PAIRS:
        # A group's share of the work is its share of the games that get this far.
        games = np.add.reduceat(own * groups.reach, starts)
        fair = np.round(_MOST_PAIRS * games / games.sum() / sizes, 6)
        counts = np.clip(fair, 1, sizes).astype(np.intp)
    group = np.repeat(np.arange(len(counts)), counts)
    nth, is_whole = ranges(np.zeros_like(counts), counts), (counts == sizes)[group]
    places = starts[group] + nth
    if is_whole.all():
        return places, own / mass[group], counts
    shift = (group.astype(np.uint32) + 1) * np.uint32(SCATTER) / 2**32
    points = (np.cumsum(mass) - mass)[group] + (nth + shift) / counts[group] * mass[group]
    drawn = np.searchsorted(np.cumsum(own), points.astype(np.int64), "right")
    places = np.where(is_whole, places, drawn)
    return places, np.where(is_whole, own[places] / mass[group], 1 / counts[group]), counts


def _after(groups: _Open, places: Ints, chances: Floats, counts: Ints, codes: Ints) -> Work[_Open]:
    """The groups that each of those guesses leaves, when it does not win."""
    sizes = np.repeat(groups.sizes, counts)
    guess = np.repeat(np.arange(len(places)), sizes)
    hidden = ranges(np.repeat(np.cumsum(groups.sizes) - groups.sizes, counts), sizes)
    misses = np.flatnonzero(places.take(guess) != hidden)
    guess, hidden = guess.take(misses), hidden.take(misses)
    yield
    letters = codes.take(groups.answers, axis=0)
    patterns = patterns_of_pairs(
        letters.take(places.take(guess), axis=0), letters.take(hidden, axis=0)
    )
    yield
    order = stable_order(patterns)
    patterns, guess, hidden = patterns.take(order), guess.take(order), hidden.take(order)
    ends = np.flatnonzero((patterns[1:] != patterns[:-1]) | (guess[1:] != guess[:-1]))
    reach = groups.reach.take(hidden) * chances.take(guess)
    return _Open(
        groups.answers.take(hidden), reach, np.diff(ends, prepend=-1, append=len(order) - 1)
    )
