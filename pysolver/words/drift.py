"""Weights that follow the live game. docs/methods.md explains the model.

A word's weight is exp(the sum of its features, each times a constant). Each day the constants are
set so that a word drawn by weight has, on average, the features that recent answers had.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np

from pysolver.arrays import Floats
from pysolver.words.bundled import TaggedWords
from pysolver.words.days import Day, History, day_of
from pysolver.words.store import read_json

USED = "used"  # the tag of the undated past answers
FEATURES = (
    "original", "wordlebot", "frequency", "dictionary", "inflected", "shunned", "repeat",
    "early repeat",
)  # fmt: skip

# What has become of a word: it was never played; or played once, over a year ago, in the game's
# early days or later; or else it is spent.
_UNUSED, _EARLY, _LATER, _SPENT = range(4)
_REPEAT_FEATURES = np.array([(0, 0), (1, 1), (1, 0), (0, 0)])
_EARLY_DAYS = 300  # nine in ten of the repeats of 2026 are from these
YEAR = 365  # days; no answer has come back sooner
_SPENT_SHARE = 0.01  # of the weight that it would have if it were unused
_MOST_AFTER_USE = 0.5  # likewise, for any past answer

# No unused word is lighter than this share of the heaviest, or plans would give it up too readily.
_LIGHTEST = 0.0005

# Any half-life from 20 to 45 days, with a pull from 0.1 to 0.5, does about as well.
HALF_LIFE = 30  # days, after which an answer counts half
_PULL = 0.25  # toward the usual constants
_MOST_STEPS = 60
_STEPS_A_DOUBLING = 2  # the search is quicker where weights have few values


def _features_of(tags: frozenset[str]) -> list[float]:
    """The features of a word that was never played."""
    zipf = max([float(tag[1:]) for tag in tags if tag.startswith("z")], default=1)
    is_original, is_wordlebot = "original" in tags, "wordlebot" in tags
    return [
        is_original,
        is_wordlebot and not is_original,
        zipf - 3,
        "dictionary" in tags,
        bool(tags & {"plural", "past"}),
        bool(tags & {"dropped", "offensive"}) or (is_original and not is_wordlebot),
    ]


@cache
def _feature_table(sections: tuple[frozenset[str], ...]) -> Floats:
    """Shape [section of the list, what has become of the word, feature]."""
    return np.array(
        [[[*_features_of(tags), *repeat] for repeat in _REPEAT_FEATURES] for tags in sections],
        np.float64,
    )


def _fate_of(played: Day, today: Day) -> int:
    """What has become of a word that was played once."""
    if today - played < YEAR:
        return _SPENT
    return _EARLY if played < _EARLY_DAYS else _LATER


def last_fitted_day() -> Day:
    """The day after the last one that the bundled constants know of."""
    return max(map(day_of, read_json("drift.json")["recent"]))


def _bundled_recent(day: Day) -> Floats | None:
    """The mean features of recent answers, as last worked out from days before this one."""
    recent = read_json("drift.json")["recent"]
    dates = [date for date in recent if day_of(date) <= day]
    return np.array(recent[max(dates)], np.float64) if dates else None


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


class Pool:
    """The words as they stand on a day, and the features that each earlier day's answer had."""

    def __init__(self, history: History, bundled: TaggedWords, seen: Iterable[str] = ()) -> None:
        self._day, self._section = history.day, bundled.section
        self.features = _feature_table(tuple(bundled.sections))
        self._bundled_recent = _bundled_recent(history.day)
        unplayed = [word for word in map(bundled.find, history.unplayed) if word is not None]
        numbers = {day: bundled.find(word) for day, word in sorted(history.dated.items())}
        played = {day: n for day, n in numbers.items() if n is not None and n not in unplayed}

        undated = bundled.tagged(USED) & bool(history.undated)
        undated[[word for day, word in played.items() if day < history.undated]] = False
        undated[unplayed] = False
        self.times = undated.astype(np.intp)  # how often each word was played
        self._first: dict[int, Day] = {}
        self.answers: dict[Day, Floats] = {}
        for day, word in played.items():
            if (features := self._as_answer(word, day)) is not None:
                self.answers[day] = features
            self.times[word] += 1
            self._first.setdefault(word, day)

        # fate[word, f] is the chance that f has become of a word: only an undated one is in doubt.
        self.fate = np.zeros((len(undated), len(_REPEAT_FEATURES)))
        fates = np.full(len(undated), _UNUSED, np.intp)
        fates[list(self._first)] = [self._fate_on(word, history.day) for word in self._first]
        new = [word for word in map(bundled.find, seen) if word is not None]
        fates[[word for word in new if not self.times[word]]] = _SPENT
        self.fate[np.arange(len(fates)), fates] = 1
        # Learning a date adds no answer, and must not make a word likelier. So while any answer
        # lacks one, the early answers count as undated too.
        self._doubt: Floats | None = None
        if (in_doubt := undated & (self.times == 1)).any():
            days = [day for day in range(history.undated) if day < _EARLY_DAYS or day not in played]
            counts = np.bincount([_fate_of(day, history.day) for day in days], minlength=_SPENT + 1)
            self.fate[in_doubt | (fates == _EARLY)] = self._doubt = counts / len(days)

    def _fate_on(self, word: int, day: Day) -> int:
        """What has become of a word that has a date."""
        return _SPENT if self.times[word] > 1 else _fate_of(self._first[word], day)

    def _as_answer(self, word: int, day: Day) -> Floats | None:
        """The features of a day's answer. A spent word is most likely a slip, and has none."""
        by_fate: list[Floats] = list(self.features[self._section[word]])
        if not self.times[word]:
            return by_fate[_UNUSED]
        if word in self._first:
            fate = self._fate_on(word, day)
            return None if fate == _SPENT else by_fate[fate]
        # It has no date, so it is as likely to be early as other repeats have been.
        *_, repeats, early = (0, 0) if self._bundled_recent is None else self._bundled_recent
        return np.append(by_fate[_LATER][:-1], early / repeats if repeats else 0)

    def recent(self) -> tuple[Floats, float]:
        """The features of the last year's answers, summed by how recent they are; and their count.

        An unknown day counts as the bundled constants expect it.
        """
        total, count = np.zeros(len(FEATURES)), 0.0
        for day in range(max(self._day - YEAR, 0), self._day):
            if (features := self.answers.get(day, self._bundled_recent)) is not None:
                counts = 0.5 ** ((self._day - 1 - day) / HALF_LIFE)
                total, count = total + counts * features, count + counts
        return total, count

    def fit(self, total: Floats, count: float, usual: Floats, pull: float) -> Floats:
        """The likeliest constants for so many answers with these features, by Newton's method."""
        sizes = np.zeros(self.features.shape[:2])
        for fate, chances in enumerate(self.fate.T):
            sizes[:, fate] = np.bincount(self._section, chances, len(sizes))
        sizes[:, _SPENT] *= _SPENT_SHARE
        features, constants = self.features[sizes > 0], usual
        varies = np.ptp(features, axis=0) > 0  # with no past answers, nothing can be a repeat
        for _ in range(_MOST_STEPS):
            chances = sizes[sizes > 0] * np.exp(features @ constants)
            chances /= chances.sum()
            mean = chances @ features
            slope = (total - count * mean) * varies - pull * (constants - usual)
            curve = count * ((features.T * chances) @ features - np.outer(mean, mean))
            step = _solve(curve + pull * np.eye(len(usual)), slope)
            constants = constants + step / max(np.abs(step).max(), 1)
            if np.abs(step).max() < 1e-6:
                break
        return np.round(constants, 3)  # the last digits differ from one platform to another

    def weights(self, constants: Floats) -> Floats:
        """Each word's weight."""
        by_fate = np.exp(self.features @ constants)
        heaviest = by_fate[self._section, _UNUSED].max()
        by_fate *= np.maximum(_LIGHTEST * heaviest / by_fate[:, _UNUSED, None], 1)
        unused = by_fate[:, _UNUSED, None]
        by_fate[:, _SPENT] *= _SPENT_SHARE
        by_fate[:, _EARLY:] = np.clip(
            by_fate[:, _EARLY:], _SPENT_SHARE * unused, _MOST_AFTER_USE * unused
        )
        weights = (by_fate[self._section] * self.fate).sum(axis=1)
        if self._doubt is not None:
            is_past = self.times > 0
            weights[is_past] = np.minimum(weights, (by_fate @ self._doubt)[self._section])[is_past]
        weights *= _MOST_AFTER_USE ** np.maximum(self.times - 1, 0)
        steps = np.round(np.log2(weights / weights.max()) * _STEPS_A_DOUBLING)
        rounded: Floats = 2 ** (steps / _STEPS_A_DOUBLING)
        return rounded


def _solve(matrix: Floats, right: Floats) -> Floats:
    """matrix⁻¹ right, for a positive definite matrix. The site's NumPy comes without `linalg`."""
    rows = np.column_stack((matrix, right))
    for n in range(len(rows)):
        pivot = rows[n] / rows[n, n]
        rows -= np.outer(rows[:, n], pivot)
        rows[n] = pivot
    return rows[:, -1]


def weights_on(history: History, bundled: TaggedWords, seen: Iterable[str] = ()) -> Floats:
    """Each word's weight on a day."""
    pool, usual = Pool(history, bundled, seen), np.array(read_json("drift.json")["usual"])
    return pool.weights(pool.fit(*pool.recent(), usual, _PULL))


def weights_without_past(bundled: TaggedWords) -> Floats:
    """Each word's weight for a player who remembers no past answer.

    They follow the drift only halfway. In full, it would put TATER above WATER, merely because
    most words like WATER are used up.
    """
    pool = Pool(History(last_fitted_day(), {}, 0), bundled)
    usual = np.array(read_json("drift.json")["usual"])
    return pool.weights((usual + pool.fit(*pool.recent(), usual, _PULL)) / 2)
