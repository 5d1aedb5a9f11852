"""The Monte Carlo search for quality: climb from random sets by swapping one word at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pysolver.arrays import Floats, Ints, smallest
from pysolver.cover.letters.random import Sampler
from pysolver.cover.messages import Goal, Quality
from pysolver.cover.openings.anneal import FEW_CLASHES, Annealer, Clashes, Words
from pysolver.cover.openings.estimate import Estimator
from pysolver.cover.openings.score import Judge, Split, merit
from pysolver.cover.openings.shortlist import Shortlister
from pysolver.cover.sets import Batch
from pysolver.streams import Work

_SCORED_CELLS = 28_000  # words scored in full at each swap, times answers
_FEWEST_SCORED, _FEWEST_ESTIMATED = 6, 24  # the shortlist foretells guesses less well
_CLIMBS = 6  # in a chunk
_SLOW_CLIMBS = 3  # by the estimate of guesses, which takes ten times as long
_MOST_SWAPS = 40  # in a climb, for sets so large that it would hardly ever end
_NOTED_A_SWAP, _REPORTED = 3, 5
_STRONG = 0.04  # the share of the pool, by expected colours, that most new starts come from
# Swaps of annealing, times the chunk's number: where clashes are pairs, and where they are more.
_ANNEALED_PAIRS, _ANNEALED, _MOST_ANNEALED = 1500, 250, 40_000
_SUREST = 7  # decimals of a chance of losing. Those after them break ties, by the guesses.


@dataclass
class Climber(Sampler):
    """`quality`. Its sets hold places in the puzzle's pool, since anagrams differ in quality.

    A climb swaps each word in turn for the best that it can find, until no swap helps. The next
    climb starts from the best set so far, with some of its words replaced at random.
    """

    judge: Judge
    goal: Goal
    green_worth: float
    first_set: Words  # one that meets the letter constraints

    def __post_init__(self) -> None:
        self._colour_worth: Floats = np.zeros(0)  # of each word of the pool, once prepared
        self._included_worth = 0.0
        self._qualities: dict[Words, Quality] = {}  # chunk after chunk finds the same best sets

    @cached_property
    def _codes(self) -> Ints:
        return self.puzzle.wordlist.codes.take(self.puzzle.pool.numbers, axis=0)

    @cached_property
    def _shortlister(self) -> Shortlister:
        return Shortlister(self.judge, self.goal, self._codes)

    @cached_property
    def _estimator(self) -> Estimator:
        return Estimator(self.judge)

    @cached_property
    def _scored_together(self) -> int:
        is_played = self.goal in ("guesses", "safe")
        return 1 if is_played else 2 * _SCORED_CELLS // len(self.judge.codes) + 1

    def _prepare(self) -> Work[None]:
        if not len(self._colour_worth):
            self._colour_worth = yield from self.judge.colour_worth(self._codes, self.green_worth)
            included = self.judge.encode(self.puzzle.included)
            self._included_worth = (
                yield from self.judge.colour_worth(included, self.green_worth)
            ).sum()
        if self.goal != "colours" and self.puzzle.size:
            yield from self._shortlister.prepare()

    def __call__(self, chunk: int) -> Work[Batch]:
        rng, size = self.stream(chunk), self.puzzle.size
        yield from self._prepare()
        if not size:
            return (yield from self.rate([()]))
        seen: dict[Words, float] = {}
        trials = 0
        # The first chunks are short, so that results come soon.
        swaps = _MOST_SWAPS if chunk else size if self.goal == "safe" else 1
        climbs = min(size - 1, _SLOW_CLIMBS) if self.goal in ("guesses", "safe") else _CLIMBS
        for climb in range(max(min(chunk, climbs), 1)):
            words = max(seen, key=seen.__getitem__, default=self.first_set)
            is_fresh = size <= 2 or not climb
            replaced = rng.permutation(size)[: size if is_fresh else size // 2].tolist()
            for place in replaced:
                words = self._with_random_word(words, place, rng)
                yield
            trials += yield from self._climb(words, replaced[-1], swaps, rng, seen)
        if chunk and self.goal in ("groups", "safe"):
            trials += yield from self._anneal(chunk, rng, seen)
        return (yield from self._best_of(seen, trials))

    def _anneal(self, chunk: int, rng: np.random.Generator, seen: dict[Words, float]) -> Work[int]:
        """Goes on from the best set, if that leaves few clashes. Like `_climb`, it fills `seen`."""
        puzzle, judge, start = self.puzzle, self.judge, max(seen, key=seen.__getitem__)
        turns = judge.turns - len(puzzle.included) - puzzle.size if self.goal == "safe" else 1
        clashes = Clashes(judge, turns)

        def split_by(words: Words) -> Work[Split]:
            return (yield from judge.split((yield from self._patterns(words))))

        can_anneal = puzzle.size > 1 and turns > 0 and self._shortlister.holds_all_colours
        left = clashes.within((yield from split_by(start))) if can_anneal else []
        if not 0 < len(left) <= FEW_CLASHES:
            return 0
        swaps = min(chunk * (_ANNEALED_PAIRS if turns == 1 else _ANNEALED), _MOST_ANNEALED)
        allowed = self._allowed if puzzle.required or self.min_letters > 1 else None
        annealer = Annealer(self._shortlister, len(self._codes), clashes, split_by, allowed)
        for words in (yield from annealer.best_from(start, swaps, rng)):
            seen[words] = yield from self._score(words)
        return swaps

    def rate(self, sets: Sequence[Words]) -> Work[Batch]:
        """Some given sets with their scores, best first."""
        seen = {}
        for words in sets:
            seen[words] = yield from self._score(words)
        return (yield from self._batch(seen, trials=len(sets)))

    def _with_random_word(self, words: Words, place: int, rng: np.random.Generator) -> Words:
        allowed = self._allowed(words[:place] + words[place + 1 :])
        if rng.random() < 0.75:
            count = max(int(_STRONG * len(allowed)), 20)
            allowed = allowed[smallest(-self._colour_worth[allowed], count)]
        word = int(allowed[rng.integers(len(allowed), dtype=np.int32)])
        return (*words[:place], word, *words[place + 1 :])

    def _climb(
        self,
        words: Words,
        place: int,
        swaps: int,
        rng: np.random.Generator,
        seen: dict[Words, float],
    ) -> Work[int]:
        """Starts with the word after `place`. Notes good sets in `seen`, and counts its trials."""
        best, settled, trials = -np.inf, 0, 0
        for _ in range(swaps):
            place = (place + 1) % len(words)
            tried, scored = yield from self._try_swaps(words, place, rng)
            trials += len(tried)
            top = [
                ((*words[:place], int(tried[n]), *words[place + 1 :]), float(scored[n]))
                for n in smallest(-scored, _NOTED_A_SWAP).tolist()
            ]
            seen.update(top)
            settled = 1 if top[0][1] > best else settled + 1
            words, best = top[0]
            if settled == len(words):
                break
        return trials

    def _allowed(self, others: Words) -> Ints:
        """The words that complete a set within the letter constraints."""
        puzzle = self.puzzle
        covered = puzzle.word_masks | puzzle.letters_of(others)
        fits = (np.bitwise_count(covered) >= self.min_letters) & ((~covered & puzzle.required) == 0)
        fits[list(others)] = False
        return np.flatnonzero(fits)

    def _patterns(self, words: Words) -> Work[Ints]:
        """Those of the included words, and then those of these: shape [words, answers]."""
        parts = [np.zeros((0, len(self.judge.codes)), np.uint8)]
        if self.puzzle.included:
            parts.append((yield from self.judge.patterns(self.judge.encode(self.puzzle.included))))
        if words:
            parts.append((yield from self._shortlister.patterns(np.array(words, np.intp))))
        return np.concatenate(parts)

    def _try_swaps(
        self, words: Words, place: int, rng: np.random.Generator
    ) -> Work[tuple[Ints, Floats]]:
        """The most promising words for one place, and each whole set's score."""
        others, judge = words[:place] + words[place + 1 :], self.judge
        allowed = self._allowed(others)
        count = max(_SCORED_CELLS // len(judge.codes), _FEWEST_SCORED)
        yield
        if self.goal == "colours":
            tried = allowed[smallest(-self._colour_worth[allowed], count)]
            rest = self._colour_worth[list(others)].sum() + self._included_worth
            return tried, np.round(self._colour_worth[tried] + rest, 6)
        patterns = yield from self._patterns(others)
        split = yield from judge.split(patterns)
        count = max(count, _FEWEST_ESTIMATED) if self.goal == "guesses" else count
        promising = yield from self._shortlister.best(allowed, split, count, rng)
        tried = np.array(sorted({words[place], *promising.tolist()}), np.intp)
        turn, scores = len(self.puzzle.included) + place, []
        for some in np.array_split(tried, -(-len(tried) // self._scored_together)):
            theirs = yield from self._shortlister.patterns(some)
            if self.goal == "guesses":
                openers = [*patterns[:turn], theirs[0], *patterns[turn:]]
                scores.append(-self._estimator.guesses(openers))
            elif self.goal == "safe":
                whole = np.insert(patterns.astype(theirs.dtype), turn, theirs[0], axis=0)
                scores.append((yield from self._safety(whole, split.further(theirs[0]))))
            else:
                scores += merit(judge.groups(split, theirs), self.goal).tolist()
            yield
        return tried, np.array(scores)

    def _safety(self, patterns: Ints, split: Split) -> Work[float]:
        """Fewer losses by hand are better, and then fewer guesses."""
        losing, guesses = self.judge.means_of((yield from self.judge.by_hand(patterns, split)))
        losing = losing and max(round(losing, _SUREST), 1 / 10.0**_SUREST)
        return -round(losing + guesses / 10.0 ** (_SUREST + 2), 15)

    def _score(self, words: Words) -> Work[float]:
        yield
        if self.goal == "colours":
            return round(float(self._colour_worth[list(words)].sum() + self._included_worth), 6)
        patterns = yield from self._patterns(words)
        if self.goal == "guesses":
            return -self._estimator.guesses(list(patterns))
        if self.goal == "safe":
            return (yield from self._safety(patterns, (yield from self.judge.split(patterns))))
        groups = self.judge.groups((yield from self.judge.split(patterns[1:])), patterns[:1])
        return float(merit(groups, self.goal)[0])

    def _best_of(self, seen: dict[Words, float], trials: int) -> Work[Batch]:
        """The best few different sets. Their words are sorted, unless their order counts."""
        leaders: dict[frozenset[int], Words] = {}
        for words in sorted(seen, key=lambda words: (-seen[words], sorted(words))):
            if len(leaders) < _REPORTED:
                leaders.setdefault(frozenset(words), words)
        best: dict[Words, float] = {}
        for words in leaders.values():
            if self.goal == "guesses":
                best.update([(yield from self._in_best_order(words, seen[words]))])
            elif self.goal == "safe":  # an answer among them is won sooner or later
                best[tuple(sorted(words))] = yield from self._score(tuple(sorted(words)))
            else:
                best[tuple(sorted(words))] = seen[words]
        return (yield from self._batch(best, trials))

    def _in_best_order(self, words: Words, score: float) -> Work[tuple[Words, float]]:
        """Exchanges neighbours while that helps. Past the fourth word, it makes little odds."""
        place = 0
        while place < min(len(words) - 1, 3):
            exchanged = (*words[:place], words[place + 1], words[place], *words[place + 2 :])
            if (theirs := (yield from self._score(exchanged))) > score:
                words, score, place = exchanged, theirs, 1 if place == 0 else place - 1
            else:
                place += 1
        return words, score

    def _batch(self, scored: dict[Words, float], trials: int) -> Work[Batch]:
        sets = sorted(scored, key=lambda words: (-scored[words], sorted(words)))
        letters = np.array([self.puzzle.letters_of(words).bit_count() for words in sets], np.uint8)
        qualities = np.empty(len(sets), object)
        for row, words in enumerate(sets):
            if words not in self._qualities:
                patterns = yield from self._patterns(words)
                self._qualities[words] = yield from self.judge.quality(patterns)
            qualities[row] = self._qualities[words]
        return Batch(
            sets=np.array(sets, np.int32).reshape(len(sets), self.puzzle.size),
            letters=letters,
            trials=trials,
            best=int(letters.max(initial=0)),
            scores=np.array([scored[words] for words in sets], np.float64),
            qualities=qualities,
        )
