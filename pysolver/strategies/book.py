"""Precomputed first and second moves of the bundled games, made by data/make_books.py."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from pysolver.openers import daily
from pysolver.rules.position import Position
from pysolver.search.branch_and_bound import VERSION
from pysolver.strategies.strategy import Ranked
from pysolver.streams import finish
from pysolver.words.game import Game
from pysolver.words.store import read_json


class Book(NamedTuple):
    """`moves` has rankings by the rows before them. The rest is where `rank` had got to."""

    moves: dict[str, list[Ranked]]
    openers: list[Ranked]
    rough: list[Ranked]
    offset: float
    is_complete: bool  # it has the leaders of every kind, so that `rank` need not search
    formula: daily.Formula | None = None  # the live game has this in place of stored figures


def book_file(name: str) -> str:
    """The name of a book's data file."""
    return f"books/{name}.json"


def key_of(position: Position) -> str:
    """A position's name in a book."""
    return " ".join(map(str, position.rows))


@lru_cache(maxsize=4)
def book_of(game: Game, familiar: bool = False) -> Book | None:
    """A game's book for all words or `familiar` ones, unless it is of another list or search."""
    name = game.variant.book
    if name not in read_json("books/index.json"):
        return None
    stored = read_json(book_file(str(name)))
    is_daily = "constants" in stored  # it holds for any day's weights
    is_of_game = stored["search"] == VERSION and (is_daily or stored["list"] == game.list_hash)
    if not is_of_game or (familiar and "familiar" not in stored):
        return None
    stored = stored["familiar"] if familiar else stored
    if is_daily:
        return _daily_book(game, stored)

    def figures(entries: list[list[Any]]) -> list[Ranked]:
        return [Ranked(game.wordlist.find(word) or 0, *rest) for word, *rest in entries]

    moves = {key: figures(ranking) for key, ranking in stored["moves"].items()}
    openers, rough = figures(stored["openers"]), figures(stored["rough"])
    return Book(moves, openers, rough, stored["offset"], stored["complete"])


def _daily_book(game: Game, stored: dict[str, Any]) -> Book:
    """Its first moves are the words that can be among the best, by today's figures."""
    formula = daily.Formula(stored["constants"], stored["corrections"])
    words = np.array([game.wordlist.find(word) for word in stored["contenders"].split()], np.intp)
    expected = finish(daily.figures(Position.start(game), formula, game.wordlist.codes[words]))
    order = np.lexsort((-game.weights[words], expected))
    best = list(map(Ranked, words[order].tolist(), expected[order].tolist()))
    return Book({"": best}, [], [], 0, True, formula)


def daily_figure(start: Position, word: str) -> float | None:
    """In the live game, the one figure that a first word has on its day."""
    book = book_of(start.game, start.keeps_familiar)
    if start.rows or not (book and book.formula and look_up(start)):
        return None
    return float(
        finish(daily.figures(start, book.formula, start.game.wordlist.encode(word)[None]))[0]
    )


def _is_unusual(position: Position) -> bool:
    return bool(position.rejected) or not position.settings.are_usual


def look_up(position: Position) -> list[Ranked]:
    """The stored ranking for a position, if there is one."""
    if len(position.rows) > 1 or position.known_letters or position.first:
        return []
    own = book_of(position.game, position.keeps_familiar)
    book = own or book_of(position.game)
    ranked = book.moves.get(key_of(position), []) if book else []
    if not ranked:
        return []
    guesses = set(position.guesses.tolist())
    usable = [r for r in ranked if r.word in guesses]
    if own and not _is_unusual(position):
        return usable
    # The figures are then only nearly right.
    return [] if position.rows else [Ranked(r.word, r.expected) for r in usable]


def stored_openers(start: Position) -> dict[str, Ranked]:
    """The openers of a starting position that have a stored figure."""
    is_usual = not (_is_unusual(start) or start.first)
    book = book_of(start.game, start.keeps_familiar) if is_usual else None
    return {start.game.wordlist.words[r.word]: r for r in book.openers} if book else {}
