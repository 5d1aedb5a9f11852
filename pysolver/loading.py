"""From a player's choices to a Game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from pysolver.arrays import Bools, Floats, Ints
from pysolver.errors import InputError, blaming
from pysolver.translation import to_translate, tr
from pysolver.variants import variant_for
from pysolver.variants.wordle import Wordle
from pysolver.wording import either
from pysolver.words.bundled import maybe_offensive, offensive_words, read_bundled
from pysolver.words.catalogue import Entry, catalogue, entry_for
from pysolver.words.days import History, history_on
from pysolver.words.drift import (
    count_new,
    last_fitted_day,
    was_played,
    weights_on,
    weights_without_past,
)
from pysolver.words.game import HISTORY_FIELDS, Game, GameChoice
from pysolver.words.language import Language, language_for, parse_rules
from pysolver.words.own_list import OwnList
from pysolver.words.store import read_text
from pysolver.words.wordlist import WordList

SAVED_PREFIX = "own-"  # ids of the lists that a user saved in the page
OWN_ENTRY = Entry(name=to_translate("Your list"), language="any")
_WEIGHT_STEPS = 1_000_000
_LIKELY_ODDS = 100  # a likely answer is at most so many times lighter than the heaviest
_COMMON_WORDS = 2000  # on a list with frequencies, this many count as common


class _ListedWords(NamedTuple):
    words: list[str]
    weights: Floats
    likely: Bools  # as answers, by their weight before any was played
    plural: Bools
    common: Bools
    familiar: Bools
    doubtful: Bools
    inflected: Bools
    stray: Bools
    rare: Bools

    def select(self, numbers: Ints) -> "_ListedWords":
        words = [self.words[number] for number in numbers.tolist()]
        weights, *flags = self[1:]
        return _ListedWords(words, weights[numbers], *(flag[numbers] for flag in flags))


def entry_of(choice: GameChoice) -> Entry:
    """What the catalogue says of a chosen game, or of own lists in general."""
    saved = choice.game.startswith(SAVED_PREFIX)
    if choice.own and choice.game != GameChoice.game and not saved:
        raise InputError(
            tr("Choose the game “{game}” or your own words, not both.", game=choice.game), "game"
        )
    return OWN_ENTRY if choice.own or saved else entry_for(choice.game)


def language_of(choice: GameChoice) -> Language:
    """The letter rules of a chosen game, without loading its words."""
    entry = entry_of(choice)
    return language_for(choice.language or entry.language, choice.letter_rules)


def boards_of(choice: GameChoice) -> int:
    """How many boards a chosen game has."""
    return choice.boards or entry_of(choice).boards


def variant_of(choice: GameChoice) -> type[Wordle]:
    """The variant of a chosen game, without loading its words."""
    return variant_for(choice, entry_of(choice), language_of(choice))


def usual_limit_of(choice: GameChoice) -> int:
    """The guesses that a chosen game allows, without loading its words. 0: it has no limit."""
    return choice.max_guesses or variant_of(choice).usual_limit(boards_of(choice)) or 0


def rules_without_effect(choice: GameChoice) -> dict[str, str]:
    """The options that would make no difference to a chosen game, each with the reason."""
    entry = entry_of(choice)
    reasons: dict[str, str] = {}
    if not entry.history:
        dated = either([name for name, other in catalogue().items() if other.history])
        reason = tr("Only the game {game} has dates and past answers.", game=dated)
        reasons |= dict.fromkeys(("history", "seen", "date", "past"), reason)
    elif not choice.history:
        reasons |= dict.fromkeys(("seen", "past"), tr("Past answers are ignored."))
    if not entry.drops_plurals:
        reasons["plurals"] = tr("This game's list leaves no plurals out.")
    return reasons | variant_of(choice).without_effect(choice)


def fitted_to(choice: GameChoice, words: Sequence[str]) -> GameChoice:
    """A choice that leaves the word length open takes that of the first of some words."""
    entry = entry_of(choice)
    if choice.length is not None or not words or not (entry.lengths or entry is OWN_ENTRY):
        return choice
    return replace(choice, length=len(language_of(choice).tiles(words[0])))


@lru_cache(maxsize=3)  # a review plays with the past answers, less its own, and with none
def chosen_game(choice: GameChoice) -> Game:
    """The game that a choice names: bundled, read from files, or saved in the page."""
    if choice.extra_words:
        return _with_extra_words(choice)
    entry, language = entry_of(choice), language_of(choice)
    history = _history_of(choice, entry)
    if entry is OWN_ENTRY:
        return _own_game(choice, choice.own or _saved_list(choice))
    length = entry.length if choice.length is None else choice.length
    bundled = read_bundled(entry, length, _other_lengths(language, length))
    plural, stray = bundled.tagged("plural"), bundled.tagged("stray")
    usual = weights_without_past(bundled) if entry.history else bundled.weights(entry.weights)
    weights = usual
    if history:
        seen = set(map(language.spell, choice.seen))
        unplayed = tuple(word for word in choice.unplayed if was_played(word, history, bundled))
        if choice.unplayed and not unplayed and seen.isdisjoint(choice.unplayed):
            return chosen_game(replace(choice, unplayed=()))  # the same game, which may be loaded
        seen -= set(choice.unplayed)
        history = replace(history, seen=count_new(seen, history, bundled), unplayed=unplayed)
        weights = weights_on(history, bundled, seen)
    for tag, factor in entry.factors.items():
        weights[bundled.tagged(tag)] *= factor
    rare = (weights == 0) & bool(entry.rare_weight)
    weights[rare] = entry.rare_weight
    if entry.drops_plurals and not choice.plurals:
        weights[plural] = 0
    if not variant_of(choice).has_luck:  # a game that dodges would count strays like any word
        weights[stray] = 0
    columns = _ListedWords(
        words=bundled.words,
        weights=weights,
        likely=_are_likely(usual if history else weights) & ~stray,
        plural=plural,
        common=bundled.tagged("common"),
        familiar=bundled.tagged_any(entry.familiar) & ~stray,
        doubtful=bundled.tagged_any(entry.doubtful) | stray,
        inflected=bundled.tagged("inflected") & entry.avoids_inflected,
        stray=stray,
        rare=rare | (stray & (weights > 0)),
    )
    if choice.letter_rules or language.code != entry.language:
        columns = _respell(columns, language, length)
    game = _make_game(choice, entry, columns, language)
    return replace(game, book=book_name(choice), history=history)


def _with_extra_words(choice: GameChoice) -> Game:
    """The player knows these words, so they count as likely, however little they weigh."""
    game = chosen_game(replace(choice, extra_words=()))
    with blaming("extra_words"):
        game = reduce(Game.with_answer, choice.extra_words, game)
    likely = game.likely.copy()
    likely[[game.wordlist.find(word) or 0 for word in choice.extra_words]] = True
    return replace(game, choice=replace(choice, length=game.length), likely=likely, book=None)


def _are_likely(weights: Floats) -> Bools:
    likely: Bools = np.round(weights / weights.max() * _LIKELY_ODDS, 9) >= 1
    return likely


def without_past(game: Game) -> Game:
    """The live game for a player who remembers no past answer."""
    forgotten = replace(game.choice, history=False, date="", past="", seen=(), unplayed=())
    return chosen_game(forgotten) if game.history else game


def _other_lengths(language: Language, length: int) -> range:
    """The lengths whose words the player's own rules could stretch or shrink to this one."""
    rules = parse_rules(language.lower(language.written))
    grows = max(map(len, rules.swaps.values()), default=1)
    return range(-(-length // grows), length * max(map(len, rules.joined), default=1) + 1)


def _history_of(choice: GameChoice, entry: Entry) -> History | None:
    if not entry.history:
        return None
    undated_until, known = (entry.history, last_fitted_day()) if choice.bundled_past else ("", 0)
    history = history_on(choice.date, choice.past, undated_until, known)
    return history if choice.history else None


def _saved_list(choice: GameChoice) -> OwnList:
    if not choice.game.replace("-", "").isalnum():
        raise InputError(tr("There is no saved list “{name}”.", name=choice.game), "game")
    if choice.length is None:
        raise InputError(tr("Choose a word length for this saved list."), "length")
    return OwnList.from_text(choice.length, read_text(f"saved/{choice.game}/{choice.length}"))


def _own_game(choice: GameChoice, own: OwnList) -> Game:
    entries = own.of_length(choice.length)
    words = sorted(entries)
    weights = np.array([entries[word] for word in words], np.float64)
    none = np.zeros(len(words), np.bool_)
    likely = np.sort(weights[weights > 0])
    common = (weights >= likely[-_COMMON_WORDS:][0]) & (weights > likely[0])
    language = language_of(choice)
    given = _ListedWords(
        words,
        weights,
        _are_likely(weights),
        plural=none,
        common=common,
        familiar=common,
        doubtful=none,
        inflected=none,
        stray=none,
        rare=none,
    )
    columns = _respell(given, language, choice.length or own.main_length())
    return replace(_make_game(choice, OWN_ENTRY, columns, language), id="own")


def _respell(columns: _ListedWords, language: Language, length: int) -> _ListedWords:
    """Apply letter rules, and keep the words that then have so many tiles.

    Of words that become the same tiles, the likeliest stands for all; a stray, only for strays.
    """
    text = language.spell("\n".join(columns.words))
    spelled, keys = text.split("\n"), language.fold(text).split("\n")
    lengths = language.lengths(text)
    chosen: dict[str, int] = {}
    weights = np.zeros_like(columns.weights)
    equal = not np.ptp(columns.weights[columns.weights > 0])
    for number in np.lexsort((-columns.weights, columns.stray)).tolist():
        if lengths[number] == length:
            weights[chosen.setdefault(keys[number], number)] += columns.weights[number]
    if not weights.any():
        raise InputError(tr("These letter rules leave no word of this length."), "letter_rules")
    order = np.array(sorted(chosen.values(), key=spelled.__getitem__), np.intp)
    return columns._replace(words=spelled, weights=columns.weights if equal else weights).select(
        order
    )


# One day's game differs from another's only in its weights, and much is cached by word list.
_shared_wordlist = lru_cache(maxsize=2)(WordList)


def _make_game(choice: GameChoice, entry: Entry, columns: _ListedWords, language: Language) -> Game:
    boards, variant = boards_of(choice), variant_of(choice)
    variant.check_boards(boards, choice.mode)
    wordlist = _shared_wordlist(tuple(columns.words), language)
    first = language.tiles(choice.first)
    if len(first) > 1:
        raise InputError(
            tr("The given first letter must be one letter, not “{text}”.", text=choice.first),
            "first",
        )
    if first and not columns.weights[wordlist.codes[:, 0] == wordlist.code(first[0])].any():
        raise InputError(
            tr("No answer in this list starts with “{letter}”.", letter=choice.first), "first"
        )
    weights = np.ceil(np.round(columns.weights / columns.weights.max() * _WEIGHT_STEPS, 6))
    whole = np.maximum(weights.astype(np.int64), columns.weights > 0)
    listed = offensive_words(wordlist)
    offensive = np.zeros(len(wordlist), np.bool_) if listed is None else listed
    if columns.stray.any():
        offensive |= columns.stray & maybe_offensive(wordlist)
    familiar = (columns.familiar if columns.familiar.any() else whole > 0) & ~offensive
    return Game(
        id=choice.game,
        choice=replace(choice, length=wordlist.length),
        mode=choice.mode,
        boards=boards,
        max_guesses=choice.max_guesses or variant.usual_limit(boards),
        wordlist=wordlist,
        weights=whole // np.gcd.reduce(whole),
        plural=columns.plural,
        common=columns.common,
        familiar=familiar,
        offensive=offensive,
        likely=columns.likely | familiar,
        doubtful=columns.doubtful,
        inflected=columns.inflected,
        stray=columns.stray,
        variant_class=variant,
        first="".join(first),
        gives_first=entry.gives_first,
        look=entry.look,
        keeps_familiar=entry.keeps_familiar,
        has_published_optimum=bool(entry.published),
        rare=columns.rare if columns.rare.any() else None,
    )


def book_name(choice: GameChoice) -> str | None:
    """A book is for a game's default settings, or those with a limit, and any past answers."""
    entry = entry_of(choice)
    # For "reorder", see `Wordle.book`.
    free = (*HISTORY_FIELDS, "history", *rules_without_effect(choice), "reorder")
    kept = {name: value for name, value in vars(choice).items() if name in free}
    usual = GameChoice(choice.game, mode=choice.mode, **kept)
    spelled_out = {"length": entry.length, "boards": entry.boards, "language": entry.language}
    unset = {name: None for name, value in spelled_out.items() if getattr(choice, name) == value}
    given = replace(choice, **unset)  # type: ignore[arg-type]
    game = entry.books_of or choice.game
    if given == usual:
        return f"{game}-{choice.mode}"
    is_limited = choice.mode == "normal" and replace(given, max_guesses=None) == usual
    return f"{game}-within{choice.max_guesses}" if is_limited else None
