"""The words that a search may choose from, under the user's constraints."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Ints
from pysolver.cover.messages import CoverOptions
from pysolver.errors import InputError
from pysolver.wording import counted
from pysolver.words.game import Game
from pysolver.words.offensive import offensive_words

_NAMED = 5  # unknown words in a note


class WordPool(NamedTuple):
    """Word numbers, how many offensive words were left out, and what the user should be told."""

    numbers: Ints
    offensive: int
    notes: list[str]


def letters_in(game: Game, text: str) -> set[str]:
    """The letters that a user listed, with or without commas and spaces."""
    return set(game.wordlist.language.listed_tiles(text))


def named(game: Game, letters: set[str]) -> str:
    """Letters for a message."""
    return game.capital(", ".join(sorted(letters)))


def check_constraints(
    game: Game, options: CoverOptions, included: list[str], held: set[str]
) -> None:
    """Refuse constraints that contradict each other. The included words hold the letters `held`."""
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
        if game.first and wordlist.tiles(word)[0] != game.first:
            raise InputError(
                f"{game.capital(word)} is included, but every guess must start with "
                f"{game.capital(game.first)}.",
                "include",
            )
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


def word_pool(game: Game, options: CoverOptions, included: list[str], wanted: set[str]) -> WordPool:
    """The words that are left. If they are too few, or lack a `wanted` letter, says what did it."""
    wordlist = game.wordlist
    if options.common and not game.common.any():
        raise InputError("This list does not say which of its words are common.", "common")
    avoided = letters_in(game, options.avoid)
    filters: dict[str, Bools] = {}
    if game.first:
        starting = wordlist.codes[:, 0] == wordlist.code(game.first)
        filters[f"starting with {game.capital(game.first)}"] = starting
    if options.common:
        filters["common words only"] = game.common
    if options.no_plurals:
        filters["no plurals"] = ~game.plural
    if options.ban:
        filters["without the banned words"] = ~wordlist.among(options.ban)
    if avoided:
        filters[f"avoiding {named(game, avoided)}"] = ~_holding(game, avoided)
    if included:
        filters["besides the included words"] = ~wordlist.among(included)

    numbers = game.numbers(options.pool)
    for keep in filters.values():
        numbers = numbers[keep[numbers]]
    applied = ["the answers" if options.pool == "answers" else "the accepted words", *filters]
    notes = _unknown_words(game, options.ban, included)
    before = len(numbers)
    if options.polite and any(map(str.isalpha, wordlist.letters)):
        if (offensive := offensive_words(wordlist)) is None:
            notes.append(
                "No list of offensive words is known for this language, so none is left out."
            )
        elif offensive[numbers].any():
            numbers = numbers[~offensive[numbers]]
            applied.append("without offensive words")

    needed = options.size - len(included)
    if len(numbers) < needed:
        raise InputError(
            f"A set needs {counted(needed, 'word')}, but the pool has {len(numbers):,}: "
            f"{', '.join(applied)}."
        )
    if absent := {letter for letter in wanted if not _holding(game, {letter})[numbers].any()}:
        raise InputError(
            f"{named(game, absent)} is required, but is in none of {', '.join(applied)}.", "require"
        )
    return WordPool(numbers, before - len(numbers), notes)


def _holding(game: Game, letters: set[str]) -> Bools:
    codes = [game.wordlist.code(letter) for letter in letters]
    return np.asarray(np.isin(game.wordlist.codes, codes).any(axis=1))


def _unknown_words(game: Game, banned: Sequence[str], included: Sequence[str]) -> list[str]:
    """Notes on the words that may have been mistyped."""
    notes = []
    for words, outcome in ((banned, "so banned to no effect"), (included, "but included")):
        unknown = [word for word in dict.fromkeys(words) if game.wordlist.find(word) is None]
        if unknown:
            more = f" and {len(unknown) - _NAMED:,} more" if len(unknown) > _NAMED else ""
            shown = game.capital(", ".join(unknown[:_NAMED]))
            notes.append(f"Not in this game's list, {outcome}: {shown}{more}.")
    return notes
