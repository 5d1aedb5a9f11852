"""Precomputed first and second moves of the bundled games, made by data/make_books.py."""

from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from pysolver.rules.position import Position
from pysolver.solve.search.widening import VERSION
from pysolver.solve.strategies.strategy import Ranked
from pysolver.words.game import Game
from pysolver.words.store import read_json


class Book(NamedTuple):
    """`moves` has rankings by the rows before them. The rest is where `rank` had got to."""

    moves: dict[str, list[Ranked]]
    openers: list[Ranked]
    rough: list[Ranked]
    offset: float
    is_complete: bool  # it has the leaders of every kind, so that `rank` need not search


def book_file(name: str) -> str:
    """The name of a book's data file."""
    return f"books/{name}.json"


def key_of(position: Position) -> str:
    """A position's name in a book."""
    return " ".join(map(str, position.rows))


def list_hash(game: Game) -> str:
    """A hash of all that the search sees of a game's list."""
    columns = np.array([game.weights, game.doubtful, game.obscurity, game.familiar], "<i4")
    return f"{crc32(' '.join(game.wordlist.words).encode() + columns.tobytes()):08x}"


@lru_cache(maxsize=2)
def book_of(game: Game) -> Book | None:
    """A game's book, unless it was made from another list or by another search."""
    if game.book not in read_json("books/index.json"):
        return None
    stored = read_json(book_file(str(game.book)))
    # A few more past answers change the weights, but hardly the best openers.
    is_same_list = bool(game.choice.seen) or stored.get("list") == list_hash(game)
    if stored.get("search") != VERSION or not is_same_list:
        return None

    def figures(entries: list[list[Any]]) -> list[Ranked]:
        return [Ranked(game.wordlist.find(word) or 0, *rest) for word, *rest in entries]

    moves = {key: figures(ranking) for key, ranking in stored["moves"].items()}
    openers, rough = figures(stored["openers"]), figures(stored["rough"])
    return Book(moves, openers, rough, stored["offset"], stored["complete"])


def _has_fewer_words(position: Position) -> bool:
    return bool(position.rejected) or position.familiar_only


def look_up(position: Position) -> list[Ranked]:
    """The stored ranking for a position, if there is one."""
    if len(position.rows) > 1 or position.known_letters or position.first:
        return []
    book = book_of(position.game)
    ranked = book.moves.get(key_of(position), []) if book else []
    if not _has_fewer_words(position):
        return ranked
    # The figures are then only nearly right.
    usable = [Ranked(r.word, r.expected) for r in ranked if r.word in position.guesses]
    return [] if position.rows else usable


def stored_openers(start: Position) -> dict[str, Ranked]:
    """The openers of a starting position that have a stored figure."""
    book = None if _has_fewer_words(start) or start.first else book_of(start.game)
    return {start.game.wordlist.words[r.word]: r for r in book.openers} if book else {}
