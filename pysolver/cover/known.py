"""Precomputed openers with the fewest guesses, made by data/make_openings.py."""

from typing import NamedTuple

import numpy as np

from pysolver.cover.climbing import Words
from pysolver.cover.puzzle import Puzzle
from pysolver.words.game import Game
from pysolver.words.store import read_json

KNOWN_FILE = "books/openings-by-guesses.json"


class KnownSet(NamedTuple):
    """The words after the included ones; and, if they hold here, the mean and the share lost."""

    words: Words
    figures: tuple[float, float] | None


def known_sets(game: Game, puzzle: Puzzle, min_letters: int) -> list[KnownSet]:
    """The stored sets of a game that meet a puzzle's constraints, best first."""
    stored = read_json(KNOWN_FILE).get(game.id, []) if puzzle.size else []
    # Other rules, and more past answers, change the figures.
    figures_hold = game.book == f"{game.id}-normal" and not game.has_drifted
    known = []
    for text, mean, losing in stored:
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
