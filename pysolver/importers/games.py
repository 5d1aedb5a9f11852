"""A game from a caller's options, which may name files of words."""

import datetime
from collections.abc import Iterable
from dataclasses import replace
from os import PathLike

from pysolver.errors import InputError
from pysolver.importers.word_lists.choices import Picks, Source
from pysolver.limits import check_sizes
from pysolver.words.days import to_runs
from pysolver.words.game import Game, GameChoice, Mode
from pysolver.words.language import language_for
from pysolver.words.loading import chosen_game, language_of
from pysolver.words.own_list import OwnList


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
    column: str | int = "",
    weight_column: str | int = "",
    guesses_column: str | int = "",
    date: str | datetime.date = "",
    past: str | PathLike[str] | None = None,
    reorder: bool = False,
) -> Game:
    """A bundled game by id, or one made of `words` (a file's path, or the words themselves).

    >>> load_game("original", mode="hard").words("answers")[0]
    'aback'
    """
    from pysolver.importers.word_lists.own_words import (
        read_seen,  # not at the top, for the page's start-up
    )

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
        reorder=reorder,
        history=history,
        date=str(date),
    )
    choice, _ = with_past(choice, past)
    choice = replace(choice, seen=tuple(read_seen(seen, language_for("any")).words))
    picks = Picks(str(column), str(weight_column), str(guesses_column))
    return chosen_game(with_own_words(choice, words, guesses, picks))


def with_past(choice: GameChoice, path: str | PathLike[str] | None) -> tuple[GameChoice, list[str]]:
    """A choice with a file's past answers in place of the bundled ones; and how it was read."""
    from pysolver.importers.past_answers import read_dated_file

    if path is None:
        return choice, []
    answers, notes = read_dated_file(path)
    return replace(choice, past=to_runs(answers), bundled_past=False), notes


def with_own_words(
    choice: GameChoice, words: Source | None, guesses: Source | None, picks: Picks
) -> GameChoice:
    """A choice with the user's list read in, if they gave one."""
    from pysolver.importers.word_lists.own_words import read_own

    check_sizes(choice)
    if words is None and guesses is None:
        if any(picks):
            raise InputError("A column can be chosen only in a file of your own words.", "column")
        return choice
    language = language_of(replace(choice, own=OwnList()))
    return replace(choice, own=read_own(words, guesses, language, picks))
