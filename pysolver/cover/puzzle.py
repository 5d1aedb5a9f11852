"""A coverage problem: the words that the user's constraints leave, and their letters as bits."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Ints, unsigned
from pysolver.cover.messages import CoverOptions
from pysolver.errors import InputError, blaming
from pysolver.translation import to_translate, tr, translated, trc, trn
from pysolver.words.bundled import offensive_words
from pysolver.words.game import Game

_NAMED = 5  # unknown words in a note

MAX_LETTERS = 64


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
            trn(
                "{count} word must be included, but a set has {size}.",
                "{count} words must be included, but a set has {size}.",
                len(included),
                size=options.size,
            ),
            "include",
        )
    if both := required & avoided:
        raise InputError(
            trn(
                "{letters} cannot be both required and avoided.",
                "{letters} cannot be both required and avoided.",
                len(both),
                letters=named(game, both),
            ),
            "avoid",
        )
    if strangers := (required | held) - set(wordlist.letters):
        raise InputError(
            trn(
                "{letters} is required or included, but is in no word here.",
                "{letters} are required or included, but are in no word here.",
                len(strangers),
                letters=named(game, strangers),
            )
        )
    for word in included:
        if word in banned:
            raise InputError(
                tr("{word} cannot be both included and banned.", word=game.capital(word)), "ban"
            )
        if game.first and wordlist.tiles(word)[0] != game.first:
            raise InputError(
                tr(
                    "{word} is included, but every guess must start with {letter}.",
                    word=game.capital(word),
                    letter=game.capital(game.first),
                ),
                "include",
            )
        if clash := avoided.intersection(wordlist.tiles(word)):
            raise InputError(
                tr(
                    "{word} is included, but holds the avoided {letters}.",
                    word=game.capital(word),
                    letters=named(game, clash),
                ),
                "avoid",
            )
    room = (options.size - len(included)) * game.length
    if len(required - held) > room:
        raise InputError(_no_room(game, required - held, room, included), "require")


def _no_room(game: Game, letters: set[str], room: int, included: list[str]) -> str:
    if included:
        return trn(
            "The required {letters} do not fit in {count} tile beside {words}.",
            "The required {letters} do not fit in {count} tiles beside {words}.",
            room,
            letters=named(game, letters),
            words=game.capital(", ".join(included)),
        )
    return trn(
        "The required {letters} do not fit in {count} tile.",
        "The required {letters} do not fit in {count} tiles.",
        room,
        letters=named(game, letters),
    )


def word_pool(game: Game, options: CoverOptions, included: list[str], wanted: set[str]) -> WordPool:
    """The words that are left. If they are too few, or lack a `wanted` letter, says what did it."""
    wordlist = game.wordlist
    if options.common and not game.common.any():
        raise InputError(tr("This list does not say which of its words are common."), "common")
    avoided = letters_in(game, options.avoid)
    filters: list[tuple[str, Bools]] = []
    if game.first:
        starting = wordlist.codes[:, 0] == wordlist.code(game.first)
        filters.append((tr("starting with {letter}", letter=game.capital(game.first)), starting))
    if options.common:
        filters.append((tr("common words only"), game.common))
    if options.no_plurals:
        filters.append((tr("no plurals"), ~game.plural))
    if options.ban:
        filters.append((tr("without the banned words"), ~wordlist.among(options.ban)))
    if avoided:
        label = trc(
            "a condition on words, in a list", "avoiding {letters}", letters=named(game, avoided)
        )
        filters.append((label, ~_holding(game, avoided)))
    if included:
        filters.append((tr("besides the included words"), ~wordlist.among(included)))

    numbers = game.numbers(options.pool)
    numbers = numbers[~game.stray[numbers]]
    applied = [tr("the answers") if options.pool == "answers" else tr("the accepted words")]
    for label, keep in filters:
        numbers = numbers[keep[numbers]]
        applied.append(label)
    notes = _unknown_words(game, options.ban, included)
    before = len(numbers)
    if options.polite and any(map(str.isalpha, wordlist.letters)):
        if (offensive := offensive_words(wordlist, for_cover=True)) is None:
            notes.append(
                tr("No list of offensive words is known for this language, so none is left out.")
            )
        elif offensive[numbers].any():
            numbers = numbers[~offensive[numbers]]
            applied.append(tr("without offensive words"))

    needed = options.size - len(included)
    if len(numbers) < needed:
        raise InputError(
            trn(
                "A set needs {count} word, but the pool has {size}: {conditions}.",
                "A set needs {count} words, but the pool has {size}: {conditions}.",
                needed,
                size=len(numbers),
                conditions=", ".join(applied),
            )
        )
    if absent := {letter for letter in wanted if not _holding(game, {letter})[numbers].any()}:
        raise InputError(
            trn(
                "{letters} is required, but is in no word of the pool: {conditions}.",
                "{letters} are required, but are in no word of the pool: {conditions}.",
                len(absent),
                letters=named(game, absent),
                conditions=", ".join(applied),
            ),
            "require",
        )
    return WordPool(numbers, before - len(numbers), notes)


def _holding(game: Game, letters: set[str]) -> Bools:
    codes = [game.wordlist.code(letter) for letter in letters]
    return np.asarray(np.isin(game.wordlist.codes, codes).any(axis=1))


def _unknown_words(game: Game, banned: Sequence[str], included: Sequence[str]) -> list[str]:
    """Notes on the words that may have been mistyped."""
    notes = []
    for words, is_unknown, note in (
        (
            banned,
            lambda word: game.wordlist.find(word) is None,
            to_translate("Not in this game's list, so banned to no effect: {words}."),
        ),
        (
            included,
            game.variant.refusal,
            to_translate("Not in this game's list, but included: {words}."),
        ),
    ):
        unknown = [word for word in dict.fromkeys(words) if is_unknown(word)]
        if unknown:
            shown = game.capital(", ".join(unknown[:_NAMED]))
            if more := len(unknown[_NAMED:]):
                shown = trn(
                    "{items} and {count} more", "{items} and {count} more", more, items=shown
                )
            notes.append(translated(note, words=shown))
    return notes


class Puzzle:
    """Choose `size` more words of the pool to go with the included ones.

    A *mask* holds some letters, one bit a letter. Required letters have the lowest bits, and then
    come the others, from the rarest. Words with the same letters form a *family*, and the searches
    for letters choose families. These are numbered in alphabetical order, and have `masks`.
    """

    def __init__(self, game: Game, options: CoverOptions) -> None:
        self.wordlist = wordlist = game.wordlist
        if len(wordlist.letters) > MAX_LETTERS:
            raise InputError(
                trn(
                    "This list uses {count} letter; Cover can handle {limit}.",
                    "This list uses {count} letters; Cover can handle {limit}.",
                    len(wordlist.letters),
                    limit=MAX_LETTERS,
                )
            )
        self.included = list(dict.fromkeys(map(wordlist.spell, options.include)))
        with blaming("include"):
            held = {tile for word in self.included for tile in wordlist.tiles(word)}
        required = letters_in(game, options.require)
        check_constraints(game, options, self.included, held)
        self.size = options.size - len(self.included)
        self.pool = word_pool(game, options, self.included, required - held)
        places = wordlist.codes.take(self.pool.numbers, axis=0).T

        counts = sum(np.bincount(place, minlength=len(wordlist.letters)) for place in places)
        count_of = dict(zip(wordlist.letters, np.asarray(counts).tolist(), strict=True))
        letters = [letter for letter in wordlist.letters if count_of[letter] or letter in held]
        self.letters = sorted(
            letters, key=lambda letter: (letter not in required, count_of[letter])
        )
        self._bit_of = {letter: 1 << place for place, letter in enumerate(self.letters)}
        self.dtype = unsigned(max(len(self.letters), 32))
        # By letter number, as in `wordlist.codes`.
        self.bits = np.array([self._bit_of.get(c, 0) for c in wordlist.letters], self.dtype)
        self.word_masks: Ints = np.zeros(len(self.pool.numbers), self.dtype)
        for place in places:
            self.word_masks |= self.bits.take(place)
        self.start = self.mask_of(list(held))
        self.required = self.mask_of(list(required))

        _, firsts, kind = np.unique(self.word_masks, return_index=True, return_inverse=True)
        is_first = np.bincount(firsts, minlength=len(self.word_masks)) > 0
        self.masks: Ints = self.word_masks[is_first]
        self.family_of: Ints = (np.cumsum(is_first, dtype=np.int32) - 1)[firsts][kind]
        self.family_sizes: Ints = np.bincount(self.family_of)
        gains = np.bitwise_count(self.word_masks | self.start) - len(held)
        best_gains = np.sort(gains, kind="stable")[::-1][: self.size].tolist()
        self.most_gain = int(gains.max(initial=0))
        # No set can hold more letters than this.
        self.ceiling = min(len(self.letters), len(held) + sum(best_gains))

    @cached_property
    def _by_family(self) -> tuple[Ints, Ints]:
        order = np.argsort(
            self.family_of.astype(np.min_scalar_type(len(self.masks))), kind="stable"
        )
        return order, np.cumsum(self.family_sizes) - self.family_sizes

    def members(self, family: int) -> list[int]:
        """The places in the pool of one family's words."""
        order, starts = self._by_family
        return list(order[starts[family] : starts[family] + self.family_sizes[family]].tolist())

    def word(self, place: int) -> str:
        """The word at a place in the pool."""
        return self.wordlist.words[int(self.pool.numbers[place])]

    def letters_of(self, places: Sequence[int]) -> int:
        """The mask of some words of the pool, with the included ones."""
        return int(np.bitwise_or.reduce(self.word_masks[list(places)])) | self.start

    def mask_of(self, tiles: Sequence[str]) -> int:
        """Some letters as bits."""
        return sum(self._bit_of[letter] for letter in set(tiles))

    def missing(self, mask: int) -> str:
        """The game's letters that are not in a mask. A space follows each, if two could be one."""
        missing = [c for c in self.wordlist.letters if not mask & self._bit_of.get(c, 0)]
        rules = self.wordlist.language.rules
        after = " " if rules.joined or rules.marks else ""
        return "".join(letter + after for letter in missing)
