"""From a player's choices to a Game."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from os import PathLike
from typing import NamedTuple, TypeAlias, get_args

import numpy as np

from pysolver.arrays import Bools, Floats, Ints
from pysolver.errors import InputError, check_choice, check_range
from pysolver.words.catalogue import Entry, entry_for, read_bundled
from pysolver.words.game import Game, GameChoice, Mode
from pysolver.words.language import Language, language_for
from pysolver.words.own import OwnList, read_own
from pysolver.words.store import read_text
from pysolver.words.wordlist import WordList

Source: TypeAlias = str | PathLike[str] | Iterable[str]

MAX_BOARDS = 32
SAVED_PREFIX = "own-"  # ids of the lists that a user saved in the page
_OWN = Entry(name="Your list", language="any")
_WEIGHT_STEPS = 1_000_000
_COMMON_WORDS = 2000  # on a list with frequencies, this many count as common


class _Columns(NamedTuple):
    words: list[str]
    weights: Floats
    plural: Bools
    common: Bools
    doubtful: Bools

    def select(self, numbers: Ints) -> "_Columns":
        words = [self.words[number] for number in numbers.tolist()]
        weights, plural, common, doubtful = self[1:]
        return _Columns(
            words, weights[numbers], plural[numbers], common[numbers], doubtful[numbers]
        )


def load_game(
    game: str = "nyt",
    *,
    words: Source | None = None,
    guesses: Source | None = None,
    length: int | None = None,
    language: str | None = None,
    letter_rules: str = "",
    plurals: bool = False,
    mode: Mode = "normal",
    boards: int | None = None,
    max_guesses: int | None = None,
    first: str = "",
    absurd: bool = False,
    history: bool = True,
    seen: Iterable[str] = (),
) -> Game:
    """A bundled game by id, or one made of `words` (a file's path, or the words themselves).

    >>> load_game("original", mode="hard").words("answers")[0]
    'aback'
    """
    choice = GameChoice(
        game=game,
        length=length,
        language=language,
        letter_rules=letter_rules,
        plurals=plurals,
        mode=mode,
        boards=boards,
        max_guesses=max_guesses,
        first=first,
        absurd=absurd,
        history=history,
        seen=tuple(seen),
    )
    if words is None and guesses is None:
        return chosen_game(choice)
    return own_game(choice, read_own(words, guesses, language_of(choice, own=True)))


def language_of(choice: GameChoice, own: bool = False) -> Language:
    """The letter rules of a chosen game, without loading its words."""
    if own and choice.game != GameChoice.game and not choice.game.startswith(SAVED_PREFIX):
        raise InputError(f"Choose the game “{choice.game}” or your own words, not both.")
    entry = _OWN if own or choice.game.startswith(SAVED_PREFIX) else entry_for(choice.game)
    return language_for(choice.language or entry.language, choice.letter_rules)


@lru_cache(maxsize=2)
def chosen_game(choice: GameChoice) -> Game:
    """The bundled game, or the list saved in the page, that a choice names."""
    language = language_of(choice)
    if choice.game.startswith(SAVED_PREFIX):
        if not choice.game.replace("-", "").isalnum() or choice.length is None:
            raise InputError(f"There is no saved list “{choice.game}”.")
        saved = read_text(f"saved/{choice.game}/{choice.length}")
        return own_game(choice, OwnList.from_text(choice.length, saved))
    entry = entry_for(choice.game)
    listed = read_bundled(entry, entry.length if choice.length is None else choice.length)
    rules = {tag: w for tag, w in entry.weights.items() if choice.history or tag != "used"}
    weights, plural = listed.weights(rules), listed.tagged("plural")
    if "used" in rules and choice.seen:
        seen = {language.spell(word) for word in choice.seen}
        weights[[word in seen for word in listed.words]] = rules["used"]
    for tag, factor in entry.factors.items():
        weights[listed.tagged(tag)] *= factor
    if entry.drops_plurals and not choice.plurals:
        weights[plural] = 0
    columns = _Columns(
        listed.words, weights, plural, listed.tagged("common"), listed.tagged(entry.doubtful)
    )
    if choice.letter_rules or language.code != entry.language:
        columns = _respell(columns, language)
    return replace(_make_game(choice, entry, columns, language), book=_book_name(choice, entry))


def own_game(choice: GameChoice, own: OwnList) -> Game:
    """A game on a user's list."""
    entries = own.of_length(choice.length)
    words = sorted(entries)
    weights = np.array([entries[word] for word in words], np.float64)
    none = np.zeros(len(words), np.bool_)
    likely = np.sort(weights[weights > 0])
    common = (weights >= likely[-_COMMON_WORDS:][0]) & (weights > likely[0])
    language = language_of(choice, own=True)
    columns = _respell(_Columns(words, weights, none, common, none), language)
    return _make_game(replace(choice, game="own"), _OWN, columns, language)


def _respell(columns: _Columns, language: Language) -> _Columns:
    """Apply letter rules. Of words that become the same tiles, the likeliest stands for all."""
    spelled = language.spell("\n".join(columns.words)).split("\n")
    keys = language.fold("\n".join(spelled)).split("\n")
    chosen: dict[str, int] = {}
    weights = np.zeros_like(columns.weights)
    equal = not np.ptp(columns.weights[columns.weights > 0])
    for number in np.argsort(-columns.weights, kind="stable").tolist():
        if len(spelled[number]) == len(columns.words[number]):
            weights[chosen.setdefault(keys[number], number)] += columns.weights[number]
    if not chosen:
        raise InputError("These letter rules leave no word of this length.")
    order = np.array(sorted(chosen.values(), key=spelled.__getitem__), np.intp)
    return columns._replace(words=spelled, weights=columns.weights if equal else weights).select(
        order
    )


def _make_game(choice: GameChoice, entry: Entry, columns: _Columns, language: Language) -> Game:
    boards = entry.boards if choice.boards is None else choice.boards
    absurd = entry.absurd or choice.absurd
    check_choice("mode", choice.mode, get_args(Mode))
    check_range("The number of boards", boards, 1, MAX_BOARDS)
    check_range("The guess limit", choice.max_guesses, 1, 99)
    if boards > 1 and (absurd or choice.mode != "normal"):
        raise InputError("Hard mode and Absurdle's rules are for one board only.")
    wordlist = WordList(columns.words, language)
    first = language.tiles(choice.first)
    if len(first) > 1:
        raise InputError(f"The given first letter must be one letter, not “{choice.first}”.")
    if first and not columns.weights[wordlist.codes[:, 0] == wordlist.code(first[0])].any():
        raise InputError(f"No answer in this list starts with “{choice.first}”.")
    weights = np.ceil(np.round(columns.weights / columns.weights.max() * _WEIGHT_STEPS, 6))
    whole = np.maximum(weights.astype(np.int64), columns.weights > 0)
    return Game(
        id=choice.game,
        mode=choice.mode,
        boards=boards,
        max_guesses=choice.max_guesses or (None if absurd else boards + 5),
        wordlist=wordlist,
        weights=whole // np.gcd.reduce(whole),
        plural=columns.plural,
        common=columns.common,
        doubtful=columns.doubtful,
        first="".join(first),
        gives_first=entry.gives_first,
        absurd=absurd,
    )


def _book_name(choice: GameChoice, entry: Entry) -> str | None:
    """Books are made for a game's default settings. A few more known answers do not spoil one."""
    usual = GameChoice(choice.game, mode=choice.mode, seen=choice.seen)
    spelled_out = {"length": entry.length, "boards": entry.boards, "language": entry.language}
    unset = {name: None for name, value in spelled_out.items() if getattr(choice, name) == value}
    plain = replace(choice, **unset) == usual  # type: ignore[arg-type]
    return f"{choice.game}-{choice.mode}" if plain else None
