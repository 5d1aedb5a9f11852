"""The goal `guesses`: climbing goes by an estimate, and the leaders are then played out.

A run goes in rounds. Each plays out the best sets that are waiting, and climbs for more. Only
a set that was played out is reported as found.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from pysolver.cover.messages import Found, Leader
from pysolver.cover.openings.anneal import Words
from pysolver.cover.openings.climb import Climber
from pysolver.cover.puzzle import Puzzle
from pysolver.cover.record import Describer, Record
from pysolver.cover.sets import Batch, BestSets
from pysolver.parallel import WAIT, Helpers, share
from pysolver.streams import Stream, Work
from pysolver.words.game import Game
from pysolver.words.store import read_json

# By the answers' weight: the games, their guesses, and the games that were lost.
Totals = tuple[int, int, int]
# Plays one of several parts of the games, with some openers: (openers, part, parts).
PlayOut = Callable[[Sequence[str], int, int], Work[Totals]]

PARTS = 16  # so that all workers can share one set
_CHUNKS_A_ROUND, _PLAYED_A_ROUND = 6, 2
_MOST_WAITING, _LEADERS_SHOWN = 200, 10

KNOWN_FILE = "books/openings-by-guesses.json"


def means(parts: Sequence[Totals]) -> tuple[float, float]:
    """The mean guesses and the share of games lost, from all the parts of a play-out."""
    games, guesses, lost = map(sum, zip(*parts, strict=True))
    return guesses / games, lost / games


class _Part(NamedTuple):
    openers: list[str]
    number: int


@dataclass
class _Worker:
    """Does either kind of task: a part of a play-out, or a chunk of climbing."""

    climber: Climber
    play_out: PlayOut

    def __call__(self, task: _Part | int) -> Work[Batch | Totals]:
        if isinstance(task, _Part):
            return (yield from self.play_out(task.openers, task.number, PARTS))
        return (yield from self.climber(task))


class FewestGuesses:
    """The search, as the lead runs it."""

    def __init__(
        self, climber: Climber, play_out: PlayOut, record: Record, best_sets: BestSets
    ) -> None:
        self._climber, self._play_out = climber, play_out
        self._puzzle, self._record, self._best_sets = climber.puzzle, record, best_sets
        self._describer = Describer(climber.puzzle, record, of_families=False)
        self._met: set[frozenset[int]] = set()
        self._waiting: list[Batch] = []  # of one set each, best estimate first
        self._playing: list[Batch] = []

    def events(self, known: Sequence[KnownSet], helpers: Helpers | None) -> Stream[Found]:
        """The sets as they are played out. It ends only if there is no word to choose."""
        yield from self._start_from(known)
        parts: list[Totals] = []
        for result in share(_Worker(self._climber, self._play_out), self._tasks(), helpers):
            if isinstance(result, Batch):
                self._line_up(result)
            elif result:
                parts.append(result)
                self._record.searched = len(parts) / PARTS
            if len(parts) == PARTS:
                yield from self._report(self._playing.pop(0), *means(parts))
                parts = []
            yield None

    def _start_from(self, known: Sequence[KnownSet]) -> Stream[Found]:
        """A known set without figures for this very game must be played out like any other."""
        if not self._puzzle.size:
            self._line_up((yield from self._climber.rate([()])))
        rated = []
        for known_set in known:
            rated.append((yield from self._climber.rate([known_set.words])))
        for known_set, batch in zip(known, rated, strict=True):
            if known_set.figures:
                self._met.add(frozenset(known_set.words))
                yield from self._report(batch, *known_set.figures)
            else:
                self._line_up(batch)

    def _tasks(self) -> Iterator[_Part | int]:
        chunks = count()
        while self._puzzle.size or self._waiting:
            self._playing, self._waiting = (
                self._waiting[:_PLAYED_A_ROUND],
                self._waiting[_PLAYED_A_ROUND:],
            )
            # The first play-out does not wait for more climbing. Later ones come last in their
            # rounds, since their short parts keep every worker busy to the end.
            if self._record.has_scored or not self._playing:
                yield from islice(chunks, _CHUNKS_A_ROUND if self._puzzle.size else 0)
            for openers in [self._openers(batch) for batch in self._playing]:
                yield from (_Part(openers, number) for number in range(PARTS))
            yield WAIT

    def _line_up(self, batch: Batch) -> None:
        self._record.add(batch)
        for row, words in enumerate(batch.sets.tolist()):
            if frozenset(words) not in self._met:
                self._met.add(frozenset(words))
                self._waiting.append(batch.select(slice(row, row + 1)))
        self._waiting.sort(key=lambda one: -one.ranked_by()[0])
        del self._waiting[_MOST_WAITING:]
        self._show_leaders()

    def _show_leaders(self) -> None:
        self._record.leaders = [
            Leader(self._openers(batch), -float(batch.ranked_by()[0]))
            for batch in (self._playing + self._waiting)[:_LEADERS_SHOWN]
        ]

    def _openers(self, batch: Batch) -> list[str]:
        words: Words = batch.sets[0].tolist()
        return [*self._puzzle.included, *map(self._puzzle.word, words)]

    def _report(self, batch: Batch, mean: float, losing: float) -> Iterator[Found]:
        played = batch._replace(trials=1, best=int(batch.letters[0]), scores=np.array([-mean]))
        self._record.add(played)
        self._record.has_scored = True
        self._show_leaders()
        for found in self._describer.events(self._best_sets.admit(played)):
            found.expected_guesses, found.losing = mean, losing
            yield found


class KnownSet(NamedTuple):
    """The words after the included ones; and, if they hold here, the mean and the share lost."""

    words: Words
    figures: tuple[float, float] | None


def known_sets(game: Game, puzzle: Puzzle, min_letters: int) -> list[KnownSet]:
    """The stored sets of a game that meet a puzzle's constraints, best first."""
    stored = read_json(KNOWN_FILE).get(game.id) if puzzle.size else None
    if not stored:
        return []
    # Other rules, and more past answers, change the figures.
    figures_hold = game.variant.book == f"{game.id}-normal" and game.list_hash == stored["list"]
    known = []
    for text, mean, losing in stored["sets"]:
        openers = text.split()
        chosen = [word for word in openers if word not in puzzle.included]
        if len(chosen) != puzzle.size or len(openers) != puzzle.size + len(puzzle.included):
            continue
        places = [_place_of(word, puzzle) for word in chosen]
        words = tuple(place for place in places if place is not None)
        covered = puzzle.letters_of(words)
        is_allowed = len(words) == puzzle.size and not puzzle.required & ~covered
        if is_allowed and covered.bit_count() >= min_letters:
            is_as_stored = figures_hold and openers == [*puzzle.included, *chosen]
            known.append(KnownSet(words, (mean, losing) if is_as_stored else None))
    return known


def _place_of(word: str, puzzle: Puzzle) -> int | None:
    places = np.flatnonzero(puzzle.pool.numbers == puzzle.wordlist.find(word))
    return int(places[0]) if len(places) else None
