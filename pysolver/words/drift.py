"""Weights that follow the live game. docs/methods.md gives the model, and how it was tuned.

Words fall into a few classes: the kinds of unused word, and the past answers of each year. A class
gains weight with each recent answer that came from it, and its words share that.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Floats, Ints
from pysolver.words.bundled import TaggedWords
from pysolver.words.catalogue import Entry
from pysolver.words.days import History

USED = "used"  # the tag of the undated past answers
_YEAR = 365  # days
_MOST_AFTER_USE = 0.5  # of the weight that a past answer would have if it were unused


class Tuning(NamedTuple):
    """How quickly the weights follow the game."""

    half_life: float  # days, after which an answer counts half
    base_days: float  # the game's base weights count as much as so many new answers


TUNING = Tuning(half_life=90, base_days=10)  # chosen by data/fit_drift.py


def unused_weights(entry: Entry, bundled: TaggedWords) -> Floats:
    """Each word's weight by the game's entry, with no past answer known."""
    return bundled.weights({tag: weight for tag, weight in entry.weights.items() if tag != USED})


def was_played(word: str, history: History, bundled: TaggedWords) -> bool:
    """Whether the history has a word as an answer, with a date or without."""
    number = bundled.find(word)
    has_no_date = bool(history.undated and number is not None and bundled.tagged(USED)[number])
    return has_no_date or word in history.dated.values()


def count_new(seen: set[str], history: History, bundled: TaggedWords) -> int:
    """How many of some listed words the history does not have as answers already."""
    is_known = bundled.tagged(USED) & bool(history.undated)
    numbers = map(bundled.find, seen - set(history.dated.values()))
    return sum(number is not None and not is_known[number] for number in numbers)


def weights_on(
    history: History,
    entry: Entry,
    bundled: TaggedWords,
    seen: Iterable[str] = (),
    tuning: Tuning = TUNING,
) -> Floats:
    """Each word's weight on a day. With no dated answer and no unknown day, it is the entry's."""
    unused = unused_weights(entry, bundled)
    kinds = 2 * np.unique(unused, return_inverse=True)[1] + bundled.tagged("common")
    classes, recent, own = _replay(history, bundled, kinds, seen, tuning.half_life)
    is_used = classes != kinds

    used = np.minimum(entry.weights[USED], _MOST_AFTER_USE * unused)
    total = np.where(is_used, used, unused).sum()
    # Each unknown day has used up a word, and most likely a likely one.
    gone = -np.expm1(-len(history.unknown) * unused / total)
    unused = unused + gone * (used - unused)

    worth = total / tuning.base_days  # of one new answer, in the entry's units
    sizes = np.maximum(np.bincount(classes, minlength=len(recent)), 1)
    # An answer's own day is left out here, so that it cannot make that very word likelier.
    if_unused = unused + worth * (recent[kinds] - own) / sizes[kinds]
    if_used = used + worth * recent[classes] / sizes[classes]
    capped = np.minimum(if_used, _MOST_AFTER_USE * if_unused)
    weights: Floats = np.where(is_used, capped, if_unused)
    return weights


def _replay(
    history: History, bundled: TaggedWords, kinds: Ints, seen: Iterable[str], half_life: float
) -> tuple[Ints, Floats, Floats]:
    """Each word's class now; the recent answers from each class; and each word's own part of those.

    After the kinds come these classes: the undated answers; the words that were played twice, or
    that the player has seen, which gain nothing; and the answers of each year.
    """
    undated = int(kinds.max()) + 1
    spent, first_year = undated + 1, undated + 2
    unplayed = [word for word in map(bundled.find, history.unplayed) if word is not None]
    numbers = {day: bundled.find(word) for day, word in sorted(history.dated.items())}
    played = {
        day: word for day, word in numbers.items() if word is not None and word not in unplayed
    }

    has_no_date = bundled.tagged(USED) & bool(history.undated)
    has_no_date[[word for day, word in played.items() if day < history.undated]] = False
    has_no_date[unplayed] = False
    classes: list[int] = np.where(has_no_date, undated, kinds).tolist()
    recent, own = [0.0] * (first_year + history.day // _YEAR + 1), np.zeros(len(classes))
    for day, word in played.items():
        counts = 0.5 ** ((history.day - 1 - day) / half_life)
        recent[classes[word]] += counts
        if classes[word] < undated:
            classes[word], own[word] = first_year + day // _YEAR, counts
        else:
            classes[word] = spent
    for number in map(bundled.find, seen):
        if number is not None:
            classes[number] = spent
    recent[spent] = 0
    return np.array(classes, np.intp), np.array(recent), own
