"""A coverage problem as bits: which letters each word holds, under the user's constraints."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Floats, Ints, unsigned
from pysolver.cover.messages import CoverOptions
from pysolver.errors import InputError, blaming
from pysolver.words.game import Game

MAX_LETTERS = 64


class Batch(NamedTuple):
    """What a piece of a search found: sets[n, size], each row sorted, with their letter counts."""

    sets: Ints
    letters: Ints
    trials: int
    best: int
    histogram: Ints | None = None
    scores: Floats | None = None  # higher is better; by default, sets rank by their letters
    dropped: bool = False


class Puzzle:
    """Choose `size` more words to go with the included ones.

    Words with the same letters form a *family*, and searches choose families. Families are
    numbered in alphabetical order; `masks` holds their letters, one bit a letter. Required
    letters have the lowest bits, and then come the others, from the rarest.
    """

    def __init__(self, game: Game, options: CoverOptions) -> None:
        self.wordlist = wordlist = game.wordlist
        if len(wordlist.letters) > MAX_LETTERS:
            raise InputError(
                f"This list uses {len(wordlist.letters)} letters; Cover can handle {MAX_LETTERS}."
            )
        self.included = sorted({wordlist.spell(word) for word in options.include})
        with blaming("include"):
            held = {tile for word in self.included for tile in wordlist.tiles(word)}
        required = letters_in(game, options.require)
        _check_constraints(game, options, self.included, held)
        self.size = options.size - len(self.included)
        self.numbers = _pool(game, options, self.included, required - held)
        codes = wordlist.codes[self.numbers]

        counts = np.bincount(codes.ravel(), minlength=len(wordlist.letters)).tolist()
        count_of = dict(zip(wordlist.letters, counts, strict=True))
        letters = [letter for letter in wordlist.letters if count_of[letter] or letter in held]
        self.letters = sorted(
            letters, key=lambda letter: (letter not in required, count_of[letter])
        )
        self._bit_of = {letter: 1 << place for place, letter in enumerate(self.letters)}
        self.dtype = unsigned(max(len(self.letters), 32))
        bits = np.array([self._bit_of.get(letter, 0) for letter in wordlist.letters], self.dtype)
        self.word_masks: Ints = np.bitwise_or.reduce(bits.take(codes.T), axis=0)
        self.start = sum(self._bit_of[letter] for letter in held)
        self.required = sum(self._bit_of[letter] for letter in required)

        _, firsts, kind = np.unique(self.word_masks, return_index=True, return_inverse=True)
        self.masks: Ints = self.word_masks[np.sort(firsts)]
        self.family_of: Ints = np.argsort(np.argsort(firsts))[kind]
        self.family_sizes: Ints = np.bincount(self.family_of)
        gains = np.sort(np.bitwise_count(self.word_masks | self.start))[::-1] - len(held)
        self.most_gain = int(gains.max(initial=0))
        # No set can hold more letters than this.
        self.ceiling = min(len(self.letters), len(held) + sum(gains[: self.size].tolist()))

    @cached_property
    def _by_family(self) -> tuple[list[int], list[int]]:
        order = self.numbers[np.argsort(self.family_of, kind="stable")]
        return order.tolist(), [0, *np.cumsum(self.family_sizes).tolist()]

    def family(self, number: int) -> list[str]:
        """The words of one family."""
        order, starts = self._by_family
        return [self.wordlist.words[n] for n in order[starts[number] : starts[number + 1]]]

    def mask_of(self, tiles: Sequence[str]) -> int:
        """Some letters as bits."""
        return sum(self._bit_of[letter] for letter in set(tiles))

    def missing(self, mask: int) -> str:
        """The game's letters that are not in a mask."""
        return "".join(c for c in self.wordlist.letters if not mask & self._bit_of.get(c, 0))


def letters_in(game: Game, text: str) -> set[str]:
    """The letters that a user listed, with or without commas and spaces."""
    return set(game.wordlist.language.tiles("".join(text.replace(",", " ").split())))


def named(game: Game, letters: set[str]) -> str:
    """Letters for a message."""
    return game.capital(", ".join(sorted(letters)))


def _check_constraints(
    game: Game, options: CoverOptions, included: list[str], held: set[str]
) -> None:
    wordlist = game.wordlist
    required, avoided = letters_in(game, options.require), letters_in(game, options.avoid)
    banned = {wordlist.spell(word) for word in options.ban}
    if len(included) > options.size:
        raise InputError(
            f"{len(included)} words must be included, but a set has {options.size}.", "include"
        )
    if required & avoided:
        raise InputError(
            f"{named(game, required & avoided)} cannot be both required and avoided.", "avoid"
        )
    if strangers := (required | held) - set(wordlist.letters):
        raise InputError(
            f"{named(game, strangers)} is required or included, but is in no word here."
        )
    for word in included:
        if word in banned:
            raise InputError(f"{game.capital(word)} cannot be both included and banned.", "ban")
        if clash := avoided.intersection(wordlist.tiles(word)):
            raise InputError(
                f"{game.capital(word)} is included, but holds the avoided {named(game, clash)}.",
                "avoid",
            )
    room = (options.size - len(included)) * game.length
    if len(required - held) > room:
        beside = f" beside {game.capital(', '.join(included))}" if included else ""
        raise InputError(
            f"The required {named(game, required - held)} do not fit in {room} tiles{beside}.",
            "require",
        )


def _pool(game: Game, options: CoverOptions, included: list[str], wanted: set[str]) -> Ints:
    """The numbers of the words to choose from. Names the constraints that leave too few."""
    wordlist = game.wordlist
    numbers = game.numbers(options.pool)
    applied = [f"the {'answers' if options.pool == 'answers' else 'accepted words'}"]

    def without(words: Sequence[str]) -> Bools:
        return ~np.isin(numbers, [n for n in map(wordlist.find, words) if n is not None])

    def holding(letters: set[str]) -> Bools:
        codes = [wordlist.code(letter) for letter in letters]
        held: Bools = np.isin(wordlist.codes[numbers], codes).any(axis=1)  # type: ignore[assignment]
        return held

    if options.common and not game.common.any():
        raise InputError("This list does not say which of its words are common.", "common")
    avoided = letters_in(game, options.avoid)
    filters: list[tuple[object, str, Callable[[], Bools]]] = [
        (options.common, "common words only", lambda: game.common[numbers]),
        (options.no_plurals, "no plurals", lambda: ~game.plural[numbers]),
        (options.ban, "without the banned words", lambda: without(options.ban)),
        (avoided, f"avoiding {named(game, avoided)}", lambda: ~holding(avoided)),
        (included, "besides the included words", lambda: without(included)),
    ]
    for used, description, keep in filters:
        if used:
            numbers = numbers[keep()]
            applied.append(description)
    needed = options.size - len(included)
    if len(numbers) < needed:
        raise InputError(
            f"A set needs {needed:,} words, but the pool has {len(numbers):,}: "
            f"{', '.join(applied)}."
        )
    if absent := {letter for letter in wanted if not holding({letter}).any()}:
        raise InputError(
            f"{named(game, absent)} is required, but is in none of {', '.join(applied)}.", "require"
        )
    return numbers
