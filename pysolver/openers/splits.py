"""How an opener splits the answers: its bits, its groups and its largest group."""

from typing import Literal, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.rules.position import Position
from pysolver.search.measuring import measure
from pysolver.streams import Work
from pysolver.words.game import Game

Order: TypeAlias = Literal["guesses", "bits", "groups", "largest"]

_known: WeakKeyDictionary[Game, Floats] = WeakKeyDictionary()


def splits_of(start: Position, words: Ints) -> Work[Floats]:
    """splits[word] is bits, groups and largest, for these words and earlier ones; else NaN."""
    game = start.game
    splits = _known.setdefault(game, np.full((len(game.wordlist), 3), np.nan))
    if len(new := np.unique(words[np.isnan(splits[words, 0])])):
        found = yield from measure(
            game,
            game.wordlist.codes[new],
            start.usual.board,
            lambda groups, _: (groups.bits(), groups.count(), groups.largest()),
        )
        splits[new] = found.T
    return splits


def in_order(splits: Floats, order: Order) -> Ints:
    """The places of some rows of `splits_of`, the best by one of its figures first."""
    bits, groups, largest = splits.T
    return np.argsort({"bits": -bits, "groups": -groups, "largest": largest}[order], kind="stable")
